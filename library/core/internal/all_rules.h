// Declares every rule once, for the sources of this folder, which compile as one unit.
#pragma once

#include "passes/framework/hooks.h"

#include "passes/all.rules.inc"
