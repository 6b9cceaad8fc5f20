// Which instructions may take and give logical pointers.
#include "passes/memory/logical_pointers.h"
#include "passes/common/pointers.h"

namespace spvet {
namespace {

// Every instruction of these families has an operand that it needs by reference.
bool is_in_pointer_family(Op opcode) {
  const std::string_view name = grammar::find(opcode)->name();
  for (const std::string_view family : {"OpAtomic", "OpRayQuery", "OpHitObject",
                                        "OpCooperativeVector", "OpReorderThreadWithHitObject"}) {
    if (name.starts_with(family)) return true;
  }
  return false;
}

bool takes_any_pointer(Op opcode) {
  using enum Op;
  return is_one_of(opcode, UntypedAccessChainKHR, UntypedInBoundsAccessChainKHR,
                   UntypedArrayLengthKHR, UntypedImageTexelPointerEXT, RawAccessChainNV,
                   BufferPointerEXT, CooperativeMatrixLoadKHR, CooperativeMatrixStoreKHR,
                   CooperativeMatrixLoadNV, CooperativeMatrixStoreNV, CooperativeMatrixLoadTensorNV,
                   CooperativeMatrixStoreTensorNV, ExecuteCallableKHR, TraceRayKHR, TraceMotionNV,
                   TraceRayMotionNV, EmitMeshTasksEXT, EnqueueNodePayloadsAMDX,
                   NodePayloadArrayLengthAMDX, IsNodePayloadValidAMDX, FinishWritingNodePayloadAMDX,
                   GraphEntryPointARM, PredicatedLoadINTEL, PredicatedStoreINTEL);
}

bool takes_variable_pointer(Op opcode) {
  using enum Op;
  return is_one_of(opcode, ReturnValue, PtrAccessChain, UntypedPtrAccessChainKHR, PtrEqual,
                   PtrNotEqual, PtrDiff, Select, Phi, Variable);
}

// Whether a rule on the instruction itself reports what this file would.
bool has_own_report(const Module& module, Inst inst) {
  if (module.addressing_model != AddressingModel::Logical) return false;
  if (inst.is(Op::PtrEqual, Op::PtrNotEqual, Op::PtrDiff)) return true;
  return inst.is(Op::Phi, Op::Select, Op::ReturnValue) &&
         !module.has(Capability::VariablePointersStorageBuffer);
}

Id first_pointer_operand(const Module& module, Inst inst) {
  const auto is_pointer = [&](Id id) { return is_logical_pointer(module.type_of(id)); };
  Id first = Id::none;
  for_each_used_id_if(module, inst, is_pointer, [&](Id id, uint32_t /*word*/) {
    if (first == Id::none) first = id;
  });
  return first;
}

void report_use(Checker& checker, Inst inst, const char* verb, Id pointer, bool as_variable) {
  const StorageClass storage = checker.module.type_of(pointer).storage;
  if (!as_variable) {
    checker.report(rule::logical_pointer_use, inst, verb, pointer, storage);
  } else if (!allows_variable_pointers(checker.module, storage)) {
    checker.report(rule::variable_pointer_storage, inst, verb, pointer, storage);
  }
}

// Only the result or the first operand is reported: the others are alike.
SPVET_NOINLINE void check_pointer_use(Checker& checker, Inst inst) {
  const Module& module = checker.module;
  if (!restricts_logical_pointers(checker) || has_own_report(module, inst)) return;
  if (is_logical_pointer(module.result_type(inst)) && !gives_fixed_pointer(inst.opcode) &&
      !inst.is(Op::ConstantFunctionPointerINTEL)) {
    report_use(checker, inst, "gives", module.result(inst),
               gives_variable_pointer(inst.opcode) || inst.is(Op::Function));
    return;
  }
  if (takes_any_pointer(inst.opcode)) return;
  const Id pointer = first_pointer_operand(module, inst);
  if (pointer != Id::none && !is_in_pointer_family(inst.opcode)) {
    report_use(checker, inst, "takes", pointer, takes_variable_pointer(inst.opcode));
  }
}

}  // namespace

void check_logical_pointer_result(Checker& checker, Inst inst) {
  if (is_logical_pointer(checker.result_type(inst))) [[unlikely]] {
    check_pointer_use(checker, inst);
  }
}

void check_logical_pointer_constituents(Checker& checker, Inst inst) {
  if (checker.result_type(inst).holds(kHoldsLogicalPointer)) [[unlikely]] {
    check_pointer_use(checker, inst);
  }
}

void check_logical_pointer_conversion(Checker& checker, Inst inst) {
  const uint32_t word = inst.is(Op::ReturnValue) ? 1 : 3;
  if (checker.result_type(inst).is_pointer() || checker.type_of(inst, word).is_pointer()) {
    check_pointer_use(checker, inst);
  }
}

void check_logical_pointer_operands(Checker& checker, Inst inst) {
  if (inst.size > 4 && (!inst.is(Op::Variable) || checker.type_of(inst, 4).is_pointer())) {
    check_pointer_use(checker, inst);
  }
}

// Few of the rare opcodes say what type each operand has.
void check_logical_pointers_of_rare_opcode(Checker& checker, Inst inst) {
  // QUIRK(pointer-takers): spirv-val lets OpEntryPoint and OpExtInst take pointers, but neither
  // OpConditionalEntryPointINTEL nor OpExtInstWithForwardRefsKHR.
  if (inst.index >= checker.module.section(Section::globals).first ||
      inst.is(Op::ConditionalEntryPointINTEL))
    check_pointer_use(checker, inst);
}

}  // namespace spvet
