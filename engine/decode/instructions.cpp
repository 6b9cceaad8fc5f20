// The first pass over the words. It does the same work for every opcode, so that it has no branch
// a processor could mispredict.
#include <algorithm>
#include <cstring>

#include "engine/decode/steps.h"

#include "engine/decode/binary.rules.inc"

namespace spvet::decoding {
namespace {

// Compilers emit four to five words per instruction, so the columns seldom have to grow.
constexpr size_t kWordsPerRow = 3;

template <class T>
void resize(Column<InstIndex, T>& column, size_t rows, size_t capacity, Arena& arena) {
  const std::span<T> cells = arena.uninitialized<T>(capacity);
  cells[0] = {};
  if (rows > 1) std::memcpy(cells.data(), column.cells.data(), rows * sizeof(T));
  column.cells = cells;
}

class Indexer {
 public:
  Indexer(Module& module, Counts& counts, Reporter& reporter)
      : module_(module), counts_(counts), reporter_(reporter) {}

  bool run() {
    module_.ids.prepare(module_.bound, module_.words.size());
    reserve(module_.words.size() / kWordsPerRow + 2);
    module_.insts.rows = 1;
    for (index_usual(); offset_ < module_.words.size(); index_usual()) {
      if (!index_unusual()) return false;
    }
    return !reporter_.has_essential_error();
  }

 private:
  void reserve(size_t capacity) {
    InstTable& insts = module_.insts;
    resize(insts.opcode, insts.rows, capacity, module_.arena);
    resize(insts.first_word, insts.rows, capacity, module_.arena);
    resize(insts.result, insts.rows, capacity, module_.arena);
    resize(insts.result_type, insts.rows, capacity, module_.arena);
  }

  // Also counts the type or block that the instruction starts.
  static IdRecord make_record(InstIndex index, Op opcode, uint32_t traits, const IdRecord& type,
                              Counts& counts) {
    const uint32_t is_type = (traits & grammar::kDeclaresType) != 0 ? 1 : 0;
    counts.types += is_type;
    counts.blocks += opcode == Op::Label ? 1 : 0;
    const uint32_t has_type = type.flags & kIsType;
    const uint32_t row = (counts.types & -is_type) | (counts.blocks & (is_type - 1));
    return {index, TypeIndex{type.row & -has_type}, row, opcode,
            static_cast<uint16_t>(is_type * kIsType | has_type * kIsPlainValue)};
  }

  // Stops at the end, or before an instruction that is faulty or has a sparse id.
  void index_usual() {
    const std::span<const uint32_t> words = module_.words;
    const InstTable insts = module_.insts;
    IdRecord* const records = module_.ids.dense().data();
    const auto spare = static_cast<uint32_t>(module_.ids.dense().size());
    const uint32_t highest_id = std::clamp(module_.bound, 1U, spare) - 1;
    bool* const opcode_used = module_.opcode_used;
    Counts counts = counts_;
    size_t offset = offset_;
    uint32_t row = insts.rows;

    for (; offset < words.size() && row < insts.opcode.cells.size(); ++row) {
      const uint32_t* data = &words[offset];
      const uint32_t size = data[0] >> 16;
      const auto opcode = static_cast<Op>(data[0]);
      const grammar::OpcodeShape shape = grammar::shape(opcode);
      if (shape.min_words - 1U >= size || size > words.size() - offset) break;

      const uint32_t has_type = shape.traits & grammar::kHasResultType;
      const uint32_t has_result = (shape.traits & grammar::kHasResult) / grammar::kHasResult;
      const uint32_t type_id = data[has_type] & -has_type;
      const uint32_t result = data[has_type + has_result] & -has_result;
      if (result - has_result >= highest_id || type_id > highest_id) break;
      if (records[result].exists()) break;

      const InstIndex index{row};
      const IdRecord record = make_record(index, opcode, shape.traits, records[type_id], counts);
      records[result | (spare & (has_result - 1))] = record;
      insts.opcode[index] = opcode;
      insts.first_word[index] = static_cast<uint32_t>(offset);
      insts.result[index] = Id{result};
      insts.result_type[index] = record.type;
      opcode_used[shape.row] = true;
      offset += size;
    }
    counts_ = counts;
    offset_ = offset;
    module_.insts.rows = row;
  }

  bool check_framing(Op opcode, uint32_t size) {
    const InstIndex index{module_.insts.rows};
    const uint32_t min_words = grammar::shape(opcode).min_words;
    const size_t remaining = module_.words.size() - offset_;
    if (min_words == 0) return reporter_.report(rule::unknown_opcode, index, offset_, raw(opcode));
    if (size < min_words) {
      return reporter_.report(rule::word_count, index, opcode, offset_, size, min_words);
    }
    return size <= remaining ||
           reporter_.report(rule::truncated, index, opcode, offset_, size, remaining);
  }

  // False if no further instruction can be found.
  bool index_unusual() {
    InstTable& insts = module_.insts;
    const uint32_t* data = &module_.words[offset_];
    const uint32_t size = data[0] >> 16;
    const auto opcode = static_cast<Op>(data[0]);
    if (!check_framing(opcode, size)) return false;
    if (insts.rows == insts.opcode.cells.size()) {
      reserve(std::min(size_t{insts.rows} * 2, module_.words.size()));
    }

    const InstIndex index{insts.rows++};
    const grammar::OpcodeShape shape = grammar::shape(opcode);
    const bool has_type = (shape.traits & grammar::kHasResultType) != 0;
    const bool has_result = (shape.traits & grammar::kHasResult) != 0;
    const IdRecord record =
        make_record(index, opcode, shape.traits, module_.ids[Id{has_type ? data[1] : 0}], counts_);
    const Id result{has_result ? data[has_type ? 2 : 1] : 0};
    insts.opcode[index] = opcode;
    insts.first_word[index] = static_cast<uint32_t>(offset_);
    insts.result[index] = result;
    insts.result_type[index] = record.type;
    module_.opcode_used[shape.row] = true;
    offset_ += size;
    if (has_result) define(result, record);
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

  Module& module_;
  Counts& counts_;
  Reporter& reporter_;
  size_t offset_ = kHeaderWords;
  bool bound_reported_ = false;
};

}  // namespace

bool index_instructions(Module& module, Counts& counts, Reporter& reporter) {
  return Indexer(module, counts, reporter).run();
}

}  // namespace spvet::decoding
