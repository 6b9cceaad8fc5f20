// The command line, parsed.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "library/platform/files.h"
#include "tools/cli/settings.h"

namespace spvet::cli {

inline constexpr int kAllValid = 0;
inline constexpr int kSomeInvalid = 1;
inline constexpr int kCannotRun = 2;

using platform::kStandardStream;

// Started under this name, the program takes that tool's arguments and gives its output.
inline constexpr const char* kSpirvVal = "spirv-val";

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

struct Validate : Chosen {
  std::vector<std::string> paths;
  std::string config;
  std::string cache;
  std::string output;  // of `needs`
  Format format = Format::text;
  Color color = Color::automatic;
  bool quiet = false;
  bool fail_fast = false;
  bool takes_pipelines = false;  // `needs` and spirv-val do not
  bool link = false;
  uint32_t max_errors = 0;  // of each module or pipeline; 0 for all
  Shard shard;
  uint32_t jobs = 0;  // 0 for one per processor
  uint32_t max_file_size = platform::kLargestFile;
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
};

struct Disassemble {
  std::string input = kStandardStream;
  std::string output = kStandardStream;
  bool raw_ids = false;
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

struct ListRules {
  bool markdown = false;
};

struct ShowVersion {};

// Help or a usage error has been printed.
struct Exit {
  int status;
};

using Command = std::variant<Validate, FindNeeds, Reflect, DrawCfg, Assemble, Disassemble,
                             Transform, Explain, ListRules, ShowVersion, Exit>;

// Without the program's name.
Command parse_arguments(std::vector<std::string> arguments);
Command parse_spirv_val_arguments(std::vector<std::string> arguments);

}  // namespace spvet::cli
