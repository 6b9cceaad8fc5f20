// The types and decorations that one interface variable may have in a stage.
#include "passes/common/vuids.h"
#include "passes/framework/checker.h"
#include "passes/interfaces/steps.h"

namespace spvet {
namespace {

void wrong_decoration(Checker& checker, const InterfaceVariable& variable, ExecutionModel model,
                      Decoration kind, Vuid vuid) {
  checker.report(rule::interface_decoration, variable.inst, vuid, variable.id, variable.storage,
                 model, kind);
}

void wrong_type(Checker& checker, const InterfaceVariable& variable, const char* why, Vuid vuid) {
  checker.report(rule::interface_type, variable.inst, vuid, variable.storage, variable.id,
                 *variable.type, why);
}

void forbid_interpolation(Checker& checker, const InterfaceVariable& variable, ExecutionModel model,
                          Vuid vuid) {
  for (const Decoration kind : kInterpolations) {
    if (variable.qualifiers.has(kind)) wrong_decoration(checker, variable, model, kind, vuid);
  }
}

// QUIRK(shared-function-interpolation): like spirv-val, this goes by the stages of all the entry
// points that share the function.
void check_interpolation(Checker& checker, const InterfaceVariable& variable, Stages stages) {
  constexpr Stages kVertex = ExecutionModel::Vertex;
  constexpr Stages kFragment = ExecutionModel::Fragment;
  const Type& type = *variable.type;
  if (stages.has_any(kFragment) && (kInt.matches(type) || kFloat.scalar().bits(64).matches(type)) &&
      variable.is_input() && !variable.qualifiers.has(Decoration::Flat)) {
    checker.report(rule::flat_missing, variable.inst, vuid::StandaloneSpirv_Flat_04744, variable.id,
                   type);
  }
  if ((variable.qualifiers.kinds & kInterpolationMask) == 0) return;
  if (variable.is_input() && stages.has_any(kVertex))
    forbid_interpolation(checker, variable, ExecutionModel::Vertex,
                         vuid::StandaloneSpirv_Flat_06202);
  if (variable.is_output() && stages.has_any(kFragment))
    forbid_interpolation(checker, variable, ExecutionModel::Fragment,
                         vuid::StandaloneSpirv_Flat_06201);
}

void check_per_vertex(Checker& checker, const InterfaceVariable& variable, ExecutionModel model) {
  if (!variable.is_input() || variable.qualifiers.has(Decoration::BuiltIn) ||
      !kLocatedStages.has_any(model))
    return;
  if (model != ExecutionModel::Fragment) {
    wrong_decoration(checker, variable, model, Decoration::PerVertexKHR,
                     vuid::StandaloneSpirv_PerVertexKHR_06777);
  } else if (!variable.type->is_array()) {
    wrong_type(checker, variable, "with PerVertexKHR it needs an array, with an element per vertex",
               vuid::StandaloneSpirv_Input_06778);
  }
}

void check_vulkan_variable(Checker& checker, const InterfaceVariable& variable,
                           const EntryPoint& entry) {
  const Qualifiers& qualifiers = variable.qualifiers;
  if (all_hold(qualifiers.has(Decoration::Location, Decoration::Component),
               variable.holds_builtins)) {
    checker.report(
        rule::builtin_with_location, variable.inst, vuid::StandaloneSpirv_Location_04915,
        variable.id,
        qualifiers.has(Decoration::Location) ? Decoration::Location : Decoration::Component);
  }
  if (!variable.is_input_or_output()) return;
  check_interpolation(checker, variable, checker.module.functions[entry.function].own_stages);
  if (qualifiers.per_vertex) check_per_vertex(checker, variable, entry.model);
  if (variable.type->holds(kHoldsBFloat16))
    wrong_type(checker, variable, "bfloat16 values cannot pass between stages",
               vuid::StandaloneSpirv_OpTypeFloat_10370);
  if (variable.type->holds(kHoldsFloat8 | kHoldsMicroscaling))
    wrong_type(checker, variable, "floats of 8 bits or fewer cannot pass between stages",
               vuid::StandaloneSpirv_OpTypeFloat_10823);
}

void check_mesh_variable(Checker& checker, const InterfaceVariable& variable,
                         const Interface& list) {
  const ExecutionModel model = list.entry.model;
  const bool is_mesh = model == ExecutionModel::MeshEXT;
  if (!is_mesh && model != ExecutionModel::Fragment) return;
  const bool is_misdecorated =
      variable.qualifiers.per_primitive && (is_mesh ? !variable.is_output() : !variable.is_input());
  const bool lacks_array = is_mesh && variable.is_output() && !variable.type->is(Op::TypeArray) &&
                           !variable.qualifiers.has(Decoration::BuiltIn);
  if (!is_misdecorated && !lacks_array) return;
  // QUIRK(mixed-stage-meshes): spirv-val leaves these rules out where a module mixes stages.
  if (!list.common_stages.has_any(model)) {
    checker.report(rule::mesh_interface, variable.inst, variable.storage, variable.id, model,
                   lacks_array ? "must be an array" : "cannot be PerPrimitiveEXT");
  } else if (is_misdecorated) {
    wrong_decoration(checker, variable, model, Decoration::PerPrimitiveEXT,
                     is_mesh ? checker.if_vulkan(vuid::PrimitiveId_PrimitiveId_04336) : Vuid::none);
  } else {
    wrong_type(checker, variable,
               "a mesh output needs an array, with an element per vertex or primitive", Vuid::none);
  }
}

// The NV form of mesh shaders lays out task memory with offsets.
void check_offsets(Checker& checker, const InterfaceVariable& variable) {
  const Module& module = checker.module;
  if (module.has(Capability::MeshShadingNV)) return;
  if (variable.is_input()) {
    checker.report(rule::interface_offset, variable.inst,
                   checker.if_vulkan(vuid::StandaloneSpirv_Offset_12509), variable.storage,
                   variable.id, *variable.type, "");
  } else if (variable.is_output() && !module.has(Capability::TransformFeedback)) {
    checker.report(rule::interface_offset, variable.inst,
                   checker.if_vulkan(vuid::StandaloneSpirv_Offset_04716), variable.storage,
                   variable.id, *variable.type, ", without the TransformFeedback capability");
  }
}

}  // namespace

void check_interface_qualifiers(Checker& checker, const Interface& list) {
  const bool has_meshes = checker.module.has(Capability::MeshShadingEXT);
  for (const InterfaceVariable* variable : list.variables) {
    if (checker.vulkan()) check_vulkan_variable(checker, *variable, list.entry);
    if (has_meshes) check_mesh_variable(checker, *variable, list);
    if (variable->structure != nullptr && variable->structure->has_offsets)
      check_offsets(checker, *variable);
  }
}

void check_address_in_interface(Checker& checker, Inst variable) {
  const Type& type = checker.result_type(variable).pointee();
  if (!type.holds(kHoldsPointer) || type.holds(kHoldsLogicalPointer)) return;
  checker.report(rule::interface_type, variable, vuid::StandaloneSpirv_Input_09557,
                 variable.as<StorageClass>(3), variable.id(2), type,
                 "an address passes between stages only as an integer");
}

}  // namespace spvet
