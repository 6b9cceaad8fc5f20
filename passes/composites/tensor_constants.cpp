#include "passes/composites/tensor_constants.h"

#include "engine/base/interner.h"

#include "passes/composites/tensor_constants.rules.inc"

namespace spvet {
namespace {

class TensorShape {
 public:
  TensorShape(const Module& module, const Type& tensor)
      : module_(module), declaration_(module.inst(tensor.inst)), extents_(module.def(id())) {
    // Their words include literals.
    if (extents_.is(Op::SpecConstantOp, Op::ConstantDataKHR, Op::SpecConstantDataKHR))
      extents_ = {};
  }

  bool exists() const { return module_.ids[id()].exists(); }
  Id id() const { return declaration_.id(4); }
  std::optional<uint64_t> rank() const { return module_.fixed_integer(declaration_.id(3)); }
  uint32_t listed() const { return extents_.size > 3 ? extents_.size - 3U : 0; }
  SPVET_ALWAYS_INLINE std::optional<uint64_t> extent(uint32_t dimension) const {
    return module_.fixed_integer(extents_.id(3 + dimension));
  }

 private:
  const Module& module_;
  Inst declaration_;
  Inst extents_;
};

bool differ(std::optional<uint64_t> a, std::optional<uint64_t> b) { return a && b && *a != *b; }

// Many tensor types may have the same long list of extents, so the lists are numbered, and each
// pair of numbers is compared once.
class Slices {
 public:
  explicit Slices(Checker& checker)
      : checker_(checker), lists_(checker.kept, most_lists()), verdicts_(checker.kept) {}

  // Whether `slice` is `tensor` without its outermost dimension.
  bool is_slice_of(const Type& slice, const Type& tensor) {
    if (!slice.is(Op::TypeTensorARM) || slice.element() != tensor.element()) return false;
    const TensorShape outer(checker_.module, tensor);
    const TensorShape inner(checker_.module, slice);
    if (differ(inner.rank(), outer.rank().value_or(0) - 1)) return false;
    const uint32_t outer_number = number_of(outer, 1);
    const uint32_t inner_number = number_of(inner, 0);
    if (outer_number == inner_number) return true;
    uint32_t& verdict = verdicts_[uint64_t{outer_number} * (most_lists() + 1) + inner_number];
    if (verdict == 0) {
      checker_.spend(inner.listed());
      verdict = kFits;
      for (uint32_t dimension = 0; dimension < inner.listed(); ++dimension) {
        if (differ(inner.extent(dimension), outer.extent(dimension + 1))) verdict = kDiffers;
      }
    }
    return verdict == kFits;
  }

 private:
  static constexpr uint32_t kFits = 1;
  static constexpr uint32_t kDiffers = 2;

  size_t most_lists() const { return 2 * checker_.module.types.cells.size(); }

  uint32_t number_of(const TensorShape& shape, uint32_t first_dimension) {
    uint32_t& number = numbers_[first_dimension][raw(shape.id())];
    if (number != 0) return number;
    const Arena::Mark mark = checker_.scratch.mark();
    Vec<uint32_t> words(checker_.scratch);
    for (uint32_t dimension = first_dimension; dimension < shape.listed(); ++dimension) {
      const std::optional<uint64_t> extent = shape.extent(dimension);
      words.push(extent ? 1 : 0);
      words.push(static_cast<uint32_t>(extent.value_or(0)));
      words.push(static_cast<uint32_t>(extent.value_or(0) >> 32));
    }
    number = lists_.number_of(words.span());
    checker_.scratch.rewind(mark);
    return number;
  }

  Checker& checker_;
  Interner lists_;
  // By the shape's id: of all its extents, and of all but the first.
  SparseMap numbers_[2] = {SparseMap(checker_.kept), SparseMap(checker_.kept)};
  SparseMap verdicts_;  // by pair of numbers
};

}  // namespace

bool check_tensor_constant(Checker& checker, Inst inst, const Type& tensor) {
  const TensorShape shape(checker.module, tensor);
  if (!shape.exists()) return checker.wrong_result(inst, "a tensor with a shape");
  if (differ(shape.extent(0), inst.size - 3U)) {
    return checker.report(rule::tensor_constant_length, inst, inst.size - 3, tensor,
                          shape.extent(0).value_or(0));
  }
  if (!shape.rank()) return true;
  for (uint32_t word = 3; word < inst.size; ++word) {
    if (shape.rank() == 1U) {
      if (!checker.expect_operand(inst, word, tensor.element())) return false;
      continue;
    }
    const Type& slice = checker.type_of(inst, word);
    if (!checker.memo<Slices>().is_slice_of(slice, tensor)) {
      return checker.wrong_shape(inst, word, "a tensor",
                                 "with the element type and inner dimensions of ", tensor);
    }
  }
  return true;
}

}  // namespace spvet
