// Finds a module's specialization constants before it is validated.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/text/number_type.h"

namespace spvet::cli {

struct SpecConstant {
  uint32_t spec_id = 0;
  std::string name;       // its OpName, if it has one
  text::NumberType type;  // of kind `none` for a boolean
};

// In the order of their definitions. The bytes may be in either order, and need not be valid.
std::vector<SpecConstant> find_spec_constants(std::string_view module);

}  // namespace spvet::cli
