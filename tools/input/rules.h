// The rules on how a module is delivered. The core's rules start once there are words to read.
#pragma once

#include "engine/diagnostics/rule.h"

#include "engine/decode/binary.rules.inc"
#include "tools/input/input.rules.inc"

namespace spvet::input {

inline constexpr const Rule* kRules[] = {&rule::assembly_syntax, &rule::number_list_syntax,
                                         &rule::archive_entry_damaged, &rule::hex_text};

}  // namespace spvet::input
