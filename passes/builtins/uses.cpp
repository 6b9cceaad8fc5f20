// The stages that may use a built-in, and what they must declare to do so.
#include "engine/analysis/global_uses.h"
#include "passes/builtins/steps.h"
#include "passes/framework/checker.h"

namespace spvet {
namespace {

struct CapabilityNeed {
  StageBan unmet;
  const char* any_of = "";
};

CapabilityNeed unmet_capability(const Module& module, BuiltIn builtin) {
  using enum Capability;
  constexpr Stages kBeforeGeometry{ExecutionModel::Vertex, ExecutionModel::TessellationEvaluation};
  if (builtin == BuiltIn::Layer && !module.has(ShaderLayer, ShaderViewportIndexLayerEXT)) {
    return {{kBeforeGeometry, vuid::Layer_Layer_04273},
            "ShaderLayer or ShaderViewportIndexLayerEXT in this stage"};
  }
  if (builtin == BuiltIn::ViewportIndex &&
      !module.has(ShaderViewportIndex, ShaderViewportIndexLayerEXT)) {
    return {{kBeforeGeometry, vuid::ViewportIndex_ViewportIndex_04405},
            "ShaderViewportIndex or ShaderViewportIndexLayerEXT in this stage"};
  }
  if (builtin == BuiltIn::PrimitiveId &&
      !module.has(Geometry, Tessellation, MeshShadingEXT, MeshShadingNV)) {
    return {{ExecutionModel::Fragment, vuid::PrimitiveId_Fragment_04333},
            "Geometry, Tessellation or MeshShadingEXT in this stage"};
  }
  return {};
}

// Returns whether the stage may use the built-in.
bool check_use(Checker& checker, const Decorated& decorated, const BuiltInRow& row,
               ExecutionModel stage, InstIndex use) {
  const Module& module = checker.module;
  if (!row.stages.has_any(stage))
    return checker.report(rule::wrong_stage, use, row.stage_vuid, row.builtin, stage, row.stages);
  bool is_allowed = true;
  if (row.typing == Typing::per_vertex &&
      stages_with_other_type(module, decorated, row).has_any(stage)) {
    is_allowed =
        checker.report(rule::builtin_type, use, row.type_vuid, row.builtin, decorated.target,
                       type_of_builtin(module, decorated), row.type->phrase);
  }
  if (const CapabilityNeed need = unmet_capability(module, row.builtin);
      need.unmet.stages.has_any(stage)) {
    is_allowed =
        checker.report(rule::capability_missing, use, need.unmet.vuid, row.builtin, need.any_of);
  }
  return is_allowed;
}

// Only the first mistake among a block's members is reported.
void report_use(Checker& checker, const BuiltInHolder& holder, ExecutionModel stage,
                InstIndex use) {
  const bool is_pointer_to_block =
      holder.storage != Type::kNoStorage && checker.module.type(holder.target).is_struct();
  bool is_allowed = true;
  for_each_builtin(
      checker.module, holder.target, [&](const Decorated& decorated, const BuiltInRow& row) {
        if (!is_allowed) return;
        if (!is_pointer_to_block) is_allowed = check_use(checker, decorated, row, stage, use);
        const StageBan ban = direction_ban(row, holder.storage);
        if (!ban.stages.has_any(stage)) return;
        const StorageClass other =
            holder.storage == StorageClass::Input ? StorageClass::Output : StorageClass::Input;
        is_allowed = checker.report(rule::builtin_direction, use, ban.vuid, row.builtin,
                                    holder.target, holder.storage, stage, other);
      });
}

bool is_variable(const Module& module, InstIndex definition) {
  return module.insts.opcode[definition] == Op::Variable;
}

}  // namespace

Stages stages_with_other_type(const Module& module, const Decorated& decorated,
                              const BuiltInRow& row) {
  const Type& type = type_of_builtin(module, decorated);
  if (row.type->matches(type)) return {};
  const bool is_arrayed =
      !decorated.is_member() && type.is(Op::TypeArray) && row.type->matches(type.element());
  return is_arrayed ? row.stages - row.arrayed : row.stages;
}

Stages stages_forbidding(const Module& module, const Decorated& decorated, const BuiltInRow& row) {
  const Stages others = Stages::all() - row.stages;
  if (row.typing == Typing::fixed) return others;
  if (row.typing == Typing::per_vertex)
    return others | stages_with_other_type(module, decorated, row);
  return others | unmet_capability(module, row.builtin).unmet.stages;
}

void check_types_outside_meshes(Checker& checker, std::span<const Decorated> mistyped) {
  const Module& module = checker.module;
  const FunctionBits outside = make_function_bits(module, checker.scratch);
  for (const FunctionIndex index : module.all_functions()) {
    outside[index] = module.functions[index].stages.has_any(ExecutionModel::MeshEXT) ? 0 : 1;
  }
  const GlobalColumn<InstIndex> first_use = first_uses(checker.module, checker.facts.variable_uses,
                                                       outside, Through::anything, checker.scratch);
  for (const Decorated& decorated : mistyped) {
    const InstIndex definition = module.ids[decorated.target].inst;
    if (first_use.get(definition) == InstIndex::none) continue;
    const BuiltInRow& row = *find_builtin_row(BuiltIn{decorated.value});
    checker.report(rule::builtin_type, definition, row.type_vuid, row.builtin, decorated.target,
                   type_of_builtin(module, decorated), row.type->phrase);
  }
}

void check_builtin_uses(Checker& checker, std::span<const Suspect> suspects) {
  Stages left;
  for (const Suspect& suspect : suspects) left = left | suspect.holder->forbidden;
  const Arena::Mark mark = checker.scratch.mark();
  for (; !left.empty(); left = left - left.first()) {
    const ExecutionModel model = left.first();
    const Stages stage = model;
    Through through = Through::variable_operands;
    for (const Suspect& suspect : suspects) {
      if (suspect.holder->forbidden.has_any(stage) &&
          !is_variable(checker.module, suspect.definition))
        through = Through::anything;
    }
    const GlobalColumn<InstIndex> first_use =
        first_uses(checker.module, checker.facts.variable_uses,
                   functions_of(checker.module, stage, checker.scratch), through, checker.scratch);
    for (const auto [definition, holder] : suspects) {
      const InstIndex use = first_use.get(definition);
      if (use == InstIndex::none || !holder->forbidden.has_any(stage)) continue;
      holder->forbidden = holder->forbidden - stage;
      report_use(checker, *holder, model, use);
    }
    checker.scratch.rewind(mark);
  }
}

void check_depth_replacing(Checker& checker, std::span<const Id> targets) {
  const Module& module = checker.module;
  const FunctionBits lacks_mode = make_function_bits(module, checker.scratch);
  bool any_lacks_mode = false;
  for (const FunctionIndex index : module.all_functions()) {
    if (!module.functions[index].own_stages.has_any(ExecutionModel::Fragment) ||
        module.find_mode(index, ExecutionMode::DepthReplacing).exists())
      continue;
    lacks_mode[index] = 1;
    any_lacks_mode = true;
  }
  if (!any_lacks_mode) return;
  spread_to_callees(module, lacks_mode, checker.scratch);
  const GlobalColumn<InstIndex> first_use = first_uses(
      checker.module, checker.facts.variable_uses, lacks_mode, Through::anything, checker.scratch);
  for (const Id target : targets) {
    const InstIndex use = first_use.get(module.ids[target].inst);
    if (use == InstIndex::none) continue;
    checker.report(rule::builtin_mode_missing, use, vuid::FragDepth_FragDepth_04216,
                   BuiltIn::FragDepth, target, ExecutionMode::DepthReplacing);
  }
}

}  // namespace spvet
