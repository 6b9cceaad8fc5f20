// Tensors in shaders. A module that has only graphs asks for none of this.
#include "passes/device/first_type.h"
#include "passes/framework/devices.h"

#include "passes/device/tensors.rules.inc"

namespace spvet {
namespace {

constexpr Requirement kTensorStage{&rule::device_stage,
                                   vuid::RuntimeSpirv_shaderTensorSupportedStages_09901,
                                   Test::in_stages,
                                   "tensors",
                                   {Key::shaderTensorSupportedStages_ARM}};
constexpr Requirement kTensorAccessLength{&rule::device_limit,
                                          vuid::RuntimeSpirv_maxTensorShaderAccessArrayLength_09903,
                                          Test::at_most,
                                          "elements in one access to a tensor",
                                          {Key::maxTensorShaderAccessArrayLength_ARM}};
constexpr Requirement kTensorAccessBytes{&rule::device_limit,
                                         vuid::RuntimeSpirv_maxTensorShaderAccessSize_09904,
                                         Test::at_most,
                                         "bytes in one access to a tensor",
                                         {Key::maxTensorShaderAccessSize_ARM}};
constexpr Requirement kShapedTensor{&rule::no_device, vuid::RuntimeSpirv_OpTypeTensorARM_09902,
                                    Test::never, "a tensor type with a shape in a shader"};
constexpr Requirement kUnrankedTensor{&rule::no_device, vuid::RuntimeSpirv_OpTypeTensorARM_09907,
                                      Test::never, "a tensor type without a rank in a shader"};
constexpr Requirement kGraphInShader{&rule::no_device, vuid::RuntimeSpirv_GraphARM_09922,
                                     Test::never, "the capability GraphARM in a shader's module"};

void add_tensor_access_needs(const Type& data, Inst inst, Needs& needs) {
  constexpr int64_t kBoolBytes = 4;
  if (data.is_array()) needs.add(kTensorAccessLength, inst, data.count);
  needs.add(kTensorAccessBytes, inst,
            data.count * (data.scalar == kBoolBit ? kBoolBytes : data.width / 8));
}

}  // namespace

void find_tensor_needs(Checker& checker, Needs& needs) {
  const Module& module = checker.module;
  for (const InstIndex index : module.section(Section::capabilities)) {
    const Inst inst = module.inst(index);
    if (inst.is(Op::Capability) && inst.as<Capability>(1) == Capability::GraphARM) {
      needs.add(kGraphInShader, inst);
    }
  }
  for (const Type& type : module.all_types()) {
    if (!type.is(Op::TypeTensorARM)) continue;
    const Inst inst = module.inst(type.inst);
    if (!inst.has(3)) needs.add(kUnrankedTensor, inst);
    if (inst.has(4)) needs.add(kShapedTensor, inst);
  }
  const auto is_access = [](Op opcode) {
    return is_one_of(opcode, Op::TensorReadARM, Op::TensorWriteARM);
  };
  for_each_instruction(module, Section::functions, is_access, [&](Inst inst) {
    const bool reads = inst.is(Op::TensorReadARM);
    add_tensor_access_needs(reads ? checker.result_type(inst) : checker.type_of(inst, 3), inst,
                            needs);
  });
}

void find_tensor_stage_needs(Checker& checker, EntryFacts& entry, Needs& needs) {
  needs.add(kTensorStage, first_type<Op::TypeTensorARM>(checker), raw(entry.model()));
}

}  // namespace spvet
