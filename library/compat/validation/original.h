// SPIRV-Tools, where the process holds it too. libspvet-compat and libspvet-preload each define
// these for themselves.
#pragma once

namespace spvet::compat {

// Its function of that name, or null.
void* find_original(const char* name);

// Whether the contexts that reach this library are also made by it.
bool makes_the_contexts();

}  // namespace spvet::compat

// spvtools::Context::SetMessageConsumer, with GCC's C++ library.
#define SPVET_SET_CONSUMER \
  _ZN8spvtools7Context18SetMessageConsumerESt8functionIFv19spv_message_level_tPKcRK14spv_position_tS4_EE
#define SPVET_QUOTE(text) #text
#define SPVET_SPELLING(symbol) SPVET_QUOTE(symbol)

// Leaves the call to SPIRV-Tools, if that is there.
#define SPVET_DEFER(function, ...)                                       \
  static auto* const kOriginal =                                         \
      reinterpret_cast<decltype(&(function))>(find_original(#function)); \
  if (kOriginal != nullptr) return kOriginal(__VA_ARGS__)
