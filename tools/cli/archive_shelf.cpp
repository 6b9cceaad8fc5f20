#include "tools/cli/archive_shelf.h"

#include <algorithm>

namespace spvet::cli {

ArchiveShelf::ArchiveShelf(const Validate& command, const Config& config,
                           std::span<const Input> inputs)
    : command_(command), config_(config), inputs_(inputs) {
  for (const Input& input : inputs) {
    if (has_module_name(input.path)) continue;
    ++possible_archives_;
    is_used_ = is_used_ || wants_pipelines_of(input);
  }
}

bool ArchiveShelf::wants_pipelines_of(const Input& input) const {
  Settings scratch;
  return command_.takes_pipelines &&
         (command_.link || config_.settings_for(input.path, scratch).devices != nullptr);
}

const ShelvedArchive& ArchiveShelf::add(const Input& input, const input::ArchiveSource& source,
                                        const input::RecordedDevice& device, const Shard& shard,
                                        std::span<const input::EntryPlace> places) {
  const auto number = static_cast<uint32_t>(&input - inputs_.data());
  ShelvedArchive archive{&input, number, device, shard};
  archive.has_pipelines =
      wants_pipelines_of(input) && std::ranges::any_of(places, &input::EntryPlace::is_pipeline);
  // Another archive's pipelines may need them, but the cache has no summaries to give.
  archive.keeps_modules =
      archive.has_pipelines || (possible_archives_ > 1 && command_.cache.empty());
  if (input.facts.kind != platform::FileKind::regular || input.path == platform::kStandardStream) {
    archive.content.resize(source.size);
    source.read(0, archive.content);
  }
  const std::lock_guard lock(mutex_);
  const ShelvedArchive& added = archives_.emplace(number, std::move(archive)).first->second;
  for (const input::EntryPlace& place : places) places_.emplace_back(place).archive = number;
  return added;
}

ShelvedModule& ArchiveShelf::module(uint32_t archive, uint64_t offset, uint32_t owner) {
  const std::lock_guard lock(mutex_);
  return modules_[{offset, archive, owner}];
}

std::vector<const input::EntryPlace*> ArchiveShelf::close() {
  std::vector<const input::EntryPlace*> wanted = index_.emplace(std::move(places_)).pipelines();
  std::erase_if(wanted, [&](const input::EntryPlace* place) {
    const ShelvedArchive& holder = archive(place->archive);
    return !holder.has_pipelines || !is_in_shard(input::hash_name(place->hash), holder.shard);
  });
  return wanted;
}

}  // namespace spvet::cli
