#include "passes/types/uniqueness.h"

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

// A type's record tells the usual ones apart, which saves a loop over their words.
uint32_t hash_of(const Module& module, const Type& type) {
  constexpr uint32_t kGoldenRatio = 0x9E3779B1U;
  uint32_t hash = raw(type.opcode) + (type.scalar << 8) + (type.width << 12) + (type.count << 20);
  const auto add = [&](uint32_t word) { hash = (hash * kGoldenRatio ^ word) * kGoldenRatio; };
  add(raw(type.element().id));
  if (all_hold(type.shape == 0, any_holds(type.count != 0, type.contents != 0),
               !may_repeat(type))) {
    for (const uint32_t word : module.inst(type.inst).words(2)) add(word);
  }
  return hash;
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
    const uint32_t bit = hash_of(module, type) >> (32 - kFilterBits);
    found |= all_hold(seen.has(bit), !may_repeat(type));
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
    if (!may_repeat(type)) declarations.push({hash_of(module, type), type.inst});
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
