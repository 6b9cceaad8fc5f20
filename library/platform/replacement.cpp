#include "library/platform/replacement.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <cstdio>
#include <functional>
#include <system_error>
#include <thread>

#include "library/platform/destination.h"

namespace spvet::platform {
namespace {

constexpr int kAttempts = 2500;
constexpr std::chrono::milliseconds kPause{2};

[[noreturn]] void fail_with(int code) { throw std::system_error(code, std::generic_category()); }

}  // namespace

std::string draft_path(const std::string& path) {
  std::filesystem::path draft = path;
  const size_t hash = std::hash<std::string>()(draft.filename().native());
  return draft.replace_filename(".spvet-" + std::to_string(hash) + ".lock");
}

Replacement::Replacement(std::string path) : path_(std::move(path)), draft_(draft_path(path_)) {
  for (int attempt = 1; !try_lock(); ++attempt) {
    if (attempt == kAttempts) fail_with(EBUSY);
    std::this_thread::sleep_for(kPause);
  }
}

Replacement::~Replacement() {
  if (!committed_) unlink(draft_.c_str());
  close(descriptor_);
}

bool Replacement::try_lock() {
  descriptor_ = open(draft_.c_str(), O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0644);
  if (descriptor_ < 0) fail_with(errno);
  const int error = flock(descriptor_, LOCK_EX | LOCK_NB) == 0 ? 0 : errno;
  // The last holder may have renamed the draft since it was opened here.
  struct stat held {};
  struct stat named {};
  if (error == 0 && fstat(descriptor_, &held) == 0 && stat(draft_.c_str(), &named) == 0 &&
      held.st_ino == named.st_ino) {
    return true;
  }
  close(descriptor_);
  if (error != 0 && error != EWOULDBLOCK) fail_with(error);
  return false;
}

// No fsync: a file that a power cut tears fails its checksum.
void Replacement::commit(std::string_view content) {
  inherit_permissions(descriptor_, path_);
  if (ftruncate(descriptor_, 0) != 0) fail_with(errno);
  while (!content.empty()) {
    const ssize_t written = write(descriptor_, content.data(), content.size());
    if (written < 0 && errno != EINTR) fail_with(errno);
    if (written > 0) content.remove_prefix(written);
  }
  if (std::rename(draft_.c_str(), path_.c_str()) != 0) fail_with(errno);
  committed_ = true;
}

}  // namespace spvet::platform
