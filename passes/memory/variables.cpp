// The declaration of a variable: its type, storage class and initializer.
#include "passes/memory/variables.h"

#include "passes/common/pointers.h"

namespace spvet {
namespace {

bool check_storage_class(Checker& checker, Inst inst, StorageClass storage) {
  const bool is_local = checker.current.index() != FunctionIndex::none;
  if (is_one_of(storage, StorageClass::Generic, StorageClass::PhysicalStorageBuffer)) {
    return checker.report(rule::variable_storage_class, inst, inst.id(2), storage,
                          "which only pointers can have");
  }
  if (is_local != (storage == StorageClass::Function)) {
    return checker.report(rule::variable_storage_class, inst, inst.id(2), storage,
                          is_local ? "but is declared in a function" : "but is at module scope");
  }
  const StorageClass pointed_into = checker.result_type(inst).storage;
  return pointed_into == storage ||
         checker.report(rule::storage_class_mismatch, inst, pointed_into, "variable", storage);
}

void check_initializer(Checker& checker, const VariableView& variable) {
  using enum StorageClass;
  const Module& module = checker.module;
  const Inst inst = variable.inst;
  const Id initializer = inst.id(variable.initializer_word);
  if (!module.is_constant(initializer) && !module.ids[initializer].has(kIsGlobalVariable)) {
    checker.wrong_definition(inst, variable.initializer_word, "a constant or a global variable");
  } else {
    checker.expect_operand(inst, variable.initializer_word, variable.data);
  }

  const bool is_refused = checker.vulkan()
                              ? !is_one_of(variable.storage, Output, Private, Function, Workgroup)
                              : is_one_of(variable.storage, Input, TaskPayloadWorkgroupEXT,
                                          HitObjectAttributeNV, HitObjectAttributeEXT);
  if (is_refused) {
    checker.report(rule::initializer_not_allowed, inst,
                   checker.if_vulkan(vuid::StandaloneSpirv_OpVariable_04651), variable.id,
                   variable.storage, "no initializer");
  } else if (checker.vulkan() && variable.storage == Workgroup &&
             module.opcode_of(initializer) != Op::ConstantNull) {
    checker.report(rule::initializer_not_allowed, inst, vuid::StandaloneSpirv_OpVariable_04734,
                   variable.id, variable.storage, "no initializer but OpConstantNull");
  } else if (is_one_of(variable.storage, PushConstant, RayPayloadKHR, IncomingRayPayloadKHR,
                       HitAttributeKHR, CallableDataKHR, IncomingCallableDataKHR,
                       ShaderRecordBufferKHR)) {
    checker.report(rule::initializer_on_supplied_storage, inst, variable.id, variable.storage);
  }
}

// The common cases, to which no rule applies without an initializer.
bool holds_freely(const Checker& checker, StorageClass storage, const Type& data) {
  using enum StorageClass;
  constexpr uint32_t kRestrictedInFunctions =
      kHoldsSmallScalar | kHoldsRuntimeArray | kHoldsPointer | kHoldsImageOrSampler;
  constexpr uint32_t kFreeElsewhere = kHolds64Bit | kHoldsMatrix | kHoldsStruct | kHoldsInnerStruct;
  if (checker.current.index() != FunctionIndex::none) {
    return storage == Function && !data.holds(kRestrictedInFunctions);
  }
  return all_hold(any_holds(storage == Input, storage == Output, storage == Private),
                  !data.holds(~kFreeElsewhere)) &&
         !checker.module.has(Capability::LongVectorEXT);
}

void check_declaration(Checker& checker, const VariableView& variable) {
  if (!check_storage_class(checker, variable.inst, variable.storage)) return;
  if (variable.has_initializer()) check_initializer(checker, variable);
  check_variable_contents(checker, variable);
  if (checker.vulkan()) check_vulkan_variable(checker, variable);
}

void check_missing_data_type(Checker& checker, Inst inst, StorageClass storage) {
  Vuid vuid = Vuid::none;
  if (!is_invocation_private(storage) && storage != StorageClass::Workgroup) {
    if (!checker.vulkan()) return;
    if (storage == StorageClass::UniformConstant && is_descriptor_heap(checker.module, inst))
      return;
    vuid = storage == StorageClass::UniformConstant
               ? vuid::StandaloneSpirv_OpUntypedVariableKHR_11347
               : vuid::StandaloneSpirv_OpUntypedVariableKHR_11167;
  }
  checker.report(rule::variable_data_type_missing, inst, vuid, inst.id(2), storage);
}

struct LastStorageBuffers {
  explicit LastStorageBuffers(Checker& /*checker*/) {}

  bool are_mixed() const { return modern != Id::none && legacy != Id::none; }

  Id modern = Id::none;
  Id legacy = Id::none;
};

}  // namespace

bool is_plain_variable(const Checker& checker, Inst inst) {
  const Type& pointer = checker.result_type(inst);
  const auto storage = inst.as<StorageClass>(3);
  return pointer.is(Op::TypePointer) && pointer.storage == storage && inst.size == 4 &&
         holds_freely(checker, storage, pointer.element());
}

SPVET_NOINLINE void check_typed_variable(Checker& checker, Inst inst) {
  const Type& pointer = checker.result_type(inst);
  const auto storage = inst.as<StorageClass>(3);
  if (!pointer.is(Op::TypePointer)) {
    checker.wrong_result(inst, Op::TypePointer);
  } else {
    check_declaration(checker, {inst, inst.id(2), storage, pointer.element(), 4});
  }
}

void check_untyped_variable(Checker& checker, Inst inst) {
  if (!checker.expect_result(inst, type_class(Op::TypeUntypedPointerKHR))) return;
  const auto storage = inst.as<StorageClass>(3);
  const Type& data = checker.module.type(inst.id(4));
  if (!inst.has(4)) {
    check_missing_data_type(checker, inst, storage);
  } else if (!data.exists()) {
    checker.wrong_definition(inst, 4, "a type");
    return;
  }
  check_declaration(checker, {inst, inst.id(2), storage, data, 5});
}

void check_storage_buffer_style(Checker& checker, Inst variable) {
  auto& last = checker.memo<LastStorageBuffers>();
  if (last.are_mixed()) return;
  const Type& block = without_outer_array(variable_data_type(checker.module, variable));
  if (variable.as<StorageClass>(3) == StorageClass::StorageBuffer) {
    last.modern = variable.id(2);
  } else if (checker.module.has_decoration(block.id, Decoration::BufferBlock)) {
    last.legacy = variable.id(2);
  }
  if (last.are_mixed())
    checker.report(rule::storage_buffer_styles_mixed, variable, last.modern, last.legacy);
}

}  // namespace spvet
