// Every hint to the compiler, so that another compiler is one file's work.
#pragma once

#include <cassert>
#include <cstdint>

#if defined(_MSC_VER) && !defined(__clang__)

#define SPVET_ALWAYS_INLINE [[msvc::forceinline]]
#define SPVET_NOINLINE [[msvc::noinline]]
#define SPVET_COLD
#define SPVET_PURE
#define SPVET_UNROLL(count)
#define SPVET_UNREACHABLE() __assume(0)
#define SPVET_PREFETCH(address) static_cast<void>(address)
#define SPVET_AT_UNLOAD [[maybe_unused]]  // there is no such hint, so the function never runs

#else

#define SPVET_PRAGMA(text) _Pragma(#text)
#define SPVET_ALWAYS_INLINE [[gnu::always_inline]]
#define SPVET_NOINLINE [[gnu::noinline]]
#define SPVET_COLD [[gnu::cold]]
#define SPVET_PURE [[gnu::pure]]
#define SPVET_UNROLL(count) SPVET_PRAGMA(GCC unroll count)
#define SPVET_UNREACHABLE() __builtin_unreachable()
#define SPVET_PREFETCH(address) __builtin_prefetch(address)
#define SPVET_AT_UNLOAD [[gnu::destructor]]

#endif

#if defined(_MSC_VER)
#define SPVET_EXPORTED __declspec(dllexport)
#else
#define SPVET_EXPORTED [[gnu::visibility("default")]]
#endif

#define SPVET_RESTRICT __restrict

// What the optimizer may take for granted, and a build with assertions checks.
#define SPVET_ASSUME(condition)            \
  do {                                     \
    assert(condition);                     \
    if (!(condition)) SPVET_UNREACHABLE(); \
  } while (false)

namespace spvet {

// Compilers make one instruction of this.
constexpr uint32_t swap_bytes(uint32_t word) {
  return word << 24 | (word & 0xFF00) << 8 | (word >> 8 & 0xFF00) | word >> 24;
}

}  // namespace spvet
