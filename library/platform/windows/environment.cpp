#include "library/platform/environment.h"

#include <algorithm>

#include "library/platform/windows/system.h"

namespace spvet::platform {
namespace {

// None unless the stream is a console. The C library takes NUL for one too.
bool has_console_mode(DWORD stream, DWORD wanted) {
  DWORD mode = 0;
  return GetConsoleMode(GetStdHandle(stream), &mode) != 0 && (mode & wanted) == wanted;
}

}  // namespace

std::string variable(const char* name) {
  return to_utf8(text_from([wide = to_wide(name)](wchar_t* text, DWORD size) {
    return GetEnvironmentVariableW(wide.c_str(), text, size);
  }));
}

std::string cache_folder() { return variable("LOCALAPPDATA"); }

uint32_t processor_count() {
  DWORD_PTR allowed = 0;
  DWORD_PTR all = 0;
  GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all);
  // There is no mask for a process on several groups of processors.
  return allowed != 0 ? std::popcount(allowed) : std::max(std::thread::hardware_concurrency(), 1U);
}

void move_away(std::thread& /*thread*/) {}

bool errors_go_to_terminal() { return has_console_mode(STD_ERROR_HANDLE, 0); }
bool errors_go_to_capable_terminal() {
  return has_console_mode(STD_ERROR_HANDLE, ENABLE_VIRTUAL_TERMINAL_PROCESSING) &&
         variable("TERM") != "dumb";
}
bool output_goes_to_terminal() { return has_console_mode(STD_OUTPUT_HANDLE, 0); }

}  // namespace spvet::platform
