// The result for one module or pipeline, and the forms in which it is written.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "engine/device/needs.h"
#include "engine/diagnostics/rule.h"

namespace spvet::cli {

struct DeviceSet;

inline uint32_t characters_in(std::string_view utf8) {
  uint32_t count = 0;
  for (const char byte : utf8) count += (byte & 0xC0) != 0x80 ? 1 : 0;
  return count;
}

// Names and source text are as the input has them: each form escapes them in its own way.
struct Source {
  std::string file;
  uint32_t line = 0;
  uint32_t column = 0;  // 0 if it is not known
  std::optional<std::string> text;
  bool is_assembly = false;
  bool is_in_root = false;    // `file` is then relative to --source-root
  bool is_shortened = false;  // the line is longer than `text`
  uint32_t character = 0;     // `column` counts bytes, and this characters; 0 if it is not known

  // Failing a known column, where the line's text starts.
  uint32_t shown_column() const {
    const size_t start = text ? text->find_first_not_of(" \t") : std::string::npos;
    if (column != 0) return column;
    return start == std::string::npos ? 1 : static_cast<uint32_t>(start + 1);
  }
};

struct ModuleName {
  std::string file;
  std::string entry;  // within an archive, or "@OFFSET" within another file

  bool exists() const { return !file.empty(); }
  bool is_embedded() const { return entry.starts_with('@'); }
  std::string path() const { return file + (entry.empty() || is_embedded() ? "" : "#") + entry; }
};

struct Location {
  uint32_t instruction = 0;  // from 1; 0 for the whole module
  std::string text;          // the instruction, disassembled
  std::optional<Source> source;
  ModuleName module;  // only in a pipeline, and not if its state alone is meant
};

struct Note {
  std::string message;
  Location location;
};

// Of a finding, in words that hold no id.
struct Wording {
  std::string function;
  std::string at;
  std::string message;
};

struct Finding {
  const Rule* rule;
  Level level = Level::error;
  std::string message;
  std::string help;
  const char* vuid = nullptr;
  std::string function;
  Location location;
  std::vector<Note> notes;
  std::vector<std::string_view> devices;  // empty only without any
  std::vector<uint16_t> device_places;    // of those, in their set
  std::string obstacle;                   // as in a report; empty for the rule's code
  // Of a kept module, if it holds for only some of them: indices into its entry points.
  std::optional<std::vector<uint32_t>> entry_points;
  Wording lasting;                           // only under `Settings::identifies`
  size_t devices_start = std::string::npos;  // where the message goes on about devices
  bool is_of_pipeline = false;               // and not of one of its modules alone

  const char* severity() const { return level == Level::error ? "error" : "warning"; }
};

using RuleCounts = std::map<std::pair<const Rule*, Level>, size_t>;
// Of each id or name that is given a value: whether it is that of a specialization constant.
using KeysFound = std::map<std::string, bool>;

enum class Verdict : uint8_t {
  valid,
  invalid,
  failed,   // it could not be checked
  empty,    // an archive without modules
  skipped,  // a pipeline with a part that the run does not hold
};

struct Report {
  std::string file;
  std::string entry;     // as in a ModuleName
  std::string pipeline;  // its name; empty for a module
  size_t line = 0;       // of a pipeline that is written down in `file`
  Verdict verdict = Verdict::valid;
  std::string reason;  // why it failed, is empty or was skipped; printable
  size_t bytes = 0;
  bool is_cached = false;
  const char* target = nullptr;
  bool target_is_inferred = false;
  bool target_is_default = false;
  std::vector<Finding> findings;
  size_t omitted_errors = 0;
  RuleCounts counts;  // with the omitted ones
  KeysFound keys_found;
  std::vector<std::string> module_files;  // of a pipeline, under `Settings::identifies`
  size_t known = 0;                       // findings that a baseline has taken out
  const DeviceSet* devices = nullptr;
  // Why it does not run: a device's place in that set, and a few words.
  std::set<std::pair<uint16_t, std::string>> obstacles;
  std::vector<device::Need> needs;  // if they were asked for
  std::vector<uint32_t> summary;    // likewise

  bool is_checked() const { return verdict == Verdict::valid || verdict == Verdict::invalid; }
  bool is_pipeline() const { return !pipeline.empty(); }
  std::string path() const { return ModuleName{file, entry}.path(); }
  // Leaves out the errors after so many; 0 for none.
  void limit_errors(uint32_t most) {
    size_t errors = 0;
    omitted_errors = std::erase_if(findings, [&](const Finding& finding) {
      return finding.level == Level::error && ++errors > most && most != 0;
    });
  }
};

struct TextStyle {
  bool color = false;
  bool warnings = true;
};

// Each gives one report's part of the output.
std::string as_text(const Report& report, const TextStyle& style);
std::string as_spirv_val_text(const Report& report, bool names_file);
std::string as_json_line(const Report& report);
std::string as_junit_case(const Report& report);

std::string text_note(const std::string& message, const TextStyle& style);
std::string text_warning(const std::string& message, const TextStyle& style);

// What goes around the cases.
std::string junit_document(const std::string& cases, size_t valid, size_t invalid, size_t failed,
                           size_t skipped, double seconds);

}  // namespace spvet::cli
