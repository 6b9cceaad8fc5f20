// Decorations grouped by target and member, with groups expanded.
#pragma once

#include <cstdint>
#include <span>

#include "engine/base/compiler.h"
#include "engine/base/enum_set.h"
#include "engine/module/inst.h"

namespace spvet {

struct Decorated {
  static constexpr uint32_t kNoMember = ~0U;

  Decoration kind;
  Id target;
  uint32_t member;
  uint32_t value;  // the first parameter, if it has any
  InstIndex inst;  // where it is written; for a group's decoration, where the group gets it

  bool is_member() const { return member != kNoMember; }
};

// The rows of long lists, by kind and then by position.
struct DecorationIndex {
  static constexpr uint32_t kLongestWithout = 16;

  std::span<const Decorated*> rows;

  SPVET_COLD const Decorated* find(Decoration kind, std::span<const Decorated> within) const;
};

// The decorations of one id or one member, in the module's order.
struct DecorationList : std::span<const Decorated> {
  const DecorationIndex* index;

  // The first of a kind, in at most logarithmic time.
  const Decorated* find(Decoration kind) const {
    if (size() > DecorationIndex::kLongestWithout) return index->find(kind, *this);
    for (const Decorated& decorated : *this) {
      if (decorated.kind == kind) return &decorated;
    }
    return nullptr;
  }

  bool has(Decoration kind) const { return find(kind) != nullptr; }
};

struct DecorationTable {
  // Adjacent rows.
  struct Run {
    uint32_t end;
    uint32_t count;
    uint64_t filter;  // the `filter_bit` of each

    bool may_have(Decoration kind) const { return (filter & filter_bit(kind)) != 0; }
  };

  struct Target {
    Id id;
    Run runs[2];

    const Run& own() const { return runs[0]; }
    const Run& members() const { return runs[1]; }  // by member
  };

  // The decorations of extensions share the last bit.
  static constexpr uint32_t kSharedBit = 63;
  static constexpr bool has_own_bit(Decoration kind) { return raw(kind) < kSharedBit; }
  static constexpr uint64_t filter_bit(Decoration kind) {
    return uint64_t{1} << (has_own_bit(kind) ? raw(kind) : kSharedBit);
  }

  std::span<Decorated> rows;
  std::span<Target> targets;  // the first stands for every id without decorations
  Column<InstIndex, uint32_t> target_of_definition;
  uint64_t filter = 0;                                     // of all rows
  SparseEnumSet<Decoration, kDecorationLimit> rare_kinds;  // those without a bit of their own
  DecorationIndex index;
  // All annotations but the usual ones, whose operands are sound in any shader.
  std::span<const InstIndex> unusual;

  const Target& of_definition(InstIndex inst) const {
    // NOLINTNEXTLINE(readability-simplify-subscript-expr)
    return targets.data()[target_of_definition[inst]];
  }
  bool has(const Run& run, Decoration kind) const {
    return run.may_have(kind) && (has_own_bit(kind) || list(run).has(kind));
  }
  DecorationList list(const Run& run) const {
    return {{rows.data() + run.end - run.count, run.count}, &index};
  }
};

// The position of the Decoration operand in an instruction that has one.
inline uint32_t decoration_word(Inst inst) {
  return inst.is(Op::MemberDecorate, Op::MemberDecorateString, Op::MemberDecorateIdEXT) ? 3 : 2;
}

}  // namespace spvet
