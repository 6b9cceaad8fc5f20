// Fixed-shape versions of `check_operands`. Each says either that it would find nothing to report,
// or that there is a doubt for it to settle.
#pragma once

#include "passes/framework/checker.h"
#include "passes/framework/operands/requirements.h"
#include "passes/framework/walk/dispatch.h"

namespace spvet {

class PlainOperands {
 public:
  PlainOperands(Checker& checker, Inst inst)
      : checker_(checker), module_(checker.module), inst_(inst) {}

  bool words(uint32_t count) const { return inst_.size == count; }
  bool typed() const { return module_.insts.result_type[inst_.index] != TypeIndex::none; }
  bool has(Capability capability) const { return module_.has(capability); }

  // Anything but a global variable, whose use would have to be logged.
  SPVET_ALWAYS_INLINE bool value(uint32_t word) const {
    return is_dense(word) && record_at(word).flags == kIsPlainValue &&
           is_available(record_at(word));
  }

  // A pointer may be a global variable, whose use is logged. These must be the first test and the
  // last.
  SPVET_ALWAYS_INLINE bool may_log(uint32_t word) const {
    return checker_.walk.use_log.try_stage({Id{at(word)}, inst_.index});
  }
  SPVET_ALWAYS_INLINE bool pointer(uint32_t word) const {
    if (!is_dense(word)) return false;
    const IdRecord& record = record_at(word);
    if (!record.has(kIsPlainValue) || !is_available(record)) return false;
    checker_.walk.use_log.push_staged_if(record.has(kIsGlobalVariable));
    return true;
  }

  SPVET_ALWAYS_INLINE bool values_from(uint32_t first) const {
    for (uint32_t word = first; word < inst_.size; ++word) {
      if (!value(word)) return false;
    }
    return true;
  }

  SPVET_ALWAYS_INLINE bool chain() const {
    return may_log(3) && typed() && values_from(4) && pointer(3);
  }

  // A result type, a result and `kCount` values; then literals, or nothing.
  template <uint32_t kCount>
  SPVET_ALWAYS_INLINE bool computes_then_literals() const {
    return typed() && value(3) && (kCount < 2 || value(4)) && (kCount < 3 || value(5));
  }
  template <uint32_t kCount>
  SPVET_ALWAYS_INLINE bool computes() const {
    return words(3 + kCount) && computes_then_literals<kCount>();
  }

  bool type(uint32_t word) const {
    return is_dense(word) && record_at(word).has(kIsType) && record_at(word).inst < inst_.index;
  }
  bool types_from(uint32_t first) const {
    for (uint32_t word = first; word < inst_.size; ++word) {
      if (!type(word)) return false;
    }
    return true;
  }

  bool defined_by(uint32_t word, Op opcode) const {
    return is_dense(word) && record_at(word).opcode == opcode;
  }
  bool label(uint32_t word) const { return defined_by(word, Op::Label); }
  bool function(uint32_t word) const {
    return defined_by(word, Op::Function) && record_at(word).type != TypeIndex::none;
  }
  bool defined_later(uint32_t word) const {
    return is_dense(word) && record_at(word).inst > inst_.index;
  }
  bool defined_earlier(uint32_t word) const {
    return is_dense(word) && record_at(word).exists() && record_at(word).inst < inst_.index;
  }
  bool at_most(uint32_t word, uint32_t highest) const { return at(word) <= highest; }

  bool final_string(uint32_t first) const {
    for (uint32_t word = first; word + 1 < inst_.size; ++word) {
      if (ends_string(at(word))) return false;
    }
    return inst_.has(first) && ends_string(at(inst_.size - 1U));
  }

  // Only for kinds whose enumerants have no parameters.
  bool enumerant(uint32_t word, OperandKind kind) const {
    const grammar::Entry* entry = grammar::table(kind).find(at(word));
    return entry != nullptr && is_plainly_enabled(module_, *entry);
  }

  bool capability() const {
    const grammar::Entry* entry = grammar::find(Capability{at(1)});
    return words(2) && entry != nullptr && is_plainly_enabled(module_, *entry);
  }

  // A decoration or an execution mode whose parameters are literals, or one enumerant.
  bool annotation(uint32_t word, OperandKind kind) const {
    const grammar::Entry* entry = grammar::table(kind).find(at(word));
    if (!defined_later(1) || entry == nullptr || !is_plainly_enabled(module_, *entry) ||
        !words(word + 1 + entry->operand_count)) {
      return false;
    }
    if (entry->has_only_numbers) return true;
    const OperandKind parameter = entry->operands()[0].kind;
    if (parameter == OperandKind::BuiltIn && is_always_declarable(BuiltIn{at(word + 1)}))
      return true;
    return entry->operand_count == 1 &&
           grammar::table(parameter).category == grammar::Category::value_enum &&
           enumerant(word + 1, parameter);
  }

  bool entry_point() const {
    const uint32_t name_words = string_word_count(inst_.words(3));
    for (uint32_t word = 3 + name_words; word < inst_.size; ++word) {
      if (!defined_later(word)) return false;
    }
    return name_words != 0 && enumerant(1, OperandKind::ExecutionModel) && defined_later(2);
  }

  bool decoration() const {
    if (at(2) != raw(Decoration::LinkageAttributes)) return annotation(2, OperandKind::Decoration);
    // The one decoration with a string that compilers often emit.
    const uint32_t name_words = string_word_count(inst_.words(3));
    return defined_later(1) && name_words != 0 && words(4 + name_words) &&
           enumerant(2, OperandKind::Decoration) &&
           enumerant(3 + name_words, OperandKind::LinkageType);
  }

  // No memory operands, an empty mask, or only an alignment.
  bool plain_access(uint32_t word) const {
    return words(word) || (words(word + 1) && at(word) == 0) ||
           (words(word + 2) && at(word) == raw(MemoryAccess::Aligned));
  }

  bool number() const {
    const Type& number_type = module_.result_type(inst_);
    if (number_type.width == 32) [[likely]] {
      return number_type.is_scalar() && words(4);
    }
    return number_type.is_scalar() && number_type.width != 0 &&
           words(4 + (number_type.width - 1) / 32);
  }

  bool switch_on_word() const {
    for (uint32_t word = 2; word < inst_.size; word += 2) {
      if (!label(word)) return false;
    }
    return inst_.size % 2 == 1 && value(1) && kInt32Scalar.matches(checker_.type_of(inst_, 1));
  }

  // What debug information may name without further rules.
  bool mentions_from(uint32_t first) const {
    for (uint32_t word = first; word < inst_.size; ++word) {
      if (!is_dense(word)) return false;
      const IdRecord& record = record_at(word);
      const bool is_value =
          is_one_of(record.flags, kIsPlainValue, kIsNonSemantic) && record.type != TypeIndex::none;
      if (is_value ? !is_available(record) : record.opcode != Op::String) return false;
    }
    return true;
  }

  bool phi() const {
    for (uint32_t word = 3; word + 1 < inst_.size; word += 2) {
      if (!is_dense(word) || record_at(word).flags != kIsPlainValue || !label(word + 1))
        return false;
    }
    return typed() && inst_.size % 2 == 1;
  }

  bool extended() const {
    const InstructionSet set = module_.imported_set(Id{at(3)});
    const grammar::Entry* entry = grammar::table(set).find(at(4));
    if (set == InstructionSet::ShaderDebugInfo) {
      // It may have any number of further ids.
      return entry != nullptr && inst_.size >= 5U + entry->required_operands && typed() &&
             mentions_from(5);
    }
    return is_one_of(set, InstructionSet::GlslStd450, InstructionSet::OpenClStd) &&
           entry != nullptr && entry->has_only_ids && words(5U + entry->operand_count) && typed() &&
           values_from(5);
  }

  // An image or sampled image, `kCount` values, and the commonest image operands. Runs the checks
  // on the use of a sampled image, so it must be the last test.
  template <uint32_t kCount>
  bool image_access() const {
    using enum ImageOperands;
    constexpr uint32_t kMaskWord = 4 + kCount;
    constexpr uint32_t kPlain = raw(Bias) | raw(Lod) | raw(ConstOffset) | raw(Sample);
    const uint32_t mask = inst_.word(kMaskWord);
    const uint32_t ids = one_if(has_bit(mask, Bias)) + one_if(has_bit(mask, Lod)) +
                         one_if(has_bit(mask, ConstOffset)) + one_if(has_bit(mask, Sample));
    const bool fits = (mask & ~kPlain) == 0 && (words(kMaskWord) || words(kMaskWord + 1 + ids));
    if (!fits || !has(Capability::Shader) || !typed() || !value(4) || (kCount > 1 && !value(5)) ||
        !values_from(kMaskWord + 1)) {
      return false;
    }
    if (!defined_by(3, Op::SampledImage)) return value(3);
    if (record_at(3).type == TypeIndex::none || !is_available(record_at(3))) return false;
    run_use_checks(checker_, inst_, 3);
    return true;
  }

 private:
  // The decoder has seen to it that an instruction has its required operands.
  uint32_t at(uint32_t word) const { return inst_.data[word]; }
  bool is_dense(uint32_t word) const { return at(word) < module_.ids.dense().size(); }
  const IdRecord& record_at(uint32_t word) const { return module_.ids.dense()[at(word)]; }
  SPVET_ALWAYS_INLINE bool is_available(const IdRecord& record) const {
    return record.inst < inst_.index && checker_.walk.in_dominating_block(record);
  }

  Checker& checker_;
  const Module& module_;
  Inst inst_;
};

}  // namespace spvet
