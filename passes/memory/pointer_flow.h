// How logical pointers flow through a module: by derivation, choice, calls, returns and memory.
#pragma once

#include "engine/cfg/graph.h"
#include "engine/module/module.h"

namespace spvet {

// An edge leads from a pointer to one that may be derived from it. Node N is the result of
// instruction N; the nodes past the instructions stand for memory that holds pointers.
Graph build_pointer_flow(const Module& module, Arena& arena);

}  // namespace spvet
