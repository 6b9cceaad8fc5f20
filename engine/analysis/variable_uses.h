// The direct uses of global variables, which the walk logs.
#pragma once

#include "engine/module/module.h"

namespace spvet {

// A use of a module-scope variable, outside debug names, annotations and entry points.
struct VariableUse {
  Id variable;
  InstIndex inst;
};

// By function; row `none` has the uses at module scope.
using VariableUses = Column<FunctionIndex, std::span<const VariableUse>>;

}  // namespace spvet
