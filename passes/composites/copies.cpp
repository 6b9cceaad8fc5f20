// Copies of a value, to its own type or to one that differs only in decorations.
#include <algorithm>
#include <compare>

#include "engine/base/sort.h"
#include "passes/framework/checker.h"

#include "passes/composites/copies.rules.inc"

namespace spvet {
namespace {

// Gives types that match logically one representative. Sorting level by level, from the leaves up,
// makes each later question one comparison, however large the types are.
class LogicalClasses {
 public:
  explicit LogicalClasses(Checker& checker)
      : module_(checker.module), rows_{checker.kept.zeroed<Row>(module_.types.cells.size())} {
    Vec<const Type*> aggregates(checker.scratch);
    for (const Type& type : module_.all_types()) {
      row(type).representative = type.id;
      if (!type.is(Op::TypeArray, Op::TypeStruct)) continue;
      for (uint32_t index = 0; index < part_count(type); ++index) {
        row(type).height = std::max(row(type).height, row(part(type, index)).height + 1);
      }
      aggregates.push(&type);
    }
    std::span<const Type*> rest = aggregates.span();
    const auto height = [&](const Type* type) { return row(*type).height; };
    heap_sort(rest, {}, height);
    while (!rest.empty()) {
      const auto end = std::ranges::upper_bound(rest, height(rest.front()), {}, height);
      merge_equal({rest.begin(), end});
      rest = {end, rest.end()};
    }
  }

  bool match(const Type& a, const Type& b) const {
    return row(a).representative == row(b).representative;
  }

 private:
  struct Row {
    Id representative;
    uint32_t height;
  };

  Row& row(const Type& type) const { return rows_[module_.index_of(type)]; }
  static uint32_t part_count(const Type& type) { return type.is_struct() ? type.count : 1; }
  const Type& part(const Type& type, uint32_t index) const {
    return type.is_struct() ? module_.member(type, index) : type.element();
  }
  uint32_t size_key(const Type& type) const {
    return type.is_struct() ? type.count : module_.inst(type.inst).word(3);
  }

  std::strong_ordering compare(const Type& a, const Type& b) const {
    std::strong_ordering order = a.opcode <=> b.opcode;
    if (std::is_eq(order)) order = size_key(a) <=> size_key(b);
    for (uint32_t index = 0; std::is_eq(order) && index < part_count(a); ++index) {
      order = row(part(a, index)).representative <=> row(part(b, index)).representative;
    }
    return order;
  }

  void merge_equal(std::span<const Type*> level) {
    heap_sort(level, [&](const Type* a, const Type* b) { return std::is_lt(compare(*a, *b)); });
    for (size_t index = 1; index < level.size(); ++index) {
      if (std::is_eq(compare(*level[index - 1], *level[index]))) {
        row(*level[index]).representative = row(*level[index - 1]).representative;
      }
    }
  }

  const Module& module_;
  Column<TypeIndex, Row> rows_;
};

bool is_concrete(const Module& module, const Type& type) {
  const bool is_physical =
      is_one_of(module.addressing_model, AddressingModel::Physical32, AddressingModel::Physical64);
  return !type.is(Op::TypeVoid, Op::TypeFunction, Op::TypeUntypedPointerKHR) &&
         !type.holds(kHoldsBool | kHoldsImageOrSampler | kHoldsAccelerationStructure |
                     kHoldsCooperativeMatrix | kHoldsOtherOpaque) &&
         (is_physical || !type.holds(kHoldsLogicalPointer));
}

void expect_logical_match(Checker& checker, Inst inst, const Type& from, const Type& to) {
  if (from != to && !checker.memo<LogicalClasses>().match(from, to)) {
    checker.report(rule::logical_mismatch, inst, from, to);
  }
}

}  // namespace

void check_copy_object(Checker& checker, Inst inst) {
  const Type& result = checker.result_type(inst);
  if (result.is_void()) {
    checker.wrong_result(inst, "a type that has values");
  } else {
    checker.expect_operand(inst, 3, result);
  }
}

void check_copy_logical(Checker& checker, Inst inst) {
  const Type& result = checker.result_type(inst);
  const Type& source = checker.type_of(inst, 3);
  if (source == result) checker.report(rule::logical_copy_to_same_type, inst, result);
  expect_logical_match(checker, inst, source, result);
}

void check_abort_message(Checker& checker, Inst inst) {
  const Type& written = checker.module.type(inst.id(1));
  const Type& message = checker.type_of(inst, 2);
  if (!written.exists()) {
    checker.wrong_definition(inst, 1, "a type");
  } else if (!is_concrete(checker.module, written)) {
    checker.wrong_value(inst, 1, written, "a type made of numbers and physical pointers");
  } else if (!message.exists()) {
    checker.wrong_definition(inst, 2, "a value");
  } else {
    expect_logical_match(checker, inst, message, written);
  }
}

}  // namespace spvet
