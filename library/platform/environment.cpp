#include "library/platform/environment.h"

#include <unistd.h>

#include <cstdlib>

namespace spvet::platform {

std::string variable(const char* name) {
  const char* value = secure_getenv(name);
  return value == nullptr ? "" : value;
}

bool errors_go_to_terminal() { return isatty(STDERR_FILENO) != 0; }
bool output_goes_to_terminal() { return isatty(STDOUT_FILENO) != 0; }

}  // namespace spvet::platform
