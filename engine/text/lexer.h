// Splits assembly text into tokens.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "engine/diagnostics/id_spelling.h"

namespace spvet::text {

// A run of characters up to a blank or a comment, or one of `(`, `,` and `)`.
struct Token {
  std::string_view text;  // empty at the end of the source
  uint32_t line = 0;
  uint32_t column = 0;  // in bytes

  bool is_end() const { return text.empty(); }
  bool is_id() const { return text.starts_with('%'); }
  bool is_raw_word() const { return text.starts_with('!'); }
  bool is_string() const { return text.starts_with('"'); }
  bool is_opcode() const {
    return text.size() > 2 && text.starts_with("Op") && text[2] >= 'A' && text[2] <= 'Z';
  }
};

class Lexer {
 public:
  explicit Lexer(std::string_view source);

  const Token& peek() const { return next_; }
  Token take();

  // Whether the source ends here or goes on with `OpSomething` or `%id =`.
  bool at_instruction_end() const {
    return next_.is_end() || next_.is_opcode() || (next_.is_id() && after_next_.text == "=");
  }

 private:
  Token scan();
  void skip_blanks_and_comments();
  void skip_word();
  void advance();

  std::string_view source_;
  size_t position_ = 0;
  size_t line_start_ = 0;
  uint32_t line_ = 1;
  Token next_;
  Token after_next_;
};

// Whether the character may be part of an id's name.
// Source text for a message: in quotes, shortened, and with only printable ASCII.
std::string quote(std::string_view text);

// Throws a SyntaxError at the token, which `assemble` catches.
[[noreturn]] void fail(const Token& token, std::string message);
[[noreturn]] void fail_expecting(const Token& found, std::string_view expected);

}  // namespace spvet::text
