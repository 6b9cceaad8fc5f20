// The command line, parsed.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "engine/text/layout.h"
#include "library/platform/files.h"
#include "tools/cli/settings.h"

namespace spvet::cli {

inline constexpr int kAllValid = 0;
inline constexpr int kSomeInvalid = 1;
inline constexpr int kCannotRun = 2;

using platform::kStandardStream;

// Started under this name, the program takes that tool's arguments and gives its output.
inline constexpr std::string_view kKhronosPrefix = "spirv-";

enum class Format : uint8_t { text, jsonl, sarif, junit, github, html, spirv_val };
enum class Color : uint8_t { automatic, always, never };

struct Shard {
  uint32_t index = 0;  // from 0
  uint32_t count = 1;
};

// The settings that the flags give, and those flags in order, to apply over a configuration.
struct Chosen : Settings {
  std::vector<Choice> choices;
  std::string source_folder;  // of --source-root
};

struct Excluded {
  std::string pattern;
  std::string folder;  // where it starts; empty for a flag's
};

// What holds for a whole run, by a flag or by the configuration.
struct RunChoices {
  std::string report_file;  // empty for the format's own stream
  std::string baseline;
  std::string new_baseline;
  std::string baseline_root;
  std::vector<Excluded> excluded;
  std::vector<std::string> extensions;  // in lower case, with the dot
  Format format = Format::text;
  bool states_format = false;
  bool embedded = false;

  bool has_baseline() const { return !baseline.empty() || !new_baseline.empty(); }
};

// NOLINTNEXTLINE(misc-multiple-inheritance): both are plain data
struct Validate : Chosen, RunChoices {
  std::vector<std::string> paths;
  std::string config;
  std::string cache;
  std::string output;  // of `needs`
  bool reports_unreadable = false;
  bool partial = false;
  Color color = Color::automatic;
  bool quiet = false;
  bool fail_fast = false;
  bool takes_pipelines = false;  // `needs` and spirv-val do not
  bool link = false;
  uint32_t max_errors = 0;  // of each module or pipeline; 0 for all
  Shard shard;
  uint32_t jobs = 0;  // 0 for one per processor
  uint32_t max_file_size = platform::kLargestFile;

  bool is_partial() const { return partial || shard.count > 1; }
};

enum class NeedsForm : uint8_t { text, jsonl, profile };

// Modules that no device runs are reported as in validation.
struct FindNeeds : Validate {
  NeedsForm form = NeedsForm::text;
};

// So are invalid modules here.
struct Reflect : Validate {};

struct DrawCfg : Chosen {
  std::string input = kStandardStream;
  std::string output = kStandardStream;
  std::string function;
  std::string config;
};

struct Assemble {
  std::string input = kStandardStream;
  std::string output = "out.spv";
  std::optional<Target> target;
  bool preserve_numeric_ids = false;
  bool stands_in = false;  // for spirv-as
};

struct Disassemble {
  std::string input = kStandardStream;
  std::string output = kStandardStream;
  bool raw_ids = false;
  text::Layout layout;
  bool refuses_color = false;
  bool stands_in = false;  // for spirv-dis
};

struct Transform : Chosen {
  std::string input;
  std::string output;
  uint64_t seed = 0;
  uint32_t count = 100;
  std::vector<std::string> only;
  std::string record;
  std::string replay;
  std::string shrink;
};

struct Explain {
  std::vector<const Rule*> rules;
};

enum class RulesForm : uint8_t { text, jsonl };

struct ListRules {
  RulesForm form = RulesForm::text;
  bool markdown = false;
};

struct ShowVersion {};

// Help or a usage error has been printed.
struct Exit {
  int status;
};

using Command = std::variant<Validate, FindNeeds, Reflect, DrawCfg, Assemble, Disassemble,
                             Transform, Explain, ListRules, ShowVersion, Exit>;

// For flags and the configuration. Both throw BadValue.
Format parse_format(const std::string& name);
void add_extensions(RunChoices& command, const std::string& list);

// Without the program's name.
Command parse_arguments(std::vector<std::string> arguments);
// For the program under the name of one of Khronos' tools. Throws if it stands in for no such tool.
Command parse_stand_in_arguments(const std::string& name, std::vector<std::string> arguments);

}  // namespace spvet::cli
