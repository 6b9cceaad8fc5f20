// Under Vulkan, inputs and outputs that are not built-ins have locations, and share no component.
#include "engine/base/sort.h"
#include "engine/base/sparse_map.h"
#include "passes/common/vuids.h"
#include "passes/framework/checker.h"
#include "passes/interfaces/footprint.h"
#include "passes/interfaces/steps.h"

#include "passes/interfaces/locations.rules.inc"

namespace spvet {
namespace {

// QUIRK(location-nested-arrays): spirv-val counts only some elements of nested arrays and of arrays
// in blocks.
enum class Counting : uint8_t { lenient, exact };

// Each search for the other party to an overlap reads the whole interface.
constexpr uint32_t kMostSearches = 32;

// Places `count` values of `components` each, `stride` locations apart.
void take_values(Footprint& taken, const Qualifiers& at, uint32_t components, uint32_t count,
                 uint32_t stride) {
  if (at.component > 3 || components > 8) return;  // neither is valid
  uint64_t location = at.location;
  for (uint32_t mask = ((1U << components) - 1) << at.component; mask != 0; mask >>= 4) {
    taken.take(location++, count, stride, mask & 0xF);
  }
}

class Locations {
 public:
  Locations(Checker& checker, InterfaceFacts& facts, const Interface& list, Counting counting)
      : checker_(checker), facts_(facts), list_(list), entry_(list.entry), counting_(counting) {}

  // False if it overlaps an earlier variable.
  bool add(const InterfaceVariable& variable) {
    const Qualifiers& qualifiers = variable.qualifiers;
    if (!variable.is_input_or_output() || qualifiers.has(Decoration::BuiltIn)) return true;
    if (qualifiers.has(Decoration::Index) && variable.is_output() &&
        entry_.model != ExecutionModel::Fragment && is_core()) {
      checker_.report(rule::interface_decoration, variable.inst, variable.id, variable.storage,
                      entry_.model, Decoration::Index);
    }
    const Type& type = type_per_vertex(variable, entry_.model);
    StructFacts* structure = facts_.structure(type);
    if (!type.exists() || (structure != nullptr && !structure->builtins.empty())) return true;

    Footprint& taken = space_of(variable);
    if (qualifiers.has(Decoration::Location)) {
      place_variable(taken, variable, type);
    } else if (structure != nullptr && structure->is_block) {
      const Footprint*& members = structure->member_footprints[raw(counting_)];
      if (members == nullptr) members = place_members(variable, type);
      taken.take(*members);
    } else if (is_core()) {
      checker_.report(rule::location_missing, variable.inst,
                      type.is_struct() ? vuid::StandaloneSpirv_Location_04917
                                       : vuid::StandaloneSpirv_Location_04916,
                      variable.storage, variable.id);
    }
    if (!taken.clash) return true;
    checker_.report(is_core() ? rule::location_overlap : rule::location_hidden_overlap, entry_.inst,
                    variable.is_input() ? vuid::StandaloneSpirv_OpEntryPoint_08721
                                        : vuid::StandaloneSpirv_OpEntryPoint_08722,
                    variable.storage, variable.id, *taken.clash % 4, *taken.clash / 4,
                    other_holder(variable, *taken.clash));
    taken.clash.reset();
    return false;
  }

  // Each vertex stream has its own output locations.
  void start_stream() { outputs_[0].clear(); }

 private:
  bool is_core() const { return counting_ == Counting::lenient; }

  Footprint& space_of(const InterfaceVariable& variable) {
    const bool is_second_source =
        variable.qualifiers.index == 1 && variable.qualifiers.has(Decoration::Location);
    if (variable.qualifiers.has(Decoration::Patch)) return patches_[is_second_source ? 1 : 0];
    return variable.is_input() ? inputs_ : outputs_[is_second_source ? 1 : 0];
  }

  // The first other variable that takes the component. None if the variable overlaps itself.
  SPVET_COLD SPVET_NOINLINE Id other_holder(const InterfaceVariable& variable, uint32_t component) {
    if (searches_left_ == 0) return Id::none;
    --searches_left_;
    for (const InterfaceVariable* other : list_.variables) {
      const Qualifiers& at = other->qualifiers;
      if (other == &variable || other->storage != variable.storage || at.has(Decoration::BuiltIn) ||
          at.stream != variable.qualifiers.stream || &space_of(*other) != &space_of(variable)) {
        continue;
      }
      const Type& type = type_per_vertex(*other, entry_.model);
      const StructFacts* structure = facts_.structure(type);
      if (!type.exists() || (structure != nullptr && !structure->builtins.empty())) continue;
      Footprint probe;
      probe.take(component / 4, 1, 1, 1U << component % 4);
      if (at.has(Decoration::Location)) {
        place_variable(probe, *other, type);
      } else if (structure != nullptr && structure->member_footprints[raw(counting_)] != nullptr) {
        probe.take(*structure->member_footprints[raw(counting_)]);
      }
      if (probe.clash == component) return other->id;
    }
    return Id::none;
  }

  const LocationNeed& need(const InterfaceSize& size) const {
    return is_core() ? size.lenient : size.exact;
  }

  uint32_t length(const Type& type) const {
    return is_core() ? lenient_length(checker_.module, type) : known_length(type);
  }

  // False if the type can have no locations.
  bool can_place(const InterfaceVariable& variable, const InterfaceSize& size) {
    const Type* obstacle = need(size).obstacle;
    if (obstacle == nullptr) return true;
    if (!is_core()) {
      if (size.lenient.obstacle == nullptr) {
        checker_.report(rule::location_hidden_obstacle, obstacle->inst, variable.id, *obstacle,
                        obstacle->is_struct() ? "whose members have a Location of their own"
                                              : "which cannot occupy a location");
      }
    } else if (obstacle->is_struct()) {
      checker_.report(rule::member_location_not_allowed, obstacle->inst,
                      vuid::StandaloneSpirv_Location_04918, *obstacle, variable.id);
    } else {
      checker_.report(rule::location_type, obstacle->inst, variable.id, *obstacle);
    }
    return false;
  }

  void place_variable(Footprint& taken, const InterfaceVariable& variable, const Type& type) {
    const Qualifiers& at = variable.qualifiers;
    if (const uint32_t components = component_count(type); components != 0) {
      take_values(taken, at, components, 1, 1);
      return;
    }
    // Spares most modules from measuring all their types.
    if (const uint32_t part = component_count(type.element());
        part != 0 && part <= 4 && type.is(Op::TypeArray, Op::TypeMatrix)) {
      take_values(taken, at, type.is_matrix() ? 4 : part, length(type), 1);
      return;
    }
    TypeTable& types = checker_.facts.types;
    if (!can_place(variable, types.interface_size(type.is(Op::TypeArray) ? type.element() : type)))
      return;
    const uint32_t components = types.interface_size(type).components;
    if (components == 0 || !is_core()) {
      place_whole(taken, at, types.interface_size(type));
    } else {
      take_values(taken, at, components, length(type),
                  types.interface_size(type.element()).lenient.count);
    }
  }

  void place_whole(Footprint& taken, const Qualifiers& at, const InterfaceSize& size) const {
    const uint32_t components = size.components;
    if (components == 0) {
      taken.take(at.location, need(size).count, 1, 0xF);
      return;
    }
    const uint32_t stride = components > 4 ? 2 : 1;
    take_values(taken, at, components, need(size).count / stride, stride);
  }

  const Footprint* place_members(const InterfaceVariable& variable, const Type& block) {
    const Module& module = checker_.module;
    auto* taken = new (checker_.kept.uninitialized<Footprint>(1).data()) Footprint;
    for (uint32_t index = 0; index < block.count; ++index) {
      const Qualifiers at(module.member_decorations(block.id, index));
      if (!at.has(Decoration::Location)) {
        if (is_core())
          checker_.report(rule::member_location_missing, block.inst,
                          vuid::StandaloneSpirv_Location_04919, index, block, variable.id);
        break;
      }
      if (is_core()) check_single_place(block, index, at);
      const Type& member = module.member(block, index);
      if (const uint32_t components = component_count(member); components != 0) {
        take_values(*taken, at, components, 1, 1);
      } else if (const InterfaceSize& size = checker_.facts.types.interface_size(member);
                 can_place(variable, size)) {
        place_member(*taken, at, size);
      }
    }
    return taken;
  }

  // A group can give a member a second value, which is no repeat to the rules on decorations.
  void check_single_place(const Type& block, uint32_t index, const Qualifiers& at) {
    if (!checker_.module.uses(Op::DecorationGroup)) return;
    for (const Decorated& decorated : checker_.module.member_decorations(block.id, index)) {
      if (!is_one_of(decorated.kind, Decoration::Location, Decoration::Component)) continue;
      const uint32_t last = decorated.kind == Decoration::Location ? at.location : at.component;
      if (decorated.value == last) continue;
      checker_.report(rule::member_placed_twice, block.inst, index, decorated.kind, decorated.value,
                      last);
      return;
    }
  }

  void place_member(Footprint& taken, const Qualifiers& at, const InterfaceSize& size) const {
    const uint32_t components = size.components;
    if (components >= 4 && is_core()) {
      take_values(taken, at, components, 1, 1);
    } else {
      place_whole(taken, at, size);
    }
  }

  Checker& checker_;
  InterfaceFacts& facts_;
  const Interface& list_;
  const EntryPoint& entry_;
  Counting counting_;
  uint32_t searches_left_ = kMostSearches;
  Footprint inputs_;
  Footprint outputs_[2];  // by Index
  Footprint patches_[2];
};

std::span<InterfaceVariable* const> by_stream(Checker& checker, const Interface& list) {
  Vec<InterfaceVariable*> sorted(checker.scratch);
  for (InterfaceVariable* variable : list.variables) sorted.push(variable);
  heap_sort(sorted, [](const InterfaceVariable* a, const InterfaceVariable* b) {
    return a->qualifiers.stream != b->qualifiers.stream
               ? a->qualifiers.stream < b->qualifiers.stream
               : a->inst < b->inst;
  });
  return sorted.span();
}

bool is_free_of_overlap(Checker& checker, InterfaceFacts& facts, const Interface& list,
                        Counting counting) {
  Locations locations(checker, facts, list, counting);
  bool is_free = true;
  const bool has_streams =
      list.entry.model == ExecutionModel::Geometry && checker.module.uses(Decoration::Stream);
  uint32_t stream = 0;
  for (const InterfaceVariable* variable :
       has_streams ? by_stream(checker, list) : list.variables) {
    if (has_streams && variable->qualifiers.stream != stream) locations.start_stream();
    stream = variable->qualifiers.stream;
    is_free &= locations.add(*variable);
  }
  return is_free;
}

struct TileLocations {
  explicit TileLocations(Checker& checker) : holders(checker.kept) {}

  SparseMap holders;
};

}  // namespace

void check_interface_locations(Checker& checker, InterfaceFacts& facts, const Interface& list) {
  const ExecutionModel model = list.entry.model;
  const bool count_exactly = kLocatedStages.has_any(model)
                                 ? is_free_of_overlap(checker, facts, list, Counting::lenient)
                                 : model == ExecutionModel::MeshEXT;
  if (count_exactly && checker.wants(Group::strict))
    is_free_of_overlap(checker, facts, list, Counting::exact);
}

void check_tile_image_location(Checker& checker, Inst inst) {
  const auto storage = inst.as<StorageClass>(3);
  const Id id = inst.id(2);
  const Decorated* location = checker.module.find_decoration(id, Decoration::Location);
  if (location == nullptr) {
    checker.report(rule::location_missing, inst, vuid::StandaloneSpirv_TileImageEXT_08723, storage,
                   id);
  } else if (uint32_t& holder = checker.memo<TileLocations>().holders[location->value];
             holder != 0) {
    checker.report(rule::location_overlap, inst, vuid::StandaloneSpirv_TileImageEXT_08723, storage,
                   id, 0, location->value, Id{holder});
  } else {
    holder = raw(id);
  }
}

}  // namespace spvet
