#include "engine/text/lexer.h"

#include <algorithm>
#include <utility>

#include "engine/text/assembler.h"
#include "engine/text/line_ends.h"

namespace spvet::text {
namespace {

constexpr size_t kLongestQuote = 60;

bool is_blank(char c) { return c == ' ' || c == '\t' || is_line_break(c); }
bool is_punctuation(char c) { return c == '(' || c == ',' || c == ')'; }
constexpr auto kMattersInString = [](char c) { return c == '"' || c == '\\' || is_line_break(c); };

}  // namespace

Lexer::Lexer(std::string_view source) : source_(without_byte_order_mark(source)) {
  next_ = scan();
  after_next_ = scan();
}

Token Lexer::take() { return std::exchange(next_, std::exchange(after_next_, scan())); }

Token Lexer::scan() {
  skip_blanks_and_comments();
  const size_t start = position_;
  Token token{.line = line_, .column = static_cast<uint32_t>(start - line_start_ + 1)};
  if (start < source_.size() && is_punctuation(source_[start])) {
    advance();
  } else {
    skip_word();
  }
  token.text = source_.substr(start, position_ - start);
  return token;
}

void Lexer::skip_blanks_and_comments() {
  for (bool in_comment = false; position_ < source_.size(); advance()) {
    const char c = source_[position_];
    in_comment = c == ';' || (in_comment && !is_line_break(c));
    if (!in_comment && !is_blank(c)) return;
  }
}

void Lexer::skip_word() {
  bool quoted = false;
  for (bool escaped = false; position_ < source_.size(); advance()) {
    // Strings may hold whole source files.
    if (quoted && !escaped) {
      const std::string_view rest = source_.substr(position_, source_.size() - position_ - 1);
      position_ += std::ranges::find_if(rest, kMattersInString) - rest.begin();
    }
    const char c = source_[position_];
    if (!escaped && !quoted && (is_blank(c) || is_punctuation(c) || c == ';')) return;
    if (!escaped && c == '"') quoted = !quoted;
    escaped = !escaped && c == '\\';
  }
}

void Lexer::advance() {
  if (!ends_line(source_, position_++)) return;
  ++line_;
  line_start_ = position_;
}

std::string quote(std::string_view text) {
  std::string quoted = "'";
  for (const char c : text.substr(0, kLongestQuote)) quoted += c >= ' ' && c <= '~' ? c : '?';
  return quoted + (text.size() > kLongestQuote ? "...'" : "'");
}

void fail(const Token& token, std::string message) {
  throw SyntaxError{token.line, token.column, std::move(message)};
}

void fail_expecting(const Token& found, std::string_view expected) {
  fail(found, "expected " + std::string(expected) + ", found " +
                  (found.is_end() ? "the end of the text" : quote(found.text)));
}

}  // namespace spvet::text
