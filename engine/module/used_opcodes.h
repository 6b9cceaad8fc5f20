// Which opcodes a module has.
#pragma once

#include <cstdint>

#include "engine/base/enum_set.h"
#include "engine/grammar/grammar.h"

namespace spvet {

struct UsedOpcodes {
  bool common[grammar::kCommonOpcodes] = {};
  EnumSet<uint32_t, kOpcodeSlots> rare_slots;

  bool has(Op opcode) const {
    return raw(opcode) < grammar::kCommonOpcodes ? common[raw(opcode)]
                                                 : rare_slots.has(grammar::slot(opcode));
  }

  void add(Op opcode) {
    if (raw(opcode) < grammar::kCommonOpcodes) {
      common[raw(opcode)] = true;
    } else {
      rare_slots.add(grammar::slot(opcode));
    }
  }

  void add_all(const UsedOpcodes& others) {
    for (uint32_t opcode = 0; opcode < grammar::kCommonOpcodes; ++opcode)
      common[opcode] |= others.common[opcode];
    rare_slots.add_all(others.rare_slots);
  }
};

}  // namespace spvet
