// Takes a checker through the instructions of a module.
#pragma once

#include "passes/framework/checker.h"

namespace spvet {

class Walk {
 public:
  explicit Walk(Checker& checker) : checker_(checker) {}

  // Everything outside the functions.
  void module_scope();
  void function(FunctionIndex index);

 private:
  void blocks(const Function& function);
  void record_uses(FunctionIndex index, uint32_t first_use);

  Checker& checker_;
};

}  // namespace spvet
