#include "library/platform/destination.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "library/platform/posix/permissions.h"

namespace spvet::platform {
namespace {

constexpr int kMostLinks = 40;

bool is_link_to_name(const std::filesystem::path& path) {
  struct stat link {};
  struct stat proc {};
  return lstat(path.c_str(), &link) == 0 && S_ISLNK(link.st_mode) &&
         (lstat("/proc/self", &proc) != 0 || proc.st_dev != link.st_dev);
}

}  // namespace

std::filesystem::path behind_links(std::filesystem::path path) {
  for (int links = 0; is_link_to_name(path); ++links) {
    if (links == kMostLinks) throw std::system_error(ELOOP, std::generic_category());
    path = path.parent_path() / std::filesystem::read_symlink(path);
  }
  return path;
}

std::filesystem::path full_path(const std::filesystem::path& path) {
  using std::filesystem::weakly_canonical;
  try {
    return weakly_canonical(behind_links(weakly_canonical(std::filesystem::absolute(path))));
  } catch (const std::system_error&) {
    return path;  // whoever opens it learns why
  }
}

bool is_read_only(const std::filesystem::path& path) {
  struct stat status {};
  return stat(path.c_str(), &status) == 0 && S_ISREG(status.st_mode) &&
         ((status.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0 ||
          (access(path.c_str(), W_OK) != 0 && errno == EACCES));
}

void inherit_permissions(int descriptor, const std::filesystem::path& target) {
  if (is_read_only(target)) throw std::system_error(EACCES, std::generic_category());
  struct stat old {};
  if (stat(target.c_str(), &old) != 0) return;
  mode_t mode = old.st_mode & ALLPERMS;
  if (fchown(descriptor, -1, old.st_gid) != 0) mode &= ~S_ISGID;
  if (fchown(descriptor, old.st_uid, -1) != 0) mode &= ~S_ISUID;
  // This fails on a file system without modes, where there is none to keep.
  fchmod(descriptor, mode);
}

}  // namespace spvet::platform
