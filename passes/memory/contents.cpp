// What each storage class can hold, in every environment.
#include "passes/common/pointers.h"
#include "passes/framework/checker.h"
#include "passes/memory/small_storage.h"
#include "passes/memory/variables.h"

#include "passes/memory/contents.rules.inc"

namespace spvet {
namespace {

void check_bools(Checker& checker, const VariableView& variable) {
  using enum StorageClass;
  if (is_one_of(variable.storage, Function, Private, Workgroup, CrossWorkgroup, UniformConstant,
                RayPayloadKHR, IncomingRayPayloadKHR, HitAttributeKHR, CallableDataKHR,
                IncomingCallableDataKHR, TaskPayloadWorkgroupEXT, HitObjectAttributeNV,
                HitObjectAttributeEXT, NodePayloadAMDX)) {
    return;
  }
  const bool is_interface = is_one_of(variable.storage, Input, Output);
  if (is_interface && checker.module.has_decoration(variable.id, Decoration::BuiltIn)) return;
  const TypeFacts& facts = checker.facts.types[variable.data];
  if (!is_interface && facts.holds(TypeFacts::kPlainBool)) {
    report_variable_contents(checker, variable, "a bool");
  } else if (facts.holds(TypeFacts::kUserBool)) {
    report_variable_contents(checker, variable, "a bool other than a built-in",
                             checker.if_vulkan(vuid::StandaloneSpirv_Input_07290));
  } else if (facts.holds(TypeFacts::kBoolVectorId)) {
    checker.report(rule::bool_vector_stored, variable.inst, variable.id, variable.storage);
  }
}

void check_held_pointers(Checker& checker, const VariableView& variable) {
  const TypeFacts& facts = checker.facts.types[variable.data];
  if (facts.holds(TypeFacts::kOtherLogicalPointer)) {
    report_variable_contents(checker, variable,
                             "a logical pointer, unless into StorageBuffer or Workgroup");
  } else if (!is_invocation_private(variable.storage)) {
    report_variable_contents(checker, variable, "a logical pointer");
  } else if (facts.holds(TypeFacts::kWorkgroupPointer)) {
    checker.expect_capability(variable.inst, Capability::VariablePointers,
                              "a variable that holds a Workgroup pointer");
  } else {
    checker.expect_capability(variable.inst, Capability::VariablePointersStorageBuffer,
                              "a variable that holds a StorageBuffer pointer");
  }
}

void check_private_only_types(Checker& checker, const VariableView& variable) {
  const Type& data = variable.data;
  if (data.holds(kHoldsCooperativeMatrix)) {
    report_variable_contents(checker, variable, "a cooperative matrix");
  }

  if (data.holds(kHoldsMicroscaling) && checker.facts.types[data].holds(TypeFacts::kSubByteFloat)) {
    report_variable_contents(checker, variable, "a 4- or 6-bit float");
  }
}

void check_tile_images(Checker& checker, const VariableView& variable) {
  const auto is_image = [&](const Type& type, Dim dim) {
    return type.is(Op::TypeImage) && checker.module.inst(type.inst).as<Dim>(3) == dim;
  };
  const Type& data = variable.data;
  // QUIRK(untyped-tiles): outside Vulkan, spirv-val looks at typed variables only.
  const bool is_overlooked = !checker.vulkan() && !variable.inst.is(Op::Variable);
  const auto report = [&](const char* what, Vuid vuid) {
    checker.report(is_overlooked ? rule::untyped_tile_contents : rule::variable_contents,
                   variable.inst, checker.if_vulkan(vuid), variable.id, data, variable.storage,
                   what);
  };
  if (variable.storage == StorageClass::TileImageEXT && data.exists() &&
      !is_image(*checker.facts.types[data].innermost_sized, Dim::TileImageDataEXT)) {
    report("anything but TileImageDataEXT images", vuid::StandaloneSpirv_None_08724);
  }
  if (variable.storage != StorageClass::TileAttachmentQCOM || !data.is(Op::TypeImage)) return;
  if (!is_image(data, Dim::Dim2D)) {
    report("an image that is not 2D", vuid::StandaloneSpirv_OpTypeImage_10693);
  } else if (!checker.vulkan() && !is_overlooked && checker.module.inst(data.inst).word(7) == 0) {
    // QUIRK(tile-attachment-usage): Vulkan asks this of every image, and spirv-val of these
    // anywhere.
    report_variable_contents(checker, variable, "an image whose Sampled is 0");
  }
}

void check_small_scalars(Checker& checker, const VariableView& variable, uint32_t bits) {
  const Module& module = checker.module;
  StorageClass storage = variable.storage;
  const Type* data = &variable.data;
  if (data->is(Op::TypePointer)) {
    const Type& last = *checker.facts.types[*data].innermost_pointer;
    storage = last.storage;
    data = &last.pointee();
  }
  if (stores_small_scalars(module, storage, bits)) return;
  const bool is_buffer_block =
      storage == StorageClass::Uniform &&
      module.has_decoration(without_outer_array(*data).id, Decoration::BufferBlock);
  if (is_buffer_block) storage = StorageClass::StorageBuffer;
  if (is_buffer_block && stores_small_scalars(module, storage, bits)) return;
  const std::optional<Capability> needed = small_storage_capability(storage, bits);
  checker.report(rule::small_type_storage, variable.inst, variable.id, bits, storage,
                 needed ? Arg(*needed) : Arg(bits == 8 ? "Int8" : "Int16 or Float16"));
}

}  // namespace

void report_variable_contents(Checker& checker, const VariableView& variable, const char* what,
                              Vuid vuid) {
  checker.report(rule::variable_contents, variable.inst, vuid, variable.id, variable.data,
                 variable.storage, what);
}

void check_variable_contents(Checker& checker, const VariableView& variable) {
  const Type& data = variable.data;
  if (data.holds(kHoldsBool)) check_bools(checker, variable);
  if (data.holds(kHoldsLogicalPointer) && restricts_logical_pointers(checker)) {
    check_held_pointers(checker, variable);
  }
  if (!is_invocation_private(variable.storage)) check_private_only_types(checker, variable);
  check_tile_images(checker, variable);
  if ((checker.module.declared_contents & kHoldsSmallScalar) == 0) return;
  const uint32_t small =
      checker.facts.types.reached_contents(data) & storage_only_contents(checker.module);
  if ((small & (kHoldsInt16 | kHoldsFloat16)) != 0) check_small_scalars(checker, variable, 16);
  if ((small & kHoldsInt8) != 0) check_small_scalars(checker, variable, 8);
}

}  // namespace spvet
