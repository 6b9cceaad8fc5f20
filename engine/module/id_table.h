// One record per id, so that the usual question about an operand costs one cache line.
#pragma once

#include <cstdint>
#include <span>

#include "engine/base/compiler.h"
#include "engine/base/heap.h"
#include "engine/base/paged_vec.h"
#include "engine/base/sparse_map.h"
#include "engine/module/inst.h"

namespace spvet {

enum IdFlag : uint16_t {
  kIsType = 1,
  // A value with a sound type, on whose uses there are no rules but order and dominance.
  kIsPlainValue = 2,
  kIsGlobalVariable = 4,
  kIsNonSemantic = 8,
};

// All zero for an id that nothing defines.
struct IdRecord {
  InstIndex inst;
  TypeIndex type;  // the result type
  // A type's TypeIndex, a function's FunctionIndex, else the BlockIndex that defines the id.
  // Parameters belong to the entry block.
  uint32_t row;
  Op opcode;
  uint16_t flags;  // of IdFlag

  bool exists() const { return inst != InstIndex::none; }
  bool has(IdFlag flag) const { return (flags & flag) != 0; }
};

static_assert(sizeof(IdRecord) == 16 && raw(kIsType) == raw(grammar::kDeclaresType));

// Low ids index an array whose size follows the module's, not its bound; a trie holds the rest.
// The array is kept, and kept zeroed, between modules.
class IdTable {
 public:
  IdTable(Heap& heap, Arena& arena) : heap_(heap), arena_(arena), rows_(arena), sparse_(arena) {}
  IdTable(const IdTable&) = delete;
  IdTable& operator=(const IdTable&) = delete;
  ~IdTable() { release(); }

  void clear();
  void prepare(uint32_t bound, size_t module_words, const Executor& executor);
  void release();
  size_t capacity_bytes() const { return capacity_ * sizeof(IdRecord); }

  const IdRecord& operator[](Id id) const {
    if (raw(id) < dense_size_) [[likely]] {
      return dense_[raw(id)];
    }
    return find_sparse(id);
  }

  // Before the first comes a record that passes for the type `none`, for the decoder.
  std::span<IdRecord> dense() const { return {dense_, dense_size_}; }

  // The rest is for the decoder. The id must not be 0.
  IdRecord& edit(Id id) { return raw(id) < dense_size_ ? dense_[raw(id)] : edit_sparse(id); }
  // Whether listing the defined ids for `clear` costs less than zeroing the whole array.
  bool is_sparse(size_t instructions) const { return dense_size_ > instructions * 8; }
  void clear_later_only(std::span<const Id> defined) { defined_ = defined; }

 private:
  SPVET_PURE SPVET_COLD const IdRecord& find_sparse(Id id) const;
  IdRecord& edit_sparse(Id id);

  Heap& heap_;
  Arena& arena_;
  IdRecord* dense_ = nullptr;
  size_t dense_size_ = 0;
  size_t capacity_ = 0;
  std::span<const Id> defined_;
  SparseMap rows_;
  PagedVec<IdRecord> sparse_;
};

}  // namespace spvet
