// Typed indices, and the arrays they address.
#pragma once

#include <cassert>
#include <cstdint>
#include <span>

#include "engine/base/compiler.h"

namespace spvet {

// Arena memory that only one kind of index can address.
template <class Index, class T>
struct Column {
  std::span<T> cells;

  SPVET_ALWAYS_INLINE T& operator[](Index index) const {
    assert(static_cast<uint32_t>(index) < cells.size());
    return cells.data()[static_cast<uint32_t>(index)];
  }
};

template <class Index>
constexpr Index next(Index index, uint32_t steps = 1) {
  return static_cast<Index>(static_cast<uint32_t>(index) + steps);
}

template <class Index>
constexpr Index previous(Index index) {
  return static_cast<Index>(static_cast<uint32_t>(index) - 1);
}

// The indices from `first` up to, but without, `last`.
template <class Index>
struct IndexRange {
  struct Iterator {
    Index index;

    Index operator*() const { return index; }
    void operator++() { index = next(index); }
    bool operator!=(Iterator other) const { return index < other.index; }
  };

  Index first{};
  Index last{};

  Iterator begin() const { return {first}; }
  Iterator end() const { return {last}; }
  uint32_t size() const { return static_cast<uint32_t>(last) - static_cast<uint32_t>(first); }
  bool empty() const { return first == last; }
  bool contains(Index index) const { return first <= index && index < last; }
};

}  // namespace spvet
