#include "passes/framework/operands/operands.h"

#include "passes/framework/operands/requirements.h"

#include "passes/framework/operands/operands.rules.inc"

namespace spvet {
namespace {

// The type of an instruction's literals decides how its words are split.
bool has_readable_literals(Checker& checker, Inst inst) {
  const bool is_switch = inst.is(Op::Switch);
  const Type& type = is_switch ? checker.type_of(inst, 1) : checker.result_type(inst);
  const TypeClass wanted = is_switch ? kInt.scalar() : kNumeric.scalar();
  if (wanted.matches(type)) return true;
  if (is_switch && !check_id_use(checker, inst, 1)) return false;
  return checker.report(rule::literal_type, inst, type, wanted);
}

bool report_fault(Checker& checker, Inst inst, const Operand& operand, OperandFault fault) {
  const OperandName name{inst, operand.word};
  switch (fault) {
    case OperandFault::missing:
      return checker.report(rule::malformed_operands, inst, inst.size, "end before", name);
    case OperandFault::surplus:
      return checker.report(rule::malformed_operands, inst, inst.size,
                            "is too many: its operands end after", operand.word);
    case OperandFault::unterminated_string:
      return checker.report(rule::malformed_operands, inst, inst.size, "end before the NUL of",
                            name);
    default:
      break;
  }
  const char* kind = grammar::table(operand.kind).name();
  if (operand.kind == OperandKind::LiteralSpecConstantOpInteger) kind = "opcode with a result";
  if (operand.kind == OperandKind::LiteralExtInstInteger) kind = "instruction of its set";
  return checker.report(rule::unknown_value, inst, operand.word, inst.word(operand.word), kind);
}

void check_literal(Checker& checker, Inst inst, uint32_t last_word, const Type& type) {
  const uint32_t used_bits = type.width % 32;
  if (used_bits == 0) return;
  const uint32_t literal = inst.word(last_word);
  const bool is_negative = type.scalar == kSignedBit && (literal >> (used_bits - 1) & 1) != 0;
  if ((is_negative ? ~literal : literal) >> used_bits == 0) return;
  checker.report(rule::literal_high_bits, inst, Hex{literal}, type, is_negative ? "ones" : "zeros");
}

}  // namespace

bool check_operands(Checker& checker, Inst inst) {
  const grammar::Entry& instruction = *grammar::find(inst.opcode);
  if (!is_plainly_enabled(checker.module, instruction) || is_reserved(inst.opcode)) {
    check_opcode_enabled(checker, inst);
  }
  const bool has_type = (grammar::shape(inst.opcode).traits & grammar::kHasResultType) != 0;
  if (has_type && !check_result_type_id(checker, inst)) return false;
  if (inst.is(Op::Constant, Op::SpecConstant, Op::Switch) &&
      !has_readable_literals(checker, inst)) {
    return false;
  }

  bool sound = true;
  OperandReader reader(inst.words(), instruction, checker.module.operand_context(inst));
  Operand operand{};
  while (reader.next(operand)) {
    const grammar::Category category = grammar::table(operand.kind).category;
    if (category == grammar::Category::id) {
      if (is_one_of(operand.kind, OperandKind::IdResultType, OperandKind::IdResult)) continue;
      sound &= check_id_use(checker, inst, operand.word);
    } else if (category != grammar::Category::literal) {
      check_enumerants_enabled(checker, inst, operand);
    }
  }
  if (reader.fault() == OperandFault::none) return sound;
  if (operand.kind == OperandKind::LiteralExtInstInteger) {
    if (!sound) return false;
    if (checker.module.opcode_of(inst.id(3)) != Op::ExtInstImport) {
      return checker.report(rule::unknown_value, inst, 3, inst.id(3), "OpExtInstImport result");
    }
  }
  return report_fault(checker, inst, operand, reader.fault());
}

void check_constant_literal(Checker& checker, Inst inst) {
  check_literal(checker, inst, inst.size - 1U, checker.result_type(inst));
}

void check_switch_literals(Checker& checker, Inst inst) {
  for_each_target_word(checker.module, inst, [&](uint32_t word) {
    if (word > 2) check_literal(checker, inst, word - 1, checker.type_of(inst, 1));
  });
}

}  // namespace spvet
