// The steps of `decode`, in order. Each relies on those before it.
#pragma once

#include <cstddef>
#include <span>

#include "engine/diagnostics/diagnostic.h"
#include "engine/host.h"
#include "engine/module/module.h"
#include "engine/options.h"

#include "engine/decode/binary.rules.inc"
#include "engine/decode/layout.rules.inc"

namespace spvet::decoding {

// Each instruction is found from the one before, so a processor cannot run ahead by itself.
inline constexpr size_t kPrefetchedBytes = 1024;

struct Counts {
  uint32_t insts;
  uint32_t blocks;
  uint32_t functions;
};

// Adjacent functions, which one thread indexes and scans.
struct Piece {
  Counts before;  // with the sentinel among the instructions
  Counts own;
  std::span<const InstIndex> landmarks;

  InstRange insts() const { return {InstIndex{before.insts}, InstIndex{before.insts + own.insts}}; }
  Counts up_to_end() const {
    return {before.insts + own.insts, before.blocks + own.blocks, before.functions + own.functions};
  }
};

// What the first pass notes for the later steps.
struct Index {
  bool fast_paths;
  const Executor& executor;
  uint32_t types = 0;
  bool has_ordered_sections = true;
  // Landmarks are the instructions that `is_landmark` picks, in order. One more of these can be
  // read.
  std::span<const InstIndex> global_landmarks;
  std::span<const Piece> pieces;  // all from the first function on; one, unless threads share them
};

bool read_header(std::span<const std::byte> bytes, const Options& options, Module& module,
                 Reporter& reporter);
// Fills the instruction columns and the id table, and notes where the sections end.
bool index_instructions(Module& module, Index& index, Reporter& reporter);
bool find_sections(Module& module, const Index& found, Reporter& reporter);
// Capabilities, extensions, imports and the memory model.
bool read_features(Module& module, Reporter& reporter);
// Finds functions, blocks and graphs, and checks where each instruction stands.
bool find_functions(Module& module, const Index& found, Reporter& reporter);
bool check_graph_layout(Module& module, Reporter& reporter);
// Also lists the global variables.
void build_types(Module& module, const Index& found);
bool build_decorations(Module& module, const Index& found, Reporter& reporter);
// Entry points, their modes, and the stages that reach each function.
void build_call_graph(Module& module, const Index& found);

}  // namespace spvet::decoding
