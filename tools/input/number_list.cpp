#include "tools/input/number_list.h"

#include <algorithm>
#include <charconv>
#include <cstdint>

#include "engine/grammar/grammar.h"
#include "engine/text/lexer.h"
#include "engine/text/line_ends.h"
#include "tools/input/arrival.h"

namespace spvet::input {
namespace {

constexpr size_t kNone = std::string_view::npos;

// Splits C-like text into runs of name characters and single marks. Blanks and commas separate.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : rest_(text) {}

  // Empty at the end.
  std::string_view take() {
    skip_separators();
    if (rest_.empty()) return rest_;
    size_t size = 1;
    if (is_name_character(rest_[0]) || rest_[0] == '-') {
      while (size < rest_.size() && is_name_character(rest_[size])) ++size;
    }
    const std::string_view token = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return token;
  }

  bool saw_comment() const { return saw_comment_; }

 private:
  void skip_separators() {
    for (;;) {
      rest_.remove_prefix(std::min(rest_.size(), rest_.find_first_not_of(" \t\r\n\v\f,")));
      if (rest_.starts_with("/*")) {
        const size_t end = rest_.find("*/", 2);
        rest_.remove_prefix(end == kNone ? rest_.size() : end + 2);
      } else if (rest_.starts_with("//") || rest_.starts_with('#')) {
        text::take_line(rest_);
      } else {
        return;
      }
      saw_comment_ = true;
    }
  }

  std::string_view rest_;
  bool saw_comment_ = false;
};

std::optional<uint32_t> parse_digits(std::string_view digits, int base) {
  uint32_t value = 0;
  const char* last = digits.data() + digits.size();
  const auto [end, error] = std::from_chars(digits.data(), last, value, base);
  return error == std::errc() && end == last ? std::optional(value) : std::nullopt;
}

size_t hex_prefix(std::string_view token) {
  if (token.starts_with("0x") || token.starts_with("0X")) return 2;
  return token.starts_with('x') || token.starts_with('X') ? 1 : 0;
}

std::string_view without_suffix(std::string_view token) {
  for (const std::string_view suffix : {"u32", "u8", "ul", "UL", "u", "U"}) {
    if (token.ends_with(suffix)) return token.substr(0, token.size() - suffix.size());
  }
  return token;
}

// Languages without unsigned numbers write the high half as negative.
std::optional<uint32_t> parse_literal(std::string_view token, uint32_t highest) {
  token = without_suffix(token);
  const bool is_negative = token.starts_with('-');
  if (is_negative) token.remove_prefix(1);
  const size_t prefix = hex_prefix(token);
  const std::optional<uint32_t> value = parse_digits(token.substr(prefix), prefix == 0 ? 10 : 16);
  if (!value || *value > (is_negative ? highest / 2 + 1 : highest)) return {};
  return is_negative ? -*value & highest : *value;
}

// Each form appends a token's bytes, or returns false.
struct Form {
  bool (*append)(std::string_view token, std::string& bytes);
  bool is_unprefixed_hex;
  const char* expected;
};

bool append_word(std::string_view token, std::string& bytes) {
  const std::optional<uint32_t> word = parse_literal(token, UINT32_MAX);
  if (word) bytes.append(reinterpret_cast<const char*>(&*word), sizeof *word);
  return word.has_value();
}

bool append_byte(std::string_view token, std::string& bytes) {
  const std::optional<uint32_t> byte = parse_literal(token, UINT8_MAX);
  if (byte) bytes += static_cast<char>(*byte);
  return byte.has_value();
}

// Words in this form read as a big-endian module.
bool append_digit_pairs(std::string_view token, std::string& bytes) {
  if (token.size() % 2 != 0) return false;
  for (; !token.empty(); token.remove_prefix(2)) {
    const std::optional<uint32_t> byte = parse_digits(token.substr(0, 2), 16);
    if (!byte) return false;
    bytes += static_cast<char>(*byte);
  }
  return true;
}

constexpr Form kForms[] = {
    {append_digit_pairs, true, "pairs of hex digits"},
    {append_word, false, "a number that fits in 32 bits"},
    {append_byte, false, "a number that fits in a byte"},
};

const Form* form_at(const Scanner& start) {
  for (const Form& form : kForms) {
    Scanner scanner = start;
    std::string bytes;
    for (bool read = true; read && bytes.size() < sizeof kMagicNumber;) {
      const std::string_view token = scanner.take();
      read = !token.empty() && form.append(token, bytes);
    }
    if (!bytes.empty() && is_binary(bytes)) return &form;
  }
  return nullptr;
}

bool opens_list(std::string_view token) { return token == "{" || token == "[" || token == "("; }
bool closes_list(std::string_view token) {
  return token == "}" || token == "]" || token == ")" || token == ";";
}

// Moves to just after the next bracket that a module follows.
const Form* find_bracketed(Scanner& scanner) {
  for (std::string_view token = scanner.take(); !token.empty(); token = scanner.take()) {
    if (!opens_list(token)) continue;
    if (const Form* form = form_at(scanner)) return form;
  }
  return nullptr;
}

text::SyntaxError error_at(std::string_view text, std::string_view token, std::string message) {
  text::SyntaxError error{1, 1, std::move(message)};
  for (size_t at = 0; text.data() + at != token.data(); ++at) {
    ++error.column;
    if (!text::ends_line(text, at)) continue;
    ++error.line;
    error.column = 1;
  }
  return error;
}

}  // namespace

std::optional<NumberList> read_number_list(std::string_view text) {
  Scanner scanner(text);
  const Form* form = form_at(scanner);
  const bool is_bracketed = form == nullptr;
  if (is_bracketed) form = find_bracketed(scanner);
  if (form == nullptr) return {};

  NumberList list;
  bool all_hex = true;
  std::string_view token = scanner.take();
  for (; !token.empty() && !(is_bracketed && closes_list(token)); token = scanner.take()) {
    if (!form->append(token, list.bytes)) {
      list.error = error_at(
          text, token, std::string("expected ") + form->expected + ", found " + text::quote(token));
      break;
    }
    all_hex &=
        form->is_unprefixed_hex || (hex_prefix(token) != 0 && without_suffix(token) == token);
  }
  list.is_bare_hex = all_hex && !is_bracketed && !scanner.saw_comment();
  if (list.error || !is_bracketed) return list;
  if (token.empty()) {
    list.error = error_at(text, token, "the text looks truncated, as the array is never closed");
  } else if (find_bracketed(scanner) != nullptr) {
    list.error =
        error_at(text, scanner.take(), "a second module starts here; give each its own file");
  }
  return list;
}

}  // namespace spvet::input
