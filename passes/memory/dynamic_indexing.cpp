// Arrays of descriptors that are indexed by anything but a constant instruction.
#include "passes/memory/descriptor_index.h"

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
  if (type.is(Op::TypeSampler))
    return SPVET_NEED(vuid::StandaloneSpirv_SampledImageArrayDynamicIndexing_10128, SampledImage);
  if (!type.is(Op::TypeImage)) return {};
  const Inst image = module.inst(type.inst);
  const bool is_storage = image.word(7) == 2;
  if (image.as<Dim>(3) == Dim::SubpassData)
    return SPVET_NEED(vuid::StandaloneSpirv_InputAttachmentArrayDynamicIndexing_10131,
                      InputAttachment);
  if (image.as<Dim>(3) == Dim::Buffer) {
    return is_storage
               ? SPVET_NEED(vuid::StandaloneSpirv_StorageTexelBufferArrayDynamicIndexing_10133,
                            StorageTexelBuffer)
               : SPVET_NEED(vuid::StandaloneSpirv_UniformTexelBufferArrayDynamicIndexing_10132,
                            UniformTexelBuffer);
  }
  return is_storage ? SPVET_NEED(vuid::StandaloneSpirv_StorageImageArrayDynamicIndexing_10130,
                                 StorageImage)
                    : SPVET_NEED(vuid::StandaloneSpirv_SampledImageArrayDynamicIndexing_10128,
                                 SampledImage);
}

Need need_of(const Module& module, Inst chain) {
  const Type& descriptor = chain_base_type(module, chain).element();
  const StorageClass storage = module.result_type(chain).storage;
  if (storage == StorageClass::UniformConstant) return image_need(module, descriptor);
  if (storage == StorageClass::StorageBuffer ||
      module.has_decoration(descriptor.id, Decoration::BufferBlock)) {
    return SPVET_NEED(vuid::StandaloneSpirv_StorageBufferArrayDynamicIndexing_10129, StorageBuffer);
  }
  return SPVET_NEED(vuid::StandaloneSpirv_UniformBufferArrayDynamicIndexing_10127, UniformBuffer);
}

}  // namespace

void check_dynamic_descriptor_indexes(Checker& checker) {
  const Module& module = checker.module;
  for (const InstIndex at : module.section(Section::functions)) {
    const Inst chain = module.real_inst(at);
    const Id index = descriptor_index(checker, chain);
    if (index == Id::none || module.is_constant(index)) continue;
    const Need need = need_of(module, chain);
    if (need.vuid == Vuid::none || module.has(need.dynamic, need.non_uniform)) continue;
    checker.report(rule::dynamic_descriptor_index, chain, need.vuid,
                   chain.id(chain_words(chain.opcode).base), index, need.dynamic);
  }
}

}  // namespace spvet
