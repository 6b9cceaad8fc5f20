#include "bench/folder.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "bench/measure.h"
#include "bench/module_files.h"
#include "engine/grammar/grammar.h"

namespace spvet::bench {
namespace {

constexpr unsigned kReferenceSeconds = 10;

bool choose_options(Workload& module, std::span<const Options> candidates) {
  for (const Options& options : candidates) {
    module.options = options;
    if (is_valid(module)) return true;
  }
  return false;
}

void keep_accepted(Folder& folder, const Reference& reference) {
  const std::vector verdicts = reference.screen(folder.modules, kReferenceSeconds);
  std::vector<Workload> kept;
  for (size_t index = 0; index < verdicts.size(); ++index) {
    if (verdicts[index] == Reference::Verdict::valid) {
      kept.push_back(std::move(folder.modules[index]));
    } else if (verdicts[index] == Reference::Verdict::invalid) {
      ++folder.left_out["rejected by SPIRV-Tools alone"];
    } else {
      ++folder.left_out[fmt::format("on which SPIRV-Tools crashes or takes over {} s",
                                    kReferenceSeconds)];
    }
  }
  folder.modules = std::move(kept);
}

std::string describe(const char* title, const std::map<std::string, size_t>& counts) {
  size_t total = 0;
  std::string parts;
  for (const auto& [what, count] : counts) {
    parts += fmt::format("{} {} {}", total == 0 ? ":" : ",", count, what);
    total += count;
  }
  return fmt::format("{} {}{}.", title, total, parts);
}

}  // namespace

std::string Folder::summary() const {
  std::map<std::string, size_t> kept;
  for (const Workload& module : modules) {
    ++kept[fmt::format("with {}", fmt::join(flags_of(module.options), " "))];
  }
  return describe("Kept", kept) + " " + describe("Left out", left_out);
}

std::vector<Options> candidate_options(const Target* target, bool scalar_block_layout) {
  std::vector<const Target*> targets{target};
  if (target == nullptr) {
    targets = {find_target("vulkan1.3"), find_target("vulkan1.4"), find_target("opencl2.2"),
               find_target("spv1.6")};
  }
  std::vector<Options> candidates;
  for (const Target* each : targets) {
    if (!scalar_block_layout) candidates.push_back({.target = *each});
    candidates.push_back({.target = *each, .scalar_block_layout = true});
  }
  return candidates;
}

Folder read_folder(const std::string& path, std::span<const Options> candidates,
                   const Reference* reference) {
  Folder folder;
  for_each_module_file(path, [&](const std::filesystem::path& file, std::vector<uint32_t> words) {
    Workload module{file.lexically_relative(path), std::move(words)};
    if (module.words.empty() || module.words[0] != kMagicNumber) {
      ++folder.left_out["not readable as little-endian SPIR-V"];
    } else if (!choose_options(module, candidates)) {
      ++folder.left_out["invalid"];
    } else {
      folder.modules.push_back(std::move(module));
    }
  });
  std::sort(folder.modules.begin(), folder.modules.end(),
            [](const Workload& left, const Workload& right) { return left.name < right.name; });
  if (reference != nullptr) keep_accepted(folder, *reference);
  return folder;
}

std::vector<std::string> flags_of(const Options& options) {
  std::vector<std::string> flags{"--target-env", options.target.name};
  if (options.scalar_block_layout) flags.emplace_back("--scalar-block-layout");
  return flags;
}

}  // namespace spvet::bench
