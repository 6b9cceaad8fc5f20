// The rules on logical pointers, one of which OpLoad calls.
#pragma once

#include "passes/framework/checker.h"

#include "passes/memory/logical_pointers.rules.inc"
