// Whether an operand has the dimensions of the result, where ids give them: in cooperative matrices
// and in OpTypeVectorIdEXT. A dimension that a specialization constant decides matches any other.
#pragma once

#include "passes/framework/checker.h"

namespace spvet {

inline bool has_layout(const Type& type) {
  return (type.shape & (kVectorIdBit | kCooperativeMatrixBit)) != 0;
}

// The operands of a cooperative matrix type, by word.
enum class MatrixParameter : uint8_t { scope = 3, rows, columns, use };

std::optional<uint64_t> matrix_parameter(const Module& module, const Type& matrix,
                                         MatrixParameter which);

// That an operand is a cooperative matrix or OpTypeVectorIdEXT laid out like the result.
bool expect_result_layout(Checker& checker, Inst inst, uint32_t word);
// The same for the operand of a numeric conversion, which may also change use or transpose.
bool expect_convertible_layout(Checker& checker, Inst inst);

}  // namespace spvet
