#include <algorithm>
#include <cstring>

#include "passes/checker.h"

#include "passes/types/uniqueness.rules.inc"

namespace spvet {
namespace {

// Up to this many types, comparing every pair of hashes beats sorting them.
constexpr size_t kFewTypes = 24;

struct Declaration {
  uint32_t hash;
  InstIndex inst;
};

bool may_repeat(const Type& type) {
  return !type.exists() || type.is_array() || type.is_pointer() ||
         type.is(Op::TypeStruct, Op::TypeNodePayloadArrayAMDX);
}

uint32_t hash_of(Inst inst) {
  uint32_t hash = inst.word(0);
  for (const uint32_t word : inst.words(2)) hash = (hash ^ word) * 0x9E3779B1U;
  return hash;
}

// Orders declarations by everything but their result id.
int compare(Inst a, Inst b) {
  if (a.word(0) != b.word(0)) return a.word(0) < b.word(0) ? -1 : 1;
  return std::memcmp(a.data + 2, b.data + 2, a.words(2).size_bytes());
}

bool may_have_equal_hashes(std::span<const Declaration> declarations) {
  if (declarations.size() > kFewTypes) return true;
  bool found = false;
  for (size_t later = 1; later < declarations.size(); ++later) {
    for (const Declaration& earlier : declarations.first(later)) {
      found |= earlier.hash == declarations[later].hash;
    }
  }
  return found;
}

}  // namespace

void check_type_uniqueness(Checker& checker) {
  const Module& module = checker.module;
  if (module.has(Extension::SPV_VALIDATOR_ignore_type_decl_unique)) return;
  Vec<Declaration> declarations(checker.scratch);
  for (const Type& type : module.all_types()) {
    if (!may_repeat(type)) declarations.push({hash_of(module.inst(type.inst)), type.inst});
  }
  if (!may_have_equal_hashes(declarations.span())) return;

  std::sort(declarations.begin(), declarations.end(), [&](Declaration a, Declaration b) {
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
