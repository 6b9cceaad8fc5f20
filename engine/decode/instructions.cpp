// The first pass over the words. It does the same work for every opcode, so that it has no branch
// a processor could mispredict.
#include <algorithm>
#include <cstring>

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
    reserve(std::min(module_.words.size(), module_.words.size() / kWordsPerRow + kSpareRows));
    module_.insts.rows = 1;
    const bool framed = index_phase(Phase::globals) && index_phase(Phase::functions);
    index_.landmarks = landmarks_.first(landmark_count_);
    if (module_.ids.is_sparse(module_.insts.rows)) list_defined_ids();
    return framed && !reporter_.has_essential_error();
  }

 private:
  void reserve(size_t capacity) {
    InstTable& insts = module_.insts;
    resize(insts.opcode.cells, insts.rows, capacity, module_.arena);
    resize(insts.first_word.cells, insts.rows, capacity, module_.arena);
    resize(insts.result_type.cells, insts.rows, capacity, module_.arena);
    resize(landmarks_, insts.rows, capacity, module_.arena);
  }

  bool index_phase(Phase phase) {
    while (true) {
      index_usual(kPlacements.recipes[raw(phase)],
                  phase == Phase::globals ? index_.types : index_.blocks);
      if (offset_ == module_.words.size()) break;
      const auto opcode = static_cast<Op>(module_.words[offset_]);
      if (phase == Phase::globals && opcode == Op::Function) break;
      if (!index_unusual(phase, opcode)) return false;
    }
    return true;
  }

  // Stops before an instruction that is faulty or rare, has a sparse id, ends the phase or reaches
  // `end`.
  [[gnu::noinline]] void index_usual(const Recipe* recipes, uint32_t& counter) {
    const uint32_t* const words = module_.words.data();
    const InstTable& insts = module_.insts;
    Op* const opcodes = insts.opcode.cells.data();
    uint32_t* const first_words = insts.first_word.cells.data();
    TypeIndex* const result_types = insts.result_type.cells.data();
    IdRecord* const records = module_.ids.dense().data();
    const size_t highest_id = std::clamp<size_t>(module_.bound, 1, module_.ids.dense().size()) - 1;
    // No more instructions than words can follow, so this keeps within the columns too.
    const size_t room =
        std::min(module_.words.size() - offset_, insts.opcode.cells.size() - insts.rows);
    if (room == 0) return;
    bool* const opcode_used = module_.common_opcode_used;
    InstIndex* landmark = landmarks_.data() + landmark_count_;
    uint32_t count = counter;
    size_t offset = offset_;
    const size_t end = offset + room;
    size_t row = insts.rows;

    // For the loop, id 0 is a type that is taken: no result can have it, and having no type is
    // fine.
    records[0] = {.inst = InstIndex{1}, .flags = kIsType};
    for (;; ++row) {
      const uint32_t* const data = words + offset;
      first_words[row] = static_cast<uint32_t>(offset);
      __builtin_prefetch(data + kPrefetchedBytes / sizeof *data);
      const uint32_t opcode = data[0] & 0xFFFF;
      const size_t size = data[0] >> 16;
      if (opcode >= grammar::kCommonOpcodes) break;
      const Recipe& recipe = recipes[opcode];
      if (size <= recipe.too_few_words || offset + size >= end) break;

      // An instruction without a result reads one spare record and writes the other.
      const uint32_t type_id = data[1] & recipe.type_mask;
      const int64_t result = int64_t{data[recipe.result_word]} | recipe.no_result_mask;
      if (type_id > highest_id || result > static_cast<int64_t>(highest_id)) break;
      const IdRecord& type = records[type_id];
      if (records[result].exists() || !type.has(kIsType)) break;

      IdRecord& record = records[result + recipe.no_result_mask];
      offset += size;
      count += recipe.starts_row;
      record.inst = *landmark = InstIndex{static_cast<uint32_t>(row)};
      record.row = count & recipe.row_mask;
      record.type = result_types[row] = TypeIndex{type.row};
      record.opcode = recipe.opcode;
      record.flags = recipe.flags;
      opcodes[row] = static_cast<Op>(opcode);
      landmark += recipe.is_landmark;
      opcode_used[opcode] = true;
    }
    records[0] = {};
    counter = count;
    offset_ = offset;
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

  // False if no further instruction can be found.
  bool index_unusual(Phase phase, Op opcode) {
    InstTable& insts = module_.insts;
    const uint32_t* data = &module_.words[offset_];
    const uint32_t size = data[0] >> 16;
    if (!check_framing(opcode, size)) return false;
    if (insts.rows == insts.opcode.cells.size()) {
      reserve(std::min(size_t{insts.rows} * 2, module_.words.size()));
    }

    const InstIndex index{insts.rows++};
    const grammar::OpcodeShape shape = grammar::shape(opcode);
    IdRecord record{.inst = index, .opcode = opcode};
    if (const IdRecord& type = module_.ids[Id{shape.has(grammar::kHasResultType) ? data[1] : 0}];
        type.has(kIsType)) {
      record.type = TypeIndex{type.row};
      record.flags = kIsPlainValue;
    }
    if (phase == Phase::functions) {
      record.row = index_.blocks += opcode == Op::Label ? 1 : 0;
    } else if (grammar::declares_type(opcode)) {
      record.row = ++index_.types;
      record.flags = kIsType;
    }
    insts.opcode[index] = opcode;
    insts.first_word[index] = static_cast<uint32_t>(offset_);
    insts.result_type[index] = record.type;
    if (is_landmark(phase, placement(opcode).role)) landmarks_[landmark_count_++] = index;
    if (raw(opcode) < grammar::kCommonOpcodes) {
      module_.common_opcode_used[raw(opcode)] = true;
    } else {
      module_.rare_opcode_slots.add(grammar::slot(opcode));
    }
    offset_ += size;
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
  bool bound_reported_ = false;
};

}  // namespace

bool index_instructions(Module& module, Index& index, Reporter& reporter) {
  return Indexer(module, index, reporter).run();
}

}  // namespace spvet::decoding
