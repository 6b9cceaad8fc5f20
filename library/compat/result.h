// Chooses the one error that the SPIRV-Tools interface can return, and its result code.
#pragma once

#include <span>

#include "engine/diagnostics/diagnostic.h"
#include "engine/module/module.h"
#include "library/compat/api.h"

namespace spvet::compat {

// There must be at least one.
const Diagnostic& leading_error(std::span<const Diagnostic> errors);
Result result_of(const Module& module, const Diagnostic& error);

}  // namespace spvet::compat
