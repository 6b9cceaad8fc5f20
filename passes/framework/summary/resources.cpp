// The descriptors and push constants that an entry point uses.
#include <algorithm>

#include "engine/base/saturating.h"
#include "engine/base/sort.h"
#include "passes/framework/summary/builder.h"

namespace spvet::pipeline {
namespace {

DescriptorType image_descriptor(const Module& module, Id variable, const Type& type) {
  using enum DescriptorType;
  const bool has_sampler = type.is(Op::TypeSampledImage);
  const Inst image = module.inst(has_sampler ? type.element().inst : type.inst);
  const bool is_storage = image.word(7) == 2;
  if (image.as<Dim>(3) == Dim::SubpassData) return input_attachment;
  if (image.as<Dim>(3) == Dim::Buffer)
    return is_storage ? storage_texel_buffer : uniform_texel_buffer;
  if (has_sampler) return combined_image_sampler;
  if (module.has_decoration(variable, Decoration::WeightTextureQCOM)) return sample_weight_image;
  if (module.has_decoration(variable, Decoration::BlockMatchTextureQCOM)) return block_match_image;
  return is_storage ? storage_image : sampled_image;
}

DescriptorType descriptor_type(const Module& module, Inst variable, const Type& type) {
  using enum DescriptorType;
  if (type.is(Op::TypeImage, Op::TypeSampledImage))
    return image_descriptor(module, variable.id(2), type);
  if (type.is(Op::TypeSampler)) return sampler;
  if (type.is(Op::TypeAccelerationStructureKHR)) return acceleration_structure;
  if (type.is(Op::TypeTensorARM)) return tensor;
  const bool is_storage = variable.as<StorageClass>(3) == StorageClass::StorageBuffer ||
                          module.has_decoration(type.id, Decoration::BufferBlock);
  return is_storage ? storage_buffer : uniform_buffer;
}

// Of an array or a matrix, with the whole of its last stride. 0 for any other member.
int64_t strided_bytes(const Module& module, const Type& structure, uint32_t index) {
  const Type& member = module.member(structure, index);
  const DecorationList own = module.member_decorations(structure.id, index);
  const Decorated* stride = member.is_matrix()
                                ? own.find(Decoration::MatrixStride)
                                : module.find_decoration(member.id, Decoration::ArrayStride);
  if (stride == nullptr || !member.is(Op::TypeMatrix, Op::TypeArray)) return 0;
  const bool counts_rows = member.is_matrix() && own.has(Decoration::RowMajor);
  return saturated_product(stride->value, counts_rows ? member.element().count : member.count);
}

// As a program would allocate it.
uint32_t block_bytes(SummaryBuilder& builder, const Type& block) {
  int64_t end = 0;
  for (const Type* type = &block; type->is_struct() && !builder.is_too_large();) {
    const std::span<const Decorated> decorations = builder.module.member_decorations(type->id);
    builder.charge(1 + decorations.size());
    const Decorated* last = nullptr;
    for (const Decorated& one : decorations) {
      if (one.kind == Decoration::Offset && (last == nullptr || one.value >= last->value))
        last = &one;
    }
    if (last == nullptr) break;
    end = saturated_sum(end + last->value, strided_bytes(builder.module, *type, last->member));
    type = &builder.module.member(*type, last->member);
  }
  return capped(std::max(end, builder.size_of(block).laid_out));
}

void add_descriptor(SummaryBuilder& builder, Inst variable) {
  const Module& module = builder.module;
  const Decorated* set = module.find_decoration(variable.id(2), Decoration::DescriptorSet);
  const Decorated* binding = module.find_decoration(variable.id(2), Decoration::Binding);
  if (set == nullptr || binding == nullptr) return;
  const Type& whole = data_type(module, variable);
  const Type& type = builder.checker.facts.types.innermost(whole);
  builder.add(Descriptor{.inst = builder.cite(variable.index),
                         .name = builder.name_of(variable.id(2)),
                         .block_name = type.is_struct() ? builder.name_of(type.id) : Name{},
                         .set = set->value,
                         .binding = binding->value,
                         .type = descriptor_type(module, variable, type),
                         .count = whole.is_array() ? whole.count : 1,
                         .flags = only_if<uint32_t>(whole.is_array(), Descriptor::kArray),
                         .bytes = type.is_struct() ? block_bytes(builder, type) : 0});
}

PushBlock push_block(SummaryBuilder& builder, Inst variable) {
  const Module& module = builder.module;
  const Type& type = data_type(module, variable);
  PushBlock block{.inst = builder.cite(variable.index),
                  .name = builder.name_of(variable.id(2)),
                  .block_name = builder.name_of(type.id),
                  .end = capped(builder.size_of(type).laid_out)};
  block.offset = block.end;
  const uint32_t first = builder.table<Field>().size();
  for (uint32_t index = 0; type.is_struct() && index < type.count; ++index) {
    const Decorated* offset = module.member_decorations(type.id, index).find(Decoration::Offset);
    const Field field{builder.name_of(type.id, index), builder.parts_of(module.member(type, index)),
                      offset != nullptr ? offset->value : 0};
    builder.add(field);
    block.offset = std::min(block.offset, field.offset);
  }
  block.fields = builder.rows_since<Field>(first);
  return block;
}

}  // namespace

void add_resources(SummaryBuilder& builder, EntryFacts& facts, Entry& entry) {
  const uint32_t first = builder.table<Descriptor>().size();
  for (const InstIndex index : facts.used_variables()) {
    const Inst variable = builder.module.inst(index);
    if (is_descriptor_heap(builder.module, variable)) {
      entry.marks[raw(Trait::descriptor_heap)] = {builder.cite(index)};
    } else if (variable.as<StorageClass>(3) != StorageClass::PushConstant) {
      add_descriptor(builder, variable);
    } else if (entry.push_constants.inst == InstIndex::none) {
      entry.push_constants = push_block(builder, variable);
    }
  }
  heap_sort(builder.table<Descriptor>().span().subspan(first), {},
            [](const Descriptor& one) { return std::tuple(one.set, one.binding, one.inst); });
  entry.descriptors = builder.rows_since<Descriptor>(first);
}

}  // namespace spvet::pipeline
