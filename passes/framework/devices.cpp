#include "passes/framework/devices.h"

#include <algorithm>
#include <array>
#include <bit>
#include <tuple>

#include "engine/base/sort.h"
#include "engine/base/word_hash.h"
#include "engine/device/need_text.h"
#include "engine/device/statements.h"

namespace spvet {
namespace {

using device::Device;
using device::Enabler;

bool is_declaration(const Need& need) {
  return is_one_of(need.requirement->rule, &rule::device_capability, &rule::device_extension);
}

// Orders the needs of one requirement from the worst, where there is such a thing, and else brings
// together those that ask for the same.
int64_t rank_of(const Need& need) {
  if (need.requirement->test == Test::shape) {
    using Words = std::array<uint32_t, sizeof(device::WantedShape) / sizeof(uint32_t)>;
    return hash_of(std::bit_cast<Words>(need.shape()));
  }
  if (need.requirement->test == Test::capability) {
    return device::tables::kSpirvCapabilities[static_cast<size_t>(need.amount)].enablers.first;
  }
  const bool wants_much = is_one_of(need.requirement->test, Test::at_most, Test::independence);
  return wants_much ? ~need.amount : need.amount;
}

bool repeats(const Need& worse, const Need& need) {
  if (worse.requirement != need.requirement || worse.entry != need.entry) return false;
  if (need.requirement->test == Test::shape) return worse.shape() == need.shape();
  return rank_of(worse) == rank_of(need) ||
         is_one_of(need.requirement->test, Test::at_most, Test::at_least, Test::independence);
}

// It lasts as long as the module, as the diagnostic does.
const char* shape_text(const device::WantedShape& shape, Arena& arena) {
  Vec<char> text(arena);
  describe_shape(shape, TextWriter(sink_into(text)));
  text.push('\0');
  return text.begin();
}

// The features and extensions that a missing capability or SPIR-V extension asks for already.
class Asked {
 public:
  void add(const Need& declaration) {
    const device::Remedies remedies = remedies_of(declaration);
    for (const Enabler& remedy : remedies.all()) keys_.add(remedy.key);
  }

  // Whether the need is only a consequence.
  bool explains(const Need& need) const {
    return std::ranges::any_of(need.requirement->keys, [&](Key key) {
      return key != Key::none && (keys_.has(key) || keys_.has(row_of(key).extension));
    });
  }

 private:
  EnumSet<Key, device::kKeyCount> keys_;
};

Vuid vuid_of(Need need, const Device& on) {
  const Vuid own = need.requirement->vuid;
  need.requirement = need.requirement->broader;
  return need.requirement == nullptr || is_met(need, on) ? own : need.requirement->vuid;
}

void report_need(Checker& checker, const Need& need, const Device& on) {
  const Requirement& requirement = *need.requirement;
  const char* limit = row_of(requirement.keys[0]).name.c_str();
  const int64_t value = on[requirement.keys[0]];
  const auto row = static_cast<size_t>(need.amount);
  const auto report = [&](Arg first, Arg second, Arg offered = {}) {
    checker.report(*requirement.rule, need.inst, vuid_of(need, on), first, second, Arg(),
                   static_cast<const char*>(on.name), offered, limit);
  };
  const RemediesOf remedies{checker.kept.make<device::Remedies>(remedies_of(need))};
  switch (requirement.test) {
    case Test::any_of:
      return report(requirement.what, remedies);
    case Test::at_most:
    case Test::at_least:
    case Test::multiple_of:
      return report(Grouped{need.amount}, requirement.what,
                    Grouped{value - on[requirement.reserved]});
    case Test::in_stages: {
      const Stages allowed = device::stages_of(value);
      return report(static_cast<ExecutionModel>(need.amount), requirement.what,
                    allowed.empty() ? Arg("no stage") : Arg(allowed));
    }
    case Test::independence:
      return report(requirement.what,
                    need.amount == 1 ? "32-bit and other floats" : "16- and 64-bit floats",
                    device::independence_rank(value) == 1 ? "only those of 32 bits" : "none");
    case Test::spirv_version:
      return report(need.amount, {}, target_of(on).spirv_version);
    case Test::capability:
      return report(Capability{device::tables::kSpirvCapabilities[row].capability}, remedies);
    case Test::extension:
      return report(device::tables::kSpirvExtensions[row].name.c_str(), remedies);
    case Test::shape:
      return report(shape_text(need.shape(), checker.kept), {});
    case Test::never:
      return report(requirement.what, {});
  }
}

void report_on(Checker& checker, std::span<Need> unmet, const Device& on) {
  heap_sort(unmet, std::ranges::less(), [](const Need& need) {
    return std::tuple(reinterpret_cast<uintptr_t>(need.requirement), need.entry, rank_of(need),
                      need.inst);
  });
  Asked asked;
  for (const Need& need : unmet) {
    if (is_declaration(need)) asked.add(need);
  }
  const Need* reported = nullptr;
  for (const Need& need : unmet) {
    if ((reported != nullptr && repeats(*reported, need)) || asked.explains(need)) continue;
    report_need(checker, need, on);
    reported = &need;
  }
}

}  // namespace

void report_unmet_needs(Checker& checker, std::span<const Need> needs) {
  Vec<Need> unmet(checker.kept);
  for (size_t index = 0; index < checker.options.devices.size(); ++index) {
    const Device& on = *checker.options.devices[index];
    if (index != 0) checker.spend(needs.size());
    unmet.truncate(0);
    for (const Need& need : needs) {
      if (!is_met(need, on)) unmet.push(need);
    }
    if (unmet.empty()) continue;
    checker.speak_of_device(static_cast<uint16_t>(index));
    report_on(checker, unmet.span(), on);
  }
  checker.speak_of_device(Diagnostic::kEveryDevice);
}

}  // namespace spvet
