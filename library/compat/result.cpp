#include "library/compat/result.h"

#include <algorithm>
#include <string_view>

#include "passes/framework/hooks.h"
#include "passes/framework/registry.h"

#include "passes/all.rules.inc"

namespace spvet::compat {
namespace {

struct FaultResult {
  Result result;
  int stage;  // SPIRV-Tools stops at the earliest
};

// In the order of Fault.
constexpr FaultResult kFaults[] = {
    {Result::invalid_data, 2},      {Result::invalid_id, 2},     {Result::invalid_binary, 2},
    {Result::invalid_cfg, 1},       {Result::invalid_layout, 0}, {Result::invalid_capability, 0},
    {Result::missing_extension, 0}, {Result::wrong_version, 0},  {Result::invalid_value, 2}};

// For these rules, SPIRV-Tools' code goes by the kind of instruction.
constexpr const Rule* kByInstruction[] = {
    &rule::result_type,       &rule::operand_type,     &rule::operand_shape,
    &rule::operand_kind,      &rule::operand_value,    &rule::operand_count,
    &rule::constituent_count, &rule::constituent_type, &rule::small_type_operation};

// As opposed to one that the grammar asks for.
bool is_capability_of_a_check(const Diagnostic& error) {
  return error.rule == &rule::capability_missing && error.args[1].kind != Arg::Kind::capabilities;
}

int stage_of(const Diagnostic& error) {
  if (is_capability_of_a_check(error)) return 2;
  if (error.rule == &rule::entry_point_missing) return 3;
  return error.rule->group == Group::essential ? 0 : kFaults[raw(error.rule->fault)].stage;
}

bool blames_ids(const Module& module, InstIndex index) {
  const Op opcode = module.insts.opcode[index];
  const auto between = [=](Op first, Op last) { return first <= opcode && opcode <= last; };
  if (opcode == Op::ExtInst) return false;
  return index < module.section(Section::functions).first || between(Op::Function, Op::Variable) ||
         between(Op::Load, Op::InBoundsPtrAccessChain) || between(Op::Phi, Op::ReturnValue) ||
         between(Op::UntypedVariableKHR, Op::UntypedArrayLengthKHR);
}

}  // namespace

const Diagnostic& leading_error(std::span<const Diagnostic> errors) {
  return *std::min_element(
      errors.begin(), errors.end(),
      [](const Diagnostic& a, const Diagnostic& b) { return stage_of(a) < stage_of(b); });
}

Result result_of(const Module& module, const Diagnostic& error) {
  if (std::find(std::begin(kByInstruction), std::end(kByInstruction), error.rule) !=
      std::end(kByInstruction)) {
    return blames_ids(module, error.inst) ? Result::invalid_id : Result::invalid_data;
  }
  if (is_capability_of_a_check(error)) return Result::invalid_data;
  const char* vuid = error.vuid.text;
  const bool is_on_built_in =
      vuid != nullptr && !std::string_view(vuid).starts_with("VUID-Standalone");
  if (error.rule == &rule::wrong_stage && is_on_built_in) return Result::invalid_data;
  return kFaults[raw(error.rule->fault)].result;
}

}  // namespace spvet::compat
