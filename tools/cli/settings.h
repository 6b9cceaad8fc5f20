// The choices that can differ from one module to the next. Each is a flag and a configuration key.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "engine/option_tables.h"

namespace spvet::cli {

enum class TargetChoice : uint8_t { unstated, stated, automatic };

// A value for specialization constants, as given. Each module has its own types to read it by.
struct Assignment {
  std::string key;  // a name, or the id in decimal
  std::optional<uint32_t> spec_id;
  std::string value;
  bool is_true = false;
  // As in a pipeline's data: an integer also takes a boolean, or the bits of a negative number.
  bool is_of_a_stage = false;
};

struct DeviceSet;
class SourceRoot;

struct Settings {
  Options options;  // without the levels
  std::vector<LevelOverride> levels{{.level = Level::warning, .group = Group::strict},
                                    {.level = Level::warning, .group = Group::suspicious}};
  TargetChoice target_choice = TargetChoice::unstated;
  std::vector<bool Options::*> stated_switches;  // on or off
  std::vector<Assignment> assignments;
  const DeviceSet* devices = nullptr;  // a Config loads them
  bool identifies = false;             // findings get the words that their fingerprints are made of
  // For a baseline: a known error must not keep the checks of devices and pipelines from running.
  bool looks_past_errors = false;
  const SourceRoot* source_root = nullptr;

  // Whether a switch must stay off, even if a device has its feature.
  bool rules_out(bool Options::*option) const;

  Options options_with_levels() const {
    Options all = options;
    all.levels = levels;
    add_implied_switches(all);
    return all;
  }
};

// Says what is wrong with a value.
struct BadValue : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct Setting {
  const char* name;         // without the dashes
  const char* placeholder;  // null for a switch, whose value is "true" or "false"
  const char* group;
  const char* help;
  std::function<void(Settings&, const std::string& value)> apply;
  bool describes_device = false;
};

inline constexpr std::string_view kDeviceSetting = "device";
inline constexpr std::string_view kSpecializeSetting = "specialize";

std::span<const Setting> all_settings();

struct Choice {
  const Setting* setting;
  std::string value;
};

// All of these throw BadValue.
Assignment parse_assignment(std::string_view text);
Target parse_target(const std::string& name);
uint32_t parse_number(std::string_view text, uint32_t lowest = 0, uint32_t highest = UINT32_MAX);
// The rule with that code, or those that report that VUID.
std::vector<const Rule*> parse_rules(const std::string& name);

}  // namespace spvet::cli
