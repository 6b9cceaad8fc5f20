// Where the entries of a run's archives are.
#pragma once

#include <string>
#include <vector>

#include "tools/input/fossilize.h"

namespace spvet::input {

// As Fossilize writes it.
std::string hash_name(uint64_t hash);

class ArchiveIndex {
 public:
  // In any order. Of two with one archive, tag and hash, the one at the lower offset counts.
  explicit ArchiveIndex(std::vector<EntryPlace> places);
  ArchiveIndex(const ArchiveIndex&) = delete;
  ArchiveIndex& operator=(const ArchiveIndex&) = delete;
  ~ArchiveIndex() = default;

  // In the given archive, or else in the first that has it. Null if none has.
  const EntryPlace* find(EntryTag tag, uint64_t hash, uint32_t archive) const;
  // By archive, then by offset.
  std::vector<const EntryPlace*> pipelines() const;

 private:
  std::vector<EntryPlace> places_;
};

}  // namespace spvet::input
