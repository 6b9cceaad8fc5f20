// A growing array in an arena that never copies its items, and so leaves no garbage there.
#pragma once

#include <cassert>
#include <cstdint>

#include "engine/base/vec.h"

namespace spvet {

template <class T>
class PagedVec {
 public:
  explicit PagedVec(Arena& arena) : arena_(&arena), pages_(arena) {}

  void push(const T& item) {
    if (size_ % kPageSize == 0) pages_.push(arena_->uninitialized<T>(kPageSize).data());
    (*this)[size_++] = item;
  }

  T& operator[](uint32_t index) const {
    assert(index < size_);
    return pages_[index / kPageSize][index % kPageSize];
  }

  uint32_t size() const { return size_; }
  bool empty() const { return size_ == 0; }

 private:
  static constexpr uint32_t kPageSize = 128;

  Arena* arena_;
  Vec<T*> pages_;
  uint32_t size_ = 0;
};

}  // namespace spvet
