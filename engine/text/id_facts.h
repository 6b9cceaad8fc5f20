// What earlier instructions say about how a later one's literals are written.
#pragma once

#include <cstdint>
#include <map>
#include <span>

#include "engine/grammar/grammar.h"
#include "engine/text/number_type.h"

namespace spvet::text {

inline Op opcode_of(std::span<const uint32_t> instruction) {
  return static_cast<Op>(instruction[0] & 0xFFFF);
}

// Instructions may be malformed, but have at least one word. An id's first definition counts.
class IdFacts {
 public:
  void record(std::span<const uint32_t> instruction);

  bool is_type(uint32_t id) const { return types_.contains(id); }
  bool is_import(uint32_t id) const { return imports_.contains(id); }

  // The type of the value of an OpConstant or OpSpecConstant, or of an OpSwitch's cases.
  NumberType literal_type(std::span<const uint32_t> instruction) const;
  // The set that an OpExtInst names.
  InstructionSet set(std::span<const uint32_t> instruction) const;

 private:
  // Ordered, since a module could choose ids that all fall in one hash bucket.
  std::map<uint32_t, NumberType> types_;
  std::map<uint32_t, uint32_t> value_types_;
  std::map<uint32_t, InstructionSet> imports_;
};

}  // namespace spvet::text
