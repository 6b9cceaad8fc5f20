#include "passes/extended/source_text.h"

#include <string_view>

#include "passes/extended/debug_operands.h"

namespace spvet::extended {

void SourceTexts::add_source(Id source) {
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

void SourceTexts::append(SourceText& text, Id string) {
  if (module_.opcode_of(string) != Op::String) return;
  if (rows_.find(raw(string)) == 0) add_string(string);
  const Piece& piece = strings_[rows_.find(raw(string)) - 1];
  pieces_.push({piece.breaks, piece.size, text.breaks, text.size});
  text.breaks += piece.breaks.size();
  text.size += piece.size;
}

void SourceTexts::add_string(Id string) {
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

}  // namespace spvet::extended
