// Access chains that pick one descriptor of an array.
#pragma once

#include "passes/common/pointers.h"

namespace spvet {

// The index with which an instruction picks a descriptor, or none. A heap is no such array.
inline Id descriptor_index(Checker& checker, Inst chain) {
  using enum StorageClass;
  const Module& module = checker.module;
  const ChainWords words = chain_words(chain.opcode);
  if (words.base == 0) return Id::none;
  const Type& array = chain_base_type(module, chain);
  if (!array.is_array()) return Id::none;
  const StorageClass storage = module.result_type(chain).storage;
  const bool holds_descriptors =
      storage == UniformConstant
          ? !is_descriptor_heap(module,
                                origin_past_chains_and_copies(checker, chain.id(words.base)))
          : is_one_of(storage, Uniform, StorageBuffer) && is_block_struct(module, array.element());
  return holds_descriptors ? chain.id(words.first_index) : Id::none;
}

}  // namespace spvet
