// Signatures: the result and operand types of regular instructions, as data.
#pragma once

#include <cstdint>
#include <span>

#include "passes/framework/checker.h"

namespace spvet {

// What a signature asks of one operand, or of the result type. A TypeClass converts to one.
struct Expect {
  enum class Relation : uint8_t {
    end,  // no further operands are described
    any,
    in_class,
    result_type,
    operand_type,
    result_count,
    result_count_and_width,
    pointer_to,
    constant,
  };

  Relation relation = Relation::end;
  TypeClass type{};
  uint8_t operand = 0;

  constexpr Expect() = default;
  constexpr Expect(TypeClass wanted) : relation(Relation::in_class), type(wanted) {}
  constexpr Expect(Relation related, TypeClass wanted = {}, uint8_t to_operand = 0)
      : relation(related), type(wanted), operand(to_operand) {}
};

// In the result's place, for an instruction whose operands start at word 1.
inline constexpr Expect kNoResult;
inline constexpr Expect kAny{Expect::Relation::any};
inline constexpr Expect kResultType{Expect::Relation::result_type};

// The type of an earlier operand, counted from 0.
constexpr Expect same_as(uint8_t operand) { return {Expect::Relation::operand_type, {}, operand}; }
// With as many components as the result; with their width too.
constexpr Expect like_result(TypeClass type) { return {Expect::Relation::result_count, type}; }
constexpr Expect sized_like_result(TypeClass type) {
  return {Expect::Relation::result_count_and_width, type};
}
constexpr Expect pointer_to(TypeClass type) { return {Expect::Relation::pointer_to, type}; }
constexpr Expect constant(TypeClass type) { return {Expect::Relation::constant, type}; }

namespace signature {

SPVET_ALWAYS_INLINE inline bool holds(const Checker& checker, Inst inst, uint32_t first_word,
                                      uint32_t word, const Expect& expect) {
  const Type& type = checker.type_of(inst, word);
  const Type& result = checker.result_type(inst);
  switch (expect.relation) {
    using enum Expect::Relation;
    case in_class:
      return expect.type.matches(type);
    case result_type:
      return &type == &result;
    case operand_type:
      return &type == &checker.type_of(inst, first_word + expect.operand);
    case result_count:
      return expect.type.matches(type) && type.count == result.count;
    case result_count_and_width:
      return expect.type.matches(type) && type.count == result.count && type.width == result.width;
    case pointer_to:
      return expect.type.matches(type.pointee());
    case constant:
      return expect.type.matches(type) && checker.module.is_constant(inst.id(word));
    default:
      return true;
  }
}

SPVET_COLD bool report(Checker& checker, Inst inst, uint32_t first_word, uint32_t word,
                       Expect expect);

SPVET_ALWAYS_INLINE inline bool check_result(Checker& checker, Inst inst, const Expect& result) {
  return result.relation != Expect::Relation::in_class || checker.expect_result(inst, result.type);
}

SPVET_ALWAYS_INLINE inline bool check_operand(Checker& checker, Inst inst, uint32_t first_word,
                                              uint32_t word, const Expect& expect) {
  return !inst.has(word) || holds(checker, inst, first_word, word, expect) ||
         report(checker, inst, first_word, word, expect);
}

constexpr uint32_t first_word(const Expect& result) {
  return result.relation == Expect::Relation::end ? 1 : 3;
}

// What a fast path runs: the same tests as `check_signature`, unrolled.
template <class... Operands>
SPVET_ALWAYS_INLINE inline void check_unrolled(Checker& checker, Inst inst, Expect result,
                                               Operands... operands) {
  const uint32_t first = first_word(result);
  [[maybe_unused]] uint32_t word = first;
  static_cast<void>(check_result(checker, inst, result) &&
                    (check_operand(checker, inst, first, word++, operands) && ...));
}

}  // namespace signature

// Stops at the first mismatch, and skips operands that the instruction leaves out. `result` is a
// TypeClass, kAny or kNoResult. The operands start at `first_word`: 5 in an extended instruction.
bool check_signature(Checker& checker, Inst inst, uint32_t first_word, const Expect& result,
                     std::span<const Expect> operands);

}  // namespace spvet
