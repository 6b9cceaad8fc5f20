// The VUIDs that more than one topic reports.
#pragma once

#include "engine/diagnostics/rule.h"

#include "passes/common/vuids.rules.inc"
