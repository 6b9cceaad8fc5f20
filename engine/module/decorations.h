// Decorations grouped by target and member, with groups expanded.
#pragma once

#include <cstdint>
#include <span>

#include "engine/base/enum_set.h"
#include "engine/module/inst.h"

namespace spvet {

struct Decorated {
  static constexpr uint32_t kNoMember = ~0U;

  Decoration kind;
  Id target;
  uint32_t member;
  uint32_t value;  // the first parameter, or 0
  InstIndex inst;  // where it is written; for a group's decoration, where the group gets it

  bool is_member() const { return member != kNoMember; }
};

// The decorations of one id or one member, in the module's order.
struct DecorationList : std::span<const Decorated> {
  const Decorated* find(Decoration kind) const {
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
    // A bit per decoration: its value modulo 64. A clear bit saves a search.
    uint64_t filter;

    bool may_have(Decoration kind) const { return (filter & filter_bit(kind)) != 0; }
  };

  struct Target {
    Id id;
    Run runs[2];

    const Run& own() const { return runs[0]; }
    const Run& members() const { return runs[1]; }  // by member
  };

  static constexpr uint64_t filter_bit(Decoration kind) { return uint64_t{1} << raw(kind) % 64; }

  std::span<Decorated> rows;
  std::span<Target> targets;  // the first stands for every id without decorations
  Column<InstIndex, uint32_t> target_of_definition;
  EnumSet<Decoration, kDecorationLimit> used;

  DecorationList list(const Run& run) const {
    return {{rows.data() + run.end - run.count, run.count}};
  }
};

// The position of the Decoration operand in an instruction that has one.
inline uint32_t decoration_word(Inst inst) {
  return inst.is(Op::MemberDecorate, Op::MemberDecorateString, Op::MemberDecorateIdEXT) ? 3 : 2;
}

}  // namespace spvet
