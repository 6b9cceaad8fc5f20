// Makes every line of a `*.rules.inc` file expand to nothing, so that one macro can be redefined.
#undef SPVET_RULE
#define SPVET_RULE(...)
#undef SPVET_VUID
#define SPVET_VUID(...)
#undef SPVET_ON
#define SPVET_ON(...)
#undef SPVET_ON_RARE
#define SPVET_ON_RARE(...)
#undef SPVET_ON_USE
#define SPVET_ON_USE(...)
#undef SPVET_ON_FUNCTION
#define SPVET_ON_FUNCTION(...)
#undef SPVET_ON_MODULE
#define SPVET_ON_MODULE(...)
#undef SPVET_SIGNATURE
#define SPVET_SIGNATURE(...)
