// Generators of huge modules, on which a careless rule takes more than linear time.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "engine/options.h"

namespace spvet::bench {

// The parts of a compute shader, as assembly text. A generator appends to them. It may use %void,
// %bool, %uint, %float, %vec4, %fn (taking and giving nothing), %true, %zero and %one.
struct Source {
  std::string capabilities;  // with extensions and imports
  std::string addressing = "Logical";
  std::string interface;  // of the entry point %main
  std::string entry_points;
  std::string modes;
  std::string debug;
  std::string annotations;
  std::string globals;
  std::string functions;
  std::string body;  // of %main: it starts in the block %entry and leaves a block open
  bool keeps_numeric_ids = false;
};

// Vulkan 1.3, with the limits on nesting and members lifted.
Options shape_options();

// The same, with the strict rules.
Options strict_shape_options();

struct Shape {
  const char* name;
  uint32_t base_size;  // any size from 1 to ten times this is valid
  void (*generate)(Source& source, uint32_t size);
  Options (*options)() = shape_options;
};

std::span<const Shape> type_shapes();
std::span<const Shape> decoration_shapes();
std::span<const Shape> interface_shapes();
std::span<const Shape> code_shapes();
std::span<const Shape> flow_shapes();
std::vector<Shape> all_shapes();

// The faulty twin has one wrong operand type, just before the end.
std::vector<uint32_t> generate(const Shape& shape, uint32_t size, bool faulty);

}  // namespace spvet::bench
