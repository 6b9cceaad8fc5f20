#include "tools/input/fossilize_index.h"

#include <algorithm>
#include <cinttypes>
#include <cstdio>
#include <tuple>

namespace spvet::input {
namespace {

auto identity_of(const EntryPlace& place) {
  return std::tuple(place.tag, place.hash, place.archive);
}

}  // namespace

std::string hash_name(uint64_t hash) {
  char name[17];
  std::snprintf(name, sizeof name, "%016" PRIx64, hash);
  return name;
}

ArchiveIndex::ArchiveIndex(std::vector<EntryPlace> places) : places_(std::move(places)) {
  std::ranges::sort(places_, {}, [](const EntryPlace& place) {
    return std::pair(identity_of(place), place.offset);
  });
  const auto repeats = [](const EntryPlace& a, const EntryPlace& b) {
    return identity_of(a) == identity_of(b);
  };
  places_.erase(std::unique(places_.begin(), places_.end(), repeats), places_.end());
}

std::vector<const EntryPlace*> ArchiveIndex::pipelines() const {
  std::vector<const EntryPlace*> all;
  for (const EntryPlace& place : places_) {
    if (place.is_pipeline()) all.push_back(&place);
  }
  std::ranges::sort(
      all, {}, [](const EntryPlace* place) { return std::pair(place->archive, place->offset); });
  return all;
}

const EntryPlace* ArchiveIndex::find(EntryTag tag, uint64_t hash, uint32_t archive) const {
  const auto first_from = [&](uint32_t lowest) -> const EntryPlace* {
    const auto found =
        std::ranges::lower_bound(places_, std::tuple(tag, hash, lowest), {}, identity_of);
    return found != places_.end() && found->tag == tag && found->hash == hash ? &*found : nullptr;
  };
  const EntryPlace* own = first_from(archive);
  return own != nullptr && own->archive == archive ? own : first_from(0);
}

}  // namespace spvet::input
