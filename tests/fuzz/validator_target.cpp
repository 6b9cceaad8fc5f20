// The validator and its messages. An input is a module whose generator word chooses the options.
#include <cstdlib>

#include "engine/diagnostics/message.h"
#include "engine/option_tables.h"
#include "tests/fuzz/targets.h"
#include "tests/support/corpus.h"
#include "tools/cli/describer.h"

namespace spvet::fuzz {
namespace {

constexpr uint32_t kGeneratorWord = 2;
constexpr size_t kFreeBytes = 1 << 20;
constexpr size_t kBytesPerInputByte = 1024;

// From the lowest bit up: the target, the switches, then these.
constexpr uint32_t kTargetBits = 5;
constexpr uint32_t kAllRules = 1 << (kTargetBits + std::size(kSwitches));
constexpr uint32_t kLowLimits = kAllRules << 1;
constexpr uint32_t kDescriptors = kAllRules << 2;
constexpr uint32_t kStopEarly = kAllRules << 3;
constexpr uint32_t kDescribe = kAllRules << 4;
constexpr uint32_t kDevice = kAllRules << 5;
constexpr uint32_t kValues = kAllRules << 6;
static_assert(kValues != 0, "the choices fit the generator word");

Options options_of(uint32_t choices) {
  static constexpr LevelOverride kLevels[] = {{.level = Level::warning, .group = Group::strict},
                                              {.level = Level::warning, .group = Group::suspicious},
                                              {.group = Group::pedantic},
                                              {.group = Group::webgpu}};
  Options options{.target = all_targets()[choices % (1 << kTargetBits) % all_targets().size()]};
  uint32_t bit = kTargetBits;
  for (const Switch& row : kSwitches) options.*row.field = (choices >> bit++ & 1) != 0;
  add_implied_switches(options);
  options.verdict_only = false;  // kStopEarly compares the two ways
  if ((choices & kAllRules) != 0) options.levels = kLevels;
  if ((choices & kLowLimits) != 0) {
    for (const auto& row : kLimitRows) options.limits.*row.field = 2;
    options.limits.struct_members = options.limits.global_variables = 3;
    options.limits.id_bound = UINT32_MAX;
  }
  if ((choices & kDescriptors) != 0) {
    uint32_t size = 8;
    for (const auto& row : kDescriptorRows) {
      options.*row.field = {2 * size, size};
      size *= 2;
    }
  }
  if ((choices & kDevice) != 0) {
    static const test::CaseDevice device({"vulkan1.3"});
    options.devices = device.as_list();
  }
  if ((choices & kValues) != 0) options.specialization = test::kAwkwardValues;
  return options;
}

uint32_t choices_of(const Options& options) {
  uint32_t choices = 0;
  while (std::string_view(all_targets()[choices].name) != options.target.name) ++choices;
  uint32_t bit = kTargetBits;
  for (const Switch& row : kSwitches) choices |= (options.*row.field ? 1U : 0U) << bit++;
  if (!options.devices.empty()) choices |= kDevice;
  return options.specialization.empty() ? choices : choices | kValues;
}

Allocator allocator_within(size_t& bytes_left) {
  return {&bytes_left,
          [](void* user, size_t bytes) -> void* {
            size_t& left = *static_cast<size_t*>(user);
            if (bytes > left) return nullptr;
            left -= bytes;
            return std::malloc(bytes);
          },
          [](void* /*user*/, void* memory) { std::free(memory); }};
}

std::string messages(const Validator& validator) {
  std::string text;
  for (const Diagnostic& diagnostic : validator.diagnostics()) {
    text.append(std::to_string(raw(diagnostic.inst))).append(diagnostic.rule->code);
    render_message(validator.module(), diagnostic, sink_into(text));
  }
  return text;
}

void describe(const Validator& validator, const Options& options) {
  const cli::Origin origin{.is_in_archive = true};  // so that no source file is opened
  cli::Describer describer(validator.module(), options, origin);
  for (const Diagnostic& diagnostic : validator.diagnostics()) {
    const cli::Finding finding = describer.describe(diagnostic);
    require(is_printable(finding.message + finding.function + finding.location.text),
            "a finding is printable");
  }
}

void summarize(Validator& validator, std::span<const std::byte> bytes, Options options) {
  options.summarizes = true;
  // With a summary, the module must be valid once it is specialized too.
  const bool is_valid = validator.validate(bytes, options) == Outcome::valid;
  require(validator.summary().exists() || !is_valid, "a valid module has a summary");
  if (validator.summary().exists()) use_summary(validator.summary().words());
}

// As for a baseline. The later stages then meet a module that is not valid.
void look_past_errors(Validator& validator, std::span<const std::byte> bytes, Options options) {
  std::vector<LevelOverride> levels(options.levels.begin(), options.levels.end());
  levels.push_back({.level = Level::warning, .group = Group::core});
  options.levels = levels;
  options.fast_paths = options.summarizes = true;
  validator.validate(bytes, options);
  require(!validator.diagnostics().empty(), "an error that is lowered is still reported");
  require(is_printable(messages(validator)), "a message is printable");
  if (validator.summary().exists()) use_summary(validator.summary().words());
}

void validate(std::string_view input) {
  const std::span<const std::byte> bytes = std::as_bytes(std::span(input));
  const Words header = words_of(input.substr(0, kHeaderWords * sizeof(uint32_t)));
  const uint32_t choices = header.size() > kGeneratorWord ? header[kGeneratorWord] : kDescribe;
  Options options = options_of(choices);

  size_t bytes_left = kFreeBytes + kBytesPerInputByte * input.size();
  Validator fresh(allocator_within(bytes_left));
  const Outcome outcome = fresh.validate(bytes, options);
  require(outcome != Outcome::out_of_memory, "memory follows the module's size");
  const std::string expected = messages(fresh);
  require(is_printable(expected), "a message is printable");
  if ((choices & kDescribe) != 0) describe(fresh, options);

  static Validator reused;
  options.fast_paths = false;
  require(reused.validate(bytes, options) == outcome && messages(reused) == expected,
          "the fast paths and a validator's past change nothing");
  if (outcome == Outcome::valid) summarize(reused, bytes, options);
  if (outcome == Outcome::invalid) look_past_errors(reused, bytes, options);

  if ((choices & kStopEarly) == 0) return;
  options.fast_paths = true;
  options.work_budget = input.size();
  require(is_one_of(reused.validate(bytes, options), outcome, Outcome::over_budget),
          "a budget changes no verdict");
  options.work_budget = 0;
  options.verdict_only = true;
  require(reused.validate(bytes, options) == outcome, "stopping early changes no verdict");
}

std::vector<std::string> seeds() {
  std::vector<std::string> all;
  const auto add = [&](Words words, uint32_t choices) {
    words[kGeneratorWord] = choices;
    all.push_back(bytes_of(words));
  };
  for (const test::Case& one : test::all_cases()) {
    add(one.words, choices_of(one.command.options) | kAllRules << all.size() % 7);
    all.back().resize(one.size);
  }
  for (const auto& path : test::files_under("corpus", ".spv")) {
    const Options options{
        .target = *find_target(path.stem().extension() == ".cl" ? "spv1.6" : "vulkan1.3")};
    add(words_of(test::read_text(path)), choices_of(options) | kAllRules | kDescribe | kDevice);
  }
  return all;
}

}  // namespace

const FuzzTarget kValidator{"validator", validate, seeds, true};

}  // namespace spvet::fuzz
