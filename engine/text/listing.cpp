#include "engine/text/listing.h"

#include <algorithm>
#include <map>
#include <utility>

#include "engine/text/block_outline.h"
#include "engine/text/generators.h"
#include "engine/text/id_facts.h"
#include "engine/text/instruction_printer.h"
#include "engine/text/line_ends.h"
#include "engine/text/number_formatter.h"

namespace spvet::text {
namespace {

using std::to_string;

constexpr size_t kOpcodeColumn = 15;
constexpr size_t kFirstCommentColumn = 50;
// These keep the text's size in step with the module's.
constexpr size_t kLastSharedCommentColumn = 256;
constexpr uint32_t kDeepestIndent = 512;

std::string format_header(std::span<const uint32_t> header) {
  const uint32_t tool = header[2] >> 16;
  return "; SPIR-V\n; Version: " + to_string((header[1] >> 16) & 0xFF) + "." +
         to_string((header[1] >> 8) & 0xFF) + "\n; Generator: " +
         (tool < std::size(kGenerators) ? kGenerators[tool] : "Unknown(" + to_string(tool) + ")") +
         "; " + to_string(header[2] & 0xFFFF) + "\n; Bound: " + to_string(header[3]) +
         "\n; Schema: " + to_string(header[4]) + "\n";
}

size_t length_without_colors(std::string_view line) {
  size_t length = 0;
  bool is_in_code = false;
  for (const char letter : line) {
    is_in_code |= letter == '\33';
    if (!is_in_code) ++length;
    is_in_code &= letter != 'm';
  }
  return length;
}

// Null for an instruction that starts no part of the module.
const char* heading_of(Op opcode) {
  using enum Op;
  if (is_one_of(opcode, Decorate, DecorateId, MemberDecorate, GroupDecorate, GroupMemberDecorate,
                DecorateString, MemberDecorateString, MemberDecorateIdEXT)) {
    return "Annotations";
  }
  if (is_one_of(opcode, Name, MemberName, Source, SourceContinued, SourceExtension, String, Line,
                NoLine, ModuleProcessed)) {
    return "Debug Information";
  }
  return grammar::declares_type(opcode) ? "Types, variables and constants" : nullptr;
}

class Listing {
 public:
  Listing(std::span<const uint32_t> words, std::span<const Instruction> instructions,
          const FriendlyNames& names, const Layout& layout)
      : words_(words),
        instructions_(instructions),
        names_(names),
        layout_(layout),
        margin_(layout.indent ? kOpcodeColumn : 0) {}

  Disassembly write() {
    if (layout_.header) text_ = format_header(words_);
    const bool outlines = layout_.nested_indent || layout_.reorder_blocks;
    for (std::span<const Instruction> rest = instructions_; !rest.empty();) {
      size_t count = 1;
      if (outlines && opcode_of(rest[0].words) == Op::Label) {
        while (count < rest.size() && opcode_of(rest[count].words) != Op::FunctionEnd) ++count;
        add_blocks(rest.first(count));
      } else {
        add(rest[0], 0);
      }
      rest = rest.subspan(count);
    }
    if (faulty_ == nullptr) return {std::move(text_)};
    return {.error =
                "instruction " + to_string(faulty_ - instructions_.data() + 1) + ": " + fault_};
  }

 private:
  void add_blocks(std::span<const Instruction> body) {
    for (const OutlinedBlock& block : outline_blocks(body, layout_.reorder_blocks)) {
      if (layout_.nested_indent) text_ += '\n';
      for (const Instruction& instruction : block.instructions) {
        const bool is_label = &instruction == block.instructions.data();
        const uint32_t depth = std::min(block.depth, kDeepestIndent) + (is_label ? 0 : 1);
        add(instruction, layout_.nested_indent ? depth : 0);
      }
    }
  }

  void add(const Instruction& instruction, uint32_t depth) {
    PrintedInstruction printed = print_instruction(instruction, names_, layout_);
    if (printed.is_unknown && layout_.unknown_opcodes) return add_unknown(instruction.words);
    if (!printed.fault.empty()) {
      if (faulty_ != nullptr && faulty_ < &instruction) return;
      faulty_ = &instruction;
      fault_ = std::move(printed.fault);
      return;
    }
    if (layout_.comments) add_heading(instruction);
    const size_t start = text_.size();
    add_result(printed.result);
    text_.append(size_t{2} * depth, ' ').append(printed.body);
    if (layout_.offsets || layout_.comments)
      add_comment(comment_on(instruction, printed.body), start);
    text_ += '\n';
  }

  void add_unknown(std::span<const uint32_t> words) {
    text_.append(margin_, ' ');
    text_ += "OpUnknown(" + to_string(raw(opcode_of(words))) + ", " + to_string(words.size()) + ")";
    for (const uint32_t word : words.subspan(1)) text_.append(" ").append(to_string(word));
    text_ += "  ; an id that this defines will not count toward the bound\n";
  }

  void add_result(const std::string& result) {
    if (result.empty()) {
      text_.append(margin_, ' ');
      return;
    }
    constexpr std::string_view kEquals = " = ";
    if (layout_.color) text_ += color::kResult;
    text_.append(margin_ - std::min(margin_, result.size() + kEquals.size()), ' ').append(result);
    if (layout_.color) text_ += color::kNone;
    text_ += kEquals;
  }

  void add_heading(const Instruction& instruction) {
    const Op opcode = opcode_of(instruction.words);
    std::string heading;
    if (opcode == Op::Function) {
      if (layout_.nested_indent) text_ += '\n';
      heading = "Function " + names_.name(instruction.words[2]);
    } else if (const char* part = heading_of(opcode)) {
      if (std::ranges::find(headings_, part) != headings_.end()) return;
      heading = headings_.emplace_back(part);
    } else {
      return;
    }
    text_.append("\n").append(margin_, ' ').append("; ").append(heading).append("\n");
  }

  static void add_part(std::string& comment, std::string_view part) {
    comment.append(comment.empty() ? "" : ", ").append(part);
  }

  std::string comment_on(const Instruction& instruction, std::string_view body) {
    const std::span<const uint32_t> words = instruction.words;
    std::string comment;
    if (layout_.offsets) {
      comment = format_hex_word(static_cast<uint32_t>((words.data() - words_.data()) * 4));
      if (layout_.color) comment.insert(0, color::kOffset).append(color::kNone);
    }
    if (!layout_.comments) return comment;
    if (opcode_of(words) == Op::Name) add_part(comment, "id %" + to_string(words[1]));
    if (opcode_of(words) == Op::Decorate) {
      // What follows the target. A line break in a string would end the comment.
      std::string decoration(body.substr(body.find(' ', body.find(' ') + 1) + 1));
      std::ranges::replace_if(decoration, is_line_break, ' ');
      add_part(decorations_[words[1]], decoration);
    }
    if (const uint32_t result_word = grammar::shape(opcode_of(words)).result_word) {
      if (const auto found = decorations_.extract(words[result_word]))
        add_part(comment, found.mapped());
    }
    return comment;
  }

  // Those of adjacent lines share a column, until a longer line pushes it on.
  void add_comment(const std::string& comment, size_t line_start) {
    if (comment.empty()) {
      comment_column_ = 0;
      return;
    }
    const size_t length = length_without_colors(std::string_view(text_).substr(line_start));
    const size_t column =
        (std::max({length + 2, comment_column_, kFirstCommentColumn}) + 3) / 4 * 4;
    comment_column_ = std::min(column, kLastSharedCommentColumn);
    text_.append(column - length, ' ').append("; ").append(comment);
  }

  std::span<const uint32_t> words_;
  std::span<const Instruction> instructions_;
  const FriendlyNames& names_;
  const Layout& layout_;
  size_t margin_;
  std::string text_;
  size_t comment_column_ = 0;
  std::vector<const char*> headings_;
  std::map<uint32_t, std::string> decorations_;
  const Instruction* faulty_ = nullptr;  // the first in the module
  std::string fault_;
};

}  // namespace

Disassembly write_listing(std::span<const uint32_t> words,
                          std::span<const Instruction> instructions, const FriendlyNames& names,
                          const Layout& layout) {
  return Listing(words, instructions, names, layout).write();
}

}  // namespace spvet::text
