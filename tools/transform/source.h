// The input module, decoded and frozen, and what steps may do with each of its values.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "engine/module/module.h"
#include "engine/options.h"
#include "tools/transform/scratch.h"

namespace spvet::transform {

struct Traits {
  // A new instruction may take it as an operand.
  bool is_operand = true;
  // It has no decoration that a synonym would lack.
  bool is_replaceable = true;
  // It cannot be undefined, so two uses surely read the same bits.
  bool is_definite = false;
  // A global that only some entry points may name, so it stays in the functions that do.
  bool needs_prior_use = false;
  // A pointer that may lead to a column or component of a matrix.
  bool may_be_in_matrix = false;
};

class Source {
 public:
  // The module must be valid, and its bytes must outlive this. Throws if it cannot be decoded.
  Source(std::span<const std::byte> bytes, const Options& options);

  const Module& module() const { return module_; }
  const Limits& limits() const { return limits_; }
  bool is_byte_swapped() const { return is_byte_swapped_; }

  const Traits& traits(Id id) const { return traits_[raw(module_.ids[id].inst)]; }
  // Debug information and other non-semantic instructions.
  bool is_annotation(Inst inst) const;

  // A scalar or vector of ordinary integers or floats, on which the module may do arithmetic.
  bool is_number(const Type& type) const;
  // A typed pointer to data, in a storage class without rules on how pointers are formed.
  bool is_data_pointer(const Type& type) const;
  bool is_descriptor_array(const Type& type) const;
  // The type that an access chain has reached when it comes to the index at `word`.
  const Type& indexed_type(Inst chain, const Type& base, uint32_t word) const;

 private:
  bool is_data(const Type& type) const;
  Traits find_traits(Inst inst) const;
  bool is_definite(Inst inst) const;
  bool may_be_in_matrix(Inst inst) const;

  Scratch scratch_;
  Module module_{scratch_.heap};
  Limits limits_;
  bool is_byte_swapped_ = false;
  std::vector<Traits> traits_;  // by instruction
};

// The word of a typed access chain's first index; 0 for any other instruction.
constexpr uint32_t first_index_word(Op opcode) {
  if (is_one_of(opcode, Op::AccessChain, Op::InBoundsAccessChain)) return 4;
  return is_one_of(opcode, Op::PtrAccessChain, Op::InBoundsPtrAccessChain) ? 5 : 0;
}

}  // namespace spvet::transform
