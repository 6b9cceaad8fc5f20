#include "engine/module/id_table.h"

#include <algorithm>
#include <cstring>

namespace spvet {
namespace {

constexpr size_t kAlwaysDenseIds = 32768;
constexpr size_t kWordsPerDenseId = 3;
// Past this many records per instruction, visiting the ids beats zeroing the array.
constexpr size_t kSparseRatio = 4;
constexpr IdRecord kUndefined{};

}  // namespace

void IdTable::clear(std::span<const Id> defined) {
  if (dense_size_ == 0) return;
  if (dense_size_ <= defined.size() * kSparseRatio) {
    std::memset(dense_, 0, dense_size_ * sizeof(IdRecord));
  } else {
    for (const Id id : defined) dense_[std::min<size_t>(raw(id), dense_size_)] = {};
  }
  dense_[dense_size_] = {};
  dense_size_ = 0;
}

void IdTable::prepare(uint32_t bound, size_t module_words) {
  const size_t size =
      std::clamp<size_t>(bound, 2, kAlwaysDenseIds + module_words / kWordsPerDenseId);
  if (size >= capacity_) {
    const size_t capacity = size + size / 8 + 1;
    release();
    dense_ = static_cast<IdRecord*>(heap_.allocate(capacity * sizeof(IdRecord)));
    std::memset(dense_, 0, capacity * sizeof(IdRecord));
    capacity_ = capacity;
  }
  dense_size_ = size;
  rows_ = SparseMap(arena_);
  sparse_ = Vec<IdRecord>(arena_);
}

void IdTable::release() {
  heap_.release(dense_);
  dense_ = nullptr;
  dense_size_ = capacity_ = 0;
}

const IdRecord& IdTable::find_sparse(Id id) const {
  const uint32_t row = rows_.find(raw(id));
  return row == 0 ? kUndefined : sparse_[row - 1];
}

IdRecord& IdTable::edit(Id id) {
  if (raw(id) < dense_size_) return dense_[raw(id)];
  uint32_t& row = rows_[raw(id)];
  if (row == 0) {
    sparse_.push({});
    row = sparse_.size();
  }
  return sparse_[row - 1];
}

}  // namespace spvet
