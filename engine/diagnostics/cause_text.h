// Says which values of specialization constants led to a finding.
#pragma once

#include "engine/diagnostics/message.h"

namespace spvet {

// Writes the start of a message, such as "with SpecId 3 (TILE) = 0, ", or nothing. It has no
// semicolon, at which the messages of several devices are joined.
void render_causes(const Module& module, const Diagnostic& diagnostic, const MessageSink& sink);

}  // namespace spvet
