// The cooperative matrices and vectors that a device lists.
#pragma once

#include <cstdint>

namespace spvet::device {

enum class ShapeKind : uint32_t { matrix, matrix_nv, flexible_matrix, vector };

// One element of such a list: the members of its Vulkan structure after pNext, in order.
struct Shape {
  static constexpr uint32_t kMostMembers = 10;

  ShapeKind kind = ShapeKind::matrix;
  uint32_t members[kMostMembers] = {};
};

struct ShapeStructure {
  const char* name;
  uint32_t type;                             // a VkStructureType
  const char* members[Shape::kMostMembers];  // null after the last
};

// In the order of ShapeKind.
inline constexpr ShapeStructure kShapeStructures[] = {
    {"VkCooperativeMatrixPropertiesKHR",
     1000506001,
     {"MSize", "NSize", "KSize", "AType", "BType", "CType", "ResultType", "saturatingAccumulation",
      "scope"}},
    {"VkCooperativeMatrixPropertiesNV",
     1000249001,
     {"MSize", "NSize", "KSize", "AType", "BType", "CType", "DType", "scope"}},
    {"VkCooperativeMatrixFlexibleDimensionsPropertiesNV",
     1000593001,
     {"MGranularity", "NGranularity", "KGranularity", "AType", "BType", "CType", "ResultType",
      "saturatingAccumulation", "scope", "workgroupInvocations"}},
    {"VkCooperativeVectorPropertiesNV",
     1000491002,
     {"inputType", "inputInterpretation", "matrixInterpretation", "biasInterpretation",
      "resultType", "transpose"}},
};

}  // namespace spvet::device
