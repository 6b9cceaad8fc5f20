#include "passes/framework/operands/requirements.h"

#include "passes/framework/operands/requirements.rules.inc"

namespace spvet {
namespace {

using grammar::Entry;

// A capability that the environment's SPIR-V version cannot declare is not asked for.
bool is_declarable(const Target& target, Capability capability) {
  const Entry& entry = *grammar::find(capability);
  return entry.first_version <= target.spirv_version || !entry.extensions().empty() ||
         !entry.capabilities().empty();
}

bool check_capabilities(Checker& checker, Inst inst, const Entry& entry, Arg what) {
  if (has_any_capability(checker.module, entry)) return true;
  for (const Capability capability : entry.capabilities()) {
    if (is_declarable(checker.options.target, capability)) {
      return checker.report(rule::capability_missing, inst, what, CapabilitiesOf{&entry});
    }
  }
  return true;
}

bool check_not_removed(Checker& checker, Inst inst, const Entry& entry, Arg what) {
  const uint32_t version = checker.module.version;
  return version <= entry.last_version ||
         checker.report(rule::needs_version, inst, what, entry.last_version, "earlier", version);
}

void check_introduced(Checker& checker, Inst inst, const Entry& entry, Arg what) {
  const Module& module = checker.module;
  if (entry.first_version <= module.version || has_any_extension(module, entry)) return;
  if (!entry.extensions().empty()) {
    checker.report(rule::extension_missing, inst, what, ExtensionsOf{&entry});
  } else if (entry.first_version != grammar::kNoVersion) {
    checker.report(rule::needs_version, inst, what, entry.first_version, "later", module.version);
  }
}

// Enumerants that may be named without what the grammar lists for them.
bool is_exempt(const Module& module, OperandKind kind, uint32_t value) {
  switch (kind) {
    case OperandKind::BuiltIn:
      return is_always_declarable(BuiltIn{value});
    case OperandKind::GroupOperation:
      return value <= raw(GroupOperation::ExclusiveScan) &&
             module.has(Extension::SPV_AMD_shader_ballot);
    default:
      return false;
  }
}

void check_enumerant(Checker& checker, Inst inst, OperandKind kind, const Entry& entry) {
  if (is_plainly_enabled(checker.module, entry) || is_exempt(checker.module, kind, entry.value)) {
    return;
  }
  const Arg what(kind, entry.value);
  if (!check_capabilities(checker, inst, entry, what)) return;
  if (check_not_removed(checker, inst, entry, what)) check_introduced(checker, inst, entry, what);
}

}  // namespace

void check_opcode_enabled(Checker& checker, Inst inst) {
  const Entry& entry = *grammar::find(inst.opcode);
  if (is_reserved(inst.opcode)) {
    checker.report(rule::reserved_opcode, inst);
    return;
  }
  const bool is_amd_group_operation =
      inst.opcode >= Op::GroupIAddNonUniformAMD && inst.opcode <= Op::GroupSMaxNonUniformAMD;
  if (is_amd_group_operation && checker.module.has(Extension::SPV_AMD_shader_ballot)) return;
  if (!check_capabilities(checker, inst, entry, inst.opcode)) return;
  if (!check_not_removed(checker, inst, entry, inst.opcode)) return;
  // A capability brings its own version and extension, unless it is as old as Shader.
  if (entry.capabilities().empty() || inst.is(Op::TerminateInvocation)) {
    check_introduced(checker, inst, entry, inst.opcode);
  }
}

void check_enumerants_enabled(Checker& checker, Inst inst, const Operand& operand) {
  if (operand.entry != nullptr) return check_enumerant(checker, inst, operand.kind, *operand.entry);
  for (uint32_t bits = inst.word(operand.word); bits != 0; bits &= bits - 1) {
    check_enumerant(checker, inst, operand.kind, *grammar::table(operand.kind).find(bits & -bits));
  }
}

}  // namespace spvet
