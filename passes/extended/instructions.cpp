// Hands each extended instruction to the checks of its set.
#include <algorithm>

#include "passes/extended/sets.h"

#include "passes/extended/instructions.rules.inc"

namespace spvet {
namespace extended {
namespace {

void check_printf(Checker& checker, Inst inst) {
  checker.expect_result(inst, kVoid);
  if (inst.as<DebugPrintf>(kNumberWord) != DebugPrintf::DebugPrintf) return;
  checker.expect_definition(inst, kFirstOperand, Op::String);
}

}  // namespace

bool is_optional_before_extras(const Module& module, Inst inst, uint32_t word) {
  const grammar::Entry* entry =
      grammar::table(module.instruction_set(inst)).find(inst.word(kNumberWord));
  return entry != nullptr && inst.has(word + 1) &&
         word + 1 == kFirstOperand + entry->operands().size() &&
         entry->operands().back().quantifier == grammar::Quantifier::optional;
}

bool wrong_referent(Checker& checker, const Rule& rule, Inst inst, uint32_t word,
                    const char* wanted) {
  const Module& module = checker.module;
  const Id id = inst.id(word);
  const char* name = instruction_name(module, module.def(id));
  return checker.report(rule, inst, OperandName{inst, word}, id,
                        name != nullptr ? Arg(name) : Arg(module.opcode_of(id)), wanted);
}

bool wrong_referent(Checker& checker, Inst inst, uint32_t word, const char* wanted) {
  return wrong_referent(checker, rule::extended_operand_kind, inst, word, wanted);
}

}  // namespace extended

void check_extended_instruction(Checker& checker, Inst inst) {
  const InstructionSet set = checker.module.imported_set(inst.id(extended::kSetWord));
  switch (set) {
    case InstructionSet::GlslStd450:
      extended::check_glsl(checker, inst);
      break;
    case InstructionSet::OpenClStd:
      extended::check_opencl(checker, inst);
      break;
    case InstructionSet::OpenClDebugInfo:
    case InstructionSet::ShaderDebugInfo:
      extended::check_debug_info(checker, inst, set);
      break;
    case InstructionSet::GraphDebugInfo:
      extended::check_graph_debug_info(checker, inst);
      break;
    case InstructionSet::ClspvReflection:
      extended::check_reflection(checker, inst);
      break;
    case InstructionSet::DebugPrintf:
      extended::check_printf(checker, inst);
      break;
    case InstructionSet::AmdGcnShader:
    case InstructionSet::AmdShaderBallot:
    case InstructionSet::AmdExplicitVertexParameter:
    case InstructionSet::AmdTrinaryMinMax:
      if (checker.wants(Group::strict)) extended::check_amd(checker, inst, set);
      break;
    default:
      break;
  }
}

void check_extended_with_forward_refs(Checker& checker, Inst inst) {
  const Module& module = checker.module;
  const auto is_forward = [&](uint32_t id) { return module.ids[Id{id}].inst >= inst.index; };
  if (!grammar::is_non_semantic(module.instruction_set(inst))) {
    checker.report(rule::forward_refs_semantic, inst,
                   StringOperand{module.def(inst.id(extended::kSetWord)), 2});
  } else if (std::ranges::none_of(inst.words(extended::kFirstOperand), is_forward)) {
    checker.report(rule::forward_refs_unneeded, inst);
  }
  check_extended_instruction(checker, inst);
}

}  // namespace spvet
