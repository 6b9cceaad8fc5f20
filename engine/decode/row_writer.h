// Turns instructions into rows and id records, from the globals on.
#pragma once

#include <algorithm>
#include <atomic>
#include <bit>
#include <optional>
#include <utility>

#include "engine/base/compiler.h"
#include "engine/decode/placement.h"
#include "engine/decode/steps.h"

namespace spvet::decoding {

// If shared, other threads fill other rows meanwhile, and may define the same ids. Then the record
// of id 0 must count as taken.
template <bool kIsShared>
class RowWriter {
 public:
  RowWriter(Module& module, UsedOpcodes& used) : module_(module), used_(used) {}

  size_t offset = kHeaderWords;
  uint32_t row = 1;
  uint64_t counts = 0;  // as recipes add to them
  InstIndex* landmark = nullptr;

  // Does the same work for every opcode, so that it has no branch a processor could mispredict.
  // Stops before an instruction that is faulty or rare, has a sparse id, is of another phase or
  // reaches the word `end`.
  SPVET_NOINLINE void add_usual(const Recipe* recipes, size_t end) {
    if (offset >= end) return;
    const uint32_t* const words = module_.words.data();
    Op* const opcodes = module_.insts.opcode.cells.data();
    uint32_t* const first_words = module_.insts.first_word.cells.data();
    TypeIndex* const result_types = module_.insts.result_type.cells.data();
    IdRecord* const records = module_.ids.dense().data();
    const int64_t id_limit = std::min<int64_t>(module_.bound, std::ssize(module_.ids.dense()));
    bool* const opcode_used = used_.common;
    InstIndex* next_landmark = landmark;
    uint64_t counted = counts;
    size_t word = offset;
    size_t index = row;

    // An instruction without a result writes to id 0, which so counts as taken, or to a record of
    // this thread. One without a type reads the record before id 0.
    IdRecord unshared;
    if constexpr (!kIsShared) records[0].inst = InstIndex{1};
    for (const uint32_t* data = words + word;; ++index, data = words + word) {
      const size_t opcode = data[0] & 0xFFFF;
      const size_t size = data[0] >> 16;
      first_words[index] = static_cast<uint32_t>(word);
      if (opcode >= grammar::kCommonOpcodes) break;
      opcodes[index] = static_cast<Op>(opcode);
      opcode_used[opcode] = true;
      const Recipe& recipe = recipes[opcode];
      word += size;
      if (size <= recipe.too_few_words || word >= end) break;

      const int64_t type_id = int64_t{data[1]} | recipe.no_type_mask;
      if (type_id >= id_limit || (load(records[type_id].flags) & kIsType) == 0) break;
      const TypeIndex type{records[type_id].row};
      const int64_t result = data[recipe.result_word] & recipe.result_mask;
      if (result >= id_limit) break;
      IdRecord* record = &records[result];
      if ((raw(load(record->inst)) & recipe.result_mask) != 0) break;

      SPVET_PREFETCH(data + kPrefetchedBytes / sizeof *data);
      const InstIndex inst{static_cast<uint32_t>(index)};
      counted += recipe.counts;
      *next_landmark = inst;
      next_landmark += recipe.is_landmark;
      result_types[index] = type;
      if constexpr (kIsShared) record = either(result != 0, record, &unshared);
      store(*record, {inst, type, recipe.row_of(counted), recipe.opcode, recipe.flags});
    }
    if constexpr (!kIsShared) records[0] = {};
    counts = counted;
    landmark = next_landmark;
    offset = first_words[index];
    row = static_cast<uint32_t>(index);
  }

  // The general path, for one instruction whose size is right. Gives its record, and its result.
  std::pair<IdRecord, std::optional<Id>> add_any(Phase phase) {
    const uint32_t* const data = &module_.words[offset];
    const auto opcode = static_cast<Op>(data[0]);
    const Recipe recipe = recipe_for(phase, opcode);
    counts += recipe.counts;
    IdRecord record{InstIndex{row++}, TypeIndex::none, recipe.row_of(counts), opcode, recipe.flags};
    if (const IdRecord& type = module_.ids[Id{recipe.no_type_mask == 0 ? data[1] : 0}];
        (load(type.flags) & kIsType) != 0) {
      record.type = TypeIndex{type.row};
    } else {
      record.flags &= static_cast<uint16_t>(~kIsPlainValue);
    }
    const InstTable& insts = module_.insts;
    insts.opcode[record.inst] = opcode;
    insts.first_word[record.inst] = static_cast<uint32_t>(offset);
    insts.result_type[record.inst] = record.type;
    if (recipe.is_landmark != 0) *landmark++ = record.inst;
    used_.add(opcode);
    offset += data[0] >> 16;
    if (recipe.result_word == 0) return {record, std::nullopt};
    return {record, Id{data[recipe.result_word]}};
  }

  template <class Field>
  SPVET_ALWAYS_INLINE static Field load(const Field& field) {
    if constexpr (!kIsShared) return field;
    return std::atomic_ref(const_cast<Field&>(field)).load(std::memory_order_relaxed);
  }

  SPVET_ALWAYS_INLINE static void store(IdRecord& to, const IdRecord& record) {
    if constexpr (kIsShared) {
      std::atomic_ref(to.inst).store(record.inst, std::memory_order_relaxed);
      std::atomic_ref(to.type).store(record.type, std::memory_order_relaxed);
      std::atomic_ref(to.row).store(record.row, std::memory_order_relaxed);
      std::atomic_ref(to.opcode).store(record.opcode, std::memory_order_relaxed);
      std::atomic_ref(to.flags).store(record.flags, std::memory_order_relaxed);
    } else {
      to = record;
    }
  }

 private:
  SPVET_ALWAYS_INLINE static IdRecord* either(bool is_first, IdRecord* first, IdRecord* second) {
    return std::bit_cast<IdRecord*>(
        choose(is_first, std::bit_cast<uintptr_t>(first), std::bit_cast<uintptr_t>(second)));
  }

  Module& module_;
  UsedOpcodes& used_;
};

}  // namespace spvet::decoding
