// Stages that see several vertices at once declare their per-vertex variables as arrays.
#include "passes/common/builtin_table.h"
#include "passes/common/interface_variables.h"

#include "passes/interfaces/per_vertex.rules.inc"

namespace spvet {
namespace {

constexpr Stages kArrayedInputStages = stages::kTessellation | ExecutionModel::Geometry;
constexpr Stages kArrayedOutputStages = stages::kMesh | ExecutionModel::TessellationControl;

// Null for a built-in that is not one of a vertex.
const BuiltInRow* per_vertex_row(BuiltIn builtin) {
  const BuiltInRow* row = find_builtin_row(builtin);
  return row != nullptr && row->typing == Typing::per_vertex ? row : nullptr;
}

bool lacks_array_level(const Module& module, const InterfaceVariable& variable) {
  const Type& type = *variable.type;
  if (variable.qualifiers.has(Decoration::BuiltIn)) {
    // By its own type, since the distances are arrays even for one vertex.
    const BuiltInRow* row = per_vertex_row(variable.qualifiers.builtin);
    return row != nullptr && row->type->matches(type);
  }
  if (type.is_array() || !type.exists()) return false;
  for (const Decoration exempt :
       {Decoration::Patch, Decoration::PerTaskNV, Decoration::PassthroughNV}) {
    if (module.has_decoration(variable.id, exempt) || module.any_member_has(type.id, exempt))
      return false;
  }
  if (!variable.holds_builtins) return true;
  for (const BuiltIn builtin : variable.structure->builtins) {
    if (per_vertex_row(builtin) != nullptr) return true;
  }
  return false;
}

}  // namespace

void check_per_vertex_arrays(Checker& checker) {
  const Module& module = checker.module;
  InterfaceFacts facts(checker);
  for (const EntryPoint& entry : module.entry_points) {
    for (const uint32_t word : module.real_inst(entry.inst).words(entry.interface_word)) {
      InterfaceVariable* variable = facts.variable(Id{word});
      if (variable == nullptr || !variable->is_input_or_output()) continue;
      // For these, the missing array is an error.
      if (entry.model == ExecutionModel::MeshEXT && !variable->qualifiers.has(Decoration::BuiltIn))
        continue;
      const Stages arrayed = variable->is_input() ? kArrayedInputStages : kArrayedOutputStages;
      // Each variable is judged once, however many entry points list it.
      if (!arrayed.has_any(entry.model) || variable->last_lister != InstIndex::none) continue;
      variable->last_lister = entry.inst;
      if (!lacks_array_level(module, *variable)) continue;
      checker.report(rule::interface_not_arrayed, variable->inst, variable->storage, variable->id,
                     entry.model, *variable->type,
                     variable->qualifiers.per_primitive ? "primitive" : "vertex");
    }
  }
}

}  // namespace spvet
