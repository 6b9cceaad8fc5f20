// The source files that a module names, and their text line by line.
#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace spvet::text {

class SourceFiles {
 public:
  // The file's number. The name must outlive this.
  uint32_t add(std::string_view name);
  std::string_view name(uint32_t file) const { return files_[file].name; }

  // Lines are numbered as a compiler does, following `#line`. A file's first text counts.
  void set_text(uint32_t file, std::string text);
  bool has_text(uint32_t file) const { return files_[file].has_text; }
  // Without its line end.
  std::optional<std::string_view> line(uint32_t file, uint32_t number) const;

 private:
  struct File {
    std::string_view name;
    bool has_text = false;
  };

  // Lines with consecutive numbers. A later run replaces what it overlaps.
  struct Run {
    uint64_t end;  // the key after its last line's
    size_t first_line;
  };

  void add_run(uint64_t key, size_t first_line);

  std::vector<File> files_;
  std::map<std::string_view, uint32_t> numbers_;
  std::deque<std::string> texts_;
  std::deque<const char*> line_starts_;  // of every text, and then its end
  std::map<uint64_t, Run> runs_;         // by file and first number
};

}  // namespace spvet::text
