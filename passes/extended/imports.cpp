// What importing a set requires, and the versions in import names.
#include <cstdlib>

#include "passes/extended/sets.h"

#include "passes/extended/imports.rules.inc"
#include "passes/framework/operands/requirements.rules.inc"

namespace spvet {
namespace extended {
namespace {

constexpr uint32_t kSetNameWord = 2;

struct Versions {
  InstructionSet set;
  uint32_t oldest;
  uint32_t newest;
  const char* phrase;
};

constexpr Versions kVersions[] = {
    {InstructionSet::ShaderDebugInfo, 100, UINT32_MAX, "100 or more"},
    {InstructionSet::GraphDebugInfo, 1, 1, "1"},
    {InstructionSet::ClspvReflection, 1, 7, "a version from 1 to 7"},
    {InstructionSet::ArmMlOperations, 1, 1, "1"},
};

// 0 if the set has no versions, or the name has none of them.
uint32_t read_version(Checker& checker, Inst import) {
  const InstructionSet set = checker.module.import_sets[import.index];
  for (const Versions& known : kVersions) {
    if (known.set != set) continue;
    // The name starts with the prefix. If it lacks its NUL, the next opcode has a zero byte.
    const char* digits =
        import.string(kSetNameWord).data() + std::string_view(grammar::table(set).name()).size();
    char* end = nullptr;
    const auto version = static_cast<uint32_t>(std::strtoull(digits, &end, 10));
    const bool is_number = end != digits && *end == '\0';
    if (is_number && known.oldest <= version && version <= known.newest) return version;
    checker.report(rule::import_version, import, StringOperand{import, kSetNameWord},
                   is_number ? "an unknown version" : "no version number", known.phrase);
  }
  return 0;
}

// Each name is read once, however many instructions use it.
struct ImportVersions {
  explicit ImportVersions(Checker& checker)
      : of_import{checker.kept.filled(checker.module.import_sets.cells.size(), Slot{})} {}

  struct Slot {
    bool is_read = false;
    uint32_t version = 0;
  };

  Column<InstIndex, Slot> of_import;
};

void expect_extension(Checker& checker, Inst import, Extension needed, const char* what) {
  if (!checker.module.has(needed)) checker.report(rule::extension_missing, import, what, needed);
}

}  // namespace

std::optional<uint32_t> imported_version(Checker& checker, Inst inst) {
  const Inst import = checker.module.def(inst.id(kSetWord));
  ImportVersions::Slot& slot = checker.memo<ImportVersions>().of_import[import.index];
  if (!slot.is_read) slot = {true, read_version(checker, import)};
  return slot.version == 0 ? std::nullopt : std::optional(slot.version);
}

bool expect_version(Checker& checker, Inst inst, uint32_t needed, Arg what) {
  const std::optional<uint32_t> version = imported_version(checker, inst);
  return !version || *version >= needed ||
         checker.report(rule::import_too_old, inst, what, needed, inst.id(kSetWord), *version);
}

}  // namespace extended

void check_extended_import(Checker& checker, Inst inst) {
  const Module& module = checker.module;
  const InstructionSet set = module.import_sets[inst.index];
  if (set == InstructionSet::GlslStd450) return;
  if (grammar::is_non_semantic(set) && module.version < 6) {
    extended::expect_extension(checker, inst, Extension::SPV_KHR_non_semantic_info,
                               "a non-semantic import before SPIR-V 1.6");
  }
  if (set == InstructionSet::GraphDebugInfo) {
    extended::expect_extension(checker, inst, Extension::SPV_ARM_graph,
                               "debug information about graphs");
  }
  // The version of the reflection set counts only if an instruction uses the import.
  if (set != InstructionSet::ClspvReflection) extended::read_version(checker, inst);
}

}  // namespace spvet
