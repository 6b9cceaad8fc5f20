// The values that specialization computes. None is ever changed or expanded, so a composite costs
// what its instruction's words do, however many elements its type has.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "engine/base/paged_vec.h"

namespace spvet::folding {

enum class ValueIndex : uint32_t { unknown = 0, zero = 1 };
// An operation without a defined result.
enum class FaultIndex : uint32_t { none = 0 };

// A value that is no composite also stands for one that has it everywhere, as a null constant does.
class ValueStore {
 public:
  explicit ValueStore(Arena& arena);

  ValueIndex number(uint64_t bits) { return add({bits, FaultIndex::none, Kind::number}); }
  ValueIndex undefined(FaultIndex fault) { return add({0, fault, Kind::unknown}); }
  // The parts must last as long as the store.
  ValueIndex composite(std::span<const ValueIndex> parts, ValueIndex rest = ValueIndex::unknown);
  // Takes at most 33 steps and as many nodes, and usually the logarithm of the earlier changes.
  ValueIndex with_part(ValueIndex whole, uint32_t index, ValueIndex part);

  ValueIndex part(ValueIndex whole, uint32_t index) const;
  bool is_composite(ValueIndex value) const { return at(value).kind == Kind::composite; }
  std::optional<uint64_t> bits(ValueIndex value) const {
    return at(value).kind == Kind::number ? std::optional(at(value).bits) : std::nullopt;
  }
  // What made it undefined. For a composite, one fault that went into it.
  FaultIndex fault(ValueIndex value) const { return at(value).fault; }

 private:
  enum class Kind : uint8_t { unknown, number, composite };

  struct Value {
    uint64_t bits;  // of a composite, its row
    FaultIndex fault;
    Kind kind;
  };

  struct Composite {
    std::span<const ValueIndex> listed;
    ValueIndex rest;
    uint32_t changes;  // the root
  };

  // A digital search tree, which branches on the bits of the index. Versions share their nodes.
  struct Change {
    uint32_t index;
    ValueIndex part;
    uint32_t children[2];  // 0 for none
  };

  const Value& at(ValueIndex value) const { return values_[static_cast<uint32_t>(value)]; }
  const Composite& parts_of(ValueIndex value) const {
    return composites_[static_cast<uint32_t>(at(value).bits)];
  }
  ValueIndex add(const Value& value);
  ValueIndex add(const Composite& composite, FaultIndex fault);

  PagedVec<Value> values_;
  PagedVec<Composite> composites_;
  PagedVec<Change> changes_;
};

}  // namespace spvet::folding
