// How much room the inputs and outputs of a graphics stage take.
#pragma once

#include <cstdint>

#include "engine/analysis/qualifiers.h"
#include "engine/analysis/type_table.h"
#include "engine/diagnostics/diagnostic.h"

namespace spvet {

// Whether the stage sees an array of the variable, with an element for each vertex or primitive.
inline bool is_arrayed(ExecutionModel model, StorageClass storage, const Qualifiers& qualifiers) {
  const bool is_input = storage == StorageClass::Input;
  const bool is_patch = qualifiers.has(Decoration::Patch);
  switch (model) {
    case ExecutionModel::TessellationControl:
      return !is_patch;
    case ExecutionModel::TessellationEvaluation:
      return is_input && !is_patch;
    case ExecutionModel::Geometry:
      return is_input;
    case ExecutionModel::Fragment:
      return is_input && qualifiers.per_vertex;
    case ExecutionModel::MeshEXT:
      return storage == StorageClass::Output;
    default:
      return false;
  }
}

// A variable's type without that array.
const Type& type_per_vertex(const Module& module, ExecutionModel model, Inst variable,
                            const Qualifiers& qualifiers);
uint32_t locations_of(TypeTable& types, const Type& type);

// The inputs, or the outputs.
struct InterfaceSide {
  static constexpr int64_t kComponentsPerLocation = 4;

  // The largest of some amount, and the variable that has it.
  struct Peak {
    int64_t amount = 0;
    InstIndex variable = InstIndex::none;

    void raise(int64_t to, InstIndex by) {
      if (to > amount) *this = {to, by};
    }
  };

  Peak components;                 // from location 0 to the last that is taken, gaps included
  int64_t builtin_components = 0;  // in which an array counts as one element
  uint64_t first_locations = 0;    // a bit for each location below 64 at which a variable starts
  // The lengths of built-in arrays.
  Peak clip_distances;
  Peak cull_distances;
  Peak sample_mask_words;

  int64_t locations() const {
    return (components.amount + kComponentsPerLocation - 1) / kComponentsPerLocation;
  }
};

struct StageInterface {
  InterfaceSide inputs;
  InterfaceSide outputs;
};

// Of what the entry point lists, used or not. The module must be valid.
StageInterface measure_stage_interface(const Module& module, TypeTable& types,
                                       const EntryPoint& entry, Reporter& budget);

}  // namespace spvet
