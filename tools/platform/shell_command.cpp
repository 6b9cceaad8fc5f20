#include "tools/platform/shell_command.h"

#include <sys/wait.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <stdexcept>
#include <string_view>
#include <system_error>
#include <utility>

#include "tools/platform/files.h"

namespace spvet::platform {
namespace {

// The shell's own exit statuses.
constexpr int kNotExecutable = 126;
constexpr int kNotFound = 127;
constexpr int kSignalBase = 128;

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

std::filesystem::path make_temporary_folder() {
  std::string path = std::filesystem::temp_directory_path() / "spvet-XXXXXX";
  if (mkdtemp(path.data()) == nullptr) {
    throw std::system_error(errno, std::generic_category(), "cannot create " + path);
  }
  return path;
}

}  // namespace

ShellCommand::ShellCommand(std::string command)
    : command_(std::move(command)), folder_(make_temporary_folder()) {}

ShellCommand::~ShellCommand() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

bool ShellCommand::fails(std::span<const uint32_t> module) const {
  const std::string path = folder_ / "variant.spv";
  write_file(path, module);

  const bool has_place = command_.find("{}") != std::string::npos;
  const std::string line = replaced(has_place ? command_ : command_ + " {}", "{}",
                                    std::string("'").append(replaced(path, "'", "'\\''")) + "'");
  // Standard output may be where the variant goes.
  const int status = std::system(("exec </dev/null >&2; " + line).c_str());
  const int code = WIFSIGNALED(status) ? kSignalBase + WTERMSIG(status) : WEXITSTATUS(status);
  if (status == -1 || code == kNotExecutable || code == kNotFound) {
    throw std::runtime_error("the shell cannot run '" + command_ + "'");
  }
  if (code == kSignalBase + SIGINT) throw std::runtime_error("'" + command_ + "' was interrupted");
  return code != 0;
}

}  // namespace spvet::platform
