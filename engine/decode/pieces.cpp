#include "engine/decode/pieces.h"

#include <algorithm>
#include <atomic>

#include "engine/base/compiler.h"
#include "engine/base/tasks.h"
#include "engine/decode/placement.h"
#include "engine/decode/row_writer.h"

namespace spvet::decoding {
namespace {

constexpr size_t kPiecesPerThread = 8;
constexpr size_t kMostPieces = 64;

size_t piece_count(const Executor& executor) {
  return std::min(executor.concurrency * kPiecesPerThread, kMostPieces);
}

constexpr uint32_t first_word_of(Op opcode, uint32_t size) { return size << 16 | raw(opcode); }

// Only a guess, since operands may look the same.
bool seems_between_functions(std::span<const uint32_t> words, size_t offset) {
  return words[offset - 1] == first_word_of(Op::FunctionEnd, 1) &&
         is_one_of(words[offset], first_word_of(Op::Function, 5), first_word_of(Op::Line, 4));
}

// Counts what lies between `offset` and the first place from `limit` on where a piece can start.
// False if it meets an instruction of no size, or one that passes the end.
bool survey(std::span<const uint32_t> words, size_t offset, size_t limit, Cut& cut) {
  cut.first_word = offset;
  Counts counts{};
  size_t results = 0;
  while (offset < limit || (offset < words.size() && !seems_between_functions(words, offset))) {
    const uint32_t word = words[offset];
    if (word >> 16 == 0) return false;
    SPVET_PREFETCH(words.data() + offset + kPrefetchedBytes / sizeof word);
    ++counts.insts;
    counts.blocks += one_if(static_cast<Op>(word) == Op::Label);
    counts.functions += one_if(static_cast<Op>(word) == Op::Function);
    results += one_if(grammar::shape(static_cast<Op>(word)).result_word != 0);
    offset += word >> 16;
  }
  cut.piece.own = counts;
  cut.results = results;
  cut.end_word = offset;
  return offset <= words.size();
}

// False at an instruction that is faulty or has a sparse id.
bool index_piece(Module& module, Cut& cut, InstIndex* landmarks) {
  using Writer = RowWriter<true>;
  const Counts before = cut.piece.before;
  const std::span<IdRecord> records = module.ids.dense();
  UsedOpcodes opcodes;
  Writer writer(module, opcodes);
  writer.offset = cut.first_word;
  writer.row = before.insts;
  writer.counts = before.blocks + before.functions * kOneFunction;
  writer.landmark = landmarks;
  while (writer.offset != cut.end_word) {
    writer.add_usual(kPlacements.recipes[raw(Phase::functions)], cut.end_word);
    const uint32_t word = module.words[writer.offset];
    if (word >> 16 <= grammar::shape(static_cast<Op>(word)).too_few_words) return false;
    const auto [record, result] = writer.add_any(Phase::functions);
    if (!result) continue;
    if (raw(*result) >= std::min<size_t>(module.bound, records.size()) ||
        Writer::load(records[raw(*result)].inst) != InstIndex::none) {
      return false;
    }
    Writer::store(records[raw(*result)], record);
  }
  cut.piece.landmarks = {landmarks, writer.landmark};
  cut.opcodes = opcodes;
  return true;
}

size_t count_ids_from(InstIndex first, std::span<const IdRecord> records,
                      const Executor& executor) {
  const size_t parts = piece_count(executor);
  std::atomic<size_t> total = 0;
  share_out(executor, parts, [&](size_t part) {
    const size_t from = records.size() * part / parts;
    size_t count = 0;
    for (const IdRecord& record : records.subspan(from, records.size() * (part + 1) / parts - from))
      count += one_if(record.inst >= first);
    total += count;
    return true;
  });
  return total;
}

}  // namespace

std::span<Cut> cut_functions(Module& module, size_t start, uint32_t first_row,
                             const Executor& executor) {
  const std::span<const uint32_t> words = module.words;
  const std::span<Cut> cuts = module.arena.filled<Cut>(piece_count(executor), {});
  const size_t share = (words.size() - start) / cuts.size() + 1;
  const bool is_framed = share_out(executor, cuts.size(), [&](size_t index) {
    size_t first = start + index * share;
    const size_t limit = std::min(first + share, words.size());
    while (index != 0 && first < limit && !seems_between_functions(words, first)) ++first;
    return first >= limit || survey(words, first, limit, cuts[index]);
  });
  if (!is_framed) return {};

  // The first piece starts at an instruction, and so does each that starts where the last one ends.
  size_t count = 0;
  Counts before{.insts = first_row};
  for (Cut& cut : cuts) {
    if (cut.first_word != start) continue;
    cut.piece.before = before;
    before = cut.piece.up_to_end();
    start = cut.end_word;
    cuts[count++] = cut;
  }
  return cuts.first(start == words.size() && count > 1 ? count : 0);
}

std::span<const Piece> index_pieces(Module& module, std::span<Cut> cuts,
                                    std::span<InstIndex> landmarks, const Executor& executor) {
  const InstIndex first = cuts.front().piece.insts().first;
  const std::span<IdRecord> records = module.ids.dense();
  size_t results = 0;
  for (const Cut& cut : cuts) results += cut.results;
  records[0].inst = InstIndex{1};
  const bool is_usual = share_out(executor, cuts.size(), [&](size_t index) {
    return index_piece(module, cuts[index], &landmarks[cuts[index].piece.before.insts]);
  });
  records[0] = {};
  // If two threads define an id at the same moment, neither notices, but the table is one short.
  if (!is_usual || count_ids_from(first, records, executor) != results) {
    for (IdRecord& record : records) {
      if (record.inst >= first) record = {};
    }
    return {};
  }
  Vec<Piece> pieces(module.arena, cuts.size());
  for (const Cut& cut : cuts) {
    pieces.push(cut.piece);
    module.opcodes.add_all(cut.opcodes);
  }
  return pieces.span();
}

}  // namespace spvet::decoding
