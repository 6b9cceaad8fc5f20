// The capabilities, extensions and versions that the grammar asks of opcodes and enumerants.
#pragma once

#include "passes/framework/checker.h"

namespace spvet {

inline bool is_in_version(const Module& module, const grammar::Entry& entry) {
  return entry.first_version <= module.version && module.version <= entry.last_version;
}

inline bool has_any_capability(const Module& module, const grammar::Entry& entry) {
  for (const Capability capability : entry.capabilities()) {
    if (module.has(capability)) return true;
  }
  return false;
}

inline bool has_any_extension(const Module& module, const grammar::Entry& entry) {
  for (const Extension extension : entry.extensions()) {
    if (module.has(extension)) return true;
  }
  return false;
}

SPVET_NOINLINE inline bool is_enabled_otherwise(const Module& module, const grammar::Entry& entry) {
  // What is in no version and no extension comes with its capability alone.
  const bool is_introduced =
      entry.first_version <= module.version || has_any_extension(module, entry) ||
      (entry.first_version == grammar::kNoVersion && entry.extensions().empty());
  return is_introduced && module.version <= entry.last_version &&
         (entry.capabilities().empty() || has_any_capability(module, entry));
}

// True if it is certainly enabled; otherwise the functions below decide.
inline bool is_plainly_enabled(const Module& module, const grammar::Entry& entry) {
  return module.gate_levels[entry.gate] > entry.first_version ||
         is_enabled_otherwise(module, entry);
}

// gl_PerVertex declares these whether or not they are used, so they need no capability.
inline bool is_always_declarable(BuiltIn builtin) {
  return is_one_of(builtin, BuiltIn::PointSize, BuiltIn::ClipDistance, BuiltIn::CullDistance);
}

// The grammar gives these a capability, but no module may use them.
inline bool is_reserved(Op opcode) {
  return Op::ImageSparseSampleProjImplicitLod <= opcode &&
         opcode <= Op::ImageSparseSampleProjDrefExplicitLod;
}

void check_opcode_enabled(Checker& checker, Inst inst);
// For a value enum, or each bit of a mask.
void check_enumerants_enabled(Checker& checker, Inst inst, const Operand& operand);

}  // namespace spvet
