#include "engine/base/arena.h"

#include <algorithm>

namespace spvet {
namespace {

constexpr size_t kSmallestChunk = size_t{32} * 1024;

}  // namespace

struct Arena::Chunk {
  Chunk* next;
  size_t size;

  char* data() { return reinterpret_cast<char*>(this + 1); }
};

// Chunks are reused in order, so a module that fitted once needs no further allocation.
void Arena::open_chunk(size_t bytes) {
  Chunk*& link = top_.chunk == nullptr ? first_ : top_.chunk->next;
  // The first chunk stays, since marks may point into it.
  if (link != nullptr && link != first_ && link->size <= bytes) release_chunk(link);
  if (link == nullptr || link->size <= bytes) {
    const size_t size = std::max({bytes + kAlignment, kSmallestChunk, capacity_ / 8});
    auto* chunk = static_cast<Chunk*>(heap_.allocate(sizeof(Chunk) + size));
    *chunk = {link, size};
    set_usable(chunk->data(), size, false);
    link = chunk;
    capacity_ += size;
  }
  top_ = {link, link->data(), link->data() + link->size};
  if (link == first_) start_ = top_;
}

void Arena::release_chunk(Chunk*& link) {
  Chunk* chunk = link;
  link = chunk->next;
  capacity_ -= chunk->size;
  set_usable(chunk->data(), chunk->size - kRedZone, true);
  heap_.release(chunk);
}

void Arena::release() {
  while (first_ != nullptr) release_chunk(first_);
  top_ = start_ = {};
}

}  // namespace spvet
