// Stored summaries, and pipelines that are made of whatever they hold.
#include <spvet/spvet.h>

#include <algorithm>
#include <memory>

#include "library/core/blob.h"
#include "library/core/internal/engine.h"
#include "tests/fuzz/targets.h"
#include "tests/support/corpus.h"

namespace spvet::fuzz {
namespace {

using OwnedSummary = std::unique_ptr<spvet_summary, decltype(&spvet_summary_destroy)>;

constexpr size_t kMostStages = 8;
constexpr size_t kMostBindings = 16;  // of one stage

// Null if it is refused.
OwnedSummary imported(std::string_view blob) {
  spvet_summary* made = nullptr;
  const spvet_status status = spvet_summary_import(blob.data(), blob.size(), nullptr, &made);
  require((status == SPVET_OK) == (made != nullptr), "there is a summary or an error");
  return {made, spvet_summary_destroy};
}

std::string stored(const spvet_summary* summary) {
  size_t size = 0;
  spvet_summary_export(summary, nullptr, &size);
  std::string blob(size, '\0');
  require(spvet_summary_export(summary, blob.data(), &size) == SPVET_OK && size == blob.size(),
          "a summary knows the size of its blob");
  return blob;
}

// In the frame that a forger would give them.
std::string framed(std::string_view words) {
  constexpr api::BlobFormat kFormat{{'S', 'P', 'V', 'E', 'T', 'S', 'M', '\n'}, 1, sizeof(uint32_t)};
  const size_t count = words.size() / sizeof(uint32_t);
  std::string blob(kFormat.size_for(count), '\0');
  words.copy(&blob[api::BlobFormat::kHeaderSize], count * sizeof(uint32_t));
  kFormat.seal(blob.data(), count);
  return blob;
}

// Of the module, or empty if it has none.
std::string stored_summary_of(spvet_validator& validator, std::span<const std::byte> module) {
  spvet_summarize(&validator, module.data(), module.size(), nullptr);
  spvet_summary* made = nullptr;
  if (spvet_summary_create(&validator, nullptr, &made) != SPVET_OK) return {};
  return stored(OwnedSummary(made, spvet_summary_destroy).get());
}

OwnedSummary example(const std::string& name) {
  const std::string module = test::read_text(SPVET_SOURCE_DIR "/corpus/examples/" + name);
  return imported(stored_summary_of(*api::create_validator({}), std::as_bytes(std::span(module))));
}

void check_every_way(spvet_pipeline pipeline, std::span<const spvet_stage> stages) {
  static const test::CaseDevice device({"vulkan1.3"});
  static constexpr LevelOverride kPedantic{.group = Group::pedantic};
  static const api::ValidatorHandle validators[] = {
      api::create_validator({}),
      api::create_validator({.levels = {&kPedantic, 1}, .devices = device.as_list()})};
  pipeline.stages = stages.data();
  pipeline.stage_count = stages.size();
  for (const api::ValidatorHandle& validator : validators) {
    const spvet_result result = spvet_check_pipeline(validator.get(), &pipeline);
    const size_t count = spvet_diagnostic_count(validator.get());
    require(result == (count == 0 ? SPVET_VALID : SPVET_INVALID), "the verdict is the findings'");
    for (const pipeline::Finding& finding : validator->findings) {
      const std::string text =
          std::string(finding.message) + (finding.there_note != nullptr ? finding.there_note : "");
      require(is_printable(text), "a finding is printable");
      for (const uint32_t stage : {finding.here.stage, finding.there.stage})
        require(stage == SPVET_NO_STAGE || stage < stages.size(), "a finding names a stage");
    }
  }
}

// Its entry points together, and each between two sound stages, without and with state.
void check_pipelines_of(const spvet_summary* summary) {
  static const OwnedSummary vertex = example("mesh.vert.spv");
  static const OwnedSummary fragment = example("lit.frag.spv");
  std::vector<std::string> names(std::min(spvet_summary_entry_count(summary), kMostStages));
  std::vector<spvet_stage> stages;
  std::vector<spvet_binding> bindings;
  std::vector<spvet_push_range> ranges;
  for (uint32_t index = 0; index < names.size(); ++index) {
    spvet_entry_point entry{.struct_size = sizeof entry};
    require(spvet_summary_get_entry(summary, index, &entry) == SPVET_OK, "an entry point is read");
    names[index].assign(entry.name, entry.name_size);
    const auto choice = static_cast<uint32_t>(entry.name_size);
    stages.push_back({summary, names[index].c_str(), entry.stage, choice % 4, choice / 4 % 2 * 32});
    if (entry.push_range.size != 0) ranges.push_back({entry.stage, 0, entry.push_range.size});
    for (size_t number = 0; number < std::min(entry.binding_count, kMostBindings); ++number)
      spvet_summary_get_binding(summary, index, number, &bindings.emplace_back());
  }
  // A vec4 of floats, a dvec4 and a uint.
  static constexpr spvet_attribute kAttributes[] = {{0, 109}, {1, 121}, {3, 98}};
  const spvet_pipeline states[] = {
      {.struct_size = sizeof(spvet_pipeline)},
      {.struct_size = sizeof(spvet_pipeline), .kind = SPVET_KIND_SHADER_OBJECTS},
      {.struct_size = sizeof(spvet_pipeline),
       .flags =
           SPVET_PIPELINE_HAS_LAYOUT | SPVET_PIPELINE_HAS_ATTRIBUTES | SPVET_PIPELINE_HAS_TOPOLOGY,
       .bindings = bindings.data(),
       .binding_count = bindings.size(),
       .push_ranges = ranges.data(),
       .push_range_count = ranges.size(),
       .attributes = kAttributes,
       .attribute_count = std::size(kAttributes)}};
  for (const spvet_pipeline& state : states) {
    check_every_way(state, stages);
    for (const spvet_stage& stage : stages) {
      const spvet_stage three[] = {stage, {vertex.get()}, {fragment.get()}};
      check_every_way(state, {&stage, 1});
      check_every_way(state, three);
    }
  }
}

void import_summary(std::string_view input) {
  const size_t frame = api::BlobFormat::kFrameSize;
  const std::string forged = framed(
      input.size() < frame ? "" : input.substr(api::BlobFormat::kHeaderSize, input.size() - frame));
  require(imported(input) == nullptr || input == forged, "only a whole blob is imported");
  const OwnedSummary summary = imported(forged);
  if (summary == nullptr) return;
  require(stored(summary.get()) == forged, "a blob is stored as it came");
  check_pipelines_of(summary.get());
}

std::vector<std::string> stored_summaries() {
  const api::ValidatorHandle validator = api::create_validator({});
  std::vector<std::string> all;
  for (const test::Case& one : test::all_cases()) {
    if (one.pipelines.empty()) continue;
    api::set_options(*validator, one.command.options_with_levels());
    all.push_back(stored_summary_of(*validator, one.bytes()));
  }
  api::set_options(*validator, {});
  for (const auto& path : test::files_under("corpus", ".spv")) {
    const std::string module = test::read_text(path);
    all.push_back(stored_summary_of(*validator, std::as_bytes(std::span(module))));
  }
  return all;
}

}  // namespace

void use_summary(std::span<const uint32_t> words) {
  const OwnedSummary summary = imported(framed(bytes_of(words)));
  require(summary != nullptr, "a module's summary can be stored");
  check_pipelines_of(summary.get());
}

const FuzzTarget kSummary{"summary", import_summary, stored_summaries};

}  // namespace spvet::fuzz
