// The command line, parsed.
#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "engine/options.h"

namespace spvet::cli {

inline constexpr int kAllValid = 0;
inline constexpr int kSomeInvalid = 1;
inline constexpr int kCannotRun = 2;

// The path that stands for standard input or output.
inline constexpr const char* kStandardStream = "-";

enum class Format : uint8_t { text, jsonl };

struct Validate {
  std::vector<std::string> paths;
  Options options;  // without the levels
  std::vector<LevelOverride> levels;
  Format format = Format::text;
  uint32_t jobs = 0;  // 0 for one per processor

  Options options_with_levels() const {
    Options all = options;
    all.levels = levels;
    return all;
  }
};

struct Assemble {
  std::string input = kStandardStream;
  std::string output = "out.spv";
  Target target;
  bool preserve_numeric_ids = false;
};

struct Disassemble {
  std::string input = kStandardStream;
  std::string output = kStandardStream;
  bool raw_ids = false;
};

struct Transform {
  std::string input;
  std::string output;
  Options options;  // without the levels
  std::vector<LevelOverride> levels;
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

// Help, the version or a usage error has been printed.
struct Exit {
  int status;
};

using Command = std::variant<Validate, Assemble, Disassemble, Transform, Explain, ListRules, Exit>;

// Without the program's name.
Command parse_arguments(std::vector<std::string> arguments);

const char* group_name(Group group);

}  // namespace spvet::cli
