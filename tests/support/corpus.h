// Reads the cases under corpus/. Its README describes their format.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "passes/framework/validator.h"
#include "tests/support/corpus_device.h"
#include "tests/support/corpus_pipeline.h"
#include "tools/cli/arguments.h"

namespace spvet::test {

struct Case {
  std::string name;  // file and first line
  cli::Validate command;
  std::vector<uint32_t> words;
  std::vector<uint32_t> swapped_words;  // empty unless the case asks for the other byte order
  size_t size = 0;                      // in bytes
  std::vector<uint32_t> instruction_lines;
  std::vector<std::string> expected;  // sorted, each as "LINE: SEVERITY: CODE [VUID NUMBER]"

  // The options point into these two.
  std::shared_ptr<const CaseDevice> device;
  std::shared_ptr<const std::vector<SpecValue>> specialization;
  bool has_passing_twin = false;
  std::vector<std::string> layer_reports;  // where Khronos' validation layer differs

  std::vector<CasePipeline> pipelines;
  std::vector<std::string> pipeline_device_words;
  std::vector<std::string> source_lines;  // only with pipelines

  std::vector<std::string> device_words_of(const CasePipeline& pipeline) const {
    std::vector<std::string> all = pipeline_device_words;
    all.insert(all.end(), pipeline.device_words.begin(), pipeline.device_words.end());
    return all;
  }

  std::span<const std::byte> bytes() const {
    return std::as_bytes(std::span(swapped_words.empty() ? words : swapped_words)).first(size);
  }
};

// For the SpecIds that cases use, where tests want other values than theirs.
inline constexpr SpecValue kAwkwardValues[] = {{.id = 0, .bits = 0},
                                               {.id = 1, .bits = UINT64_MAX},
                                               {.id = 2, .bits = 64},
                                               {.id = 3, .bits = 1U << 31},
                                               {.id = 7, .size = 2, .bits = 3}};

// As an expectation ends in it: a space and its number, or nothing.
std::string as_expected(Vuid vuid);

std::string read_text(const std::filesystem::path& path);
// Sorted. The folder is relative to the project's root.
std::vector<std::filesystem::path> files_under(const std::string& folder,
                                               const std::string& extension);

// These throw if a case does not assemble.
std::vector<Case> parse_cases(const std::string& origin, const std::string& text);
std::vector<Case> read_cases(const std::filesystem::path& path);
const std::vector<Case>& all_cases();
std::vector<uint32_t> assembled(const std::string& source);

// Whether it breaks no essential rule. The validator holds its module afterwards.
bool is_readable(Validator& validator, const Case& one);
// The module's words, with `new_number` applied to each id.
std::vector<uint32_t> renumbered(const Module& module,
                                 const std::function<uint32_t(uint32_t)>& new_number);

// One line per diagnostic of the validator's last module, with its message.
std::vector<std::string> rendered(const Validator& validator);

}  // namespace spvet::test
