// Where a need points if a kind of type causes it.
#pragma once

#include "passes/framework/checker.h"

namespace spvet {

// The first declaration with the opcode, or none. It is looked for once, however many ask.
template <Op kOpcode>
InstIndex first_type(Checker& checker) {
  struct First {
    explicit First(const Checker& of) {
      for (const Type& type : of.module.all_types()) {
        if (type.is(kOpcode) && inst == InstIndex::none) inst = type.inst;
      }
    }

    InstIndex inst = InstIndex::none;
  };
  return checker.memo<First>().inst;
}

}  // namespace spvet
