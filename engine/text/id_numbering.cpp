#include "engine/text/id_numbering.h"

#include <algorithm>

#include "engine/text/lexer.h"
#include "engine/text/number_parser.h"

namespace spvet::text {

void IdNumbering::preserve_numeric_names(std::string_view source) {
  for (Lexer lexer(source); !lexer.peek().is_end();) {
    const Token token = lexer.take();
    if (!token.is_id()) continue;
    const std::string_view name = token.text.substr(1);
    const ParsedNumber parsed = parse_number(name, kUint32);
    if (!parsed.ok()) continue;
    const auto id = static_cast<uint32_t>(parsed.bits);
    numbers_.try_emplace(name, id);
    preserved_.insert(id);
  }
}

uint32_t IdNumbering::number(std::string_view name) {
  const auto [row, is_new] = numbers_.try_emplace(name);
  if (is_new) {
    while (preserved_.contains(next_)) ++next_;
    row->second = next_++;
  }
  bound_ = std::max(bound_, row->second + 1);
  return row->second;
}

std::vector<IdName> IdNumbering::names() const {
  std::vector<IdName> all;
  all.reserve(numbers_.size());
  for (const auto& [name, id] : numbers_) all.push_back({id, std::string(name)});
  return all;
}

}  // namespace spvet::text
