// Cuts the functions of a large module into pieces, and indexes those on several threads. Nothing
// here reports: on any doubt it gives up, and one thread does the work again.
#pragma once

#include <span>

#include "engine/decode/steps.h"

namespace spvet::decoding {

// A piece, and what only its first pass needs.
struct Cut {
  Piece piece;
  size_t first_word;
  size_t end_word;
  size_t results;
  UsedOpcodes opcodes;
};

// From the word `start` to the last. Empty if the instructions cannot be told apart, or make one
// piece.
std::span<Cut> cut_functions(Module& module, size_t start, uint32_t first_row,
                             const Executor& executor);

// Fills the pieces' rows, ids and landmarks. The columns and `landmarks` need a cell for each row.
// If it gives no pieces, the ids are as they were.
std::span<const Piece> index_pieces(Module& module, std::span<Cut> cuts,
                                    std::span<InstIndex> landmarks, const Executor& executor);

}  // namespace spvet::decoding
