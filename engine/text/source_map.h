// An instruction's place in the source, with the text that the module holds of its files.
#pragma once

#include <cstdint>
#include <map>
#include <span>

#include "engine/diagnostics/source_places.h"
#include "engine/text/source_files.h"

namespace spvet::text {

// Here, its file is a number of `files`.
using spvet::SourcePlace;

// Takes any words in host byte order, valid or not. They must outlive it.
class SourceMap {
 public:
  explicit SourceMap(std::span<const uint32_t> words);

  // Counted from 1.
  SourcePlace of_instruction(uint32_t number) const;
  SourcePlace of_member(uint32_t struct_id, uint32_t member) const;
  const DebugReader& reader() const { return places_->reader; }

  SourceFiles files;

 private:
  void read_texts();
  SourcePlace with_file_number(SourcePlace place) const;

  Heap heap_{system_allocator()};
  Arena arena_{heap_};
  const SourcePlaces* places_ = nullptr;
  std::map<uint32_t, uint32_t> file_of_string_;
};

}  // namespace spvet::text
