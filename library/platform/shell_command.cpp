#include "library/platform/shell_command.h"

#include <stdexcept>
#include <string_view>
#include <system_error>
#include <utility>

#include "library/platform/files.h"
#include "library/platform/shell.h"

namespace spvet::platform {
namespace {

constexpr const char* kCandidateName = "variant.spv";
constexpr std::string_view kPathMark = "{}";

std::string with_path(std::string command, const std::string& path) {
  if (command.find(kPathMark) == std::string::npos) command.append(" ").append(kPathMark);
  for (size_t at = command.find(kPathMark); at != std::string::npos;) {
    const std::string argument = as_argument(path, std::string_view(command).substr(0, at));
    command.replace(at, kPathMark.size(), argument);
    at = command.find(kPathMark, at + argument.size());
  }
  return command;
}

}  // namespace

ShellCommand::ShellCommand(std::string command) : command_(std::move(command)) {
  if (!shell_can_parse(with_path(command_, kCandidateName)))
    throw std::runtime_error("the shell cannot parse '" + command_ + "'");
  candidate_ = make_temporary_folder() / kCandidateName;
  line_ = with_path(command_, candidate_.string());
}

ShellCommand::~ShellCommand() {
  std::error_code ignored;
  std::filesystem::remove_all(candidate_.parent_path(), ignored);
}

bool ShellCommand::fails(std::span<const uint32_t> module) const {
  write_file(candidate_.string(), module);
  const Outcome outcome = run_in_shell(line_);
  if (outcome == Outcome::not_runnable)
    throw std::runtime_error("the shell cannot run '" + command_ + "'");
  if (outcome == Outcome::interrupted)
    throw std::runtime_error("'" + command_ + "' was interrupted");
  return outcome == Outcome::failed;
}

}  // namespace spvet::platform
