// The rule on repeated types, which forward pointers can break too.
#pragma once

#include "passes/framework/checker.h"

#include "passes/types/uniqueness.rules.inc"
