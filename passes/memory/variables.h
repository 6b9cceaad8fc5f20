// The parts of the check of a variable.
#pragma once

#include <cstdint>

#include "passes/framework/checker.h"

#include "passes/memory/variables.rules.inc"

namespace spvet {

// An OpVariable or OpUntypedVariableKHR whose result type fits it.
struct VariableView {
  Inst inst;
  Id id;
  StorageClass storage;
  const Type& data;  // no type if an untyped variable leaves it out
  uint32_t initializer_word;

  bool has_initializer() const { return inst.has(initializer_word); }
};

// Reports that the storage class cannot hold `what`, a phrase.
SPVET_COLD void report_variable_contents(Checker& checker, const VariableView& variable,
                                         const char* what, Vuid vuid = Vuid::none);

void check_variable_contents(Checker& checker, const VariableView& variable);
void check_vulkan_variable(Checker& checker, const VariableView& variable);

}  // namespace spvet
