#include "passes/types/uniqueness.h"

#include <cstring>

#include "engine/base/sort.h"
#include "engine/base/word_hash.h"

namespace spvet {
namespace {

struct Declaration {
  uint32_t hash;
  InstIndex inst;
};

// As pointers may too.
bool may_repeat(const Type& type) {
  return type.is(Op::TypeArray, Op::TypeRuntimeArray, Op::TypeStruct, Op::TypeNodePayloadArrayAMDX);
}

// Orders declarations by everything but their result id.
int compare(Inst a, Inst b) {
  if (a.word(0) != b.word(0)) return a.word(0) < b.word(0) ? -1 : 1;
  return std::memcmp(a.data + 2, b.data + 2, a.words(2).size_bytes());
}

}  // namespace

void check_type_uniqueness(Checker& checker) {
  const Module& module = checker.module;

  if (!module.may_repeat_types && checker.options.fast_paths) return;
  Vec<Declaration> declarations(checker.scratch);
  for (const TypeIndex index : module.types_but_pointers) {
    const Type& type = module.types[index];
    if (!may_repeat(type))
      declarations.push({hash_of(module.real_inst(type.inst).words(2)), type.inst});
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
