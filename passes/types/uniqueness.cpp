#include "passes/types/uniqueness.h"

#include <bit>
#include <cstring>

#include "engine/base/sort.h"

namespace spvet {
namespace {

constexpr uint32_t kFilterBits = 11;

struct Declaration {
  uint32_t hash;
  InstIndex inst;
};

// As pointers may too.
bool may_repeat(const Type& type) {
  static_assert(raw(Op::TypeRuntimeArray) == raw(Op::TypeArray) + 1 &&
                raw(Op::TypeStruct) == raw(Op::TypeArray) + 2);
  return any_holds(
      raw(type.opcode) - raw(Op::TypeArray) <= raw(Op::TypeStruct) - raw(Op::TypeArray),
      type.is(Op::TypeNodePayloadArrayAMDX));
}

constexpr uint32_t kGoldenRatio = 0x9E3779B1U;

uint32_t hash_of(Inst inst) {
  uint32_t hash = inst.word(0) * kGoldenRatio;
  for (const uint32_t word : inst.words(2)) hash = (std::rotl(hash, 5) ^ word) * kGoldenRatio;
  return hash;
}

// For at most two operands, without a loop.
uint32_t quick_hash_of(Inst inst) {
  const uint32_t has_operands = one_if(inst.size > 2);
  const uint32_t first = inst.data[2 * has_operands];
  const uint32_t last = inst.data[(inst.size - 1U) * has_operands];
  return (((inst.data[0] << 8) + first) * kGoldenRatio + last) * kGoldenRatio;
}

// Orders declarations by everything but their result id.
int compare(Inst a, Inst b) {
  if (a.word(0) != b.word(0)) return a.word(0) < b.word(0) ? -1 : 1;
  return std::memcmp(a.data + 2, b.data + 2, a.words(2).size_bytes());
}

// Most modules have so few types that none share a bit.
bool may_have_repeats(const Module& module) {
  EnumSet<uint32_t, 1U << kFilterBits> seen;
  bool found = false;
  for (const TypeIndex index : module.types_but_pointers) {
    const Type& type = module.types[index];
    if (may_repeat(type)) continue;
    const Inst inst = module.real_inst(type.inst);
    const uint32_t bit =
        (inst.size > 4 ? hash_of(inst) : quick_hash_of(inst)) >> (32 - kFilterBits);
    found |= seen.has(bit);
    seen.add(bit);
  }
  return found;
}

}  // namespace

void check_type_uniqueness(Checker& checker) {
  const Module& module = checker.module;
  if (module.has(Extension::SPV_VALIDATOR_ignore_type_decl_unique)) return;
  if (!may_have_repeats(module)) return;
  Vec<Declaration> declarations(checker.scratch);
  for (const TypeIndex index : module.types_but_pointers) {
    const Type& type = module.types[index];
    if (!may_repeat(type)) declarations.push({hash_of(module.inst(type.inst)), type.inst});
  }

  heap_sort(declarations, [&](Declaration a, Declaration b) {
    if (a.hash != b.hash) return a.hash < b.hash;
    const int order = compare(module.inst(a.inst), module.inst(b.inst));
    return order != 0 ? order < 0 : a.inst < b.inst;
  });
  Inst first;
  for (const Declaration& declaration : declarations) {
    const Inst inst = module.inst(declaration.inst);
    if (compare(first, inst) != 0) {
      first = inst;
    } else {
      checker.report(rule::duplicate_type, inst, inst.id(1), module.type(first.id(1)), first.id(1));
    }
  }
}

}  // namespace spvet
