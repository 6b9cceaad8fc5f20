// The lines of the text that a DebugSource and its continuations hold.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "passes/extended/sets.h"

namespace spvet::extended {

inline constexpr uint32_t kTextWord = kSecondOperand;  // of a DebugSource

// The offsets at which a line's text ends and the next line starts.
struct Break {
  uint32_t start;
  uint32_t end;
};

// One OpString of a source's text. Sources may share strings, so their line breaks are not copied.
struct Piece {
  std::span<const Break> breaks;
  uint64_t size;
  uint64_t breaks_before;
  uint64_t bytes_before;
};

struct SourceText {
  std::span<const Piece> pieces;
  uint64_t size = 0;
  uint64_t breaks = 0;
  uint64_t lines = 0;

  struct Offsets {
    uint64_t start;
    uint64_t end;
  };

  // Of the break that ends a line. Line 0 ends at the start, and the last line at the end.
  Offsets break_of(uint64_t line) const {
    if (line == 0) return {0, 0};
    if (line > breaks) return {size, size};
    const Piece& piece = *(std::ranges::lower_bound(pieces, line, {}, &Piece::breaks_before) - 1);
    const Break found = piece.breaks[line - piece.breaks_before - 1];
    return {piece.bytes_before + found.start, piece.bytes_before + found.end};
  }

  // A position may be one past the line's last character.
  uint64_t last_column(uint64_t line) const {
    return break_of(line).start - break_of(line - 1).end + 1;
  }
};

// Each string is scanned once, when a position first needs it. LF, CR and CRLF end a line.
class SourceTexts {
 public:
  explicit SourceTexts(Checker& checker)
      : module_(checker.module),
        rows_(checker.kept),
        breaks_(checker.kept),
        strings_(checker.kept),
        pieces_(checker.kept),
        texts_(checker.kept) {}

  const SourceText& of(Id source) {
    if (source != last_source_) {
      if (rows_.find(raw(source)) == 0) add_source(source);
      last_source_ = source;
      last_row_ = rows_.find(raw(source));
    }
    return texts_[last_row_ - 1];
  }

 private:
  void add_source(Id source);
  void append(SourceText& text, Id string);
  void add_string(Id string);

  const Module& module_;
  SparseMap rows_;  // by id, the row of a string or a text, plus one
  Vec<Break> breaks_;
  Vec<Piece> strings_;
  Vec<Piece> pieces_;
  Vec<SourceText> texts_;
  Id last_source_ = Id::none;
  uint32_t last_row_ = 0;
};

}  // namespace spvet::extended
