// Which built-in outputs a function writes, and which vertices it emits, in its callees too.
#pragma once

#include <cstdint>

#include "engine/diagnostics/diagnostic.h"
#include "engine/module/module.h"

namespace spvet {

// Each instruction is one that does it, or none.
struct OutputEffects {
  static constexpr BuiltIn kTracked[] = {BuiltIn::PointSize, BuiltIn::PrimitiveShadingRateKHR,
                                         BuiltIn::ViewportIndex, BuiltIn::ViewportMaskNV};

  InstIndex writes[std::size(kTracked)];
  InstIndex emit;
  InstIndex stream_emit;
  InstIndex other_stream_emit;  // to another stream than `stream`
  uint64_t stream;              // of `stream_emit`

  // Only for one of kTracked.
  InstIndex write_of(BuiltIn builtin) const;
};

// The module must be valid.
Column<FunctionIndex, OutputEffects> find_output_effects(const Module& module, Arena& arena,
                                                         Reporter& budget);

}  // namespace spvet
