// The decorations that place and interpolate an input or output, read in one pass.
#pragma once

#include "engine/module/decorations.h"

namespace spvet {

// The decorations of a variable or a member.
struct Qualifiers {
  explicit Qualifiers(std::span<const Decorated> decorations) {
    uint32_t values[kLowDecorations];
    values[raw(Decoration::Location)] = values[raw(Decoration::Component)] = 0;
    values[raw(Decoration::Index)] = values[raw(Decoration::Stream)] = 0;
    values[raw(Decoration::BuiltIn)] = 0;
    for (const Decorated& decorated : decorations) {
      if (raw(decorated.kind) < kLowDecorations) {
        kinds |= bits_of(decorated.kind);
        values[raw(decorated.kind)] = decorated.value;
      } else {
        per_vertex |= decorated.kind == Decoration::PerVertexKHR;
        per_primitive |= decorated.kind == Decoration::PerPrimitiveEXT;
      }
    }
    location = values[raw(Decoration::Location)];
    component = values[raw(Decoration::Component)];
    index = values[raw(Decoration::Index)];
    stream = values[raw(Decoration::Stream)];
    builtin = BuiltIn{values[raw(Decoration::BuiltIn)]};
  }

  // `has` takes only decorations with lower values.
  static constexpr uint32_t kLowDecorations = 64;

  template <class... Kinds>
  bool has(Kinds... any) const {
    return (kinds & bits_of(any...)) != 0;
  }

  uint64_t kinds = 0;
  uint32_t location = 0;
  uint32_t component = 0;
  uint32_t index = 0;
  uint32_t stream = 0;
  BuiltIn builtin{};
  bool per_vertex = false;
  bool per_primitive = false;
};

inline constexpr Decoration kInterpolations[] = {Decoration::Flat, Decoration::NoPerspective,
                                                 Decoration::Centroid, Decoration::Sample};
inline constexpr uint64_t kInterpolationMask =
    bits_of(Decoration::Flat, Decoration::NoPerspective, Decoration::Centroid, Decoration::Sample);

}  // namespace spvet
