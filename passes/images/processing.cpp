// QCOM image processing: its textures and samplers are decorated, and serve nothing else.
#include <initializer_list>

#include "passes/framework/checker.h"

#include "passes/images/processing.rules.inc"

namespace spvet {
namespace {

constexpr Decoration kProcessingDecorations[] = {Decoration::WeightTextureQCOM,
                                                 Decoration::BlockMatchTextureQCOM,
                                                 Decoration::BlockMatchSamplerQCOM};
constexpr TypeClass kTexture = type_class(Op::TypeSampledImage);
constexpr uint32_t kImageWord = 3;
constexpr uint32_t kSamplerWord = 4;

// What gives a sampled image its image or its sampler; for a combined one, its own definition.
Inst source_of(const Module& module, Id sampled_image, uint32_t part_word) {
  const Inst definition = module.def(sampled_image);
  return definition.is(Op::SampledImage) ? module.def(definition.id(part_word)) : definition;
}

bool is_loaded_from(const Module& module, Inst source, Decoration decoration) {
  return source.is(Op::Load) && module.has_decoration(source.id(3), decoration);
}

void expect_decorated(Checker& checker, Inst inst, uint32_t word, Decoration decoration) {
  const uint32_t part = decoration == Decoration::BlockMatchSamplerQCOM ? kSamplerWord : kImageWord;
  const Inst source = source_of(checker.module, inst.id(word), part);
  if (!source.exists() || is_loaded_from(checker.module, source, decoration)) return;
  checker.report(rule::image_processing_decoration_missing, source, checker.module.result(source),
                 inst.opcode, decoration);
}

bool is_ordinary_image_instruction(Op opcode) {
  return (Op::ImageSampleImplicitLod <= opcode && opcode <= Op::ImageQuerySamples) ||
         (Op::ImageSparseSampleImplicitLod <= opcode && opcode <= Op::ImageSparseTexelsResident) ||
         is_one_of(opcode, Op::ImageSparseRead, Op::ImageGatherQCOM);
}

void check_ordinary_use(Checker& checker, Inst inst) {
  const Module& module = checker.module;
  const Id image = inst.id(inst.is(Op::ImageWrite) ? 1 : 3);
  for (const Decoration decoration : kProcessingDecorations) {
    if (is_loaded_from(module, source_of(module, image, kImageWord), decoration)) {
      checker.report(rule::image_processing_texture_misused, inst, image, decoration);
      return;
    }
  }
}

void expect_types(Checker& checker, Inst inst, std::initializer_list<TypeClass> operands) {
  if (!checker.wants(Group::strict)) return;
  uint32_t word = 3;
  for (const TypeClass wanted : operands) {
    if (!wanted.matches(checker.type_of(inst, word))) {
      checker.report(rule::image_processing_operand_type, inst, OperandName{inst, word},
                     checker.type_of(inst, word), wanted);
    }
    ++word;
  }
}

}  // namespace

void check_box_filter(Checker& checker, Inst inst) {
  expect_types(checker, inst, {kTexture, kFloat.vector(2), kFloat.vector(2)});
}

void check_weighted_sampling(Checker& checker, Inst inst) {
  expect_types(checker, inst, {kTexture, kFloat.vector(2), kTexture});
  expect_decorated(checker, inst, 5, Decoration::WeightTextureQCOM);
}

void check_block_match(Checker& checker, Inst inst) {
  constexpr TypeClass kTexels = kInt.vector(2);
  expect_types(checker, inst, {kTexture, kTexels, kTexture, kTexels, kTexels});
  for (const uint32_t word : {3U, 5U}) {
    expect_decorated(checker, inst, word, Decoration::BlockMatchTextureQCOM);
    if (inst.is(Op::ImageBlockMatchWindowSSDQCOM, Op::ImageBlockMatchWindowSADQCOM)) {
      expect_decorated(checker, inst, word, Decoration::BlockMatchSamplerQCOM);
    }
  }
}

void check_processing_texture_uses(Checker& checker) {
  const Module& module = checker.module;
  for (const InstIndex index : module.section(Section::functions)) {
    if (is_ordinary_image_instruction(module.insts.opcode[index])) {
      check_ordinary_use(checker, module.inst(index));
    }
  }
}

}  // namespace spvet
