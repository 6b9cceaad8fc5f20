#include "library/compat/result.h"

#include <algorithm>
#include <string_view>

#include "library/core/internal/rules.h"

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

int stage_of(const Diagnostic& error) {
  if (api::is_capability_of_a_check(error)) return 2;
  if (api::is_missing_entry_point(error)) return 3;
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
  // For these rules, SPIRV-Tools' code goes by the kind of instruction.
  if (api::is_about_signature(error)) {
    return blames_ids(module, error.inst) ? Result::invalid_id : Result::invalid_data;
  }
  if (api::is_capability_of_a_check(error)) return Result::invalid_data;
  const char* vuid = error.vuid.text;
  const bool is_on_built_in =
      vuid != nullptr && !std::string_view(vuid).starts_with("VUID-Standalone");
  if (api::is_wrong_stage(error) && is_on_built_in) return Result::invalid_data;
  return kFaults[raw(error.rule->fault)].result;
}

}  // namespace spvet::compat
