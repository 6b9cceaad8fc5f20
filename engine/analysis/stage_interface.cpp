#include "engine/analysis/stage_interface.h"

#include <algorithm>

#include "engine/analysis/declarations.h"

namespace spvet {
namespace {

class InterfaceMeter {
 public:
  InterfaceMeter(const Module& module, TypeTable& types, ExecutionModel model, Reporter& budget)
      : module_(module), types_(types), model_(model), budget_(budget) {}

  void add(Inst variable, InterfaceSide& side) {
    const DecorationTable& table = module_.decoration_table;
    const Qualifiers qualifiers(table.list(table.of_definition(variable.index).own()));
    const Type& type = type_per_vertex(module_, model_, variable, qualifiers);
    if (qualifiers.has(Decoration::BuiltIn)) {
      add_builtin(qualifiers.builtin, type, variable.index, side);
      return;
    }
    const Type& inner = types_.innermost(type);
    if (inner.is_struct() && module_.any_member_has(inner.id, Decoration::BuiltIn)) {
      add_builtin_block(inner, variable.index, side);
    } else if (inner.is_struct() && module_.any_member_has(inner.id, Decoration::Location)) {
      add_located_members(inner, qualifiers.location, variable.index, side);
    } else if (qualifiers.has(Decoration::Location)) {
      side.components.raise(end_of(type, qualifiers.location, qualifiers.component),
                            variable.index);
      if (qualifiers.location < 64) side.first_locations |= uint64_t{1} << qualifiers.location;
    }
  }

 private:
  void add_builtin(BuiltIn builtin, const Type& type, InstIndex variable, InterfaceSide& side) {
    side.builtin_components += component_count(types_.innermost(type));
    if (builtin == BuiltIn::ClipDistance) side.clip_distances.raise(type.count, variable);
    if (builtin == BuiltIn::CullDistance) side.cull_distances.raise(type.count, variable);
    if (builtin == BuiltIn::SampleMask) side.sample_mask_words.raise(type.count, variable);
  }

  void add_builtin_block(const Type& block, InstIndex variable, InterfaceSide& side) {
    const std::span<const Decorated> decorations = module_.member_decorations(block.id);
    budget_.spend(decorations.size());
    for (const Decorated& decorated : decorations) {
      if (decorated.kind != Decoration::BuiltIn) continue;
      add_builtin(BuiltIn{decorated.value}, module_.member(block, decorated.member), variable,
                  side);
    }
  }

  // A member without a Location follows the one before.
  void add_located_members(const Type& block, int64_t location, InstIndex variable,
                           InterfaceSide& side) {
    budget_.spend(block.count + module_.member_decorations(block.id).size());
    for (uint32_t index = 0; index < block.count; ++index) {
      const Qualifiers qualifiers(module_.member_decorations(block.id, index));
      const Type& member = module_.member(block, index);
      if (qualifiers.has(Decoration::Location)) location = qualifiers.location;
      side.components.raise(end_of(member, location, qualifiers.component), variable);
      location += locations_of(types_, member);
    }
  }

  const Type& last_scalar_or_vector(const Type& type) {
    const Type* part = &types_.innermost(type);
    while (part->is_struct()) {
      budget_.spend(1);
      part = &types_.innermost(module_.member(*part, part->count - 1));
    }
    return part->is_matrix() ? part->element() : *part;
  }

  // The number of the component after the last that a value takes.
  int64_t end_of(const Type& type, int64_t location, uint32_t component) {
    const Type& last = last_scalar_or_vector(type);
    const int64_t locations_before =
        std::max<int64_t>(int64_t{locations_of(types_, type)} - locations_of(types_, last), 0);
    return (location + locations_before) * InterfaceSide::kComponentsPerLocation + component +
           component_count(last);
  }

  const Module& module_;
  TypeTable& types_;
  ExecutionModel model_;
  Reporter& budget_;
};

}  // namespace

const Type& type_per_vertex(const Module& module, ExecutionModel model, Inst variable,
                            const Qualifiers& qualifiers) {
  const Type& type = data_type(module, variable);
  if (!type.is_array()) return type;
  if (model == ExecutionModel::MeshNV) {
    const bool is_per_view = module.has_decoration(variable.id(2), Decoration::PerViewNV);
    return is_per_view ? without_outer_array(type.element()) : type.element();
  }
  return is_arrayed(model, variable.as<StorageClass>(3), qualifiers) ? type.element() : type;
}

// Scalars and vectors, the usual case, need no table.
uint32_t locations_of(TypeTable& types, const Type& type) {
  const uint32_t components = component_count(type);
  if (components != 0) return components > InterfaceSide::kComponentsPerLocation ? 2 : 1;
  return types.interface_size(type).exact.count;
}

StageInterface measure_stage_interface(const Module& module, TypeTable& types,
                                       const EntryPoint& entry, Reporter& budget) {
  StageInterface measured;
  InterfaceMeter meter(module, types, entry.model, budget);
  for (const uint32_t listed : module.inst(entry.inst).words(entry.interface_word)) {
    const Inst variable = module.def(Id{listed});
    const auto storage = variable.as<StorageClass>(3);
    if (!is_one_of(storage, StorageClass::Input, StorageClass::Output)) continue;
    meter.add(variable, storage == StorageClass::Input ? measured.inputs : measured.outputs);
  }
  return measured;
}

}  // namespace spvet
