// Times the command-line programs from start to exit.
#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <system_error>

#include "bench/families.h"
#include "bench/measure.h"
#include "bench/stopwatch.h"

namespace spvet::bench {
namespace {

using Command = std::vector<std::string>;

constexpr int kStartsPerPass = 10;
constexpr int kPassesPerReferencePass = 10;

pid_t start(Command command) {
  std::vector<char*> arguments;
  for (std::string& argument : command) arguments.push_back(argument.data());
  arguments.push_back(nullptr);
  posix_spawn_file_actions_t silence;
  posix_spawn_file_actions_init(&silence);
  posix_spawn_file_actions_addopen(&silence, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  posix_spawn_file_actions_adddup2(&silence, STDOUT_FILENO, STDERR_FILENO);
  pid_t child = 0;
  const int error =
      posix_spawnp(&child, arguments[0], &silence, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&silence);
  if (error != 0) throw std::system_error(error, std::generic_category(), command[0]);
  return child;
}

// Runs that many copies at once.
void run(const Command& command, size_t copies = 1) {
  std::vector<pid_t> children;
  while (children.size() < copies) children.push_back(start(command));
  bool failed = false;
  for (const pid_t child : children) {
    int status = 0;
    failed |= waitpid(child, &status, 0) != child || status != 0;
  }
  if (failed) throw std::runtime_error(fmt::format("this failed: {}", fmt::join(command, " ")));
}

// Copies of modules that share their flags, in a temporary folder.
class Staging {
 public:
  explicit Staging(std::span<const Workload* const> modules)
      : flags_(flags_of(modules[0]->options)) {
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
  Staging(const Staging&) = delete;
  Staging& operator=(const Staging&) = delete;
  ~Staging() {
    std::error_code ignored;
    std::filesystem::remove_all(root_, ignored);
  }

  Command command(Command program) const {
    program.insert(program.end(), flags_.begin(), flags_.end());
    program.push_back(path_);
    return program;
  }

  // Through GNU time, because a child of this process would inherit this process's peak.
  double peak_rss_bytes(const Command& program) const {
    const std::string output = root_ + "/rss.txt";
    Command timed{"time", "--format=%M", "--output=" + output};
    timed.insert(timed.end(), program.begin(), program.end());
    run(command(timed));
    double kilobytes = 0;
    std::ifstream(output) >> kilobytes;
    return kilobytes * 1024;
  }

  void describe(benchmark::State& state) const {
    state.SetLabel(fmt::format("{}", fmt::join(flags_, " ")));
    state.counters.insert(
        {{"modules", static_cast<double>(count_)}, {"bytes", static_cast<double>(bytes_)}});
  }

 private:
  std::vector<std::string> flags_;
  std::string root_ = std::filesystem::temp_directory_path() / "spvet-bench-XXXXXX";
  std::string path_;  // the only module, or else the folder
  size_t count_ = 0;
  size_t bytes_ = 0;
};

// A process takes one set of flags, so it gets the modules that have the commonest.
std::vector<const Workload*> largest_group(const Folder& folder) {
  std::map<std::vector<std::string>, std::vector<const Workload*>> groups;
  for (const Workload& module : folder.modules) groups[flags_of(module.options)].push_back(&module);
  return std::max_element(groups.begin(), groups.end(),
                          [](const auto& left, const auto& right) {
                            return left.second.size() < right.second.size();
                          })
      ->second;
}

// Both programs with their default number of threads. spirv-val runs once in `period` passes.
void race(benchmark::State& state, const Staging& staging, const Programs& programs, int starts,
          int period) {
  const bool has_reference = !programs.spirv_val.empty();
  BestTime ours;
  BestTime theirs;
  for (int pass = 0; state.KeepRunning(); ++pass) {
    for (int started = 0; started < starts; ++started) {
      ours.time([&] { run(staging.command({programs.spvet})); });
      if (!has_reference || pass % period != 0) continue;
      theirs.time([&] { run(staging.command({programs.spirv_val})); });
    }
  }
  staging.describe(state);
  state.counters.insert(
      {{"ms", ours.seconds * 1e3}, {"peak_rss_bytes", staging.peak_rss_bytes({programs.spvet})}});
  if (!has_reference) return;
  state.counters.insert(
      {{"reference_ms", theirs.seconds * 1e3},
       {"ratio", theirs.seconds / ours.seconds},
       {"reference_peak_rss_bytes", staging.peak_rss_bytes({programs.spirv_val})}});
}

// Two processes that each check the whole folder show what the machine's second core is worth.
void compare_jobs(benchmark::State& state, const Staging& staging, const std::string& spvet) {
  const Command serial = staging.command({spvet, "-j", "1"});
  const Command parallel = staging.command({spvet, "-j", "2"});
  BestTime one;
  BestTime threads;
  BestTime processes;
  while (state.KeepRunning()) {
    one.time([&] { run(serial); });
    threads.time([&] { run(parallel); });
    processes.time([&] { run(serial, 2); });
  }
  staging.describe(state);
  state.counters.insert({{"ms", one.seconds * 1e3},
                         {"two_threads_ms", threads.seconds * 1e3},
                         {"thread_gain", one.seconds / threads.seconds},
                         {"process_gain", 2 * one.seconds / processes.seconds}});
}

}  // namespace

void add_processes(const Folder& folder, const Programs& programs) {
  if (programs.spvet.empty()) return;
  const std::vector<const Workload*> group = largest_group(folder);
  add_benchmark("process/small_shader", [&programs, group](benchmark::State& state) {
    // The smallest of all is often an empty stub.
    std::vector<const Workload*> by_size = group;
    std::stable_sort(by_size.begin(), by_size.end(), [](const auto* left, const auto* right) {
      return left->words.size() < right->words.size();
    });
    race(state, Staging({&by_size[by_size.size() / 4], 1}), programs, kStartsPerPass, 1);
  });
  add_benchmark("process/all_shaders", [&programs, group](benchmark::State& state) {
    race(state, Staging(group), programs, 1, kPassesPerReferencePass);
  });
  add_benchmark("process/jobs", [&programs, group](benchmark::State& state) {
    compare_jobs(state, Staging(group), programs.spvet);
  });
}

}  // namespace spvet::bench
