// Functions, blocks and edges from the words alone, since a module with errors may have no tables.
#pragma once

#include <cstdint>
#include <set>
#include <span>
#include <string>
#include <vector>

namespace spvet::cli {

struct Edge {
  enum class Kind : uint8_t { branch, merge, continue_target };

  uint32_t target;
  std::string label;
  Kind kind = Kind::branch;
};

struct SketchedBlock {
  uint32_t label;
  uint32_t first;  // instructions, from 1
  uint32_t last;
  std::vector<Edge> edges;
};

struct SketchedFunction {
  uint32_t id;
  std::set<std::string> names;  // from OpName and OpEntryPoint
  std::vector<SketchedBlock> blocks;
};

// Those with blocks, up to the first broken instruction. The words must hold a header.
std::vector<SketchedFunction> sketch_functions(std::span<const uint32_t> module);

}  // namespace spvet::cli
