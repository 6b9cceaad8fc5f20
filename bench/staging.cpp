#include "bench/staging.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <fstream>
#include <nlohmann/json.hpp>
#include <system_error>

namespace spvet::bench {
namespace {

constexpr const char* kNowhere = "/dev/null";

pid_t start(Command command, const char* output) {
  std::vector<char*> arguments;
  for (std::string& argument : command) arguments.push_back(argument.data());
  arguments.push_back(nullptr);
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_addopen(&streams, STDOUT_FILENO, output, O_WRONLY | O_CREAT, 0600);
  posix_spawn_file_actions_addopen(&streams, STDERR_FILENO, kNowhere, O_WRONLY, 0);
  pid_t child = 0;
  const int error =
      posix_spawnp(&child, arguments[0], &streams, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&streams);
  if (error != 0) throw std::system_error(error, std::generic_category(), command[0]);
  return child;
}

bool ends_well(pid_t child, int highest_status) {
  int status = 0;
  return waitpid(child, &status, 0) == child && WIFEXITED(status) &&
         WEXITSTATUS(status) <= highest_status;
}

[[noreturn]] void fail(const Command& command) {
  throw std::runtime_error(fmt::format("this failed: {}", fmt::join(command, " ")));
}

}  // namespace

void run(const Command& command, size_t copies) {
  std::vector<pid_t> children;
  while (children.size() < copies) children.push_back(start(command, kNowhere));
  bool failed = false;
  for (const pid_t child : children) failed |= !ends_well(child, 0);
  if (failed) fail(command);
}

std::vector<const Workload*> largest_group(const Folder& folder) {
  std::map<std::vector<std::string>, std::vector<const Workload*>> groups;
  for (const Workload& module : folder.modules) groups[flags_of(module.options)].push_back(&module);
  return std::max_element(groups.begin(), groups.end(),
                          [](const auto& left, const auto& right) {
                            return left.second.size() < right.second.size();
                          })
      ->second;
}

Staging::Staging(std::span<const Workload* const> modules) : flags_(flags_of(modules[0]->options)) {
  if (mkdtemp(root_.data()) == nullptr) {
    throw std::system_error(errno, std::generic_category(), root_);
  }
  for (const Workload* module : modules) {
    path_ = fmt::format("{}/{:06}.spv", root_, count_++);
    std::ofstream(path_, std::ios::binary)
        .write(reinterpret_cast<const char*>(module->words.data()),
               static_cast<std::streamsize>(module->bytes().size()));
    bytes_ += module->bytes().size();
  }
  if (count_ > 1) path_ = root_;
}

Staging::~Staging() {
  std::error_code ignored;
  std::filesystem::remove_all(root_, ignored);
}

Command Staging::command(Command program) const {
  program.insert(program.end(), flags_.begin(), flags_.end());
  program.push_back(path_);
  return program;
}

void Staging::keep_valid(Command spvet) {
  const std::string output = root_ + "/verdicts.jsonl";
  spvet.insert(spvet.end(), {"--format", "jsonl"});
  if (!ends_well(start(spvet, output.c_str()), 1)) fail(spvet);
  std::ifstream verdicts(output);
  for (std::string line; std::getline(verdicts, line);) {
    const nlohmann::json verdict = nlohmann::json::parse(line);
    if (verdict.at("valid").get<bool>()) continue;
    const auto rejected = verdict.at("path").get<std::string>();
    --count_;
    bytes_ -= std::filesystem::file_size(rejected);
    std::filesystem::remove(rejected);
  }
  if (count_ == 0) throw std::runtime_error("no module passes");
}

// Through GNU time, because a child of this process would inherit this process's peak.
double Staging::peak_rss_bytes(const Command& program) const {
  const std::string output = root_ + "/rss.txt";
  Command timed{"time", "--format=%M", "--output=" + output};
  timed.insert(timed.end(), program.begin(), program.end());
  run(command(timed));
  double kilobytes = 0;
  std::ifstream(output) >> kilobytes;
  return kilobytes * 1024;
}

void Staging::describe(benchmark::State& state) const {
  state.SetLabel(fmt::format("{}", fmt::join(flags_, " ")));
  state.counters.insert(
      {{"modules", static_cast<double>(count_)}, {"bytes", static_cast<double>(bytes_)}});
}

}  // namespace spvet::bench
