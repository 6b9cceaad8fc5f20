#include "library/platform/shell_command.h"

#include <sys/wait.h>

#include <algorithm>
#include <cctype>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <stdexcept>
#include <string_view>
#include <system_error>
#include <utility>

#include "library/platform/files.h"

namespace spvet::platform {
namespace {

// The shell's own exit statuses.
constexpr int kNotExecutable = 126;
constexpr int kNotFound = 127;
constexpr int kSignalBase = 128;

constexpr const char* kCandidateName = "variant.spv";

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

bool needs_no_quotes(std::string_view path) {
  return std::all_of(path.begin(), path.end(), [](unsigned char letter) {
    return std::isalnum(letter) != 0 || letter >= 0x80 ||
           std::string_view("/._-+").find(static_cast<char>(letter)) != std::string_view::npos;
  });
}

// Quotes can nest without limit, as in sh -c "run '{}'". Only a path that needs none suits them
// all.
std::filesystem::path make_temporary_folder() {
  std::filesystem::path parent = std::filesystem::absolute(std::filesystem::temp_directory_path());
  if (!needs_no_quotes(parent.native())) parent = "/tmp";
  std::string path = parent / "spvet-XXXXXX";
  if (mkdtemp(path.data()) == nullptr) {
    throw std::system_error(errno, std::generic_category(), "cannot create " + path);
  }
  return path;
}

std::string with_path(const std::string& command, const std::string& path) {
  return replaced(command.find("{}") != std::string::npos ? command : command + " {}", "{}", path);
}

// Standard output may be where the variant goes.
int run_in_shell(const std::string& line) {
  return std::system(("exec </dev/null >&2; " + line).c_str());
}

}  // namespace

ShellCommand::ShellCommand(std::string command) : command_(std::move(command)) {
  // A syntax error has no status of its own, and would pass for a failure.
  if (run_in_shell("if false; then :\n" + with_path(command_, kCandidateName) + "\nfi") != 0) {
    throw std::runtime_error("the shell cannot parse '" + command_ + "'");
  }
  folder_ = make_temporary_folder();
  line_ = with_path(command_, folder_ / kCandidateName);
}

ShellCommand::~ShellCommand() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

bool ShellCommand::fails(std::span<const uint32_t> module) const {
  write_file(folder_ / kCandidateName, module);
  const int status = run_in_shell(line_);
  const int code = WIFSIGNALED(status) ? kSignalBase + WTERMSIG(status) : WEXITSTATUS(status);
  if (status == -1 || code == kNotExecutable || code == kNotFound) {
    throw std::runtime_error("the shell cannot run '" + command_ + "'");
  }
  if (code == kSignalBase + SIGINT) throw std::runtime_error("'" + command_ + "' was interrupted");
  return code != 0;
}

}  // namespace spvet::platform
