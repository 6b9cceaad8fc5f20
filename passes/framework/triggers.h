// What a manifest may list to say when a hook wakes. A hook runs if all of its triggers hold.
#pragma once

#include <tuple>

#include "passes/framework/checker.h"

namespace spvet::trigger {

struct Always {};

template <class... Triggers>
struct AnyOf {
  std::tuple<Triggers...> triggers;
};

template <class Trigger>
struct Unless {
  Trigger trigger;
};

// Each is inlined, so that a sleeping hook costs a test of a bit and no call.
class Triggers {
 public:
  explicit Triggers(const Checker& checker) : checker_(checker), module_(checker.module) {}

  template <class... All>
  SPVET_ALWAYS_INLINE bool hold(const All&... all) const {
    return (holds(all) && ...);
  }

 private:
  SPVET_ALWAYS_INLINE bool holds(Api api) const { return checker_.options.target.api == api; }
  SPVET_ALWAYS_INLINE bool holds(Group group) const { return checker_.wants(group); }
  SPVET_ALWAYS_INLINE bool holds(Capability capability) const { return module_.has(capability); }
  SPVET_ALWAYS_INLINE bool holds(Extension extension) const { return module_.has(extension); }
  SPVET_ALWAYS_INLINE bool holds(Op opcode) const { return module_.uses(opcode); }
  SPVET_ALWAYS_INLINE bool holds(Decoration kind) const { return module_.uses(kind); }
  SPVET_ALWAYS_INLINE bool holds(Section section) const {
    return !module_.section(section).empty();
  }
  SPVET_ALWAYS_INLINE bool holds(AddressingModel model) const {
    return module_.addressing_model == model;
  }
  // Any entry point has one of them.
  SPVET_ALWAYS_INLINE bool holds(Stages stages) const {
    return module_.entry_stages.has_any(stages);
  }
  // Any type holds it.
  SPVET_ALWAYS_INLINE bool holds(Contents contents) const {
    return (module_.declared_contents & contents) != 0;
  }

  SPVET_ALWAYS_INLINE static bool holds(Always /*always*/) { return true; }
  template <class Trigger>
  SPVET_ALWAYS_INLINE bool holds(const Unless<Trigger>& unless) const {
    return !holds(unless.trigger);
  }
  template <class... Any>
  SPVET_ALWAYS_INLINE bool holds(const AnyOf<Any...>& any) const {
    return holds_any(any.triggers, std::index_sequence_for<Any...>());
  }
  template <class Tuple, size_t... kPositions>
  SPVET_ALWAYS_INLINE bool holds_any(const Tuple& any,
                                     std::index_sequence<kPositions...> /*all*/) const {
    return (holds(std::get<kPositions>(any)) || ...);
  }

  const Checker& checker_;
  const Module& module_;
};

inline constexpr Always kAlways;

template <class... Any>
constexpr AnyOf<Any...> any_of(Any... triggers) {
  return {{triggers...}};
}

template <class Trigger>
constexpr Unless<Trigger> unless(Trigger trigger) {
  return {trigger};
}

}  // namespace spvet::trigger
