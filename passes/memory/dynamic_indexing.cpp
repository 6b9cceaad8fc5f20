// Arrays of descriptors that are indexed by a value known only at run time.
#include "passes/checker.h"

#include "passes/memory/dynamic_indexing.rules.inc"

namespace spvet {
namespace {

struct Need {
  Vuid vuid;
  Capability dynamic;
  Capability non_uniform;  // allows more, and so will do as well
};

#define SPVET_NEED(vuid, kind) \
  Need { vuid, Capability::kind##ArrayDynamicIndexing, Capability::kind##ArrayNonUniformIndexing }

Need image_need(const Module& module, const Type& descriptor) {
  const Type& type = descriptor.is(Op::TypeSampledImage) ? descriptor.element() : descriptor;
  if (type.is(Op::TypeSampler)) return SPVET_NEED(Vuid{10128}, SampledImage);
  if (!type.is(Op::TypeImage)) return {};
  const Inst image = module.inst(type.inst);
  const bool is_storage = image.word(7) == 2;
  if (image.as<Dim>(3) == Dim::SubpassData) return SPVET_NEED(Vuid{10131}, InputAttachment);
  if (image.as<Dim>(3) == Dim::Buffer) {
    return is_storage ? SPVET_NEED(Vuid{10133}, StorageTexelBuffer)
                      : SPVET_NEED(Vuid{10132}, UniformTexelBuffer);
  }
  return is_storage ? SPVET_NEED(Vuid{10130}, StorageImage) : SPVET_NEED(Vuid{10128}, SampledImage);
}

Need need_of(const Module& module, const Type& pointer) {
  if (!pointer.pointee().is_array()) return {};
  const Type& descriptor = pointer.pointee().element();
  if (pointer.storage == StorageClass::UniformConstant) return image_need(module, descriptor);
  if (pointer.storage == StorageClass::StorageBuffer ||
      module.has_decoration(descriptor.id, Decoration::BufferBlock)) {
    return SPVET_NEED(Vuid{10129}, StorageBuffer);
  }
  return pointer.storage == StorageClass::Uniform ? SPVET_NEED(Vuid{10127}, UniformBuffer) : Need{};
}

// Anything else might still fold to a constant.
bool is_loaded_from_outside(const Module& module, Id value) {
  using enum StorageClass;
  const Inst load = module.def(value);
  return load.is(Op::Load) &&
         is_one_of(module.type_of(load.id(3)).storage, Input, Uniform, PushConstant, StorageBuffer);
}

}  // namespace

void check_dynamic_descriptor_indexes(Checker& checker) {
  if (!checker.wants(Group::strict) || !checker.vulkan()) return;
  const Module& module = checker.module;
  for (const FunctionIndex function : module.all_functions()) {
    for (const VariableUse& use : checker.variable_uses(function)) {
      const Inst chain = module.inst(use.inst);
      if (!chain.is(Op::AccessChain, Op::InBoundsAccessChain) ||
          !is_loaded_from_outside(module, chain.id(4)))
        continue;
      const Need need = need_of(module, module.type_of(use.variable));
      if (need.vuid == Vuid::none || module.has(need.dynamic, need.non_uniform)) continue;
      checker.report(rule::dynamic_descriptor_index, chain, need.vuid, use.variable, chain.id(4),
                     need.dynamic);
    }
  }
}

}  // namespace spvet
