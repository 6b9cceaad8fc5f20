// SPIRV-Tools' interface returns one error, and its broad kind. These choose as that library does.
#pragma once

#include <span>

#include "engine/diagnostics/diagnostic.h"
#include "engine/module/module.h"

namespace spvet::api {

// There must be at least one.
const Diagnostic& leading_error(std::span<const Diagnostic> errors);
// That of its rule, unless the rule serves instructions whose faults are of different kinds.
Fault fault_of(const Module& module, const Diagnostic& error);

}  // namespace spvet::api
