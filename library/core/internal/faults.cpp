#include "library/core/internal/faults.h"

#include <algorithm>
#include <string_view>

#include "library/core/internal/all_rules.h"

namespace spvet::api {
namespace {

// Where a rule's fault is another on one instruction.
struct OwnFault {
  const Rule* rule;
  Op opcode;
  Fault fault;
};

constexpr OwnFault kOwnFaults[] = {
    {&rule::extension_missing, Op::ExtInstImport, Fault::data},
    {&rule::logical_pointer_use, Op::SpecConstantOp, Fault::id},
    {&rule::operand_count, Op::CopyMemory, Fault::data},
    {&rule::operand_count, Op::CopyMemorySized, Fault::data},
    {&rule::part_out_of_range, Op::VectorShuffle, Fault::id},
    {&rule::pointer_type_storage, Op::TypeForwardPointer, Fault::id},
    {&rule::pointer_type_storage, Op::TypeUntypedPointerKHR, Fault::id},
    {&rule::type_part, Op::TypeGraphARM, Fault::data},
    {&rule::type_part, Op::TypeMatrix, Fault::data},
    {&rule::type_size, Op::TypeArray, Fault::id},
    {&rule::variable_pointer_storage, Op::ConstantNull, Fault::id},
    {&rule::variable_pointer_storage, Op::Function, Fault::id},
    {&rule::variable_pointer_storage, Op::FunctionCall, Fault::id},
};

// The rules on results and operands that all kinds of instruction share.
bool is_about_signature(const Diagnostic& error) {
  using namespace rule;
  return is_one_of(error.rule, &result_type, &operand_type, &operand_shape, &operand_kind,
                   &operand_value, &operand_count, &constituent_count, &constituent_type,
                   &small_type_operation);
}

// As opposed to one that the grammar asks for.
bool is_capability_of_a_check(const Diagnostic& error) {
  return error.rule == &rule::capability_missing && error.args[1].kind != Arg::Kind::capabilities;
}

// SPIRV-Tools stops at the earliest.
int stage_of(const Diagnostic& error) {
  if (is_capability_of_a_check(error)) return 2;
  if (error.rule == &rule::storage_class_stage) return 3;
  if (error.rule == &rule::entry_point_missing) return 4;
  const Fault fault = error.rule->fault;
  if (error.rule->group == Group::essential ||
      is_one_of(fault, Fault::layout, Fault::capability, Fault::extension, Fault::version)) {
    return 0;
  }
  return fault == Fault::cfg ? 1 : 2;
}

// Whether it is about memory, functions or control flow, where a fault is the ids', not the data's.
bool works_on_ids(Op opcode) {
  using enum Op;
  const auto between = [=](Op first, Op last) { return first <= opcode && opcode <= last; };
  return between(Function, Variable) || between(Load, InBoundsPtrAccessChain) ||
         between(Phi, ReturnValue) || between(UntypedVariableKHR, UntypedArrayLengthKHR) ||
         between(PtrEqual, PtrDiff) ||
         between(CooperativeMatrixLoadKHR, CooperativeMatrixStoreKHR) ||
         between(CreateTensorLayoutNV, TensorViewSetClipNV) ||
         is_one_of(opcode, VectorShuffle, CooperativeMatrixLengthKHR, CooperativeMatrixLengthNV,
                   CooperativeMatrixLoadTensorNV, CooperativeMatrixStoreTensorNV,
                   CooperativeVectorMatrixMulNV, CooperativeVectorMatrixMulAddNV,
                   CooperativeVectorOuterProductAccumulateNV,
                   CooperativeVectorReduceSumAccumulateNV, BufferPointerEXT,
                   CooperativeMatrixGetCoordinateEXT, PredicatedLoadINTEL, PredicatedStoreINTEL,
                   AssumeTrueKHR, ExpectKHR);
}

Fault fault_of_signature(const Module& module, const Diagnostic& error, Inst inst) {
  using enum Op;
  if (inst.index >= module.section(Section::functions).first)
    return works_on_ids(inst.opcode) ? Fault::id : Fault::data;
  if (inst.opcode == SpecConstantOp && error.rule != &rule::small_type_operation)
    return works_on_ids(static_cast<Op>(inst.word(3))) ? Fault::id : Fault::data;
  return is_one_of(inst.opcode, ExtInst, TypeImage, ExecutionMode, TypeGraphARM) ? Fault::data
                                                                                 : Fault::id;
}

Fault fault_of_capability(Op opcode) {
  using enum Op;
  if (is_one_of(opcode, Capability, Decorate, ImageGatherQCOM, RayQueryInitializeKHR, TraceRayKHR))
    return Fault::capability;
  return is_one_of(opcode, Variable, UntypedVariableKHR, TypeUntypedPointerKHR, FunctionCall,
                   PtrEqual, PtrNotEqual, PtrDiff)
             ? Fault::id
             : Fault::data;
}

// As opposed to a variable where a constant should be, or the reverse.
bool puts_built_in_on_no_value(const Module& module, Inst inst) {
  if (inst.opcode != Op::Decorate || inst.word(2) != raw(Decoration::BuiltIn)) return false;
  const Op target = module.opcode_of(inst.id(1));
  return !is_one_of(target, Op::Variable, Op::UntypedVariableKHR) &&
         !grammar::declares_constant(target);
}

}  // namespace

const Diagnostic& leading_error(std::span<const Diagnostic> errors) {
  return *std::min_element(
      errors.begin(), errors.end(),
      [](const Diagnostic& a, const Diagnostic& b) { return stage_of(a) < stage_of(b); });
}

Fault fault_of(const Module& module, const Diagnostic& error) {
  const Rule* rule = error.rule;
  // After an essential rule, the instruction may not have been decoded.
  if (error.inst == kWholeModule || rule->group == Group::essential) return rule->fault;
  const Inst inst = module.inst(error.inst);
  for (const OwnFault& own : kOwnFaults) {
    if (own.rule == rule && own.opcode == inst.opcode) return own.fault;
  }
  if (rule->fault == Fault::data && module.instruction_set(inst) == InstructionSet::ClspvReflection)
    return Fault::id;
  if (is_about_signature(error)) return fault_of_signature(module, error, inst);
  if (is_capability_of_a_check(error)) return fault_of_capability(inst.opcode);
  // Only a built-in has a VUID of its own for a stage.
  const char* vuid = error.vuid.text;
  const bool has_own_vuid =
      vuid != nullptr && !std::string_view(vuid).starts_with("VUID-Standalone");
  if (rule == &rule::wrong_stage && has_own_vuid) return Fault::data;
  if (rule == &rule::decoration_target && puts_built_in_on_no_value(module, inst))
    return Fault::data;
  return rule->fault;
}

}  // namespace spvet::api
