// Making a sampled image, taking it apart, and where it may be used.
#include "passes/images/image_type.h"

#include "passes/images/sampled_image.rules.inc"

namespace spvet {
namespace {

bool same_but_for_depth(const ImageType& first, const ImageType& second) {
  for (uint32_t word = ImageType::kSampledType; word <= ImageType::kAccess; ++word) {
    if (word != ImageType::kDepth &&
        first.declaration.word(word) != second.declaration.word(word)) {
      return false;
    }
  }
  return first.declaration.size == second.declaration.size;
}

bool takes_sampled_image(const Module& module, Op opcode) {
  switch (opcode) {
    using enum Op;
    case SampledImage:
    case Image:
    case CopyObject:
    case ImageSampleImplicitLod:
    case ImageSampleExplicitLod:
    case ImageSampleDrefImplicitLod:
    case ImageSampleDrefExplicitLod:
    case ImageSampleProjImplicitLod:
    case ImageSampleProjExplicitLod:
    case ImageSampleProjDrefImplicitLod:
    case ImageSampleProjDrefExplicitLod:
    case ImageGather:
    case ImageDrefGather:
    case ImageQueryLod:
    case ImageSparseSampleImplicitLod:
    case ImageSparseSampleExplicitLod:
    case ImageSparseSampleDrefImplicitLod:
    case ImageSparseSampleDrefExplicitLod:
    case ImageSparseGather:
    case ImageSparseDrefGather:
    case ImageSampleWeightedQCOM:
    case ImageBoxFilterQCOM:
    case ImageBlockMatchSSDQCOM:
    case ImageBlockMatchSADQCOM:
    case ImageBlockMatchWindowSSDQCOM:
    case ImageBlockMatchWindowSADQCOM:
    case ImageBlockMatchGatherSSDQCOM:
    case ImageBlockMatchGatherSADQCOM:
    case ImageGatherQCOM:
    case ImageSampleFootprintNV:
      return true;
    case Store:
      return module.has(Capability::BindlessTextureNV);
    default:
      return false;
  }
}

}  // namespace

void check_sampled_image(Checker& checker, Inst inst) {
  if (!checker.expect_result(inst, type_class(Op::TypeSampledImage)) ||
      !checker.expect_operand(inst, 3, type_class(Op::TypeImage))) {
    return;
  }
  checker.expect_operand(inst, 4, type_class(Op::TypeSampler));
  const Type& given = checker.type_of(inst, 3);
  const Type& wrapped = checker.result_type(inst).element();
  if (given == wrapped || !wrapped.is(Op::TypeImage) ||
      same_but_for_depth({checker.module, given}, {checker.module, wrapped})) {
    return;
  }
  checker.report(rule::sampled_image_mismatch, inst, inst.id(3), given, wrapped);
}

void check_image_extraction(Checker& checker, Inst inst) {
  if (checker.expect_result(inst, type_class(Op::TypeImage)) &&
      checker.expect_operand(inst, 3, type_class(Op::TypeSampledImage))) {
    checker.expect_result(inst, checker.type_of(inst, 3).element());
  }
}

void check_sampled_image_use(Checker& checker, Inst user, uint32_t word) {
  const Module& module = checker.module;
  const Id id = user.id(word);
  const IdRecord& record = module.ids[id];
  // A use before the definition is an OpPhi, whose own rules apply.
  if (record.opcode != Op::SampledImage || user.index < record.inst) return;
  if (!takes_sampled_image(module, user.opcode)) {
    checker.report(rule::sampled_image_consumer, record.inst, id, user.opcode, user.index);
    return;
  }
  const Block& home = module.blocks[module.block_of(id)];
  if (user.index > home.terminator) {
    checker.report(rule::sampled_image_leaves_block, record.inst, id, user.opcode, user.index);
  }
}

}  // namespace spvet
