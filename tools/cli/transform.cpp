// `spvet transform`.
#include <fmt/core.h>

#include <cstdio>
#include <optional>
#include <stdexcept>

#include "library/platform/files.h"
#include "library/platform/shell_command.h"
#include "tools/cli/commands.h"
#include "tools/cli/inputs.h"
#include "tools/cli/module_checker.h"
#include "tools/cli/printer.h"
#include "tools/transform/generator.h"
#include "tools/transform/record.h"
#include "tools/transform/shrink.h"

namespace spvet::cli {
namespace {

using transform::Step;

std::vector<transform::Kind> kinds_named(const std::vector<std::string>& names) {
  std::vector<transform::Kind> kinds;
  kinds.reserve(names.size());
  for (const std::string& name : names) kinds.push_back(transform::kind_named(name));
  return kinds;
}

void check_paths(const Transform& command) {
  if (command.input == kStandardStream && command.replay == kStandardStream) {
    throw std::runtime_error("the module and --replay cannot both be standard input");
  }
}

// The binary form, or null once its errors are printed.
std::optional<std::string> read_valid_module(const Transform& command) {
  const std::string content = platform::read_file(command.input);
  Engine engine;
  ModuleChecker checker(engine, 0);
  const Report report =
      checker.check_file(command.input, content, command, audience_of(command.input));
  if (report.verdict == Verdict::valid) return std::string(checker.module());
  std::fputs(as_text(report, text_style(Color::automatic)).c_str(), stderr);
  return {};
}

std::vector<Step> replayed(const std::string& path, transform::Variant& variant) {
  const std::string text = platform::read_file(path);
  const std::vector<Step> recorded = transform::read_record(text, path);
  std::vector<Step> steps = transform::replay(recorded, variant);
  if (steps.size() < recorded.size()) {
    fmt::print(stderr, "spvet: note: skipped {} of {} steps, which do not apply\n",
               recorded.size() - steps.size(), recorded.size());
  }
  return steps;
}

// Leaves the smallest failing variant in `words`.
std::vector<Step> shrunk(const std::string& shell_line, const transform::Source& source,
                         const std::vector<Step>& steps, std::vector<uint32_t>& words) {
  const platform::ShellCommand shell(shell_line);
  if (!shell.fails(words)) {
    throw std::runtime_error(fmt::format(
        "'{}' succeeds on the whole variant, so there is no failure to keep", shell_line));
  }
  transform::Variant variant(source);
  if (shell.fails(variant.program.words())) {
    throw std::runtime_error(fmt::format(
        "'{}' fails on the input itself, so it tells no variant from another", shell_line));
  }
  std::vector<Step> kept = transform::shrink(
      source, steps, [&](std::span<const uint32_t> module) { return shell.fails(module); });
  fmt::print(stderr, "spvet: note: kept {} of {} steps\n", kept.size(), steps.size());
  transform::replay(kept, variant);
  words = variant.program.words();
  return kept;
}

}  // namespace

int run(const Transform& command) {
  check_paths(command);
  const std::vector<transform::Kind> only = kinds_named(command.only);
  const std::optional<std::string> bytes = read_valid_module(command);
  if (!bytes) return kSomeInvalid;

  const transform::Source source(std::as_bytes(std::span(*bytes)), command.options_with_levels());
  transform::Variant variant(source);
  std::vector<Step> steps = command.replay.empty()
                                ? transform::generate(variant, command.seed, command.count, only)
                                : replayed(command.replay, variant);
  if (command.replay.empty() && steps.size() < command.count) {
    fmt::print(stderr, "spvet: note: took {} of {} steps, and found no more that apply\n",
               steps.size(), command.count);
  }
  std::vector<uint32_t> words = variant.program.words();
  if (!command.shrink.empty()) steps = shrunk(command.shrink, source, steps, words);

  // A variant is never written without its record.
  if (!command.record.empty()) platform::write_file(command.record, transform::write_record(steps));
  platform::write_file(command.output, words);
  return kAllValid;
}

}  // namespace spvet::cli
