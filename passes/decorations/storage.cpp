// Decorations that tie a variable to an interface, and so to some storage classes.
#include "passes/common/vuids.h"
#include "passes/decorations/traits.h"
#include "passes/framework/checker.h"

#include "passes/decorations/storage.rules.inc"

namespace spvet::decorations {
namespace {

using enum StorageClass;

constexpr uint32_t kComponentsPerLocation = 4;

bool takes_locations(StorageClass storage) {
  return is_one_of(storage, Input, Output, RayPayloadKHR, IncomingRayPayloadKHR, HitAttributeKHR,
                   CallableDataKHR, IncomingCallableDataKHR, ShaderRecordBufferKHR,
                   HitObjectAttributeNV, HitObjectAttributeEXT, TileImageEXT);
}

// Vulkan's storage rules hold only where a decoration is written on its target.
SPVET_COLD bool wrong_vulkan_storage(Checker& checker, const Decorated& decorated, Vuid vuid,
                                     const char* wanted) {
  const Module& module = checker.module;
  if (!checker.vulkan() || decorated.is_member() || !is_direct(module, decorated)) return false;
  const Type& pointer = module.type_of(decorated.target);
  if (!pointer.is_pointer()) {
    misplaced(checker, decorated, kVariablesOrMembers.phrase);
    return false;
  }
  const bool blames_target = is_one_of(decorated.kind, Decoration::Location, Decoration::Component);
  checker.report(rule::decoration_storage_class,
                 blames_target ? module.ids[decorated.target].inst : decorated.inst, vuid,
                 decorated.target, decorated.kind, pointer.storage, wanted);
  return true;
}

// Returns whether it reported.
bool lacks_location_storage(Checker& checker, const Decorated& decorated) {
  return !takes_locations(checker.module.type_of(decorated.target).storage) &&
         wrong_vulkan_storage(checker, decorated, vuid::StandaloneSpirv_Location_06672,
                              "Input, Output, or a ray tracing or tile image interface");
}

void check_component_fits(Checker& checker, const Decorated& decorated, const Type& type) {
  const InstIndex place = checker.module.ids[decorated.target].inst;
  const char* part = decorated.is_member() ? "a member of " : "";
  const uint32_t first = decorated.value;
  const auto wrong_type = [&](Vuid vuid, const char* wanted) {
    checker.report(rule::component_type, place, vuid, part, decorated.target, type, wanted);
  };
  const auto wrong_range = [&](Vuid vuid, const char* reason) {
    checker.report(rule::component_range, place, vuid, part, decorated.target, type, first, reason);
  };
  if (!kNumeric.matches(type))
    return wrong_type(vuid::StandaloneSpirv_Component_10583, "numeric scalars or vectors");
  if (first >= kComponentsPerLocation)
    return wrong_range(vuid::StandaloneSpirv_Component_04920, "which does not exist");
  const bool is_wide = type.width == 64;
  if (is_wide && type.count > 2)
    return wrong_type(vuid::StandaloneSpirv_Component_07703, "at most two 64-bit numbers");
  if (is_wide && first % 2 != 0)
    return wrong_range(vuid::StandaloneSpirv_Component_04923, "which is odd");
  if (type.width >= 16 && type.count * (is_wide ? 2 : 1) > kComponentsPerLocation - first) {
    wrong_range(
        is_wide ? vuid::StandaloneSpirv_Component_04922 : vuid::StandaloneSpirv_Component_04921,
        "from where it runs past the location's end");
  }
}

void check_component_array(Checker& checker, ExecutionModel model, Id variable) {
  const Type& pointer = checker.module.type_of(variable);
  if (!pointer.pointee().is_array() || !pointer.pointee().element().is_array()) return;
  if (!checker.module.has_decoration(variable, Decoration::Component)) return;
  const bool is_input = pointer.storage == Input;
  if (is_input ? is_one_of(model, ExecutionModel::TessellationControl, ExecutionModel::Geometry)
               : model == ExecutionModel::MeshNV) {
    return;
  }
  checker.report(
      rule::component_array_depth, checker.module.ids[variable].inst,
      is_input ? vuid::StandaloneSpirv_Execution_10584 : vuid::StandaloneSpirv_Execution_10585,
      variable, is_input ? "input" : "output", model);
}

}  // namespace

void check_built_in_target(Checker& checker, const Decorated& decorated) {
  const Module& module = checker.module;
  if (decorated.is_member()) return;
  const bool wants_constant =
      BuiltIn{decorated.value} == BuiltIn::WorkgroupSize && module.has(Capability::Shader);
  if (module.is_constant(decorated.target) == wants_constant) return;
  misplaced(checker, decorated,
            wants_constant ? "constants, if it is a shader's WorkgroupSize"
                           : "variables and struct members, unless it is a shader's WorkgroupSize");
}

void check_location_target(Checker& checker, const Decorated& decorated) {
  if (decorated.is_member() || lacks_location_storage(checker, decorated)) return;
  if (checker.module.opcode_of(decorated.target) != Op::Variable) {
    wrong_target(checker, decorated, "typed variables and struct members");
  }
}

void check_component(Checker& checker, const Decorated& decorated) {
  const Module& module = checker.module;
  const Inst target = module.def(decorated.target);
  const Type& pointer = module.result_type(target);
  if (!decorated.is_member()) {
    if (lacks_location_storage(checker, decorated)) return;
    if (!target.is(Op::Variable, Op::FunctionParameter)) {
      return wrong_target(checker, decorated, "typed variables, parameters and struct members");
    }
    if (target.is(Op::Variable) && !is_one_of(pointer.storage, Input, Output)) {
      checker.report(rule::decoration_storage_class, target, decorated.target, decorated.kind,
                     pointer.storage, "Input or Output");
      return;
    }
  }
  if (!checker.vulkan()) return;
  const Type& type = decorated.is_member()
                         ? module.member(module.type(decorated.target), decorated.member)
                         : pointer.pointee();
  check_component_fits(checker, decorated, checker.facts.types.innermost(type));
}

void check_vulkan_storage(Checker& checker, const Decorated& decorated) {
  const Type& pointer = checker.module.type_of(decorated.target);
  const StorageClass storage = pointer.storage;
  const bool is_untyped = pointer.is(Op::TypeUntypedPointerKHR);
  const auto expect = [&](bool holds, Vuid vuid, const char* wanted) {
    if (!holds) wrong_vulkan_storage(checker, decorated, vuid, wanted);
  };
  switch (decorated.kind) {
    case Decoration::Binding:
    case Decoration::DescriptorSet:
      if (is_one_of(storage, Uniform, UniformConstant, StorageBuffer, TileAttachmentQCOM)) return;
      if (is_untyped) return meaningless(checker, decorated, "resources");
      return expect(false, vuid::StandaloneSpirv_DescriptorSet_06491,
                    "Uniform, UniformConstant or StorageBuffer");
    case Decoration::Index:
      return expect(storage == Output, Vuid::none, "Output");
    case Decoration::InputAttachmentIndex:
      return expect(storage == UniformConstant && !is_untyped,
                    vuid::StandaloneSpirv_InputAttachmentIndex_06678,
                    "a typed variable in UniformConstant");
    case Decoration::PerVertexKHR:
      return expect(storage == Input, vuid::StandaloneSpirv_PerVertexKHR_06777, "Input");
    default:
      return expect(is_one_of(storage, Input, Output), vuid::StandaloneSpirv_Flat_04670,
                    "Input or Output");
  }
}

void check_interface_storage(Checker& checker, const Decorated& decorated) {
  const bool was_checked = checker.vulkan() && traits_of(decorated.kind).check != nullptr;
  const StorageClass storage = checker.module.type_of(decorated.target).storage;
  if (was_checked || storage == Type::kNoStorage || storage == Output) return;
  if (is_one_of(decorated.kind, Decoration::Stream, Decoration::Index)) {
    meaningless(checker, decorated, "outputs");
  } else if (storage != Input) {
    meaningless(checker, decorated, "inputs and outputs");
  }
}

void check_input_attachment(Checker& checker, const Decorated& decorated) {
  const Module& module = checker.module;
  const Type& image =
      checker.facts.types.innermost(data_type(module, module.def(decorated.target)));
  if (!image.exists()) return;
  if (!image.is(Op::TypeImage) || module.inst(image.inst).as<Dim>(3) != Dim::SubpassData) {
    meaningless(checker, decorated, "SubpassData images");
  }
}

}  // namespace spvet::decorations

namespace spvet {

void check_invariant_storage(Checker& checker) {
  const Module& module = checker.module;

  const Column<InstIndex, bool> is_invariant{checker.scratch.zeroed<bool>(module.insts.rows)};
  for (const Decorated& decorated : module.decoration_table.rows) {
    is_invariant[module.ids[decorated.target].inst] |= decorated.kind == Decoration::Invariant;
  }
  for (const InstIndex index : module.all_insts()) {
    if (!is_one_of(module.insts.opcode[index], Op::Variable, Op::UntypedVariableKHR)) continue;
    const Inst variable = module.inst(index);
    const auto storage = variable.as<StorageClass>(3);
    if (is_one_of(storage, StorageClass::Input, StorageClass::Output)) continue;
    const Type& type = data_type(module, variable);
    if (!is_invariant[index] && !(type.is_struct() && is_invariant[type.inst])) continue;
    checker.report(rule::decoration_storage_class, variable, vuid::StandaloneSpirv_Invariant_04677,
                   module.result(variable),
                   is_invariant[index] ? "Invariant" : "an Invariant member", storage,
                   "Input or Output");
  }
}

void check_component_arrays(Checker& checker) {
  const Module& module = checker.module;

  for (const EntryPoint& entry : module.entry_points) {
    for (const uint32_t variable : module.inst(entry.inst).words(entry.interface_word)) {
      decorations::check_component_array(checker, entry.model, Id{variable});
    }
  }
}

}  // namespace spvet
