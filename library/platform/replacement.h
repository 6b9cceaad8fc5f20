// Replaces a file in one step, and one process at a time.
#pragma once

#include <string>
#include <string_view>

#include "library/platform/files.h"

namespace spvet::platform {

// Beside `path`, and short whatever its name is. No file of the user's would be called so.
std::string draft_path(const std::string& path);

// The draft is also the lock. So a killed process leaves at most that one file, which the next
// takes over. Failures throw std::system_error.
class Replacement {
 public:
  // Waits a few seconds at most for another process to finish.
  explicit Replacement(std::string path);
  Replacement(const Replacement&) = delete;
  Replacement& operator=(const Replacement&) = delete;
  ~Replacement();

  // Keeps the old file's mode, and refuses a read-only one.
  void commit(std::string_view content);

 private:
  bool try_lock();

  std::string path_;
  std::string draft_;
  Handle handle_ = -1;
  bool committed_ = false;
};

}  // namespace spvet::platform
