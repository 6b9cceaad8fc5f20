#include "engine/analysis/value_store.h"

#include <algorithm>

namespace spvet::folding {

ValueStore::ValueStore(Arena& arena) : values_(arena), composites_(arena), changes_(arena) {
  undefined(FaultIndex::none);
  number(0);
  changes_.push({});
}

ValueIndex ValueStore::composite(std::span<const ValueIndex> parts, ValueIndex rest) {
  FaultIndex held = fault(rest);
  for (const ValueIndex one : parts) held = std::max(held, fault(one));
  return add({parts, rest, 0}, held);
}

ValueIndex ValueStore::with_part(ValueIndex whole, uint32_t index, ValueIndex part) {
  Composite changed = is_composite(whole) ? parts_of(whole) : Composite{{}, whole, 0};
  // Copies the path to the index. Row 0 has no children, and so serves as the new leaf's original.
  uint32_t* link = &changed.changes;
  for (uint32_t path = index;; path >>= 1) {
    const uint32_t original = *link;
    *link = changes_.size();
    changes_.push(changes_[original]);
    Change& copy = changes_[*link];
    if (original == 0 || copy.index == index) {
      copy.index = index;
      copy.part = part;
      return add(changed, std::max(fault(whole), fault(part)));
    }
    link = &copy.children[path & 1];
  }
}

ValueIndex ValueStore::part(ValueIndex whole, uint32_t index) const {
  if (!is_composite(whole)) return whole;
  const Composite& parts = parts_of(whole);
  for (uint32_t row = parts.changes, path = index; row != 0; path >>= 1) {
    if (changes_[row].index == index) return changes_[row].part;
    row = changes_[row].children[path & 1];
  }
  return index < parts.listed.size() ? parts.listed[index] : parts.rest;
}

ValueIndex ValueStore::add(const Value& value) {
  values_.push(value);
  return ValueIndex{values_.size() - 1};
}

ValueIndex ValueStore::add(const Composite& composite, FaultIndex fault) {
  composites_.push(composite);
  return add({composites_.size() - 1, fault, Kind::composite});
}

}  // namespace spvet::folding
