// The first pass over the words.
#include <algorithm>
#include <cstring>
#include <utility>

#include "engine/base/compiler.h"
#include "engine/decode/pieces.h"
#include "engine/decode/placement.h"
#include "engine/decode/row_writer.h"
#include "engine/decode/steps.h"

namespace spvet::decoding {
namespace {

// Compilers emit four to five words per instruction, so the columns seldom have to grow.
constexpr size_t kWordsPerRow = 3;
constexpr size_t kSpareRows = 4096;

template <class T>
void resize(std::span<T>& column, size_t rows, size_t capacity, Arena& arena) {
  const std::span<T> cells = arena.uninitialized<T>(capacity);
  cells[0] = {};
  if (rows > 1) std::memcpy(cells.data(), column.data(), rows * sizeof(T));
  column = cells;
}

class Indexer {
 public:
  Indexer(Module& module, Index& index, Reporter& reporter)
      : module_(module), index_(index), reporter_(reporter), writer_(module, module.opcodes) {}

  bool run() {
    module_.ids.prepare(module_.bound, module_.words.size(), index_.executor);
    reserve(std::min(module_.words.size(), module_.words.size() / kWordsPerRow + kSpareRows));
    const bool framed = index_declarations() && index_functions();
    add_blank_row();
    index_.global_landmarks = landmarks_.first(global_landmarks_);
    module_.insts.rows = writer_.row;
    if (module_.ids.is_sparse(module_.insts.rows)) list_defined_ids();
    return framed && !reporter_.has_essential_error();
  }

 private:
  SPVET_ALWAYS_INLINE void reserve(size_t capacity) {
    InstTable& insts = module_.insts;
    const size_t landmarks = landmark_count();
    resize(insts.opcode.cells, writer_.row, capacity, module_.arena);
    resize(insts.first_word.cells, writer_.row, capacity, module_.arena);
    resize(insts.result_type.cells, writer_.row, capacity, module_.arena);
    resize(landmarks_, writer_.row, capacity, module_.arena);
    writer_.landmark = landmarks_.data() + landmarks;
  }

  void make_room_for_row() {
    if (writer_.row == landmarks_.size()) grow(size_t{writer_.row} * 2);
  }

  // The header's words leave room for the rows at both ends.
  SPVET_NOINLINE void grow(size_t rows) { reserve(std::min(rows, module_.words.size())); }

  void add_blank_row() {
    make_room_for_row();
    const InstTable& insts = module_.insts;
    insts.opcode.cells[writer_.row] = Op::Nop;
    insts.first_word.cells[writer_.row] = 0;
    *writer_.landmark = InstIndex::none;
  }

  bool at_end() const { return writer_.offset == module_.words.size(); }
  Op next_opcode() const { return static_cast<Op>(module_.words[writer_.offset]); }
  size_t landmark_count() const {
    return static_cast<size_t>(writer_.landmark - landmarks_.data());
  }
  // No more instructions than words can follow, so up to this word the columns have room.
  size_t end_of_room() const {
    return std::min(module_.words.size(), writer_.offset + landmarks_.size() - writer_.row);
  }

  // Up to the first instruction of no section before the functions.
  bool index_declarations() {
    while (!at_end()) {
      const Section home = placement(next_opcode()).section;
      if (home >= Section::functions) break;
      index_.has_ordered_sections &= home >= section_;
      section_ = home;
      const uint32_t row = writer_.row;
      if (index_.fast_paths && home < Section::globals) {
        index_preamble();
      } else if (index_.fast_paths) {
        writer_.add_usual(kPlacements.recipes[raw(Phase::globals)], end_of_room());
      }
      if (writer_.row == row && !index_unusual(Phase::globals)) return false;
      module_.section_starts[raw(section_) + 1] = InstIndex{writer_.row};
    }
    global_landmarks_ = landmark_count();
    index_.types = static_cast<uint32_t>(std::exchange(writer_.counts, 0));
    return true;
  }

  bool index_functions() {
    const Executor& executor = index_.executor;
    const bool may_share = executor.concurrency > 1 && index_.fast_paths &&
                           module_.words.size() - writer_.offset > executor.fewest_words_to_decode;
    return (may_share && index_on_threads()) || index_as_one_piece();
  }

  SPVET_NOINLINE bool index_on_threads() {
    const std::span<Cut> cuts =
        cut_functions(module_, writer_.offset, writer_.row, index_.executor);
    if (cuts.empty()) return false;
    const uint32_t rows = cuts.back().piece.up_to_end().insts;
    if (rows >= landmarks_.size()) grow(rows + 1);
    index_.pieces = index_pieces(module_, cuts, landmarks_, index_.executor);
    if (index_.pieces.empty()) return false;
    writer_.row = rows;
    return true;
  }

  bool index_as_one_piece() {
    const uint32_t first = writer_.row;
    while (!at_end()) {
      if (index_.fast_paths)
        writer_.add_usual(kPlacements.recipes[raw(Phase::functions)], end_of_room());
      if (!index_unusual(Phase::functions)) return false;
    }
    const Counts own{writer_.row - first, static_cast<uint32_t>(writer_.counts),
                     static_cast<uint32_t>(writer_.counts / kOneFunction)};
    index_.pieces = module_.arena.filled<Piece>(
        1, {{.insts = first}, own, landmarks_.first(landmark_count()).subspan(global_landmarks_)});
    return true;
  }

  // Most instructions before the globals have no result. Stops where `add_usual` would, and at
  // one that is out of order.
  void index_preamble() {
    const uint32_t* const words = module_.words.data();
    const InstTable& insts = module_.insts;
    Op* const opcodes = insts.opcode.cells.data();
    uint32_t* const first_words = insts.first_word.cells.data();
    TypeIndex* const result_types = insts.result_type.cells.data();
    const size_t end = end_of_room();
    size_t offset = writer_.offset;
    size_t row = writer_.row;
    size_t section = raw(section_);
    while (true) {
      const size_t opcode = words[offset] & 0xFFFF;
      const size_t size = words[offset] >> 16;
      if (opcode >= grammar::kCommonOpcodes) break;
      const PreambleRecipe& recipe = kPlacements.preamble[opcode];
      if (size <= recipe.too_few_words || offset + size >= end || recipe.section < section) break;
      SPVET_PREFETCH(words + offset + kPrefetchedBytes / sizeof *words);
      section = recipe.section;
      opcodes[row] = static_cast<Op>(opcode);
      first_words[row] = static_cast<uint32_t>(offset);
      result_types[row] = TypeIndex::none;
      module_.opcodes.common[opcode] = true;
      module_.section_starts[section + 1] = InstIndex{static_cast<uint32_t>(++row)};
      offset += size;
    }
    section_ = static_cast<Section>(section);
    writer_.offset = offset;
    writer_.row = static_cast<uint32_t>(row);
  }

  bool check_framing(Op opcode, uint32_t size) {
    const InstIndex index{writer_.row};
    const size_t remaining = module_.words.size() - writer_.offset;
    if (grammar::find(opcode) == nullptr) {
      return reporter_.report(rule::unknown_opcode, index, writer_.offset, raw(opcode));
    }
    const uint32_t min_words = grammar::shape(opcode).too_few_words + 1U;
    if (size < min_words) {
      return reporter_.report(rule::word_count, index, opcode, writer_.offset, size, min_words);
    }
    return size <= remaining ||
           reporter_.report(rule::truncated, index, opcode, writer_.offset, size, remaining);
  }

  // The general path, for one instruction. False if no further one can be found.
  bool index_unusual(Phase phase) {
    if (!check_framing(next_opcode(), module_.words[writer_.offset] >> 16)) return false;
    make_room_for_row();
    const auto [record, result] = writer_.add_any(phase);
    if (result) define(*result, record);
    return true;
  }

  void define(Id id, const IdRecord& record) {
    if (id == Id::none || raw(id) >= module_.bound) {
      // A bound that is too low is one fault, however many ids pass it.
      if (!bound_reported_) {
        reporter_.report(rule::id_out_of_bounds, record.inst, raw(id), module_.bound);
      }
      bound_reported_ = true;
    } else if (module_.ids[id].exists()) {
      reporter_.report(rule::id_redefined, record.inst, id, module_.ids[id].inst);
    } else {
      module_.ids.edit(id) = record;
    }
  }

  void list_defined_ids() {
    const std::span<Id> defined = module_.arena.uninitialized<Id>(module_.insts.rows - 1);
    for (const InstIndex index : module_.all_insts())
      defined[raw(index) - 1] = module_.result(index);
    module_.ids.clear_later_only(defined);
  }

  Module& module_;
  Index& index_;
  Reporter& reporter_;
  RowWriter<false> writer_;
  std::span<InstIndex> landmarks_;  // with a cell for each row
  size_t global_landmarks_ = 0;
  Section section_ = Section::capabilities;
  bool bound_reported_ = false;
};

}  // namespace

bool index_instructions(Module& module, Index& index, Reporter& reporter) {
  return Indexer(module, index, reporter).run();
}

}  // namespace spvet::decoding
