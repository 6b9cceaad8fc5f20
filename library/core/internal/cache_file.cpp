#include "library/core/internal/cache_file.h"

#include <algorithm>
#include <filesystem>
#include <stdexcept>
#include <string_view>

#include "library/platform/destination.h"
#include "library/platform/files.h"
#include "library/platform/replacement.h"

namespace spvet::api {
namespace {

namespace fs = std::filesystem;

constexpr size_t kLargestCache = size_t{16} << 20;
constexpr size_t kSmallestCache = 4096;
constexpr size_t kBlobBytesPerModule = 32;
// Half empty, so that nothing is evicted before the bound is reached.
constexpr size_t kCacheBytesPerModule = 80;

CacheHandle make_cache(size_t modules) {
  const size_t size =
      std::min(modules, kLargestCache / kCacheBytesPerModule) * kCacheBytesPerModule;
  spvet_cache* cache = nullptr;
  if (spvet_cache_create(std::max(size, kSmallestCache), nullptr, &cache) != SPVET_OK) {
    throw std::bad_alloc();
  }
  return CacheHandle(cache);
}

// Empty if there is no file. No cache of ours exports more than the bound.
std::string read_blob(const fs::path& target, const std::string& shown_as) {
  const auto refusal = [&](const char* reason) {
    return std::runtime_error("cannot use '" + shown_as + "' as the cache: " + reason);
  };
  const platform::FileKind kind = platform::examine(target.string()).kind;
  if (kind == platform::FileKind::missing && target.has_filename()) return {};
  if (kind != platform::FileKind::regular) throw refusal("it is not a regular file");
  std::string blob;
  try {
    const platform::File file(target.string());
    blob.resize(std::min<uint64_t>(file.size(), kLargestCache));
    blob.resize(file.read_at(0, blob));
  } catch (const std::system_error&) {
    throw refusal("it cannot be read");
  }
  if (blob.starts_with("\x03\x02\x23\x07") || blob.starts_with("\x07\x23\x02\x03")) {
    throw refusal("it is a SPIR-V module");
  }
  const std::string_view start = std::string_view(blob).substr(0, kBlobBytesPerModule);
  if (!blob.empty() && spvet_cache_import(make_cache(0).get(), start.data(), start.size()) ==
                           SPVET_ERROR_BLOB_FOREIGN) {
    throw refusal("it holds something else, which would be lost");
  }
  return blob;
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

CacheFile::CacheFile(std::string path, size_t new_modules)
    : path_(std::move(path)), target_(platform::full_path(path_).string()) {
  const std::string blob = read_blob(target_, path_);
  cache_ = make_cache(blob.size() / kBlobBytesPerModule + std::min(new_modules, kLargestCache));
  spvet_cache_import(get(), blob.data(), blob.size());
}

void CacheFile::save() {
  spvet_cache_stats stats{.struct_size = sizeof stats};
  spvet_cache_get_stats(get(), &stats);
  if (stats.insertions == saved_insertions_) return;
  try {
    const fs::path target = platform::behind_links(fs::absolute(target_));
    fs::create_directories(target.parent_path());
    platform::Replacement replacement(target.string());
    replacement.commit(merge_blobs(export_blob(get()), read_blob(target, path_)));
  } catch (const std::system_error& error) {
    throw std::runtime_error("cannot write the cache '" + path_ + "': " + error.code().message());
  }
  saved_insertions_ = stats.insertions;
}

}  // namespace spvet::api
