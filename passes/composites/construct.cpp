// Building composites from their parts.
#include "passes/common/exact_signature.h"
#include "passes/composites/constituents.h"

#include "passes/composites/construct.rules.inc"

namespace spvet {
namespace {

constexpr const char* kComposites = "a vector, matrix, sized array, struct or cooperative matrix";

bool expect_count(Checker& checker, Inst inst, const char* parts, uint64_t found, uint32_t wanted) {
  return found == wanted || checker.report(rule::constituent_count, inst, found, parts,
                                           checker.result_type(inst), wanted);
}

bool expect_constituent(Checker& checker, Inst inst, uint32_t word, const Type& wanted) {
  const Type& type = checker.type_of(inst, word);
  return type == wanted ||
         checker.report(rule::constituent_type, inst, word - 3, inst.id(word), type, wanted);
}

// The first member of each struct whose type differs from member 0's, plus one; 0 until asked.
struct OddMembers {
  explicit OddMembers(Checker& checker)
      : of_type{checker.kept.zeroed<uint32_t>(checker.module.types.cells.size())} {}

  uint32_t find(const Module& module, const Type& structure) const {
    uint32_t& known = of_type[module.index_of(structure)];
    if (known == 0) {
      const Type& first = module.member(structure, 0);
      while (known < structure.count && module.member(structure, known) == first) ++known;
      ++known;
    }
    return known - 1;
  }

  Column<TypeIndex, uint32_t> of_type;
};

bool check_vector_construct(Checker& checker, Inst inst, const Type& vector) {
  const Type& component = vector.element();
  uint64_t components = 0;
  for (uint32_t word = 3; word < inst.size; ++word) {
    const Type& type = checker.type_of(inst, word);
    if (&type == &component) {
      ++components;
    } else if (type.is(Op::TypeVector) && type.element() == component) {
      components += type.count;
    } else {
      return checker.report(rule::constituent_type, inst, word - 3, inst.id(word), type, component);
    }
  }
  if (vector.count != 0 && !expect_count(checker, inst, "components", components, vector.count))
    return false;
  return inst.size > 4 || vector.is(Op::TypeVectorIdEXT) ||
         checker.module.has(Capability::LongVectorEXT) ||
         checker.report(rule::operand_count, inst, "constituents", inst.size - 3, "at least 2");
}

// QUIRK(constant-array-length): spirv-val counts the elements of a constant array only against a
// 32-bit length.
SPVET_COLD bool report_count(Checker& checker, Inst inst, uint32_t wanted) {
  const Module& module = checker.module;
  const Type& result = checker.result_type(inst);
  if (inst.is(Op::CompositeConstruct) || !result.is(Op::TypeArray) ||
      module.type_of(module.inst(result.inst).id(3)).width == 32) {
    return expect_count(checker, inst, "constituents", inst.size - 3U, wanted);
  }
  checker.report(rule::constant_array_length, inst, inst.size - 3, result, wanted);
  return true;
}

}  // namespace

bool expect_constituents(Checker& checker, Inst inst) {
  const Type& result = checker.result_type(inst);
  if (!result.is_vector() && !result.is_cooperative_matrix() &&
      !result.is(Op::TypeMatrix, Op::TypeArray, Op::TypeStruct)) {
    return checker.wrong_result(inst, kComposites);
  }
  const uint32_t wanted = result.is_cooperative_matrix() ? 1 : result.count;
  const bool is_known = wanted != 0 || result.is_struct();
  if (is_known && inst.size - 3U != wanted && !report_count(checker, inst, wanted)) return false;
  for (uint32_t word = 3; word < inst.size; ++word) {
    const Type& part =
        result.is_struct() ? checker.module.member(result, word - 3) : result.element();
    if (!expect_constituent(checker, inst, word, part)) return false;
  }
  return true;
}

bool expect_replicated(Checker& checker, Inst inst) {
  const Module& module = checker.module;
  const Type& result = checker.result_type(inst);
  if (result.is_struct()) {
    if (result.count == 0) return true;
    const uint32_t odd = checker.memo<OddMembers>().find(module, result);
    return checker.expect_operand(inst, 3, module.member(result, 0)) &&
           (odd == result.count || checker.expect_operand(inst, 3, module.member(result, odd)));
  }
  const bool is_shaped_tensor = result.is(Op::TypeTensorARM) && module.inst(result.inst).has(4);
  if (!result.is_vector() && !result.is_cooperative_matrix() && !is_shaped_tensor &&
      !result.is(Op::TypeMatrix, Op::TypeArray)) {
    return checker.wrong_result(inst, kComposites);
  }
  return checker.expect_operand(inst, 3, result.element());
}

void check_composite_construct(Checker& checker, Inst inst) {
  const Type& result = checker.result_type(inst);
  if (result.is_vector()) {
    check_vector_construct(checker, inst, result);
  } else if (result.is(Op::TypeArray) && result.count == 0) {
    for (uint32_t word = 3; word < inst.size; ++word) {
      if (checker.type_of(inst, word) != result.element())
        inexact_operand(checker, inst, word, result.element());
    }
  } else {
    expect_constituents(checker, inst);
  }
}

void check_composite_replicate(Checker& checker, Inst inst) { expect_replicated(checker, inst); }

}  // namespace spvet
