// A small module runs each rule a few times only, so a branch on its data is mostly mispredicted,
// and costs as much as sixty instructions. These say "and", "or" and "if" without one.
#pragma once

#include <concepts>
#include <cstdint>

namespace spvet {

template <std::same_as<bool>... Conditions>
constexpr bool all_hold(Conditions... conditions) {
  return (static_cast<uint32_t>(conditions) & ...) != 0;
}

template <std::same_as<bool>... Conditions>
constexpr bool any_holds(Conditions... conditions) {
  return (static_cast<uint32_t>(conditions) | ...) != 0;
}

constexpr uint32_t one_if(bool condition) { return static_cast<uint32_t>(condition); }

// Zero unless the condition holds.
template <class T>
constexpr T only_if(bool condition, T value) {
  return static_cast<T>(static_cast<uint64_t>(value) & -static_cast<uint64_t>(condition));
}

template <class T>
constexpr T choose(bool condition, T if_true, T if_false) {
  const auto other = static_cast<uint64_t>(if_false);
  return static_cast<T>(other ^ only_if(condition, other ^ static_cast<uint64_t>(if_true)));
}

// std::has_single_bit counts the bits, with a call on processors without an instruction for it.
constexpr bool is_power_of_two(uint32_t value) { return (value ^ (value - 1)) > value - 1; }

}  // namespace spvet
