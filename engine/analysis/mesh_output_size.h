// How much memory the outputs of a MeshEXT shader take.
#pragma once

#include <cstdint>
#include <span>

#include "engine/analysis/global_uses.h"
#include "engine/analysis/qualifiers.h"
#include "engine/analysis/type_table.h"
#include "engine/diagnostics/diagnostic.h"

namespace spvet {

class MeshOutputSizes {
 public:
  MeshOutputSizes(const Module& module, TypeTable& types, Arena& arena, Reporter& budget);

  // Of the outputs among the variables, for one view and on a device that rounds up neither count.
  int64_t bytes(std::span<const InstIndex> variables, uint32_t vertices, uint32_t primitives);

 private:
  struct Locations {
    int64_t first;
    int64_t end;
  };

  // The outputs of each vertex, or of each primitive.
  struct Attributes {
    explicit Attributes(Arena& arena) : placed(arena) {}

    // Variables may share a location, by taking different components of it.
    int64_t take_location_count();

    Vec<Locations> placed;
    int64_t builtin_locations = 0;
  };

  void add_variable(Inst variable);
  void add_members(Inst variable, const Type& block, const Qualifiers& outer);

  const Module& module_;
  TypeTable& types_;
  Reporter& budget_;
  // A bit for each member that an access chain names. Compilers declare more built-ins than that.
  GlobalColumn<uint64_t> named_members_;
  Attributes per_vertex_;
  Attributes per_primitive_;
};

}  // namespace spvet
