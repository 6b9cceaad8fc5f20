// Finds an instruction's file, line and source text.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "engine/text/id_name.h"
#include "engine/text/source_map.h"
#include "tools/cli/report.h"

namespace spvet::cli {

// How a module came, besides its words.
struct Origin {
  std::string_view path;
  bool is_in_archive = false;
  bool identifies = false;  // as in its settings
  // Of assembly.
  std::string_view text;
  std::span<const uint32_t> instruction_lines;
  std::span<const text::IdName> names;
};

class Locator {
 public:
  Locator(std::span<const uint32_t> words, const Origin& origin);

  std::optional<Source> of_instruction(uint32_t number);
  std::optional<Source> of_member(uint32_t struct_id, uint32_t member);
  // A place in the origin's own text.
  Source in_text(uint32_t line, uint32_t column) const;

 private:
  static constexpr uint64_t kMostSourceBytes = 16 << 20;

  std::optional<Source> resolve(const text::SourcePlace& place);
  void load(uint32_t file);

  const Origin& origin_;
  text::SourceMap map_;
  std::vector<std::string_view> text_lines_;
  std::set<uint32_t> looked_for_;
  uint64_t bytes_left_ = kMostSourceBytes;
};

}  // namespace spvet::cli
