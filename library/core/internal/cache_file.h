// A verdict cache that is kept in a file, which any number of processes may share.
#pragma once

#include <spvet/spvet.h>

#include <cstdint>
#include <memory>
#include <string>

namespace spvet::api {

struct DestroyCache {
  void operator()(spvet_cache* cache) const { spvet_cache_destroy(cache); }
};

using CacheHandle = std::unique_ptr<spvet_cache, DestroyCache>;

class CacheFile {
 public:
  // Loads the file, with room for `new_modules` more, up to a bound. A missing or empty file, or a
  // damaged or stale cache, gives an empty cache. Throws std::runtime_error for any other file,
  // which a save must not replace.
  CacheFile(std::string path, size_t new_modules);

  spvet_cache* get() const { return cache_.get(); }

  // If modules were added, merges them with what the file holds by now, and replaces it in one
  // step. Other threads may go on validating. Throws std::runtime_error, which names the file, if
  // it cannot be written or is no longer a cache.
  void save();

 private:
  std::string path_;
  std::string target_;  // a link is followed, not replaced
  CacheHandle cache_;
  uint64_t saved_insertions_ = 0;
};

}  // namespace spvet::api
