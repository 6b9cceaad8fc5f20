#include "engine/analysis/memory_sizes.h"

#include <algorithm>

#include "engine/analysis/layout_measures.h"
#include "engine/base/saturating.h"

namespace spvet {
namespace {

constexpr int64_t kBoolBytes = 4;
constexpr MemorySize kPointerSize{layout::kPointerBytes, layout::kPointerBytes,
                                  layout::kPointerBytes, layout::kPointerBytes};

int64_t padded_to(int64_t bytes, int64_t power_of_two) {
  return saturated_sum(bytes, -bytes & (power_of_two - 1));
}

int64_t bytes_per_scalar(const Type& type) {
  return type.scalar == kBoolBit ? kBoolBytes : std::max(type.width / 8, 1U);
}

class MemorySizeFinder {
 public:
  MemorySizeFinder(const Module& module, Arena& arena)
      : module_(module),
        sizes_{arena.filled(module.types.cells.size(), kPointerSize)},
        matrices_{arena.filled(module.types.cells.size(), &kNoType)} {}

  // Pointers have their size from the start, since a struct may precede one that it holds.
  MemorySizes run() const {
    sizes_[TypeIndex::none] = {};
    for (const TypeIndex index : module_.types_but_pointers) {
      const Type& type = module_.types[index];
      sizes_[index] = measure(type);
      if (type.is_matrix()) matrices_[index] = &type;
      if (type.is_array()) matrices_[index] = matrices_[module_.index_of(type.element())];
    }
    return sizes_;
  }

 private:
  const MemorySize& of(const Type& type) const { return sizes_[module_.index_of(type)]; }

  MemorySize measure(const Type& type) const {
    if (type.is_struct()) return measure_struct(type);
    if (type.is(Op::TypeArray, Op::TypeMatrix)) return measure_repeated(type);
    if (!type.is_scalar() && !type.is_vector()) return {};
    const int64_t scalar = bytes_per_scalar(type);
    const int64_t bytes = scalar * type.count;
    return {bytes, bytes, bytes, scalar << (one_if(type.count > 1) + one_if(type.count > 2))};
  }

  MemorySize measure_repeated(const Type& type) const {
    if (type.count == 0) return {};
    const MemorySize& element = of(type.element());
    const Decorated* given = module_.find_decoration(type.id, Decoration::ArrayStride);
    const int64_t stride = given != nullptr ? given->value : element.laid_out;
    return {saturated_product(element.packed, type.count),
            saturated_product(padded_to(element.padded, element.alignment), type.count),
            saturated_sum(saturated_product(stride, type.count - 1), element.laid_out),
            element.alignment};
  }

  MemorySize measure_struct(const Type& type) const {
    MemorySize whole;
    for (uint32_t index = 0; index < type.count; ++index) {
      whole.append(of(module_.member(type, index)));
    }
    whole.padded = padded_to(whole.padded, whole.alignment);
    for (const Decorated& decorated : module_.member_decorations(type.id)) {
      if (decorated.kind != Decoration::Offset) continue;
      whole.laid_out = std::max(whole.laid_out, end_of_member(type, decorated));
    }
    return whole;
  }

  int64_t end_of_member(const Type& structure, const Decorated& offset) const {
    const Type& member = module_.member(structure, offset.member);
    const int64_t end = saturated_sum(offset.value, of(member).laid_out);
    const Type& matrix = *matrices_[module_.index_of(member)];
    if (!matrix.exists()) return end;

    // The member says how far apart the vectors of its last matrix lie.
    const DecorationList decorations = module_.member_decorations(structure.id, offset.member);
    const Decorated* stride = decorations.find(Decoration::MatrixStride);
    if (stride == nullptr) return end;
    const bool is_row_major = decorations.has(Decoration::RowMajor);
    const int64_t vectors = is_row_major ? matrix.element().count : matrix.count;
    const int64_t length = is_row_major ? matrix.count : matrix.element().count;
    const int64_t gap = std::max<int64_t>(stride->value - length * bytes_per_scalar(matrix), 0);
    return saturated_sum(end, saturated_product(gap, std::max<int64_t>(vectors - 1, 0)));
  }

  const Module& module_;
  MemorySizes sizes_;
  Column<TypeIndex, const Type*> matrices_;  // the one inside any arrays
};

}  // namespace

void MemorySize::append(const MemorySize& part) {
  packed = saturated_sum(packed, part.packed);
  padded = saturated_sum(padded_to(padded, part.alignment), part.padded);
  alignment = std::max(alignment, part.alignment);
}

MemorySizes find_memory_sizes(const Module& module, Arena& arena) {
  return MemorySizeFinder(module, arena).run();
}

}  // namespace spvet
