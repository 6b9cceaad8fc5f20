// Where descriptors lie in a heap, and the push data that goes with heaps.
#include "passes/common/vuids.h"
#include "passes/framework/devices.h"

#include "passes/device/descriptor_heaps.rules.inc"

namespace spvet {
namespace {

struct DescriptorAlignment {
  constexpr DescriptorAlignment(Op opcode, Vuid vuid, const char* what, Key key)
      : type(opcode), requirement{&rule::device_alignment, vuid, Test::multiple_of, what, {key}} {}

  Op type;
  Requirement requirement;
};

constexpr DescriptorAlignment kDescriptorAlignments[] = {
    {Op::TypeSampler, vuid::RuntimeSpirv_samplerDescriptorAlignment_11476, "a sampler's descriptor",
     Key::samplerDescriptorAlignment_EXT},
    {Op::TypeImage, vuid::RuntimeSpirv_imageDescriptorAlignment_11477, "an image's descriptor",
     Key::imageDescriptorAlignment_EXT},
    {Op::TypeBufferEXT, vuid::RuntimeSpirv_bufferDescriptorAlignment_11478, "a buffer's descriptor",
     Key::bufferDescriptorAlignment_EXT},
    {Op::TypeAccelerationStructureKHR, vuid::RuntimeSpirv_bufferDescriptorAlignment_11479,
     "an acceleration structure's descriptor", Key::bufferDescriptorAlignment_EXT},
    {Op::TypeTensorARM, vuid::RuntimeSpirv_tensorDescriptorAlignment_11480, "a tensor's descriptor",
     Key::tensorDescriptorAlignment_ARM},
};

constexpr Requirement kPushData{&rule::device_limit_strict,
                                vuid::RuntimeSpirv_maxPushDataSize_12455,
                                Test::at_most,
                                "bytes of push data",
                                {Key::maxPushDataSize_EXT}};

// An offset that comes from OpConstantSizeOfEXT has no value.
std::optional<uint64_t> descriptor_offset(const Module& module, const Decorated& decorated) {
  if (decorated.kind == Decoration::Offset) return decorated.value;
  if (decorated.kind != Decoration::OffsetIdEXT) return std::nullopt;
  return module.constant_value(Id{decorated.value});
}

}  // namespace

void find_descriptor_offset_needs(Checker& checker, Needs& needs) {
  const Module& module = checker.module;
  for (const Type& type : module.all_types()) {
    if (!type.is_struct()) continue;
    for (const Decorated& decorated : module.member_decorations(type.id)) {
      const std::optional<uint64_t> offset = descriptor_offset(module, decorated);
      for (const DescriptorAlignment& row : kDescriptorAlignments) {
        if (offset && module.member(type, decorated.member).is(row.type)) {
          needs.add(row.requirement, decorated.inst, static_cast<int64_t>(*offset));
        }
      }
    }
  }
}

void find_push_data_needs(Checker& checker, EntryFacts& entry, Needs& needs) {
  const Module& module = checker.module;
  if (!module.pointer_storages.may_have(StorageClass::PushConstant)) return;
  for (const InstIndex index : entry.used_variables()) {
    const Inst variable = module.inst(index);
    if (variable.as<StorageClass>(3) != StorageClass::PushConstant) continue;
    needs.add(kPushData, variable,
              checker.facts.types.layouts().extent_of(data_type(module, variable)).size);
  }
}

}  // namespace spvet
