// Builds a module's tables from its bytes.
#pragma once

#include <cstddef>
#include <span>

#include "engine/diagnostics/diagnostic.h"
#include "engine/host.h"
#include "engine/module/module.h"
#include "engine/options.h"

namespace spvet {

// Takes either byte order and any alignment; the bytes must outlive the use of `module`. False if
// the structure is broken: then only the instructions and ids read so far may be looked at.
// Must run under the guard of the module's heap.
bool decode(std::span<const std::byte> bytes, const Options& options, Module& module,
            Reporter& reporter, const Executor& executor = {});

// Empties the module and keeps its memory.
void forget(Module& module);

}  // namespace spvet
