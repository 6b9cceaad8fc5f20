#include "tools/input/fossilize_gatherer.h"

#include <algorithm>
#include <set>

namespace spvet::input {
namespace {

constexpr uint32_t kShaderSubsets = kPreRasterizationSubset | kFragmentShaderSubset;
// What even the least entry takes once it is unpacked and kept.
constexpr size_t kBytesPerUnpacked = 256;

std::string part_name(EntryTag tag, uint64_t hash) {
  const char* kind = tag == EntryTag::set_layout        ? "set layout "
                     : tag == EntryTag::pipeline_layout ? "layout "
                     : tag == EntryTag::module          ? "module "
                                                        : "library ";
  return kind + hash_name(hash);
}

pipeline::Kind kind_of(EntryTag tag) {
  if (tag == EntryTag::graphics_pipeline) return pipeline::Kind::graphics;
  return tag == EntryTag::compute_pipeline ? pipeline::Kind::compute : pipeline::Kind::ray_tracing;
}

}  // namespace

const EntryPlace& PipelineGatherer::find(EntryTag tag, uint64_t hash,
                                         const EntryPlace& user) const {
  if (const EntryPlace* place = index_.find(tag, hash, user.archive)) return *place;
  throw PipelineSkipped("no archive holds its " + part_name(tag, hash));
}

template <class Recorded>
const Recorded& PipelineGatherer::load(const EntryPlace& place) {
  auto known = recent_.find(&place);
  if (known == recent_.end()) {
    const ArchiveEntry entry = read_(place);
    const auto unpack = [&]() -> Unpacked {
      const size_t bytes = entry.payload_size();
      try {
        if (place.tag == EntryTag::set_layout) return {unpack_set(entry), bytes};
        if (place.tag == EntryTag::pipeline_layout) return {unpack_layout(entry), bytes};
        return {unpack_pipeline(entry, place.tag), bytes};
      } catch (const ArchiveError& error) {
        return {error, 0};
      }
    };
    known = recent_.emplace(&place, unpack()).first;
    recent_bytes_ += known->second.bytes + kBytesPerUnpacked;
  }
  if (const auto* damage = std::get_if<ArchiveError>(&known->second.state)) {
    if (&place == root_) throw ArchiveError(*damage);
    throw ArchiveError("in its " + part_name(place.tag, place.hash) + ", " + damage->what());
  }
  gathered_bytes_ += known->second.bytes;
  if (gathered_bytes_ > kMostGatheredBytes) {
    throw PipelineSkipped("its libraries and layouts exceed the limit of " +
                          std::to_string(kMostGatheredBytes >> 20) + " MiB");
  }
  return std::get<Recorded>(known->second.state);
}

// The pipeline itself comes first, and each library once.
std::vector<PipelineGatherer::Part> PipelineGatherer::find_parts() {
  std::vector<Part> parts{{root_, &load<RecordedPipeline>(*root_)}};
  std::set<uint64_t> linked;
  uint32_t stated = 0;
  for (size_t next = 0; next < parts.size(); ++next) {
    const Part part = parts[next];
    stated |= part.recorded->subsets.value_or(0);
    for (const uint64_t hash : part.recorded->libraries) {
      if (hash == root_->hash) throw ArchiveError("it is among its own libraries");
      if (!linked.insert(hash).second) continue;
      if (part.depth == kDeepestLibrary) {
        throw PipelineSkipped("its libraries nest deeper than the limit of " +
                              std::to_string(kDeepestLibrary));
      }
      const EntryPlace& place = find(root_->tag, hash, *part.place);
      parts.push_back({&place, &load<RecordedPipeline>(place), part.depth + 1});
    }
  }
  // One that states no subsets has all but those that another gives.
  for (Part& part : parts) part.subsets = part.recorded->subsets.value_or(~stated);
  return parts;
}

void PipelineGatherer::add_stages(std::span<const Part> parts, GatheredPipeline& gathered) const {
  const bool discards = std::ranges::any_of(parts, [](const Part& part) {
    return (part.subsets & kPreRasterizationSubset) != 0 && part.recorded->discards;
  });
  for (const Part& part : parts) {
    for (const RecordedStage& stage : part.recorded->stages) {
      const bool is_fragment = stage.description.bit == pipeline::kFragment;
      const uint32_t subset = is_fragment ? kFragmentShaderSubset : kPreRasterizationSubset;
      if ((part.subsets & subset) == 0 || (is_fragment && discards)) continue;
      gathered.modules.push_back(&find(EntryTag::module, stage.module, *part.place));
      gathered.description.stages.push_back(stage.description);
    }
  }
}

// Each set comes from the first layout in which it has bindings, since a library may leave out
// those of other libraries. So do the push constants.
std::optional<LayoutDescription> PipelineGatherer::join_layouts(std::span<const Part> parts) {
  std::optional<LayoutDescription> joined;
  std::vector<const RecordedSet*> sets;
  std::set<const EntryPlace*> joined_places;
  for (const Part& part : parts) {
    const bool has_layout =
        (part.subsets & kShaderSubsets) != 0 || !part.recorded->libraries.empty();
    if (!has_layout || part.recorded->layout == kNullHash) continue;
    const EntryPlace& place = find(EntryTag::pipeline_layout, part.recorded->layout, *part.place);
    if (!joined_places.insert(&place).second) continue;
    const auto& layout = load<RecordedLayout>(place);
    if (!joined || joined->push_ranges.empty()) joined = {.push_ranges = layout.push_ranges};
    sets.resize(std::max(sets.size(), layout.sets.size()));
    for (size_t number = 0; number < layout.sets.size(); ++number) {
      if (sets[number] != nullptr || layout.sets[number] == kNullHash) continue;
      const auto& set = load<RecordedSet>(find(EntryTag::set_layout, layout.sets[number], place));
      if (!set.bindings.empty()) sets[number] = &set;
    }
  }
  if (!joined) return {};
  for (const RecordedSet* set : sets) {
    const uint32_t number = joined->set_count++;
    if (set == nullptr) continue;
    for (const pipeline::Binding& binding : set->bindings)
      joined->bindings.emplace_back(binding).set = number;
  }
  return joined;
}

GatheredPipeline PipelineGatherer::gather(const EntryPlace& place) {
  if (recent_bytes_ > 2 * kMostGatheredBytes) {
    recent_.clear();
    recent_bytes_ = 0;
  }
  root_ = &place;
  gathered_bytes_ = 0;
  const std::vector<Part> parts = find_parts();
  GatheredPipeline gathered{
      .description = {.kind = kind_of(place.tag),
                      .is_library = parts[0].recorded->is_library,
                      .uses_heap = std::ranges::any_of(
                          parts, [](const Part& part) { return part.recorded->uses_heap; })}};
  add_stages(parts, gathered);
  if (!gathered.description.uses_heap) gathered.description.layout = join_layouts(parts);

  const bool has_mesh = std::ranges::count(gathered.description.stages, uint32_t{pipeline::kMesh},
                                           &StageDescription::bit) != 0;
  for (const Part& part : parts) {
    if (has_mesh || (part.subsets & kVertexInputSubset) == 0) continue;
    if (part.recorded->attributes) gathered.description.attributes = part.recorded->attributes;
    if (part.recorded->topology) gathered.description.topology = part.recorded->topology;
  }
  return gathered;
}

}  // namespace spvet::input
