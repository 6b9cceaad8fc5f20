#include "tools/cli/needs_search.h"

#include <algorithm>
#include <iterator>

#include "engine/diagnostics/merge.h"
#include "engine/option_tables.h"
#include "tools/cli/automatic_target.h"
#include "tools/cli/needs_demand.h"

namespace spvet::cli {
namespace {

using device::Key;
using device::Need;
using device::Requirement;
using device::Test;

constexpr Key version_key(uint32_t minor) { return static_cast<Key>(raw(Key::vulkan_1_0) + minor); }

// Stands for a key, or for the version that made an extension part of Vulkan.
const Requirement& requirement_of(Key key) {
  static const auto kAll = [] {
    std::vector<Requirement> all(device::kKeyCount);
    for (uint16_t number = 0; number < device::kKeyCount; ++number) {
      const device::KeyRow& row = row_of(Key{number});
      const bool is_promoted =
          row.kind == device::Kind::extension && row.core_since <= device::kNewestVersion;
      all[number] = {.test = Test::any_of,
                     .keys = {Key{number}, is_promoted ? version_key(row.core_since) : Key::none}};
    }
    return all;
  }();
  return kAll[raw(key)];
}

void set_features(Options& options, bool is_on) {
  for (const Switch& row : kSwitches) {
    if (row.key != Key::none) options.*row.field = is_on;
  }
}

class NeedsSearch {
 public:
  NeedsSearch(Engine& engine, std::string_view module, const Options& options)
      : engine_(engine), module_(module), options_(options) {}

  std::optional<std::vector<Need>> run() {
    const uint32_t oldest = automatic_target(module_).spirv_version;
    for (const Target& target : all_targets()) {
      if (!target.is_vulkan() || target.spirv_version < oldest) continue;
      options_.target = target;
      if (finds_fewest_features()) return with_options();
    }
    return std::nullopt;
  }

 private:
  bool passes() {
    const std::span<const Diagnostic> found = engine_.validate(module_, options_);
    const auto is_error = [](const Diagnostic& one) { return one.level == Level::error; };
    if (std::ranges::any_of(found, is_error)) return false;
    needs_.clear();
    std::ranges::copy_if(engine_.needs(), std::back_inserter(needs_), [&](const Need& need) {
      const Requirement& requirement = *need.requirement;
      // Profiles have no place for shapes.
      return requirement.test != Test::shape &&
             level_of({.rule = requirement.rule, .vuid = requirement.vuid}, options_.levels) !=
                 Level::off;
    });
    return true;
  }

  bool finds_fewest_features() {
    set_features(options_, false);
    if (passes()) return true;
    set_features(options_, true);
    if (!passes()) return false;
    // Of the layouts, the most demanding is listed last.
    std::for_each(std::rbegin(kSwitches), std::rend(kSwitches), [&](const Switch& row) {
      if (row.key == Key::none) return;
      options_.*row.field = false;
      options_.*row.field = !passes();
    });
    return true;
  }

  std::vector<Need> with_options() {
    const auto add = [&](Key key) { needs_.push_back({&requirement_of(key)}); };
    const uint32_t minor = options_.target.api_version % 10;
    add(version_key(minor));
    if (options_.target.spirv_version > vulkan_target(minor, false).spirv_version) {
      add(Key::KHR_spirv_1_4);
    }
    for (const Switch& row : kSwitches) {
      if (row.key != Key::none && options_.*row.field) add(row.key);
    }
    drop_repeats(needs_);
    return std::move(needs_);
  }

  Engine& engine_;
  std::string_view module_;
  Options options_;
  std::vector<Need> needs_;
};

}  // namespace

Options most_able_options(Options options) {
  options.target = vulkan_target(device::kNewestVersion, true);
  set_features(options, true);
  return options;
}

std::optional<std::vector<Need>> find_all_needs(Engine& engine, std::string_view module,
                                                const Options& options) {
  return NeedsSearch(engine, module, options).run();
}

}  // namespace spvet::cli
