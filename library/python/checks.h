// The command line's checks, on modules that a caller hands over. Nothing here touches Python.
#pragma once

#include <exception>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "tools/cli/config.h"
#include "tools/cli/report.h"

namespace spvet::python {

struct LoadedDevices {
  std::string spelling;
  std::vector<cli::SharedDevice> all;
};

enum class Purpose : uint8_t { validation, needs, reflection };

// A call's options, as flags.
struct Request {
  Purpose purpose = Purpose::validation;
  uint32_t max_errors = 0;
  std::vector<std::pair<const cli::Setting*, std::string>> flags;
  std::vector<std::shared_ptr<const LoadedDevices>> devices;
  std::string config;
};

// What a request comes to. For any number of threads.
class Choices {
 public:
  explicit Choices(Request request);

  const cli::Validate& command() const { return command_; }
  const cli::Config& config() const { return config_; }

 private:
  cli::Validate make_command();

  const Request request_;
  cli::DeviceShelf shelf_;
  const cli::Validate command_;
  const cli::Config config_;
};

// A file, or bytes that cannot change.
struct Source {
  std::string name;
  bool is_file = false;
  std::string_view borrowed;
  std::string copied;

  std::string_view bytes() const { return copied.empty() ? borrowed : copied; }
};

struct UnreadableFile : std::system_error {
  UnreadableFile(const std::system_error& cause, std::string its_path)
      : std::system_error(cause), path(std::move(its_path)) {}

  std::string path;
};

struct Answer {
  const char* target = nullptr;
  std::string report;  // a line of JSON; empty if it would have no diagnostics
  std::string lines;   // of JSON: the needs, or the reflection of a valid module
  cli::KeysFound keys_found;
  std::exception_ptr failure;  // only in a batch
};

// These throw UnreadableFile, cli::BadValue or std::bad_alloc.
Answer check_module(const Source& source, const Choices& choices);
// The description is a line of JSON with a stage for each source. Without one, they are linked.
Answer check_pipeline(std::span<const Source> sources,
                      const std::optional<std::string>& description, const Choices& choices);

// On that many threads, or one per processor for 0. They end with the call, so a process may fork.
std::vector<Answer> check_batch(std::span<const Source> sources, const Choices& choices,
                                uint32_t jobs);

}  // namespace spvet::python
