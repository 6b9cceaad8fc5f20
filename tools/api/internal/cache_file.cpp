#include "tools/api/internal/cache_file.h"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <string_view>

#include "tools/platform/replacement.h"

namespace spvet::api {
namespace {

namespace fs = std::filesystem;

constexpr size_t kLargestCache = size_t{16} << 20;
constexpr size_t kSmallestCache = 4096;
constexpr size_t kBlobBytesPerModule = 32;
// Half empty, so that nothing is evicted before the bound is reached.
constexpr size_t kCacheBytesPerModule = 80;

// Empty if it cannot be read. No cache of ours exports more than the bound.
std::string read_blob(const fs::path& path) {
  std::ifstream file(path, std::ios::binary | std::ios::ate);
  std::string blob(std::clamp<std::streamoff>(file.tellg(), 0, kLargestCache), '\0');
  file.seekg(0).read(blob.data(), static_cast<std::streamsize>(blob.size()));
  return blob;
}

CacheHandle make_cache(size_t modules) {
  const size_t size =
      std::min(modules, kLargestCache / kCacheBytesPerModule) * kCacheBytesPerModule;
  spvet_cache* cache = nullptr;
  if (spvet_cache_create(std::max(size, kSmallestCache), nullptr, &cache) != SPVET_OK) {
    throw std::bad_alloc();
  }
  return CacheHandle(cache);
}

std::string export_blob(const spvet_cache* cache) {
  size_t size = 0;
  spvet_cache_export(cache, nullptr, &size);
  std::string blob(size, '\0');
  spvet_cache_export(cache, blob.data(), &size);
  blob.resize(size);
  return blob;
}

// Where there is no room for both, the first counts.
std::string merge_blobs(std::string_view first, std::string_view second) {
  const CacheHandle both = make_cache((first.size() + second.size()) / kBlobBytesPerModule);
  for (const std::string_view blob : {first, second}) {
    spvet_cache_import(both.get(), blob.data(), blob.size());
  }
  return export_blob(both.get());
}

}  // namespace

CacheFile::CacheFile(std::string path, size_t new_modules) : path_(std::move(path)) {
  const auto refusal = [&](const char* reason) {
    return std::runtime_error("cannot use '" + path_ + "' as the cache: " + reason);
  };
  std::error_code unreadable;
  const fs::file_status status = fs::status(path_, unreadable);
  if (!fs::path(path_).has_filename() || (fs::exists(status) && !fs::is_regular_file(status))) {
    throw refusal("it is not a regular file");
  }
  const std::string blob = read_blob(path_);
  if (blob.starts_with("\x03\x02\x23\x07") || blob.starts_with("\x07\x23\x02\x03")) {
    throw refusal("it is a SPIR-V module");
  }
  cache_ = make_cache(blob.size() / kBlobBytesPerModule + std::min(new_modules, kLargestCache));
  spvet_cache_import(get(), blob.data(), blob.size());
}

void CacheFile::save() {
  spvet_cache_stats stats{.struct_size = sizeof stats};
  spvet_cache_get_stats(get(), &stats);
  if (stats.insertions == saved_insertions_) return;
  try {
    // A link is followed, not replaced.
    const fs::path target = fs::weakly_canonical(fs::absolute(path_));
    fs::create_directories(target.parent_path());
    platform::Replacement replacement(target.string());
    replacement.commit(merge_blobs(export_blob(get()), read_blob(target)));
  } catch (const std::system_error& error) {
    throw std::runtime_error("cannot write the cache '" + path_ + "': " + error.code().message());
  }
  saved_insertions_ = stats.insertions;
}

}  // namespace spvet::api
