// Which decorations OpDecorateString and OpMemberDecorateString are for.
#pragma once

#include <algorithm>

#include "engine/module/inst.h"

namespace spvet {

inline bool takes_only_strings(Decoration kind) {
  const grammar::Entry* entry = grammar::find(kind);
  return entry != nullptr && !entry->operands().empty() &&
         std::ranges::all_of(entry->operands(), [](const grammar::OperandSpec& parameter) {
           return parameter.kind == OperandKind::LiteralString;
         });
}

}  // namespace spvet
