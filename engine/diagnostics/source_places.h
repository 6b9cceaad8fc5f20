// Where in the source each instruction comes from, by OpLine or by debug info.
#pragma once

#include <cstdint>
#include <span>

#include "engine/diagnostics/debug_reader.h"

namespace spvet {

struct SourcePlace {
  uint32_t file = 0;    // the id of its name
  uint32_t line = 0;    // 0 if there is no place
  uint32_t column = 0;  // 0 if it is not known

  bool exists() const { return line != 0; }
};

// Takes any words in host byte order, valid or not. They must outlive it.
class SourcePlaces {
 public:
  SourcePlaces(std::span<const uint32_t> words, Arena& arena);

  // Counted from 1.
  SourcePlace of_instruction(uint32_t number) const;
  SourcePlace of_member(uint32_t struct_id, uint32_t member) const;
  // Of the first member that holds the array.
  SourcePlace of_array(uint32_t array_id) const;

  const DebugReader reader;

 private:
  class Builder;

  std::span<SourcePlace> instructions_;
  // Debug info describes a struct under its name. Each list holds one description's members.
  Vec<std::span<const SourcePlace>> member_lists_;
  SparseMap member_list_of_struct_;  // its index plus one
  Vec<SourcePlace> holders_;
  SparseMap holder_of_array_;  // likewise
};

}  // namespace spvet
