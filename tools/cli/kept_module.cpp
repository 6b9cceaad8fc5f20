#include "tools/cli/kept_module.h"

#include <algorithm>
#include <atomic>
#include <tuple>

#include "tools/cli/specialization.h"

namespace spvet::cli {
namespace {

// Each pipeline may bring new constants, so a run keeps only so much beyond each module's first
// set.
constexpr size_t kMostVariantBytes = size_t{128} << 20;

bool has_room_for(const KeptModule& kept, std::span<const SpecValue> values) {
  static std::atomic<size_t> taken = 0;
  // With a guess at their texts, and at the node of the map.
  const size_t bytes = 2 * sizeof kept + values.size_bytes() + kept.summary().words().size_bytes() +
                       4 * kept.findings.size() * sizeof(Finding) +
                       2 * kept.places.size() * sizeof(Location);
  return taken < kMostVariantBytes && (taken += bytes) <= kMostVariantBytes;
}

}  // namespace

Location KeptModule::place_of(InstIndex inst) const {
  const uint32_t number = raw(inst);
  const auto found = std::ranges::lower_bound(places, number, {}, &Location::instruction);
  Location place =
      found != places.end() && found->instruction == number ? *found : Location{number};
  place.module = name;
  return place;
}

bool ModuleVariants::ByValues::operator()(const std::vector<SpecValue>& a,
                                          const std::vector<SpecValue>& b) const {
  const auto fields = [](const SpecValue& one) { return std::tuple(one.id, one.size, one.bits); };
  return std::ranges::lexicographical_compare(a, b, {}, fields, fields);
}

std::vector<SpecValue> ModuleVariants::values_of(const input::StageDescription& stage,
                                                 const Settings& settings, KeysFound& found) const {
  std::vector<SpecValue> values;
  for (const SpecValue& value : stage.values) {
    if (std::ranges::count(constants_, value.id, &SpecConstant::spec_id) != 0)
      values.push_back(value);
  }
  if (!settings.assignments.empty() || !stage.constants.empty()) {
    std::vector<Assignment> all = settings.assignments;
    for (const input::WrittenConstant& constant : stage.constants)
      all.emplace_back(parse_assignment(constant.key + "=" + constant.value)).is_of_a_stage = true;
    std::ranges::copy(specialize(all, constants_, found), std::back_inserter(values));
  }
  std::ranges::stable_sort(values, {}, &SpecValue::id);
  const auto have_one_id = [](const SpecValue& a, const SpecValue& b) { return a.id == b.id; };
  values.erase(std::unique(values.begin(), values.end(), have_one_id), values.end());
  return values;
}

std::shared_ptr<const KeptModule> ModuleVariants::variant(const input::StageDescription& stage,
                                                          const Settings& settings,
                                                          KeysFound& found,
                                                          const Validate& validate) {
  std::vector<SpecValue> values = values_of(stage, settings, found);
  const std::lock_guard lock(mutex_);
  if (const auto known = variants_.find(values); known != variants_.end()) return known->second;
  auto kept = std::make_shared<const KeptModule>(validate(values));
  if (variants_.empty() || has_room_for(*kept, values)) variants_.emplace(std::move(values), kept);
  return kept;
}

}  // namespace spvet::cli
