// Reads the strings and debug information of any words in host byte order, valid or not.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "engine/base/sparse_map.h"
#include "engine/base/vec.h"
#include "engine/module/inst.h"

namespace spvet {

class DebugReader {
 public:
  using Debug = ShaderDebugInfo;  // OpenCL's set has the same numbers, but literals for constants

  DebugReader(std::span<const uint32_t> words, Arena& arena);

  // Up to the first broken one. Empty without an OpString, since every place names its file by one.
  std::span<const Inst> insts() const { return insts_.span(); }
  Inst def(uint32_t id) const;
  // Empty for an id that is no OpString. It takes no longer than `most_bytes` do.
  std::string_view string(uint32_t id, size_t most_bytes = SIZE_MAX) const;
  bool is(Inst inst, Debug kind) const;
  // An operand of a debug instruction.
  uint32_t number(Inst inst, uint32_t word) const;

 private:
  InstructionSet set_of(Inst inst) const;

  Vec<Inst> insts_;
  SparseMap definitions_;
  SparseMap sets_;  // each plus one
};

}  // namespace spvet
