// Compares a module's needs with devices.
#pragma once

#include "engine/device/needs.h"
#include "passes/framework/checker.h"
#include "passes/framework/entry_facts.h"

#include "passes/framework/devices.rules.inc"

namespace spvet {

using device::Key;
using device::Need;
using device::Needs;
using device::Requirement;
using device::Test;

// Calls `visit(inst)` for each instruction of the section whose opcode `is_wanted`.
template <class IsWanted, class Visit>
void for_each_instruction(const Module& module, Section section, IsWanted is_wanted, Visit visit) {
  for (const InstIndex index : module.section(section)) {
    if (is_wanted(module.insts.opcode[index])) visit(module.real_inst(index));
  }
}

void report_unmet_needs(Checker& checker, std::span<const Need> needs);

}  // namespace spvet
