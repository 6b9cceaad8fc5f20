#include "tools/transform/generator.h"

#include <algorithm>

#include "tools/transform/proposer.h"

namespace spvet::transform {
namespace {

constexpr int kProposalsPerRound = 48;
// After this many rounds in a row without a wanted step, the module has none to offer.
constexpr int kPatience = 64;

// The kinds that give a kind something to work on.
std::vector<Kind> helpers_of(Kind kind) {
  using enum Kind;
  if (kind == dead_block) return {split_block};
  if (kind == phi_synonym) return {split_block, dead_block, copy_object};
  if (kind == use_synonym) return {copy_object};
  return {};
}

// In one order and without repeats, however they were listed.
std::vector<Kind> wanted_kinds(std::span<const Kind> only) {
  std::vector<Kind> wanted;
  for (size_t index = 0; index < kKindNames.size(); ++index) {
    const auto kind = static_cast<Kind>(index);
    if (only.empty() || std::ranges::count(only, kind) != 0) wanted.push_back(kind);
  }
  return wanted;
}

}  // namespace

std::vector<Step> generate(Variant& variant, uint64_t seed, uint32_t count,
                           std::span<const Kind> only) {
  Random random(seed);
  Proposer proposer(variant, random);
  std::vector<Step> steps;
  const auto take = [&](Kind kind) {
    for (int tries = 0; tries < kProposalsPerRound; ++tries) {
      std::optional<Step> step = proposer.propose(kind);
      if (!step || !try_apply(*step, variant)) continue;
      proposer.note_applied(*step);
      steps.push_back(std::move(*step));
      return true;
    }
    return false;
  };

  const std::vector<Kind> wanted = wanted_kinds(only);
  for (int idle = 0; steps.size() < count && idle < kPatience;) {
    const Kind kind = random.among(wanted);
    const bool is_taken = take(kind);
    idle = is_taken ? 0 : idle + 1;
    // Helpers come when the kind is stuck, and now and then for variety.
    const std::vector<Kind> helpers = helpers_of(kind);
    if (only.empty() || helpers.empty() || steps.size() == count) continue;
    if (!is_taken || random.one_in(3)) take(random.among(helpers));
  }
  return steps;
}

}  // namespace spvet::transform
