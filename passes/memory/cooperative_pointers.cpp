// A cooperative matrix is loaded from, and stored to, the elements of an array.
#include "passes/common/pointers.h"
#include "passes/memory/accessed_operands.h"

#include "passes/memory/cooperative_pointers.rules.inc"

namespace spvet {
namespace {

// False where the pointer's source does not tell, as for a parameter.
bool is_outside_arrays(Checker& checker, Id pointer) {
  const Module& module = checker.module;
  const Inst source = origin_past_copies(checker, pointer);
  const ChainWords words = chain_words(source.opcode);
  const std::span<const uint32_t> indexes = source.words(words.first_index);
  if (words.base == 0 || indexes.empty()) {
    const bool steps_over_elements = source.is(Op::PtrAccessChain, Op::InBoundsPtrAccessChain);
    return source.is(Op::Variable) || (words.base != 0 && !steps_over_elements &&
                                       module.opcode_of(source.id(words.base)) == Op::Variable);
  }
  // A longer chain is an error already, and every access would walk it again.
  if (indexes.size() > checker.options.limits.access_chain_indexes) return false;
  checker.spend(indexes.size());
  const Type* container = &chain_base_type(module, source);
  for (const uint32_t index : indexes.first(indexes.size() - 1)) {
    container = &indexed_part(module, *container, Id{index});
  }
  return container->exists() && !container->is_array();
}

}  // namespace

void check_cooperative_pointer(Checker& checker, Inst inst) {
  if (!checker.wants(Group::strict) || !checker.module.has(Capability::Shader)) return;
  const uint32_t written = written_word(inst.opcode);
  const uint32_t word = written != 0 ? written : read_word(inst.opcode);
  // Other pointees are errors, and an untyped pointer says nothing of the memory's shape.
  if (kNumeric.matches(checker.type_of(inst, word).pointee()) &&
      is_outside_arrays(checker, inst.id(word))) {
    checker.report(rule::cooperative_pointer_not_in_array, inst, inst.id(word));
  }
}

}  // namespace spvet
