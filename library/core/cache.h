// What is behind a spvet_cache.
#pragma once

#include <spvet/spvet.h>

#include <atomic>

#include "library/core/key_set.h"
#include "library/core/memory.h"

struct spvet_cache {
  spvet_cache(const spvet::api::Memory& its_memory, std::span<spvet::api::KeySet::Bucket> buckets)
      : memory(its_memory), keys(buckets) {}

  bool has_passed(const spvet::api::Key& key);
  void add_passed(const spvet::api::Key& key);

  spvet::api::Memory memory;
  spvet::api::KeySet keys;
  std::atomic<uint64_t> entries = 0;
  std::atomic<uint64_t> hits = 0;
  std::atomic<uint64_t> misses = 0;
  std::atomic<uint64_t> insertions = 0;
  std::atomic<uint64_t> evictions = 0;
};
