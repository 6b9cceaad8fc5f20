// Inputs and outputs of 8 bits.
#include "passes/framework/devices.h"

#include "passes/device/byte_interfaces.rules.inc"

namespace spvet {
namespace {

constexpr Requirement kByteInterface{&rule::no_device, vuid::RuntimeSpirv_None_10980, Test::never,
                                     "8-bit numbers in Input or Output storage"};

}  // namespace

void find_byte_interface_needs(Checker& checker, Needs& needs) {
  for (const InstIndex index : checker.module.global_variables) {
    const Inst variable = checker.module.inst(index);
    if (is_one_of(variable.as<StorageClass>(3), StorageClass::Input, StorageClass::Output) &&
        data_type(checker.module, variable).holds(kHoldsInt8 | kHoldsFloat8)) {
      needs.add(kByteInterface, variable);
    }
  }
}

}  // namespace spvet
