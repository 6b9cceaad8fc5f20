#include "library/platform/replacement.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <system_error>

#include "library/platform/posix/permissions.h"

namespace spvet::platform {
namespace {

[[noreturn]] void fail_with(int code) { throw std::system_error(code, std::generic_category()); }

}  // namespace

Replacement::~Replacement() {
  if (!committed_) unlink(draft_.c_str());
  close(handle_);
}

bool Replacement::try_lock() {
  handle_ = open(draft_.c_str(), O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0644);
  if (handle_ < 0) fail_with(errno);
  const int error = flock(handle_, LOCK_EX | LOCK_NB) == 0 ? 0 : errno;
  // The last holder may have renamed the draft since it was opened here.
  struct stat held {};
  struct stat named {};
  if (error == 0 && fstat(handle_, &held) == 0 && stat(draft_.c_str(), &named) == 0 &&
      held.st_ino == named.st_ino) {
    return true;
  }
  close(handle_);
  if (error != 0 && error != EWOULDBLOCK) fail_with(error);
  return false;
}

// No fsync: a file that a power cut tears fails its checksum.
void Replacement::commit(std::string_view content) {
  inherit_permissions(handle_, path_);
  if (ftruncate(handle_, 0) != 0) fail_with(errno);
  while (!content.empty()) {
    const ssize_t written = write(handle_, content.data(), content.size());
    if (written < 0 && errno != EINTR) fail_with(errno);
    if (written > 0) content.remove_prefix(written);
  }
  if (std::rename(draft_.c_str(), path_.c_str()) != 0) fail_with(errno);
  committed_ = true;
}

}  // namespace spvet::platform
