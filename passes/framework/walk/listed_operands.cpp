#include "passes/framework/walk/listed_operands.h"

#include "passes/framework/operands/requirements.h"
#include "passes/framework/walk/plain_operands.h"

namespace spvet {
namespace {

using grammar::Category;
using grammar::OperandSpec;
using grammar::Quantifier;

// Each `take` moves past what it accepts.
class ListedOperands {
 public:
  ListedOperands(Checker& checker, Inst inst)
      : module_(checker.module), inst_(inst), is_(checker, inst) {}

  bool take_all() {
    const grammar::OpcodeShape shape = grammar::shape(inst_.opcode);
    const grammar::Entry* entry = &grammar::tables::kEntries[shape.row];
    // A switch's selector must have a type for its literals, even if no literal follows.
    if (!is_plainly_enabled(module_, *entry) || is_reserved(inst_.opcode) || inst_.is(Op::Switch) ||
        (shape.has(grammar::kHasResultType) && !is_.typed())) {
      return false;
    }
    word_ = shape.result_word + 1U;
    if (inst_.is(Op::SpecConstantOp)) {
      entry = grammar::table(InstructionSet::Core).find(inst_.data[word_++]);
      if (entry == nullptr ||
          !grammar::shape(static_cast<Op>(entry->value)).has(grammar::kHasResultType))
        return false;
    }
    for (const OperandSpec& spec : entry->operands().subspan(shape.result_word)) {
      if (!inst_.has(word_)) return spec.quantifier != Quantifier::one;
      do {
        if (!take_operand(spec.kind)) return false;
      } while (spec.quantifier == Quantifier::repeated && inst_.has(word_));
    }
    return !inst_.has(word_);
  }

 private:
  bool take_operand(OperandKind kind) {
    const Category category = grammar::table(kind).category;
    if (category == Category::value_enum) return take_enumerant(kind, inst_.data[word_++]);
    if (category != Category::bit_enum) return take_id_or_number(kind);
    for (uint32_t bits = inst_.data[word_++]; bits != 0; bits &= bits - 1) {
      if (!take_enumerant(kind, bits & -bits)) return false;
    }
    return true;
  }

  // Only its parameters are left to take.
  bool take_enumerant(OperandKind kind, uint32_t value) {
    const grammar::Entry* entry = grammar::table(kind).find(value);
    if (entry == nullptr || !is_plainly_enabled(module_, *entry)) return false;
    for (const OperandSpec& parameter : entry->operands()) {
      if (!inst_.has(word_) || parameter.quantifier != Quantifier::one ||
          !take_id_or_number(parameter.kind)) {
        return false;
      }
    }
    return true;
  }

  SPVET_ALWAYS_INLINE bool take_id_or_number(OperandKind kind) {
    const uint32_t word = word_++;
    if (grammar::table(kind).category != Category::id) return kind == OperandKind::LiteralInteger;
    return is_.may_log(word) && is_.pointer(word);
  }

  const Module& module_;
  Inst inst_;
  PlainOperands is_;
  uint32_t word_ = 0;
};

}  // namespace

bool has_operands_as_listed(Checker& checker, Inst inst) {
  const uint32_t logged = checker.walk.use_log.size();
  if (ListedOperands(checker, inst).take_all()) return true;
  checker.walk.use_log.truncate(logged);
  return false;
}

}  // namespace spvet
