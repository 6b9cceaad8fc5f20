// The first pass over the words. Each of its loops does the same work for every opcode, so that it
// has no branch a processor could mispredict.
#include <algorithm>
#include <cstring>

#include "engine/base/compiler.h"
#include "engine/decode/placement.h"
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
      : module_(module), index_(index), reporter_(reporter) {}

  bool run() {
    module_.ids.prepare(module_.bound, module_.words.size());
    module_.insts.rows = 1;
    reserve(std::min(module_.words.size(), module_.words.size() / kWordsPerRow + kSpareRows), 1);
    const bool framed = index_declarations() && index_functions();
    add_blank_row();
    if (module_.ids.is_sparse(module_.insts.rows)) list_defined_ids();
    return framed && !reporter_.has_essential_error();
  }

 private:
  SPVET_ALWAYS_INLINE void reserve(size_t capacity, size_t rows) {
    InstTable& insts = module_.insts;
    resize(insts.opcode.cells, rows, capacity, module_.arena);
    resize(insts.first_word.cells, rows, capacity, module_.arena);
    resize(insts.result_type.cells, rows, capacity, module_.arena);
    resize(landmarks_, rows, capacity, module_.arena);
  }

  void make_room_for_row() {
    if (module_.insts.rows == module_.insts.opcode.cells.size()) grow();
  }

  // The header's words leave room for the rows at both ends.
  SPVET_NOINLINE void grow() {
    const size_t rows = module_.insts.rows;
    reserve(std::min(rows * 2, module_.words.size()), rows);
  }

  SPVET_ALWAYS_INLINE void add_row(Op opcode, TypeIndex result_type, bool is_landmark) {
    make_room_for_row();
    InstTable& insts = module_.insts;
    const InstIndex index{insts.rows++};
    insts.opcode[index] = opcode;
    insts.first_word[index] = static_cast<uint32_t>(offset_);
    insts.result_type[index] = result_type;
    if (is_landmark) landmarks_[landmark_count_++] = index;
    if (raw(opcode) < grammar::kCommonOpcodes) {
      module_.common_opcode_used[raw(opcode)] = true;
    } else {
      module_.rare_opcode_slots.add(grammar::slot(opcode));
    }
    offset_ += module_.words[offset_] >> 16;
  }

  void add_blank_row() {
    make_room_for_row();
    const InstTable& insts = module_.insts;
    insts.opcode.cells[insts.rows] = Op::Nop;
    insts.first_word.cells[insts.rows] = 0;
    landmarks_[landmark_count_] = InstIndex::none;
  }

  bool at_end() const { return offset_ == module_.words.size(); }
  Op next_opcode() const { return static_cast<Op>(module_.words[offset_]); }
  // No more instructions than words can follow, so this keeps within the columns too.
  size_t room() const {
    return std::min(module_.words.size() - offset_,
                    module_.insts.opcode.cells.size() - module_.insts.rows);
  }

  // Up to the first instruction of no section before the functions.
  bool index_declarations() {
    const InstTable& insts = module_.insts;
    while (!at_end()) {
      const Section home = placement(next_opcode()).section;
      if (home >= Section::functions) break;
      index_.has_ordered_sections &= home >= section_;
      section_ = home;
      const uint32_t rows = insts.rows;
      if (index_.fast_paths && home < Section::globals) {
        index_preamble();
      } else if (index_.fast_paths) {
        index_usual(kPlacements.recipes[raw(Phase::globals)], index_.types);
      }
      if (insts.rows == rows && !index_unusual(Phase::globals)) return false;
      module_.section_starts[raw(section_) + 1] = InstIndex{insts.rows};
    }
    index_.has_global_extended =
        module_.uses(Op::ExtInst) || module_.uses(Op::ExtInstWithForwardRefsKHR);
    return true;
  }

  bool index_functions() {
    const size_t globals = landmark_count_;
    while (!at_end()) {
      if (index_.fast_paths) index_usual(kPlacements.recipes[raw(Phase::functions)], index_.blocks);
      if (!index_unusual(Phase::functions)) return false;
    }
    index_.global_landmarks = landmarks_.first(globals);
    index_.function_landmarks = landmarks_.subspan(globals, landmark_count_ - globals);
    return true;
  }

  // Most instructions before the globals have no result. Stops where `index_usual` would, and at
  // one that is out of order.
  void index_preamble() {
    const uint32_t* const words = module_.words.data();
    InstTable& insts = module_.insts;
    Op* const opcodes = insts.opcode.cells.data();
    uint32_t* const first_words = insts.first_word.cells.data();
    TypeIndex* const result_types = insts.result_type.cells.data();
    const size_t end = offset_ + room();
    size_t offset = offset_;
    size_t row = insts.rows;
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
      module_.common_opcode_used[opcode] = true;
      module_.section_starts[section + 1] = InstIndex{static_cast<uint32_t>(++row)};
      offset += size;
    }
    section_ = static_cast<Section>(section);
    offset_ = offset;
    insts.rows = static_cast<uint32_t>(row);
  }

  // Stops before an instruction that is faulty or rare, has a sparse id, is of another phase or
  // reaches `end`.
  SPVET_NOINLINE void index_usual(const Recipe* recipes, uint32_t& counter) {
    if (room() == 0) return;
    const uint32_t* const words = module_.words.data();
    const InstTable& insts = module_.insts;
    Op* const opcodes = insts.opcode.cells.data();
    uint32_t* const first_words = insts.first_word.cells.data();
    TypeIndex* const result_types = insts.result_type.cells.data();
    IdRecord* const records = module_.ids.dense().data();
    const int64_t id_limit = std::min<int64_t>(module_.bound, std::ssize(module_.ids.dense()));
    bool* const opcode_used = module_.common_opcode_used;
    InstIndex* landmark = landmarks_.data() + landmark_count_;
    uint32_t count = counter;
    const uint32_t* data = words + offset_;
    size_t offset = offset_;
    const size_t end = offset + room();
    size_t row = insts.rows;

    // An instruction without a result writes to id 0, which so counts as taken. One without a type
    // reads the record before it.
    records[0].inst = InstIndex{1};
    records[-1].flags = kIsType;
    for (;; ++row, data = words + offset) {
      const size_t opcode = data[0] & 0xFFFF;
      const size_t size = data[0] >> 16;
      first_words[row] = static_cast<uint32_t>(offset);
      if (opcode >= grammar::kCommonOpcodes) break;
      opcodes[row] = static_cast<Op>(opcode);
      opcode_used[opcode] = true;
      const Recipe& recipe = recipes[opcode];
      offset += size;
      if (size <= recipe.too_few_words || offset >= end) break;

      const int64_t type_id = int64_t{data[1]} | recipe.no_type_mask;
      if (type_id >= id_limit || !records[type_id].has(kIsType)) break;
      const uint32_t type_row = records[type_id].row;
      const int64_t result = data[recipe.result_word] & recipe.result_mask;
      if (result >= id_limit) break;
      IdRecord& record = records[result];
      if ((raw(record.inst) & recipe.result_mask) != 0) break;

      SPVET_PREFETCH(data + kPrefetchedBytes / sizeof *data);
      count += recipe.starts_row;
      landmark[0] = InstIndex{static_cast<uint32_t>(row)};
      landmark += recipe.is_landmark;
      result_types[row] = TypeIndex{type_row};
      record = {InstIndex{static_cast<uint32_t>(row)}, TypeIndex{type_row}, count & recipe.row_mask,
                recipe.opcode, recipe.flags};
    }
    records[0] = {};
    counter = count;
    offset_ = first_words[row];
    landmark_count_ = static_cast<size_t>(landmark - landmarks_.data());
    module_.insts.rows = static_cast<uint32_t>(row);
  }

  bool check_framing(Op opcode, uint32_t size) {
    const InstIndex index{module_.insts.rows};
    const size_t remaining = module_.words.size() - offset_;
    if (grammar::find(opcode) == nullptr) {
      return reporter_.report(rule::unknown_opcode, index, offset_, raw(opcode));
    }
    const uint32_t min_words = grammar::shape(opcode).too_few_words + 1U;
    if (size < min_words) {
      return reporter_.report(rule::word_count, index, opcode, offset_, size, min_words);
    }
    return size <= remaining ||
           reporter_.report(rule::truncated, index, opcode, offset_, size, remaining);
  }

  // The general path, for one instruction. False if no further one can be found.
  bool index_unusual(Phase phase) {
    const Op opcode = next_opcode();
    const uint32_t* data = &module_.words[offset_];
    if (!check_framing(opcode, data[0] >> 16)) return false;

    const grammar::OpcodeShape shape = grammar::shape(opcode);
    IdRecord record{.inst = InstIndex{module_.insts.rows}, .opcode = opcode};
    if (const IdRecord& type = module_.ids[Id{shape.has(grammar::kHasResultType) ? data[1] : 0}];
        type.has(kIsType)) {
      record.type = TypeIndex{type.row};
      record.flags = kIsPlainValue;
    }
    const Placement place = placement(opcode);
    if (phase == Phase::functions) {
      record.row = index_.blocks += opcode == Op::Label ? 1 : 0;
    } else if (grammar::declares_type(opcode)) {
      record.row = ++index_.types;
      record.flags = kIsType;
    } else if (place.role == Role::variable) {
      record.flags |= kIsGlobalVariable;
    }
    add_row(opcode, record.type, is_landmark(phase, place.role));
    if (shape.result_word != 0) define(Id{data[shape.result_word]}, record);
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
  std::span<InstIndex> landmarks_;
  size_t landmark_count_ = 0;
  size_t offset_ = kHeaderWords;
  Section section_ = Section::capabilities;
  bool bound_reported_ = false;
};

}  // namespace

bool index_instructions(Module& module, Index& index, Reporter& reporter) {
  return Indexer(module, index, reporter).run();
}

}  // namespace spvet::decoding
