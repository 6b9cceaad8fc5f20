#include "passes/memory/descriptor_heap.h"

#include "passes/common/pointers.h"

#include "passes/memory/descriptor_heap.rules.inc"

namespace spvet {
namespace {

bool is_heap(const Module& module, Inst origin, BuiltIn heap) {
  const Decorated* built_in = module.find_decoration(module.result(origin), Decoration::BuiltIn);
  return is_variable_declaration(origin.opcode) && built_in != nullptr &&
         BuiltIn{built_in->value} == heap;
}

}  // namespace

void check_descriptor_load(Checker& checker, Inst load) {
  const Module& module = checker.module;
  const Type& loaded = checker.result_type(load);
  if (!checker.vulkan() ||
      !loaded.is(Op::TypeSampler, Op::TypeImage, Op::TypeAccelerationStructureKHR)) {
    return;
  }
  const Inst origin = origin_past_chains(checker, load.id(3));
  if (!origin.is(Op::UntypedVariableKHR) || is_invocation_private(origin.as<StorageClass>(3)) ||
      module.has_decoration(origin.id(2), Decoration::DescriptorSet) ||
      module.has_decoration(origin.id(2), Decoration::Binding)) {
    return;
  }
  const bool is_sampler = loaded.is(Op::TypeSampler);
  const BuiltIn heap = is_sampler ? BuiltIn::SamplerHeapEXT : BuiltIn::ResourceHeapEXT;
  if (is_heap(module, origin, heap)) return;
  const Vuid resource_vuid = loaded.is(Op::TypeImage) ? vuid::StandaloneSpirv_Result_11337
                                                      : vuid::StandaloneSpirv_Result_11339;
  checker.report(rule::descriptor_heap_origin, load,
                 is_sampler ? vuid::StandaloneSpirv_Result_11336 : resource_vuid, load.id(3), heap);
}

void check_buffer_pointer(Checker& checker, Inst inst) {
  if (!is_one_of(checker.result_type(inst).storage, StorageClass::Uniform,
                 StorageClass::StorageBuffer)) {
    checker.wrong_result(inst, "a pointer into Uniform or StorageBuffer storage");
  }
  if (!is_heap(checker.module, origin_past_chains(checker, inst.id(3)), BuiltIn::ResourceHeapEXT)) {
    checker.report(rule::descriptor_heap_origin, inst, inst.id(3), BuiltIn::ResourceHeapEXT);
  }
}

}  // namespace spvet
