#include "tools/cli/specialization.h"

#include <fmt/core.h>

#include "engine/text/number_parser.h"
#include "tools/cli/printable.h"

namespace spvet::cli {
namespace {

bool is_boolean(const SpecConstant& constant) {
  return constant.type.kind == text::NumberType::Kind::none;
}

bool is_for(const Assignment& assignment, const SpecConstant& constant) {
  return assignment.spec_id ? *assignment.spec_id == constant.spec_id
                            : assignment.key == constant.name;
}

uint64_t bits_for(const Assignment& assignment, const SpecConstant& constant) {
  if (is_boolean(constant)) return assignment.is_true ? 1 : 0;
  text::NumberType read_as = constant.type;
  if (assignment.is_of_a_stage && read_as.is_integer()) {
    if (assignment.value == "true" || assignment.value == "false")
      return assignment.is_true ? 1 : 0;
    read_as.kind = assignment.value.starts_with('-') ? text::NumberType::Kind::signed_integer
                                                     : text::NumberType::Kind::unsigned_integer;
  }
  const text::ParsedNumber number = text::parse_number(assignment.value, read_as);
  if (number.ok()) return number.bits & text::low_bits(constant.type.width);
  const std::string type = constant.type.describe();
  throw BadValue(printable(fmt::format(
      "{} {}={}: the value does not fit constant {}{}, which is {} {}",
      assignment.is_of_a_stage ? "constants" : "specialize", assignment.key, assignment.value,
      constant.spec_id, constant.name.empty() ? "" : " (" + constant.name + ")",
      type.starts_with('8') ? "an" : "a", type)));
}

}  // namespace

std::vector<SpecValue> specialize(std::span<const Assignment> assignments,
                                  std::span<const SpecConstant> constants, KeysFound& found) {
  std::map<uint32_t, const Assignment*> last;
  for (const Assignment& assignment : assignments) {
    bool is_found = false;
    for (const SpecConstant& constant : constants) {
      if (!is_for(assignment, constant)) continue;
      is_found = true;
      last[constant.spec_id] = &assignment;
    }
    // Programs give all stages the same ids, whether they have them or not.
    if (!assignment.is_of_a_stage || !assignment.spec_id) found[assignment.key] |= is_found;
  }
  // Constants that share an id share their bits. A boolean can take those of any number.
  std::map<uint32_t, uint64_t> bits;
  for (const bool wants_booleans : {false, true}) {
    for (const SpecConstant& constant : constants) {
      const auto chosen = last.find(constant.spec_id);
      if (is_boolean(constant) == wants_booleans && chosen != last.end() &&
          is_for(*chosen->second, constant)) {
        bits.emplace(constant.spec_id, bits_for(*chosen->second, constant));
      }
    }
  }
  std::vector<SpecValue> values;
  values.reserve(bits.size());
  for (const auto& [id, value] : bits) values.push_back({.id = id, .bits = value});
  return values;
}

}  // namespace spvet::cli
