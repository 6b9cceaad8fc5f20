// Declares every hooked function, and leaves the macros muted.
#undef SPVET_RULE
#define SPVET_RULE(...)
#include "passes/all.rules.inc"
#include "passes/framework/mute_hooks.inc"
