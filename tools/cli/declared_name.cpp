#include "tools/cli/declared_name.h"

#include <algorithm>
#include <cctype>

namespace spvet::cli {
namespace {

bool is_word_byte(char byte) {
  return std::isalnum(byte & 0xFF) != 0 || byte == '_' || (byte & 0x80) != 0;
}

// A word, a comment or one other character.
std::string_view first_token(std::string_view text) {
  if (text.starts_with("//")) return text;
  if (text.starts_with("/*")) return text.substr(0, std::min(text.find("*/", 2), text.size()) + 2);
  const size_t length = std::ranges::find_if_not(text, is_word_byte) - text.begin();
  return text.substr(0, std::max<size_t>(length, 1));
}

bool starts_with_operator(std::string_view text) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t")));
  return text.find_first_of("=.(+-*") == 0;
}

}  // namespace

size_t find_declared(std::string_view line, std::string_view name, size_t start) {
  int depth = 0;  // of parentheses, as in `layout(offset = 4)`
  bool is_in_expression = false;
  for (size_t at = 0; at < line.size();) {
    const std::string_view token = first_token(line.substr(at));
    if (token == "(") ++depth;
    if (token == ")") --depth;
    if (depth == 0 && (token == "=" || token == "." || token == "return")) is_in_expression = true;
    if (token == ";" || token == "{") is_in_expression = false;
    if (token == name && at >= start && depth == 0 && !is_in_expression &&
        !starts_with_operator(line.substr(at + token.size()))) {
      return at;
    }
    at += token.size();
  }
  return std::string_view::npos;
}

}  // namespace spvet::cli
