// Shifts, bit logic and bit fields.
#include "passes/framework/checker.h"

#include "passes/arithmetic/bitwise.rules.inc"

namespace spvet {

void check_bit_base_width(Checker& checker, Inst inst) {
  if (!checker.vulkan() || checker.options.allow_vulkan_32_bit_bitwise) return;
  const Type& base = checker.type_of(inst, 3);
  if (kInt.matches(base) && base.width != 32) {
    checker.report(rule::bit_base_width, inst, vuid::RuntimeSpirv_None_10824, inst.id(3),
                   base.width);
  }
}

}  // namespace spvet
