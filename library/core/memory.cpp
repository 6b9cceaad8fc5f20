#include "library/core/memory.h"

#include <atomic>
#include <cstdlib>
#include <memory>

#include "library/core/sized.h"

namespace spvet::api {
namespace {

constexpr spvet_allocator kMalloc{
    .allocate = [](void* /*user*/, size_t size, size_t /*alignment*/,
                   unsigned /*scope*/) { return std::malloc(size); },
    .release = [](void* /*user*/, void* memory) { std::free(memory); }};

}  // namespace

spvet_status Memory::choose(const spvet_host* given) {
  spvet_host host;
  if (const spvet_status status = read_sized(given, host); status != SPVET_OK) return status;
  if (host.buffer == nullptr) {
    callbacks_ = host.allocator != nullptr ? *host.allocator : kMalloc;
    const bool is_whole = callbacks_.allocate != nullptr && callbacks_.release != nullptr;
    return is_whole && host.buffer_size == 0 ? SPVET_OK : SPVET_ERROR_ARGUMENT;
  }
  if (host.allocator != nullptr) return SPVET_ERROR_ARGUMENT;
  void* start = host.buffer;
  size_ = host.buffer_size;
  buffer_ = static_cast<char*>(std::align(kAlignment, 1, start, size_));
  return buffer_ != nullptr ? SPVET_OK : SPVET_ERROR_NO_MEMORY;
}

void* Memory::allocate(size_t bytes) {
  if (buffer_ == nullptr) {
    return callbacks_.allocate(callbacks_.user, bytes, kAlignment, callbacks_.scope);
  }
  const std::atomic_ref used(used_);
  for (size_t before = used;;) {
    const size_t start = (before + kAlignment - 1) & ~(kAlignment - 1);
    if (start > size_ || bytes > size_ - start) return nullptr;
    if (used.compare_exchange_weak(before, start + bytes)) return buffer_ + start;
  }
}

void Memory::release(void* memory) const {
  if (buffer_ == nullptr && memory != nullptr) callbacks_.release(callbacks_.user, memory);
}

Allocator Memory::for_core() {
  return {this,
          [](void* self, size_t bytes) { return static_cast<Memory*>(self)->allocate(bytes); },
          [](void* self, void* memory) { static_cast<Memory*>(self)->release(memory); }};
}

}  // namespace spvet::api
