// A growing array in an arena.
#pragma once

#include <cassert>
#include <cstdint>
#include <cstring>
#include <span>

#include "engine/base/arena.h"
#include "engine/base/compiler.h"

namespace spvet {

// One function for every kind of item, so that it stays in the instruction cache.
SPVET_NOINLINE inline void* copy_with_room(Arena& arena, const void* items, size_t bytes,
                                           size_t room) {
  void* copy = arena.uninitialized<char>(room).data();
  if (bytes != 0) std::memcpy(copy, items, bytes);
  return copy;
}

// Growing copies the items and leaves the old ones in place, so an earlier span stays readable.
template <class T>
class Vec {
  static_assert(std::is_trivially_destructible_v<T> && alignof(T) <= alignof(uint64_t));

 public:
  explicit Vec(Arena& arena) : arena_(&arena) {}

  Vec(Arena& arena, size_t capacity)
      : arena_(&arena), items_(arena.uninitialized<T>(capacity).data()), capacity_(capacity) {}

  void push(const T& item) { push_if(true, item); }

  // Has no branch on `wanted`, for conditions that a processor cannot predict.
  void push_if(bool wanted, const T& item) {
    if (size_ == capacity_) [[unlikely]] {
      grow();
    }
    items_[size_] = item;
    size_ += wanted ? 1 : 0;
  }

  // The same in two steps, so that the write need not come between other reads. False if it would
  // have to grow.
  bool try_stage(const T& item) {
    if (size_ == capacity_) return false;
    items_[size_] = item;
    return true;
  }
  void push_staged_if(bool wanted) { size_ += wanted ? 1 : 0; }

  T pop() {
    assert(size_ > 0);
    return items_[--size_];
  }

  void truncate(size_t size) {
    assert(size <= size_);
    size_ = size;
  }

  T& operator[](size_t index) const {
    assert(index < size_);
    return items_[index];
  }

  T& back() const { return (*this)[size_ - 1]; }
  uint32_t size() const { return static_cast<uint32_t>(size_); }
  bool empty() const { return size_ == 0; }
  T* begin() const { return items_; }
  T* end() const { return items_ + size_; }
  std::span<T> span() const { return {items_, size_}; }

 private:
  void grow() {
    capacity_ = capacity_ == 0 ? 16 : capacity_ * 2;
    items_ = static_cast<T*>(
        copy_with_room(*arena_, items_, size_ * sizeof(T[1]), capacity_ * sizeof(T[1])));
  }

  Arena* arena_;
  T* items_ = nullptr;
  size_t size_ = 0;
  size_t capacity_ = 0;
};

}  // namespace spvet
