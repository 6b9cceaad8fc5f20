// Where an object's memory comes from: the caller's callbacks, its fixed buffer, or malloc.
#pragma once

#include <spvet/spvet.h>

#include <cstddef>

#include "engine/host.h"

namespace spvet::api {

class Memory {
 public:
  static constexpr size_t kAlignment = alignof(std::max_align_t);

  // Null is malloc.
  spvet_status choose(const spvet_host* given);

  // Null on failure. Thread-safe if the callbacks are.
  void* allocate(size_t bytes);
  void release(void* memory) const;
  Allocator for_core();

  // A fixed buffer is handed out from front to back, and taken back only as a whole: `rewind`
  // frees what was allocated since the last `keep`.
  void keep() { kept_ = used_; }
  void rewind() { used_ = kept_; }
  bool can_rewind() const { return used_ != kept_; }

 private:
  spvet_allocator callbacks_{};  // all null for a fixed buffer
  char* buffer_ = nullptr;
  size_t size_ = 0;
  size_t used_ = 0;
  size_t kept_ = 0;
};

}  // namespace spvet::api
