#include "passes/framework/current_function.h"

namespace spvet {

const Cfg& CurrentFunction::build_cfg() {
  cfg_ = scratch_.make<Cfg>(module_, function(), scratch_);
  return *cfg_;
}

}  // namespace spvet
