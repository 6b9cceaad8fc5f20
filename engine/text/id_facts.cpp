#include "engine/text/id_facts.h"

#include "engine/grammar/operand_reader.h"

namespace spvet::text {
namespace {

template <class Value>
Value find_or(const std::map<uint32_t, Value>& map, uint32_t id, Value fallback) {
  const auto found = map.find(id);
  return found == map.end() ? fallback : found->second;
}

}  // namespace

void IdFacts::record(std::span<const uint32_t> instruction) {
  if (instruction.size() < 2) return;
  const Op opcode = opcode_of(instruction);
  const uint8_t traits = grammar::shape(opcode).traits;
  if ((traits & grammar::kHasResult) == 0) return;
  if ((traits & grammar::kHasResultType) != 0) {
    if (instruction.size() > 2) value_types_.try_emplace(instruction[2], instruction[1]);
  } else if (grammar::declares_type(opcode)) {
    types_.try_emplace(instruction[1], declared_number_type(instruction));
  } else if (opcode == Op::ExtInstImport) {
    imports_.try_emplace(instruction[1], grammar::find_set(literal_string(instruction.subspan(2))));
  }
}

NumberType IdFacts::literal_type(std::span<const uint32_t> instruction) const {
  if (instruction.size() < 2) return {};
  const Op opcode = opcode_of(instruction);
  if (is_one_of(opcode, Op::Constant, Op::SpecConstant)) {
    return find_or(types_, instruction[1], NumberType{});
  }
  if (opcode != Op::Switch) return {};
  const NumberType type = find_or(types_, find_or(value_types_, instruction[1], 0U), NumberType{});
  return type.is_integer() ? type : NumberType{};
}

InstructionSet IdFacts::set(std::span<const uint32_t> instruction) const {
  const bool extended =
      is_one_of(opcode_of(instruction), Op::ExtInst, Op::ExtInstWithForwardRefsKHR);
  if (!extended || instruction.size() < 4) return InstructionSet::Unknown;
  return find_or(imports_, instruction[3], InstructionSet::Unknown);
}

}  // namespace spvet::text
