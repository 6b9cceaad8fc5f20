#include "engine/module/id_table.h"

#include <algorithm>
#include <cstring>

#include "engine/base/tasks.h"

namespace spvet {
namespace {

constexpr size_t kAlwaysDenseIds = 32768;
constexpr size_t kWordsPerDenseId = 3;
constexpr size_t kSpareRecords = 1;
constexpr IdRecord kUndefined{};

}  // namespace

void IdTable::clear() {
  if (defined_.empty()) {
    if (dense_size_ != 0) std::memset(dense_, 0, dense_size_ * sizeof(IdRecord));
  } else {
    for (const Id id : defined_) dense_[raw(id) < dense_size_ ? raw(id) : 0] = {};
  }
  defined_ = {};
  dense_size_ = 0;
}

void IdTable::prepare(uint32_t bound, size_t module_words, const Executor& executor) {
  const size_t size =
      std::clamp<size_t>(bound, 1, kAlwaysDenseIds + module_words / kWordsPerDenseId);
  if (size > capacity_) {
    const size_t capacity = size + size / 8;
    release();
    const size_t bytes = (capacity + kSpareRecords) * sizeof(IdRecord);
    void* memory = heap_.allocate(bytes);
    clear_memory(executor, {static_cast<std::byte*>(memory), bytes});
    dense_ = static_cast<IdRecord*>(memory) + kSpareRecords;
    dense_[-1].flags = kIsType;
    capacity_ = capacity;
  }
  dense_size_ = size;
  rows_ = SparseMap(arena_);
  sparse_ = PagedVec<IdRecord>(arena_);
}

void IdTable::release() {
  if (dense_ != nullptr) heap_.release(dense_ - kSpareRecords);
  dense_ = nullptr;
  defined_ = {};
  dense_size_ = capacity_ = 0;
}

const IdRecord& IdTable::find_sparse(Id id) const {
  const uint32_t row = rows_.find(raw(id));
  return row == 0 ? kUndefined : sparse_[row - 1];
}

IdRecord& IdTable::edit_sparse(Id id) {
  uint32_t& row = rows_[raw(id)];
  if (row == 0) {
    sparse_.push({});
    row = sparse_.size();
  }
  return sparse_[row - 1];
}

}  // namespace spvet
