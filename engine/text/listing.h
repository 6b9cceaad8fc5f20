// Writes a whole module as assembly text.
#pragma once

#include <span>

#include "engine/text/disassembler.h"
#include "engine/text/friendly_names.h"
#include "engine/text/instruction_list.h"

namespace spvet::text {

// `words` have a sound header, and `instructions` point into them.
Disassembly write_listing(std::span<const uint32_t> words,
                          std::span<const Instruction> instructions, const FriendlyNames& names,
                          const Layout& layout);

}  // namespace spvet::text
