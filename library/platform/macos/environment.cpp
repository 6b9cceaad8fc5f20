#include "library/platform/environment.h"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>

namespace spvet::platform {

std::string variable(const char* name) {
  const bool is_privileged = getuid() != geteuid() || getgid() != getegid();
  const char* value = is_privileged ? nullptr : std::getenv(name);
  return value == nullptr ? "" : value;
}

uint32_t processor_count() { return std::max(std::thread::hardware_concurrency(), 1U); }

void move_away(std::thread& /*thread*/) {}

}  // namespace spvet::platform
