// Debug instructions, and the padding of literal strings.
#include "passes/common/members.h"
#include "passes/framework/checker.h"

#include "passes/debug/debug.rules.inc"

namespace spvet {
namespace {

void check_padding(Checker& checker, Inst inst, uint32_t first_word, uint32_t last_word) {
  uint32_t rest = inst.word(last_word);
  while ((rest & 0xFF) != 0) rest >>= 8;
  if (rest == 0) return;
  checker.report(rule::string_padding, inst, StringOperand{inst, first_word},
                 Hex{inst.word(last_word)});
}

void check_strings(Checker& checker, Inst inst) {
  if (inst.is(Op::Name, Op::MemberName)) {
    return check_padding(checker, inst, inst.is(Op::Name) ? 2 : 3, inst.size - 1U);
  }
  if (inst.is(Op::Decorate, Op::MemberDecorate) &&
      inst.word(decoration_word(inst)) < raw(Decoration::LinkageAttributes)) {
    return;
  }
  OperandReader reader = checker.module.operands(inst);
  for (Operand operand{}; reader.next(operand);) {
    if (operand.kind != OperandKind::LiteralString) continue;
    check_padding(checker, inst, operand.word, operand.word + operand.word_count - 1);
  }
}

}  // namespace

void check_member_name(Checker& checker, Inst inst) { check_member_operands(checker, inst, 1); }

void check_line_file(Checker& checker, Inst inst) {
  checker.expect_definition(inst, 1, Op::String);
}

void check_source_file(Checker& checker, Inst inst) {
  const Op file = checker.module.opcode_of(inst.id(3));
  if (inst.has(3) && file != Op::String) {
    checker.report(rule::source_file_not_string, inst, inst.id(3), file);
  }
}

void check_string_padding(Checker& checker) {
  const Module& module = checker.module;
  const InstIndex globals = module.section(Section::globals).first;
  for (const InstIndex index : InstRange{module.section(Section::extensions).first, globals}) {
    check_strings(checker, module.inst(index));
  }
  for (const Op opcode : {Op::TypeOpaque, Op::GraphEntryPointARM, Op::ConstantStringAMDX,
                          Op::SpecConstantStringAMDX, Op::AsmTargetINTEL, Op::AsmINTEL}) {
    if (!module.uses(opcode)) continue;
    for (const InstIndex index : InstRange{globals, module.all_insts().last}) {
      if (module.insts.opcode[index] == opcode) check_strings(checker, module.inst(index));
    }
  }
}

}  // namespace spvet
