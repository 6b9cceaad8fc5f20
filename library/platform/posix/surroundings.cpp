#include <unistd.h>

#include "library/platform/environment.h"

namespace spvet::platform {

std::string cache_folder() {
  // A relative folder would leave a cache wherever an application starts.
  if (std::string folder = variable("XDG_CACHE_HOME"); folder.starts_with('/')) return folder;
  const std::string home = variable("HOME");
  return home.starts_with('/') ? home + "/.cache" : "";
}

bool errors_go_to_terminal() { return isatty(STDERR_FILENO) != 0; }
bool errors_go_to_capable_terminal() {
  return errors_go_to_terminal() && variable("TERM") != "dumb";
}
bool output_goes_to_terminal() { return isatty(STDOUT_FILENO) != 0; }

}  // namespace spvet::platform
