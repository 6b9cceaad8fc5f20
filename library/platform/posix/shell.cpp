#include "library/platform/shell.h"

#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <system_error>

namespace spvet::platform {
namespace {

// The shell's own exit statuses.
constexpr int kNotExecutable = 126;
constexpr int kNotFound = 127;
constexpr int kSignalBase = 128;

bool needs_no_quotes(std::string_view path) {
  return std::all_of(path.begin(), path.end(), [](unsigned char letter) {
    return std::isalnum(letter) != 0 || letter >= 0x80 ||
           std::string_view("/._-+").find(static_cast<char>(letter)) != std::string_view::npos;
  });
}

}  // namespace

Outcome run_in_shell(const std::string& line) {
  const int status = std::system(("exec </dev/null >&2; " + line).c_str());
  const int code = WIFSIGNALED(status) ? kSignalBase + WTERMSIG(status) : WEXITSTATUS(status);
  if (status == -1 || code == kNotExecutable || code == kNotFound) return Outcome::not_runnable;
  if (code == kSignalBase + SIGINT) return Outcome::interrupted;
  return code == 0 ? Outcome::succeeded : Outcome::failed;
}

// A syntax error has no status of its own, and would pass for a failure.
bool shell_can_parse(const std::string& line) {
  return run_in_shell("if false; then :\n" + line + "\nfi") == Outcome::succeeded;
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

std::string as_argument(const std::string& path, std::string_view /*before*/) { return path; }

}  // namespace spvet::platform
