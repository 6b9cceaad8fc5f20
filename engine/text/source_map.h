// Where in the source each instruction comes from, by OpLine or by debug info.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <utility>
#include <vector>

#include "engine/text/source_files.h"

namespace spvet::text {

struct SourcePlace {
  uint32_t file = 0;
  uint32_t line = 0;    // 0 if there is no place
  uint32_t column = 0;  // 0 if it is not known

  bool exists() const { return line != 0; }
};

// Takes any words in host byte order, valid or not. They must outlive it.
class SourceMap {
 public:
  explicit SourceMap(std::span<const uint32_t> words);

  // Counted from 1.
  SourcePlace of_instruction(uint32_t number) const;
  SourcePlace of_member(uint32_t struct_id, uint32_t member) const;

  SourceFiles files;

 private:
  class Builder;

  std::vector<SourcePlace> instructions_;
  // Debug info describes a struct under its name. Each list holds one description's members.
  std::vector<std::vector<SourcePlace>> member_lists_;
  std::map<uint32_t, size_t> member_list_of_struct_;
};

}  // namespace spvet::text
