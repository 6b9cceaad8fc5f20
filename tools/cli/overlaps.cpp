#include "tools/cli/overlaps.h"

#include <algorithm>
#include <filesystem>
#include <stdexcept>
#include <string_view>

#include "library/platform/destination.h"
#include "library/platform/paths.h"

namespace spvet::cli {
namespace {

using platform::FileKind;

constexpr std::string_view kInputRole = "the input";
constexpr std::string_view kCacheRole = "--cache";
constexpr std::string_view kRecordRole = "--record";
constexpr std::string_view kReplayRole = "--replay";

struct FileUse {
  std::string_view role;
  std::string path;  // empty if the command has no such file
  bool is_output = false;

  std::string text() const {
    if (path == kStandardStream) return is_output ? "standard output" : "standard input";
    return std::string(role) + " '" + path + "'";
  }
};

using FileUses = std::vector<FileUse>;

FileUses files_of(const Validate& command) {
  const bool has_document = command.format != Format::text && command.format != Format::spirv_val;
  const std::string usual_stream = has_document ? kStandardStream : "";
  const bool records = !command.new_baseline.empty();
  // A cache is never a standard stream.
  return {{"--config", command.config},
          {kCacheRole, command.cache == kStandardStream ? "./-" : command.cache, true},
          {"-o", command.output, true},
          {"-o", command.report_file.empty() ? usual_stream : command.report_file, true},
          {records ? "--write-baseline" : "--baseline",
           records ? command.new_baseline : command.baseline, records}};
}

FileUses files_of(const DrawCfg& command) {
  return {{kInputRole, command.input}, {"--config", command.config}, {"-o", command.output, true}};
}

FileUses files_of(const Transform& command) {
  return {{kInputRole, command.input},
          {kReplayRole, command.replay},
          {"-o", command.output, true},
          {kRecordRole, command.record, true}};
}

template <class Other>
FileUses files_of(const Other& command) {
  if constexpr (std::is_base_of_v<Validate, Other>) {
    return files_of(static_cast<const Validate&>(command));
  } else if constexpr (requires { command.output; }) {
    return {{kInputRole, command.input}, {"-o", command.output, true}};
  } else {
    return {};
  }
}

[[noreturn]] void refuse(const FileUse& output, const std::string& problem) {
  throw std::runtime_error(output.text() + " " + problem + "; choose another output");
}

class Outputs {
 public:
  explicit Outputs(const FileUses& uses) {
    for (const FileUse& use : uses) {
      if (!use.is_output || use.path.empty()) continue;
      const platform::FileFacts facts =
          use.path == kStandardStream ? platform::examine_standard_output() : facts_of(use.path);
      const Output added{use, facts, use.path == kStandardStream ? "" : place_of(use.path, facts)};
      for (const Output& earlier : outputs_) {
        // /dev/null and terminals take any number of outputs.
        const bool is_shared = earlier.is(facts, added.place) && !facts.is_device;
        if (is_shared || (earlier.use.path == kStandardStream && use.path == kStandardStream))
          refuse(use, "is the same file as " + earlier.use.text());
      }
      outputs_.push_back(added);
    }
  }

  bool has_regular_file() const {
    return std::ranges::any_of(
        outputs_, [](const Output& output) { return output.facts.kind == FileKind::regular; });
  }

  void spare(std::string_view role, const std::string& path) const {
    if (!outputs_.empty() && !path.empty()) spare(role, path, facts_of(path));
  }

  void spare(std::string_view role, const std::string& path,
             const platform::FileFacts& facts) const {
    // Nothing is lost by writing to a stream that is also read.
    if (outputs_.empty() || facts.kind == FileKind::other) return;
    const std::string place = place_of(path, facts);
    for (const Output& output : outputs_) {
      if (output.use.role == kRecordRole && role == kReplayRole) continue;
      if (output.is(facts, place))
        refuse(output.use, "is the same file as " + FileUse{role, path}.text());
    }
  }

 private:
  struct Output {
    FileUse use;
    platform::FileFacts facts;
    std::string place;

    bool is(const platform::FileFacts& other, const std::string& other_place) const {
      return facts.kind == other.kind && facts.identity == other.identity && place == other_place;
    }
  };

  static platform::FileFacts facts_of(const std::string& path) {
    if (path == kStandardStream) return platform::examine_standard_input();
    const platform::FileFacts facts = platform::examine(path);
    return facts.kind == FileKind::missing ? platform::examine(platform::full_path(path).string())
                                           : facts;
  }

  // A file that does not exist yet has only its place to be known by.
  static std::string place_of(const std::string& path, const platform::FileFacts& facts) {
    return facts.kind == FileKind::missing
               ? platform::comparable(platform::full_path(path).string())
               : "";
  }

  std::vector<Output> outputs_;
};

// Even if it does not exist yet: the next run would take it for a module.
void refuse_cache_among_modules(const Validate& command) {
  const std::filesystem::path cache = platform::full_path(command.cache);
  if (!has_module_name(cache.string()) && !has_archive_name(cache.string())) return;
  for (const std::string& path : command.paths) {
    const std::filesystem::path below = cache.lexically_relative(platform::full_path(path));
    if (below.empty() || *below.begin() == ".." || below == ".") continue;
    refuse({kCacheRole, command.cache}, "would be one of the modules in '" + path + "'");
  }
}

}  // namespace

bool writes_over_a_file(const Validate& command) {
  return Outputs(files_of(command)).has_regular_file();
}

bool is_output_of(const Validate& command, const std::string& path) {
  return std::ranges::any_of(files_of(command), [&](const FileUse& use) {
    const std::string_view name = std::string_view(use.path).substr(platform::name_start(use.path));
    return use.is_output && !name.empty() && path.ends_with(name) &&
           platform::full_path(use.path) == platform::full_path(path);
  });
}

void refuse_overlaps(const Command& command, const std::vector<std::string>& response_files) {
  const FileUses uses = std::visit([](const auto& parsed) { return files_of(parsed); }, command);
  const Outputs outputs(uses);
  for (const std::string& path : response_files) outputs.spare("the response file", path);
  for (const FileUse& use : uses) {
    if (!use.is_output) {
      outputs.spare(use.role, use.path);
    } else if (use.role != kCacheRole && use.path != kStandardStream &&
               platform::is_read_only(use.path)) {
      // Now, before a long shrink, and before another output is replaced.
      refuse(use, "is read-only");
    }
  }
}

void refuse_overlaps(const Validate& command, const std::vector<Input>& inputs) {
  const Outputs outputs(files_of(command));
  for (const Input& input : inputs) {
    const bool is_stream = input.path == kStandardStream;
    outputs.spare(kInputRole, input.path,
                  is_stream ? platform::examine_standard_input() : input.facts);
  }
  if (command.cache.empty()) return;
  refuse_cache_among_modules(command);
  // What is left to other shards is not among the inputs.
  if (command.shard.count == 1) return;
  for (const std::string& path : command.paths) outputs.spare(kInputRole, path);
}

void spare_profiles(const Command& command, const std::vector<std::string>& profiles) {
  const Outputs outputs(std::visit([](const auto& parsed) { return files_of(parsed); }, command));
  for (const std::string& path : profiles) outputs.spare("the profile", path);
}

}  // namespace spvet::cli
