// What is known about each execution mode: its stages, and the modes that it competes with.
#pragma once

#include <cstdint>

#include "engine/module/stages.h"

namespace spvet {

// An entry point takes at most one mode of a choice.
enum class ModeChoice : uint8_t {
  origin,
  depth_bound,
  interlock,
  front_stencil_bound,
  back_stencil_bound,
  spacing,
  vertex_order,
  input_primitive,
  output_primitive,
  output_vertex_count,
  output_primitive_count,
  none,
};

struct ModeRow {
  Stages stages = Stages::all();
  ModeChoice choice = ModeChoice::none;
  bool per_operand = false;  // may repeat, with another width or type
};

ModeRow mode_row(ExecutionMode mode);

}  // namespace spvet
