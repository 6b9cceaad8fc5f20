#include "passes/extended/debug_lines.h"

#include <algorithm>
#include <string_view>

#include "passes/extended/debug_operands.h"

#include "passes/extended/debug_lines.rules.inc"

namespace spvet::extended {
namespace {

constexpr uint32_t kTextWord = kFirstOperand + 1;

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
  void add_source(Id source) {
    const uint32_t first_piece = pieces_.size();
    SourceText text;
    const Inst start = module_.def(source);
    append(text, start.id(kTextWord));
    for (InstIndex index = next(start.index); index != module_.all_insts().last;
         index = next(index)) {
      const Inst more = module_.inst(index);
      if (!is_debug_instruction(module_, more, ShaderDebugInfo::DebugSourceContinued)) break;
      append(text, more.id(kFirstOperand));
    }
    text.pieces = pieces_.span().subspan(first_piece);
    text.lines = text.breaks + (text.break_of(text.breaks).end < text.size ? 1 : 0);
    texts_.push(text);
    rows_[raw(source)] = texts_.size();
  }

  void append(SourceText& text, Id string) {
    if (module_.opcode_of(string) != Op::String) return;
    if (rows_.find(raw(string)) == 0) add_string(string);
    const Piece& piece = strings_[rows_.find(raw(string)) - 1];
    pieces_.push({piece.breaks, piece.size, text.breaks, text.size});
    text.breaks += piece.breaks.size();
    text.size += piece.size;
  }

  void add_string(Id string) {
    std::string_view bytes = module_.def(string).string(2);
    if (bytes.ends_with('\r')) bytes.remove_suffix(1);  // its line feed may start the next piece
    const uint32_t first_break = breaks_.size();
    const auto size = static_cast<uint32_t>(bytes.size());
    const auto find = [&](char wanted, uint32_t from) {
      return static_cast<uint32_t>(std::min(bytes.find(wanted, from), bytes.size()));
    };
    uint32_t feed = find('\n', 0);
    uint32_t carriage = find('\r', 0);
    while (std::min(feed, carriage) < size) {
      const uint32_t start = std::min(feed, carriage);
      const uint32_t end = start + (feed == start + 1 && feed < size ? 2 : 1);
      breaks_.push({start, end});
      if (feed < end) feed = find('\n', end);
      if (carriage < end) carriage = find('\r', end);
    }
    strings_.push({breaks_.span().subspan(first_break), bytes.size(), 0, 0});
    rows_[raw(string)] = strings_.size();
  }

  const Module& module_;
  SparseMap rows_;  // by id, the row of a string or a text, plus one
  Vec<Break> breaks_;
  Vec<Piece> strings_;
  Vec<Piece> pieces_;
  Vec<SourceText> texts_;
  Id last_source_ = Id::none;
  uint32_t last_row_ = 0;
};

// Null if there is no text to compare with. As in spirv-val, a later source has none yet.
const SourceText* text_before(Checker& checker, Inst inst, Id source) {
  const Inst definition = checker.module.def(source);
  if (!definition.has(kTextWord) || definition.index > inst.index) return nullptr;
  const SourceText& text = checker.memo<SourceTexts>().of(source);
  return text.lines == 0 ? nullptr : &text;
}

bool expect_in_text(Checker& checker, Inst inst, Id source, const SourceText& text, uint32_t line,
                    uint32_t column) {
  if (line > text.lines) {
    return checker.report(rule::debug_line_out_of_range, inst, line, source, text.lines);
  }
  return column <= 1 || column <= text.last_column(line) ||
         checker.report(rule::debug_column_out_of_range, inst, column, line, source,
                        text.last_column(line));
}

}  // namespace

void check_debug_line(Checker& checker, Inst inst) {
  const auto value = [&](uint32_t position) {
    return constant_word(checker.module, inst.id(kFirstOperand + position));
  };
  const uint32_t first_line = value(1);
  const uint32_t last_line = value(2);
  const uint32_t first_column = value(3);
  const uint32_t last_column = value(4);
  if (first_line == 0) {
    checker.wrong_value(inst, kFirstOperand + 1, 0, "1 or more");
    return;
  }
  if (last_line < first_line) {
    checker.report(rule::debug_range_reversed, inst, "line", first_line, last_line);
    return;
  }
  if (last_line == first_line && last_column < first_column) {
    checker.report(rule::debug_range_reversed, inst, "column", first_column, last_column);
  }
  const Id source = inst.id(kFirstOperand);
  const SourceText* text = text_before(checker, inst, source);
  if (text != nullptr && expect_in_text(checker, inst, source, *text, last_line, last_column)) {
    expect_in_text(checker, inst, source, *text, first_line, first_column);
  }
}

void check_debug_position(Checker& checker, Inst inst, uint32_t source_word) {
  const Id source = inst.id(source_word);
  const uint32_t line = debug_number(checker.module, inst, source_word + 1);
  if (line == 0) return;  // the declaration has no position
  if (const SourceText* text = text_before(checker, inst, source)) {
    expect_in_text(checker, inst, source, *text, line,
                   debug_number(checker.module, inst, source_word + 2));
  }
}

void check_source_continuation(Checker& checker, Inst inst) {
  const Module& module = checker.module;
  const Inst before = module.inst(InstIndex{raw(inst.index) - 1});
  const bool has_text =
      is_debug_instruction(module, before, ShaderDebugInfo::DebugSourceContinued) ||
      (is_debug_instruction(module, before, ShaderDebugInfo::DebugSource) && before.has(kTextWord));
  if (!has_text) checker.report(rule::debug_source_continues_nothing, inst);
}

}  // namespace spvet::extended
