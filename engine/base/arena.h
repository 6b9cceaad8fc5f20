// Bump allocation from chunks that are kept from one module to the next.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <type_traits>

#include "engine/base/heap.h"

#if defined(__SANITIZE_ADDRESS__)
#include <sanitizer/asan_interface.h>
#include <new>
#include <utility>
#endif

namespace spvet {

class Arena {
  struct Chunk;

 public:
  struct Mark {
    Chunk* chunk = nullptr;
    char* next = nullptr;
    char* end = nullptr;
  };

  explicit Arena(Heap& heap) : heap_(heap) {}
  Arena(const Arena&) = delete;
  Arena& operator=(const Arena&) = delete;
  ~Arena() { release(); }

  template <class T>
  std::span<T> uninitialized(size_t count) {
    static_assert(std::is_trivially_destructible_v<T> && alignof(T) <= kAlignment);
    const size_t bytes = count * sizeof(T[1]);
    const size_t taken = (bytes + kRedZone + kAlignment - 1) & ~(kAlignment - 1);
    if (taken >= static_cast<size_t>(top_.end - top_.next)) [[unlikely]] {
      open_chunk(taken);
    }
    void* memory = top_.next;
    top_.next += taken;
    set_usable(memory, taken, false);
    set_usable(memory, bytes, true);
    return {static_cast<T*>(memory), count};
  }

  template <class T>
  std::span<T> zeroed(size_t count) {
    static_assert(std::is_trivially_destructible_v<T> && alignof(T) <= kAlignment);
    return {static_cast<T*>(zeroed_bytes(count * sizeof(T[1]))), count};
  }

  template <class T>
  std::span<T> filled(size_t count, const T& value) {
    const std::span<T> cells = uninitialized<T>(count);
    for (T& cell : cells) cell = value;
    return cells;
  }

  template <class T, class... Args>
  T* make(Args&&... args) {
    return new (uninitialized<T>(1).data()) T(std::forward<Args>(args)...);
  }

  // `rewind` takes back everything allocated since the mark.
  Mark mark() const { return top_; }
  void rewind(Mark mark) { top_ = mark; }
  void reset() { top_ = start_; }

  size_t capacity() const { return capacity_; }
  // Gives every chunk back to the allocator.
  void release();

 private:
  static constexpr size_t kAlignment = 8;

#if defined(__SANITIZE_ADDRESS__)
  static constexpr size_t kRedZone = 16;
  static void set_usable(void* memory, size_t bytes, bool usable) {
    usable ? ASAN_UNPOISON_MEMORY_REGION(memory, bytes) : ASAN_POISON_MEMORY_REGION(memory, bytes);
  }
#else
  static constexpr size_t kRedZone = 0;
  static void set_usable(void* /*memory*/, size_t /*bytes*/, bool /*usable*/) {}
#endif

  void* zeroed_bytes(size_t bytes);
  void open_chunk(size_t bytes);
  void release_chunk(Chunk*& link);

  Heap& heap_;
  Chunk* first_ = nullptr;
  Mark start_;
  Mark top_;
  size_t capacity_ = 0;
};

}  // namespace spvet
