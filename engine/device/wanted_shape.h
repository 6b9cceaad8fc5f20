// What a module looks for in a device's lists of cooperative matrices and vectors.
#pragma once

#include <cstdint>

#include "engine/device/device.h"
#include "engine/module/type.h"

namespace spvet::device {

// Values of VkComponentTypeKHR that SPIR-V's ComponentType lacks.
inline constexpr uint32_t kBFloat16Component = 1000141000;
inline constexpr uint32_t kFirstMicroscalingComponent = 1000672000;
inline constexpr uint32_t kNoComponent = ~0U;

// The VkComponentTypeKHR of a numeric type's scalar. `is_signed` counts only for an integer.
uint32_t component_code(const Type& type, bool is_signed);

struct WantedShape {
  enum class Form : uint32_t {
    // Types, with sizes {rows, columns} and one component type. Only NV's integers have a sign.
    matrix_a,
    matrix_b,
    accumulator,
    matrix_nv,
    vector,
    // Instructions, with sizes {M, N, K}, and types in the order of the device's structure.
    product,
    product_nv,
    vector_product,  // without a bias, that type is kNoComponent
    // One size of any matrix.
    n_size,
    k_size,
  };

  Form form;
  uint32_t sizes[3] = {};
  uint32_t types[5] = {};
  uint32_t flag = 0;  // a product saturates, or a vector's matrix is transposed
  Scope scope = Scope::Subgroup;
  uint32_t invocations = 0;  // of the workgroup, if that is the scope

  bool operator==(const WantedShape&) const = default;
};

// Also true if the device does not give a list that might have it.
bool may_be_listed(const WantedShape& wanted, const Device& device);

}  // namespace spvet::device
