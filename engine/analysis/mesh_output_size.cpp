#include "engine/analysis/mesh_output_size.h"

#include <algorithm>

#include "engine/analysis/declarations.h"
#include "engine/base/saturating.h"
#include "engine/base/sort.h"

namespace spvet {
namespace {

constexpr int64_t kBytesPerMeshLocation = 16;
constexpr uint32_t kNamedMemberBits = 64;

bool is_primitive_index(BuiltIn builtin) {
  using enum BuiltIn;
  return is_one_of(builtin, PrimitivePointIndicesEXT, PrimitiveLineIndicesEXT,
                   PrimitiveTriangleIndicesEXT);
}

}  // namespace

MeshOutputSizes::MeshOutputSizes(const Module& module, TypeTable& types, Arena& arena,
                                 Reporter& budget)
    : module_(module),
      types_(types),
      budget_(budget),
      named_members_(module, arena),
      per_vertex_(arena),
      per_primitive_(arena) {
  for (const InstIndex index : module.section(Section::functions)) {
    if (!is_one_of(module.insts.opcode[index], Op::AccessChain, Op::InBoundsAccessChain)) continue;
    const Inst chain = module.real_inst(index);
    uint64_t* named = named_members_.find(module.ids[chain.id(3)].inst);
    // The first index picks the vertex or the primitive.
    const uint64_t member = module.constant_value(chain.id(5)).value_or(kNamedMemberBits);
    if (named != nullptr && member < kNamedMemberBits) *named |= uint64_t{1} << member;
  }
}

int64_t MeshOutputSizes::bytes(std::span<const InstIndex> variables, uint32_t vertices,
                               uint32_t primitives) {
  for (const InstIndex index : variables) {
    const Inst variable = module_.real_inst(index);
    if (variable.as<StorageClass>(3) == StorageClass::Output) add_variable(variable);
  }
  const int64_t locations =
      saturated_sum(saturated_product(per_vertex_.take_location_count(), vertices),
                    saturated_product(per_primitive_.take_location_count(), primitives));
  return saturated_product(locations, kBytesPerMeshLocation);
}

void MeshOutputSizes::add_variable(Inst variable) {
  const Type& type = without_outer_array(data_type(module_, variable));
  const DecorationList decorations = module_.decorations(variable.id(2));
  budget_.spend(decorations.size());
  const Qualifiers own(decorations);
  if (is_block_struct(module_, type)) return add_members(variable, type, own);
  Attributes& attributes = own.per_primitive ? per_primitive_ : per_vertex_;
  const int64_t count = types_.interface_size(type).exact.count;
  if (!own.has(Decoration::BuiltIn)) {
    attributes.placed.push({own.location, own.location + count});
  } else if (!is_primitive_index(own.builtin)) {
    attributes.builtin_locations += count;
  }
}

void MeshOutputSizes::add_members(Inst variable, const Type& block, const Qualifiers& outer) {
  budget_.spend(block.count + module_.member_decorations(block.id).size());
  const uint64_t named = named_members_[variable.index];
  int64_t next = outer.location;
  for (uint32_t index = 0; index < block.count; ++index) {
    const Qualifiers own(module_.member_decorations(block.id, index));
    Attributes& attributes =
        outer.per_primitive || own.per_primitive ? per_primitive_ : per_vertex_;
    const int64_t count = types_.interface_size(module_.member(block, index)).exact.count;
    if (!own.has(Decoration::BuiltIn)) {
      if (own.has(Decoration::Location)) next = own.location;
      attributes.placed.push({next, next + count});
      next += count;
    } else if (index < kNamedMemberBits && (named >> index & 1) != 0) {
      attributes.builtin_locations += count;
    }
  }
}

int64_t MeshOutputSizes::Attributes::take_location_count() {
  heap_sort(placed, [](Locations a, Locations b) { return a.first < b.first; });
  int64_t count = builtin_locations;
  int64_t counted_to = 0;
  for (const Locations& locations : placed) {
    count += std::max<int64_t>(locations.end - std::max(locations.first, counted_to), 0);
    counted_to = std::max(counted_to, locations.end);
  }
  placed.truncate(0);
  builtin_locations = 0;
  return count;
}

}  // namespace spvet
