// Runs the user's command on candidate modules, in sh or in cmd.exe.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>

namespace spvet::platform {

class ShellCommand {
 public:
  // The module's path replaces each `{}` in the command, or else follows it, and is the same in
  // any quoting. Throws std::runtime_error if the shell cannot parse the command.
  explicit ShellCommand(std::string command);
  ShellCommand(const ShellCommand&) = delete;
  ShellCommand& operator=(const ShellCommand&) = delete;
  ~ShellCommand();

  // Whether it exits with a status other than 0, or crashes. Throws std::runtime_error if it cannot
  // be run, or is interrupted.
  bool fails(std::span<const uint32_t> module) const;

 private:
  std::string command_;
  std::filesystem::path candidate_;
  std::string line_;
};

}  // namespace spvet::platform
