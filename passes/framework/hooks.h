// The macros with which a `*.rules.inc` file says when its checks run. Here they declare the
// functions; passes/framework/walk/dispatch.cpp expands the same lines into tables.
#pragma once

#include "engine/module/inst.h"

namespace spvet {
class Checker;
class EntryFacts;
namespace device {
class Needs;
}
namespace pipeline {
class PipelineChecker;
}
}  // namespace spvet

// For each instruction with one of the opcodes, if its operands are well formed and its ids
// defined.
#define SPVET_ON(check, ...)               \
  namespace spvet {                        \
  void check(Checker& checker, Inst inst); \
  }

// Like SPVET_ON, but a fast path leaves out the check if the shortcut holds, which it may only
// where the check would report nothing. The general path never asks it, and so is its oracle.
#define SPVET_ON_UNLESS(check, shortcut, ...)       \
  namespace spvet {                                 \
  void check(Checker& checker, Inst inst);          \
  bool shortcut(const Checker& checker, Inst inst); \
  }

// Like SPVET_ON, for every opcode from grammar::kCommonOpcodes on.
#define SPVET_ON_RARE(check)               \
  namespace spvet {                        \
  void check(Checker& checker, Inst inst); \
  }

// Like SPVET_ON, with a parenthesized list of opcodes, then the result and the operands as in
// passes/framework/signature.h.
#define SPVET_SIGNATURE(opcodes, ...)
#define SPVET_UNWRAP(...) __VA_ARGS__

// For each use of an OpFunction or OpSampledImage result, outside the sections before the types.
#define SPVET_ON_USE(check)                               \
  namespace spvet {                                       \
  void check(Checker& checker, Inst user, uint32_t word); \
  }

// The remaining hooks end in their triggers, which passes/framework/triggers.h lists.

// For each function with a body, after its instructions. May run on any thread.
#define SPVET_ON_FUNCTION(check, ...) \
  namespace spvet {                   \
  void check(Checker& checker);       \
  }

// For each global variable in a parenthesized list of storage classes. All such hooks share one
// pass, after every function and unless an essential rule is broken.
#define SPVET_ON_VARIABLE(check, storage_classes, ...) \
  namespace spvet {                                    \
  void check(Checker& checker, Inst variable);         \
  }

// Once, after the variables.
#define SPVET_ON_MODULE(check, ...) \
  namespace spvet {                 \
  void check(Checker& checker);     \
  }

// The last two find what a module asks of a device. They run only if it has no error, and see it
// after specialization: with every constant folded and every array's length known.
#define SPVET_NEEDS(find, ...)                       \
  namespace spvet {                                  \
  void find(Checker& checker, device::Needs& needs); \
  }

// For each entry point of these stages.
#define SPVET_ENTRY_NEEDS(find, stages, ...)                            \
  namespace spvet {                                                     \
  void find(Checker& checker, EntryFacts& entry, device::Needs& needs); \
  }

// For each pipeline, of whose modules it sees only the summaries.
#define SPVET_ON_PIPELINE(check)        \
  namespace spvet::pipeline {           \
  void check(PipelineChecker& checker); \
  }
