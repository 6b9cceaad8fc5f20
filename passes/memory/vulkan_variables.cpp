// What Vulkan lets a variable of each storage class be.
#include "passes/common/pointers.h"
#include "passes/common/vuids.h"
#include "passes/framework/checker.h"
#include "passes/memory/variables.h"

#include "passes/memory/vulkan_variables.rules.inc"

namespace spvet {
namespace {

void check_resource_type(Checker& checker, const VariableView& variable) {
  const Type& element = without_outer_array(variable.data);
  const auto expect = [&](bool fits, Vuid vuid, const char* wanted) {
    if (fits) return;
    checker.report(rule::resource_type, variable.inst, vuid, variable.id, variable.data,
                   variable.storage, wanted);
  };
  switch (variable.storage) {
    case StorageClass::PushConstant:
      return expect(variable.data.is_struct(), vuid::StandaloneSpirv_PushConstant_06808,
                    "a struct");
    case StorageClass::Uniform:
    case StorageClass::StorageBuffer:
      return expect(element.is_struct(), vuid::StandaloneSpirv_Uniform_06807,
                    "a struct or an array of structs");
    case StorageClass::UniformConstant:
      return expect(element.is(Op::TypeImage, Op::TypeSampler, Op::TypeSampledImage,
                               Op::TypeAccelerationStructureKHR, Op::TypeTensorARM),
                    vuid::StandaloneSpirv_UniformConstant_04655,
                    "an image, sampler, acceleration structure or tensor, or an array of them");
    default:
      return;
  }
}

// Why the runtime array in a variable is misplaced; null if it is not.
const char* runtime_array_fault(Checker& checker, const VariableView& variable) {
  using enum StorageClass;
  const Module& module = checker.module;
  const Type& data = variable.data;
  if (data.is(Op::TypeRuntimeArray)) {
    if (!is_one_of(variable.storage, StorageBuffer, Uniform, UniformConstant)) {
      return "only descriptors can form one";
    }
    return module.has(Capability::RuntimeDescriptorArray)
               ? nullptr
               : "the capability RuntimeDescriptorArray is not declared";
  }
  if (!module.member(data, data.count - 1).is(Op::TypeRuntimeArray)) return nullptr;
  if (variable.storage == StorageBuffer) {
    return module.has_decoration(data.id, Decoration::Block) ? nullptr : "its struct is no Block";
  }
  if (variable.storage != Uniform) return "only a buffer can end in one";
  return is_block_struct(module, data) ? nullptr : "its struct is no Block or BufferBlock";
}

void check_long_vectors(Checker& checker, const VariableView& variable) {
  using enum StorageClass;
  const TypeFacts& facts = checker.facts.types[variable.data];
  const bool is_laid_out =
      is_one_of(variable.storage, Uniform, StorageBuffer, PushConstant, ShaderRecordBufferKHR);
  if (!is_laid_out && variable.storage != Workgroup) {
    if (facts.holds(TypeFacts::kLongVector)) {
      report_variable_contents(checker, variable, "a vector of over 4 components",
                               vuid::StandaloneSpirv_Type_12297);
    }
  } else if (facts.holds(TypeFacts::kSpecSizedVector) &&
             (is_laid_out || checker.module.has_decoration(variable.data.id, Decoration::Block))) {
    report_variable_contents(checker, variable, "a vector sized by a specialization constant",
                             vuid::StandaloneSpirv_Function_12294);
  }
}

void check_spec_sized_arrays(Checker& checker, const VariableView& variable) {
  const Type& data = variable.data;
  if (variable.storage == StorageClass::Workgroup &&
      !checker.module.has_decoration(data.id, Decoration::Block))
    return;
  const Type* inner = &without_outer_array(data);
  // A stage may see each of its inputs and outputs once per vertex.
  if (is_one_of(variable.storage, StorageClass::Input, StorageClass::Output))
    inner = &without_outer_array(*inner);
  if (checker.facts.types[*inner].holds(TypeFacts::kSpecSizedArray)) {
    checker.report(rule::spec_sized_array_nested, variable.inst,
                   vuid::StandaloneSpirv_Function_04681, variable.id, variable.storage);
  }
}

void check_runtime_arrays(Checker& checker, const VariableView& variable) {
  using enum StorageClass;
  if (const char* fault = runtime_array_fault(checker, variable)) {
    checker.report(rule::runtime_array_variable, variable.inst,
                   vuid::StandaloneSpirv_OpTypeRuntimeArray_04680, variable.id, variable.storage,
                   fault);
  } else if (!is_one_of(variable.storage, StorageBuffer, Uniform, UniformConstant,
                        NodePayloadAMDX)) {
    checker.report(rule::runtime_array_nested, variable.inst,
                   vuid::StandaloneSpirv_OpTypeRuntimeArray_04680, variable.id, variable.storage);
  }
}

}  // namespace

void check_vulkan_variable(Checker& checker, const VariableView& variable) {
  if (!variable.data.exists()) return;
  check_resource_type(checker, variable);
  if (variable.data.holds(kHoldsRuntimeArray)) check_runtime_arrays(checker, variable);
  if (is_invocation_private(variable.storage)) return;
  if (checker.wants(Group::strict) && variable.data.holds(kHoldsArray))
    check_spec_sized_arrays(checker, variable);
  if (checker.module.has(Capability::LongVectorEXT)) {
    check_long_vectors(checker, variable);
  } else if (variable.data.holds(kHoldsVectorId)) {
    report_variable_contents(checker, variable, "a cooperative vector");
  }
}

}  // namespace spvet
