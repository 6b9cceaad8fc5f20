// The types of the instructions that compute, as tables indexed by instruction number.
#pragma once

#include <cstdint>
#include <initializer_list>

#include "passes/extended/sets.h"
#include "passes/framework/signature.h"

namespace spvet::extended {

// Without `operands` and `rest`, every operand has the result type.
struct Form {
  Expect result;
  Expect operands[3];
  // What the signature cannot say. Runs only if the signature holds.
  void (*rest)(Checker& checker, Inst inst);
};

template <class Number, uint32_t kCount>
struct FormTable {
  const Form* forms[kCount] = {};

  constexpr void add(const Form& form, std::initializer_list<Number> numbers) {
    for (const Number number : numbers) forms[raw(number)] = &form;
  }

  constexpr void add_range(const Form& form, Number first, Number last) {
    for (uint32_t number = raw(first); number <= raw(last); ++number) forms[number] = &form;
  }

  // Null if the set has no such instruction.
  const Form* find(Inst inst) const {
    const uint32_t number = inst.word(kNumberWord);
    return number < kCount ? forms[number] : nullptr;
  }
};

inline bool check_form(Checker& checker, Inst inst, const Form& form) {
  if (form.operands[0].relation != Expect::Relation::end) {
    if (!check_signature(checker, inst, kFirstOperand, form.result, form.operands)) return false;
    if (form.rest != nullptr) form.rest(checker, inst);
    return true;
  }
  if (!checker.expect_result(inst, form.result.type)) return false;
  const Module& module = checker.module;
  const TypeIndex result = module.insts.result_type[inst.index];
  for (uint32_t word = kFirstOperand; word < inst.size; ++word) {
    if (module.ids[inst.id(word)].type != result) {
      return checker.wrong_operand(inst, word, checker.result_type(inst));
    }
  }
  return true;
}

struct StorageClasses {
  uint64_t bits;
  const char* phrase;

  bool has(StorageClass storage) const { return is_among(storage, bits); }
};

// For the pointer at `word`. An untyped one has no pointee.
bool expect_storage(Checker& checker, Inst inst, uint32_t word, const Type& pointer,
                    StorageClasses allowed);
bool expect_pointee(Checker& checker, Inst inst, uint32_t word, const Type& wanted);
bool expect_pointee(Checker& checker, Inst inst, uint32_t word, TypeClass wanted);
// With as many components as the result.
bool expect_pointee_like_result(Checker& checker, Inst inst, uint32_t word, TypeClass wanted);

}  // namespace spvet::extended
