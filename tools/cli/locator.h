// Finds an instruction's file, line and source text.
#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "engine/text/id_name.h"
#include "engine/text/source_map.h"
#include "tools/cli/report.h"

namespace spvet::cli {

class SourceRoot;

// How a module came, besides its words.
struct Origin {
  std::string_view path;
  bool is_in_archive = false;
  bool identifies = false;  // as in its settings
  const SourceRoot* root = nullptr;
  // Of assembly.
  std::string_view text;
  std::span<const uint32_t> instruction_lines;
  std::span<const text::IdName> names;
};

class Locator {
 public:
  Locator(std::span<const uint32_t> words, const Origin& origin);

  // Neither gives a line that is known not to declare the struct or the member that is meant.
  std::optional<Source> of_instruction(uint32_t number);
  std::optional<Source> of_member(uint32_t struct_id, uint32_t member);
  // A place in the origin's own text.
  Source in_text(uint32_t line, uint32_t column) const;

 private:
  static constexpr uint64_t kMostSourceBytes = 16 << 20;
  static constexpr uint32_t kWholeStruct = UINT32_MAX;

  std::optional<Source> of_struct(uint32_t struct_id, const text::SourcePlace& place);
  std::optional<Source> resolve(const text::SourcePlace& place);
  std::optional<std::string_view> line_at(const text::SourcePlace& place);
  const std::optional<std::string>& path_in_root(uint32_t file);
  void load(uint32_t file);
  std::string_view name_of(uint32_t struct_id, uint32_t member);

  const Origin& origin_;
  text::SourceMap map_;
  std::vector<std::string_view> text_lines_;
  std::set<uint32_t> looked_for_;
  std::map<uint32_t, std::optional<std::string>> paths_in_root_;
  std::optional<std::map<std::pair<uint32_t, uint32_t>, std::string_view>> names_;
  uint64_t bytes_left_ = kMostSourceBytes;
};

}  // namespace spvet::cli
