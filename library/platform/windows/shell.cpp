#include "library/platform/shell.h"

#include <algorithm>
#include <atomic>
#include <random>

#include "library/platform/windows/system.h"

namespace spvet::platform {
namespace {

// A batch file's status when it names no known command.
constexpr DWORD kUnknownCommand = 9009;

std::atomic<bool> was_interrupted = false;

// The command gets the event too. This process lives on, to remove its folder.
BOOL WINAPI note_interrupt(DWORD /*event*/) {
  was_interrupted = true;
  return TRUE;
}

OwnedHandle inheritable(HANDLE handle) {
  HANDLE copy = nullptr;
  DuplicateHandle(GetCurrentProcess(), handle, GetCurrentProcess(), &copy, 0, TRUE,
                  DUPLICATE_SAME_ACCESS);
  return owned(copy);
}

}  // namespace

Outcome run_in_shell(const std::string& line) {
  const std::wstring shell = text_from(GetSystemDirectoryW) + LR"(\cmd.exe)";
  // With /s, it strips just the outer quotes.
  std::wstring command = LR"(cmd.exe /d /s /c ")" + to_wide(line) + L'"';
  const OwnedHandle input = inheritable(owned(native(open_to_read("NUL"))).get());
  const OwnedHandle output = inheritable(GetStdHandle(STD_ERROR_HANDLE));
  STARTUPINFOW streams{.cb = sizeof streams,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = input.get(),
                       .hStdOutput = output.get(),
                       .hStdError = output.get()};
  // The command inherits this, so that its crash does not wait for a click.
  SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
  PROCESS_INFORMATION started{};
  if (CreateProcessW(shell.c_str(), command.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr,
                     &streams, &started) == 0)
    return Outcome::not_runnable;
  CloseHandle(started.hThread);
  const OwnedHandle process = owned(started.hProcess);

  SetConsoleCtrlHandler(note_interrupt, TRUE);
  WaitForSingleObject(process.get(), INFINITE);
  SetConsoleCtrlHandler(note_interrupt, FALSE);
  DWORD status = 0;
  if (GetExitCodeProcess(process.get(), &status) == 0 || status == kUnknownCommand)
    return Outcome::not_runnable;
  if (was_interrupted || status == STATUS_CONTROL_C_EXIT) return Outcome::interrupted;
  return status == 0 ? Outcome::succeeded : Outcome::failed;
}

// cmd.exe cannot parse without running. A command that it refuses fails on the input too.
bool shell_can_parse(const std::string& /*line*/) { return true; }

std::filesystem::path make_temporary_folder() {
  const std::filesystem::path parent = std::filesystem::temp_directory_path();
  for (std::random_device random;;) {
    std::filesystem::path folder = parent / ("spvet-" + std::to_string(random()));
    if (std::filesystem::create_directory(folder)) return folder;
  }
}

// The folder often holds the user's name, with a blank. Each quote of cmd.exe opens or closes.
std::string as_argument(const std::string& path, std::string_view before) {
  return std::ranges::count(before, '"') % 2 == 1 ? path : '"' + path + '"';
}

}  // namespace spvet::platform
