// The instructions with which geometry shaders emit vertices.
#include "passes/framework/checker.h"

#include "passes/geometry/primitives.rules.inc"

namespace spvet {

void check_primitive_stage(Checker& checker, Inst inst) {
  checker.expect_stages(inst, ExecutionModel::Geometry, inst.opcode);
}

}  // namespace spvet
