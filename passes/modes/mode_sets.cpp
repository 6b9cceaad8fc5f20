// Modes that an entry point must have, and modes that it cannot have together.
#include "passes/modes/mode_sets.h"

#include <bit>

#include "engine/base/sort.h"
#include "passes/modes/workgroup_size.h"

#include "passes/modes/mode_sets.rules.inc"

namespace spvet {
namespace {

constexpr uint32_t bit(ModeChoice choice) { return 1U << raw(choice); }

struct Requirement {
  ExecutionModel model;
  ModeChoice choice;
  const char* wanted;
};

constexpr Requirement kRequirements[] = {
    {ExecutionModel::Fragment, ModeChoice::origin, "OriginUpperLeft or OriginLowerLeft"},
    {ExecutionModel::Geometry, ModeChoice::input_primitive,
     "an input primitive, such as InputPoints or Triangles"},
    {ExecutionModel::Geometry, ModeChoice::output_primitive,
     "OutputPoints, OutputLineStrip or OutputTriangleStrip"},
    {ExecutionModel::MeshEXT, ModeChoice::output_primitive,
     "OutputPoints, OutputLinesEXT or OutputTrianglesEXT"},
    {ExecutionModel::MeshEXT, ModeChoice::output_vertex_count, "OutputVertices"},
    {ExecutionModel::MeshEXT, ModeChoice::output_primitive_count, "OutputPrimitivesEXT"},
};

ExecutionMode mode_of(const Module& module, InstIndex inst) {
  return module.inst(inst).as<ExecutionMode>(2);
}

// One mode stands for all that set the same thing.
ExecutionMode setting_of(ExecutionMode mode) {
  using enum ExecutionMode;
  if (is_one_of(mode, LocalSizeId, LocalSizeHint, LocalSizeHintId)) return LocalSize;
  if (mode == DenormFlushToZero) return DenormPreserve;
  return mode == RoundingModeRTZ ? RoundingModeRTE : mode;
}

void check_repeats(Checker& checker, const Function& function) {
  struct Setting {
    uint64_t key;
    ExecutionMode mode;
    InstIndex inst;
  };
  Vec<Setting> all(checker.scratch);
  for (const InstIndex index : function.modes) {
    const Inst inst = checker.module.inst(index);
    const auto mode = inst.as<ExecutionMode>(2);
    const uint32_t operand = mode_row(mode).per_operand ? inst.word(3) : 0;
    all.push({uint64_t{raw(setting_of(mode))} << 32 | operand, mode, index});
  }
  heap_sort(all, [](const Setting& a, const Setting& b) {
    if (a.key != b.key) return a.key < b.key;
    return a.mode != b.mode ? a.mode < b.mode : a.inst < b.inst;
  });
  for (uint32_t index = 1; index < all.size(); ++index) {
    const Setting& first = all[index - 1];
    const Setting& second = all[index];
    if (first.key != second.key) continue;
    if (first.mode == second.mode) {
      checker.report(rule::mode_repeated, second.inst, second.mode, function.id, first.inst);
    } else {
      checker.report(rule::mode_ambiguous, second.inst, second.mode, first.mode, first.inst);
    }
  }
}

void check_beside_fast_math(Checker& checker, const Function& function, InstIndex fast_math) {
  for (const InstIndex index : function.modes) {
    const ExecutionMode mode = mode_of(checker.module, index);
    if (!is_one_of(mode, ExecutionMode::ContractionOff, ExecutionMode::SignedZeroInfNanPreserve))
      continue;
    checker.report(rule::mode_conflict, fast_math, function.id, ExecutionMode::FPFastMathDefault,
                   mode);
  }
}

void check_tile_shading(Checker& checker, const EntryPoint& entry, const ModeSet& modes) {
  using enum ExecutionModel;
  const Id id = checker.module.functions[entry.function].id;
  const auto wrong_stage = [&](Vuid vuid, Arg what, Stages allowed) {
    checker.report(rule::tile_shading_stage, entry.inst, vuid, entry.model, id, what, allowed);
  };
  if (modes.tile_reads && entry.model != Fragment) {
    wrong_stage(vuid::StandaloneSpirv_Execution_10687,
                ExecutionMode::NonCoherentTileAttachmentReadQCOM, Fragment);
  } else if (modes.tile_rate && entry.model != GLCompute) {
    wrong_stage(vuid::StandaloneSpirv_Execution_10688, ExecutionMode::TileShadingRateQCOM,
                GLCompute);
  } else if (!is_one_of(entry.model, Fragment, GLCompute)) {
    wrong_stage(vuid::StandaloneSpirv_TileShadingQCOM_10686, "the TileShadingQCOM capability",
                {Fragment, GLCompute});
  } else if (modes.tile_rate && modes.local_size != InstIndex::none) {
    checker.report(rule::mode_conflict, entry.inst, vuid::StandaloneSpirv_TileShadingRateQCOM_10692,
                   id, ExecutionMode::TileShadingRateQCOM,
                   mode_of(checker.module, modes.local_size));
  }
}

}  // namespace

ModeSet* read_mode_set(Checker& checker, const Function& function) {
  using enum ExecutionMode;
  const Module& module = checker.module;
  ModeSet& modes = checker.scratch.zeroed<ModeSet>(1)[0];
  InstIndex fast_math = InstIndex::none;
  for (const InstIndex index : function.modes) {
    const ExecutionMode mode = mode_of(module, index);
    const ModeChoice choice = mode_row(mode).choice;
    if (choice != ModeChoice::none && (modes.choices & bit(choice)) == 0) {
      modes.choices |= bit(choice);
      modes.chosen[raw(choice)] = index;
    } else if (choice != ModeChoice::none && mode != mode_of(module, modes.chosen[raw(choice)])) {
      modes.contested |= bit(choice);
      modes.rival[raw(choice)] = index;
    }
    if (is_one_of(mode, LocalSize, LocalSizeId)) modes.local_size = index;
    if (mode == FPFastMathDefault && fast_math == InstIndex::none) fast_math = index;
    modes.tile_rate |= mode == TileShadingRateQCOM;
    modes.tile_reads |= mode == NonCoherentTileAttachmentReadQCOM;
    modes.quad_derivatives |= mode == DerivativeGroupQuadsKHR;
    modes.linear_derivatives |= mode == DerivativeGroupLinearKHR;
  }
  if (function.modes.size() > 1) check_repeats(checker, function);
  if (fast_math != InstIndex::none) check_beside_fast_math(checker, function, fast_math);
  check_workgroup_size(checker, modes);
  return &modes;
}

void check_mode_set(Checker& checker, const EntryPoint& entry, const ModeSet& modes) {
  const Module& module = checker.module;
  const Id id = module.functions[entry.function].id;
  for (const Requirement& required : kRequirements) {
    if (required.model == entry.model && (modes.choices & bit(required.choice)) == 0) {
      checker.report(rule::mode_missing, entry.inst, entry.model, id, required.wanted);
    }
  }
  // Nothing restricts the NV form of mesh shaders to one kind of primitive.
  const uint32_t contested = entry.model == ExecutionModel::MeshNV ? 0 : modes.contested;
  for (uint32_t left = contested; left != 0; left &= left - 1) {
    const int choice = std::countr_zero(left);
    checker.report(rule::mode_conflict, entry.inst, id, mode_of(module, modes.chosen[choice]),
                   mode_of(module, modes.rival[choice]));
  }
  if (!checker.vulkan()) return;
  if (module.has(Capability::TileShadingQCOM)) check_tile_shading(checker, entry, modes);
  if (modes.local_size == InstIndex::none && !modes.tile_rate &&
      stages::kWorkgroupShaders.has_any(entry.model) && !has_workgroup_size_builtin(checker)) {
    // QUIRK(foreign-local-size-id): spirv-val is content with the LocalSizeId of any entry point.
    checker.report(
        has_local_size_id(checker) ? rule::own_workgroup_size_missing : rule::mode_missing,
        entry.inst, vuid::StandaloneSpirv_None_10685, entry.model, id,
        "LocalSize, LocalSizeId or a WorkgroupSize constant");
  }
}

}  // namespace spvet
