#include "engine/base/arena.h"

#include <algorithm>

#include "engine/base/compiler.h"

namespace spvet {
namespace {

constexpr size_t kSmallestChunk = size_t{32} * 1024;

}  // namespace

struct Arena::Chunk {
  Chunk* next;
  size_t size;

  char* data() { return reinterpret_cast<char*>(this + 1); }
};

// Chunks are tried in order and added only at the end. So a module lands in the same places each
// time, and one that fitted once needs no further allocation, whatever came between.
void Arena::open_chunk(size_t bytes) {
  Chunk** link = top_.chunk == nullptr ? &first_ : &top_.chunk->next;
  while (*link != nullptr && (*link)->size <= bytes) link = &(*link)->next;
  if (*link == nullptr) {
    const size_t size = std::max({bytes + kAlignment, kSmallestChunk, capacity_ / 8});
    auto* added = static_cast<Chunk*>(heap_.allocate(sizeof(Chunk) + size));
    *added = {nullptr, size};
    set_usable(added->data(), size, false);
    *link = added;
    capacity_ += size;
  }
  Chunk* chunk = *link;
  top_ = {chunk, chunk->data(), chunk->data() + chunk->size};
  if (chunk == first_) start_ = top_;
}

// Out of line, so that its many callers share it in the instruction cache.
SPVET_NOINLINE void* Arena::zeroed_bytes(size_t bytes) {
  return std::memset(uninitialized<char>(bytes).data(), 0, bytes);
}

void Arena::release_chunk(Chunk*& link) {
  Chunk* chunk = link;
  link = chunk->next;
  capacity_ -= chunk->size;
  set_usable(chunk->data(), chunk->size, true);
  heap_.release(chunk);
}

void Arena::release() {
  while (first_ != nullptr) release_chunk(first_);
  top_ = start_ = {};
}

}  // namespace spvet
