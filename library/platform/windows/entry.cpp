#include "library/platform/entry.h"

#include <fcntl.h>
#include <io.h>

#include <vector>

#include "library/platform/environment.h"
#include "library/platform/paths.h"
#include "library/platform/windows/system.h"

namespace spvet::platform {
namespace {

// The console outlives the program, so it gets these back.
UINT old_code_page = 0;
DWORD old_mode = 0;

// Both streams share a console's mode.
HANDLE console() {
  return GetStdHandle(errors_go_to_terminal() ? STD_ERROR_HANDLE : STD_OUTPUT_HANDLE);
}

void restore_console() {
  SetConsoleOutputCP(old_code_page);
  SetConsoleMode(console(), old_mode);
}

BOOL WINAPI on_interrupt(DWORD /*event*/) {
  restore_console();
  return FALSE;
}

// For UTF-8 and colour.
void prepare_console() {
  old_code_page = GetConsoleOutputCP();
  SetConsoleOutputCP(CP_UTF8);
  HANDLE screen = console();
  if (GetConsoleMode(screen, &old_mode) != 0)
    SetConsoleMode(screen, old_mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  SetConsoleCtrlHandler(on_interrupt, TRUE);
  // So that each write reaches the console whole, and no character is cut in two.
  if (errors_go_to_terminal()) std::setvbuf(stderr, nullptr, _IONBF, 0);
  if (output_goes_to_terminal()) std::setvbuf(stdout, nullptr, _IONBF, 0);
}

int start(std::span<wchar_t*> wide_arguments) {
  for (std::FILE* stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
  const bool has_console = errors_go_to_terminal() || output_goes_to_terminal();
  if (has_console) prepare_console();

  std::vector<std::string> arguments;
  for (const wchar_t* argument : wide_arguments) arguments.push_back(to_utf8(argument));
  // SPIRV-VAL.EXE is spirv-val too.
  if (!arguments.empty()) arguments[0] = comparable(arguments[0]);
  std::vector<char*> pointers(arguments.size() + 1);
  for (size_t index = 0; index < arguments.size(); ++index)
    pointers[index] = arguments[index].data();
  const int status = program_main(static_cast<int>(arguments.size()), pointers.data());

  std::fflush(nullptr);
  if (has_console) restore_console();
  return status;
}

}  // namespace
}  // namespace spvet::platform

extern "C" int wmain(int argc, wchar_t** argv) {
  return spvet::platform::start({argv, static_cast<size_t>(argc)});
}
