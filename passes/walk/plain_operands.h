// Fixed-shape versions of `check_operands`. Each says either that it would find nothing to report,
// or that there is a doubt for it to settle.
#pragma once

#include "passes/checker.h"
#include "passes/operands/requirements.h"

namespace spvet {

class PlainOperands {
 public:
  PlainOperands(Checker& checker, Inst inst)
      : checker_(checker), module_(checker.module), inst_(inst) {}

  bool words(uint32_t count) const { return inst_.size == count; }
  bool typed() const { return module_.insts.result_type[inst_.index] != TypeIndex::none; }

  [[gnu::always_inline]] bool value(uint32_t word) const {
    const IdRecord& record = record_at(word);
    checker_.use_log().push_if(record.has(kIsGlobalVariable), {Id{at(word)}, inst_.index});
    return record.has(kIsPlainValue) && record.inst < inst_.index &&
           checker_.in_dominating_block(record);
  }

  [[gnu::always_inline]] bool values_from(uint32_t first) const {
    for (uint32_t word = first; word < inst_.size; ++word) {
      if (!value(word)) return false;
    }
    return true;
  }

  // A result type, a result and `kCount` values; then literals, or nothing.
  template <uint32_t kCount>
  [[gnu::always_inline]] bool computes_then_literals() const {
    return typed() && value(3) && (kCount < 2 || value(4)) && (kCount < 3 || value(5));
  }
  template <uint32_t kCount>
  [[gnu::always_inline]] bool computes() const {
    return words(3 + kCount) && computes_then_literals<kCount>();
  }
  [[gnu::always_inline]] bool computes_from_all() const { return typed() && values_from(3); }

  bool type(uint32_t word) const {
    return record_at(word).has(kIsType) && record_at(word).inst < inst_.index;
  }
  bool types_from(uint32_t first) const {
    for (uint32_t word = first; word < inst_.size; ++word) {
      if (!type(word)) return false;
    }
    return true;
  }

  bool label(uint32_t word) const { return record_at(word).opcode == Op::Label; }
  bool defined_later(uint32_t word) const { return record_at(word).inst > inst_.index; }
  bool at_most(uint32_t word, uint32_t highest) const { return at(word) <= highest; }

  bool final_string(uint32_t first) const {
    bool ends_early = false;
    for (uint32_t word = first; word + 1 < inst_.size; ++word) ends_early |= ends_string(at(word));
    return !ends_early && ends_string(at(inst_.size - 1U));
  }

  // Only for kinds whose enumerants have no parameters.
  bool enumerant(uint32_t word, OperandKind kind) const {
    const grammar::Entry* entry = grammar::table(kind).find(at(word));
    return entry != nullptr && is_plainly_enabled(module_, *entry);
  }

  bool capability() const {
    const grammar::Entry* entry = grammar::find(Capability{at(1)});
    return words(2) && entry != nullptr && is_in_version(module_, *entry);
  }

  bool decoration(uint32_t word) const {
    const grammar::Entry* entry = grammar::find(Decoration{at(word)});
    if (!defined_later(1) || entry == nullptr || !is_plainly_enabled(module_, *entry)) return false;
    const std::span<const grammar::OperandSpec> parameters = entry->operands();
    if (parameters.size() > 1 || !words(word + 1 + entry->operand_slice.count)) return false;
    if (parameters.empty() || parameters[0].kind == OperandKind::LiteralInteger) return true;
    return parameters[0].kind == OperandKind::BuiltIn && enumerant(word + 1, OperandKind::BuiltIn);
  }

  // No memory operands, or only an alignment.
  bool plain_access(uint32_t word) const {
    return words(word) || (words(word + 2) && at(word) == raw(MemoryAccess::Aligned));
  }

  bool number() const {
    const Type& number_type = module_.result_type(inst_);
    return kNumeric.scalar().matches(number_type) && number_type.width <= 32 && words(4);
  }

  bool call() const { return typed() && record_at(3).opcode == Op::Function && values_from(4); }

  bool extended() const {
    const InstructionSet set = module_.imported_set(Id{at(3)});
    const grammar::Entry* entry = grammar::table(set).find(at(4));
    return set == InstructionSet::GlslStd450 && entry != nullptr &&
           words(5U + entry->operand_slice.count) && typed() && values_from(5);
  }

 private:
  // The decoder has seen to it that an instruction has its required operands.
  uint32_t at(uint32_t word) const { return inst_.data[word]; }
  const IdRecord& record_at(uint32_t word) const { return module_.ids[Id{at(word)}]; }

  Checker& checker_;
  const Module& module_;
  Inst inst_;
};

}  // namespace spvet
