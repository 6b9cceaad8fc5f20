#include "passes/common/type_match.h"

#include <algorithm>
#include <array>

#include "engine/base/interner.h"
#include "engine/base/sort.h"

namespace spvet {
namespace {

using LevelTest = bool (*)(Checker&, const Type&, const Type&);
using DecorationKey = std::array<uint32_t, 3>;

// In scratch memory, sorted and without repeats.
std::span<DecorationKey> decoration_keys(Checker& checker, Id id) {
  Vec<DecorationKey> keys(checker.scratch);
  const auto add = [&](std::span<const Decorated> list) {
    for (const Decorated& row : list) keys.push({row.member, raw(row.kind), row.value});
  };
  add(checker.module.decorations(id));
  add(checker.module.member_decorations(id));
  heap_sort(keys);
  return {keys.begin(), std::unique(keys.begin(), keys.end())};
}

// Compares two types part by part, each pair of types once. `kLevelFits` judges one pair of
// different types, but not their parts. Copies of a type count as that type, or many copies would
// make a square number of pairs.
template <LevelTest kLevelFits, Members kMembers = Members::all>
class PairMatcher {
 public:
  explicit PairMatcher(Checker& checker)
      : checker_(checker),
        originals_{checker.kept.zeroed<const Type*>(checker.module.types.cells.size())},
        verdicts_(checker.kept),
        stack_(checker.kept) {
    find_originals();
  }

  bool matches(const Type& first, const Type& second) {
    bool fits = enter(first, second);
    while (!stack_.empty()) {
      Frame& frame = stack_.back();
      if (fits && frame.next_part < part_count(*frame.first)) {
        const uint32_t index = frame.next_part++;
        fits = enter(part(*frame.first, index), part(*frame.second, index));
      } else {
        verdict(*frame.first, *frame.second) = fits ? kFits : kDiffers;
        stack_.pop();
      }
    }
    return fits;
  }

 private:
  static constexpr uint32_t kFits = 1;
  static constexpr uint32_t kDiffers = 2;
  static constexpr uint64_t kWorkPerPair = 16;

  struct Frame {
    const Type* first;
    const Type* second;
    uint32_t next_part;
  };

  static uint32_t part_count(const Type& whole) {
    if (!whole.is_struct()) return whole.is_pointer() ? 0 : 1;
    return kMembers == Members::all || whole.count == 0 ? whole.count : whole.count - 1;
  }

  const Type& part(const Type& whole, uint32_t index) const {
    return whole.is_struct() ? checker_.module.member(whole, index) : whole.element();
  }

  size_t decoration_count(const Type& type) const {
    const Module& module = checker_.module;
    return module.decorations(type.id).size() + module.member_decorations(type.id).size();
  }

  const Type& original(const Type& type) const {
    const Type* found = originals_[checker_.module.index_of(type)];
    return found != nullptr ? *found : type;
  }

  // All that the comparison can see of a type, in scratch memory.
  std::span<const uint32_t> describe(const Type& type) const {
    const std::span<const DecorationKey> decorations = decoration_keys(checker_, type.id);
    Vec<uint32_t> words(checker_.scratch);
    words.push(raw(type.opcode));
    words.push(type.is_struct() ? type.count : checker_.module.inst(type.inst).word(3));
    for (uint32_t index = 0; index < part_count(type); ++index) {
      words.push(raw(original(part(type, index)).id));
    }
    for (const DecorationKey& key : decorations) {
      for (const uint32_t word : key) words.push(word);
    }
    return words.span();
  }

  void find_originals() {
    const Module& module = checker_.module;
    Interner descriptions(checker_.kept, module.types.cells.size());
    const std::span<const Type*> by_number =
        checker_.kept.zeroed<const Type*>(module.types.cells.size());
    for (const Type& type : module.all_types()) {
      const Arena::Mark mark = checker_.scratch.mark();
      // Other kinds of type fit nothing but themselves, not even a copy.
      if (!type.is_pointer() && kLevelFits(checker_, type, type)) {
        const Type*& first = by_number[descriptions.number_of(describe(type))];
        if (first == nullptr) first = &type;
        originals_[module.index_of(type)] = first;
      }
      checker_.scratch.rewind(mark);
    }
  }

  uint32_t& verdict(const Type& first, const Type& second) {
    const Module& module = checker_.module;
    return verdicts_[uint64_t{raw(module.index_of(first))} * module.types.cells.size() +
                     raw(module.index_of(second))];
  }

  // False if the pair is known to differ. An open pair counts as differing, which ends cycles.
  bool enter(const Type& one, const Type& other) {
    const Type& first = original(one);
    const Type& second = original(other);
    if (first == second) return true;
    uint32_t& known = verdict(first, second);
    if (known != 0) return known == kFits;
    known = kDiffers;
    checker_.spend(kWorkPerPair + part_count(first) + decoration_count(first) +
                   decoration_count(second));
    if (!kLevelFits(checker_, first, second)) return false;
    stack_.push({&first, &second, 0});
    return true;
  }

  Checker& checker_;
  Column<TypeIndex, const Type*> originals_;
  SparseMap verdicts_;  // by pair
  Vec<Frame> stack_;
};

bool offsets_agree(Checker& checker, const Type& first, const Type& second) {
  if (!first.is_struct() || !second.is_struct() || first.count != second.count) return false;
  for (uint32_t member = 0; member < first.count; ++member) {
    const auto offset_in = [&](const Type& type) {
      return checker.module.member_decorations(type.id, member).find(Decoration::Offset);
    };
    const Decorated* one = offset_in(first);
    const Decorated* other = offset_in(second);
    if (one != nullptr && other != nullptr && one->value != other->value) return false;
  }
  return true;
}

bool has_decorations_of(Checker& checker, const Type& richer, const Type& poorer) {
  const Arena::Mark mark = checker.scratch.mark();
  const std::span<DecorationKey> all = decoration_keys(checker, richer.id);
  const std::span<DecorationKey> some = decoration_keys(checker, poorer.id);
  const bool has_all = std::includes(all.begin(), all.end(), some.begin(), some.end());
  checker.scratch.rewind(mark);
  return has_all;
}

bool pointers_agree(Checker& checker, const Type& argument, const Type& parameter) {
  return argument.is(Op::TypePointer) && parameter.is(Op::TypePointer) &&
         has_decorations_of(checker, argument, parameter);
}

bool shapes_agree(Checker& checker, const Type& argument, const Type& parameter) {
  const Module& module = checker.module;
  if (argument.opcode != parameter.opcode) return false;
  const bool is_same_size =
      argument.is(Op::TypeArray)
          ? module.inst(argument.inst).id(3) == module.inst(parameter.inst).id(3)
          : argument.is_struct() && argument.count == parameter.count;
  return is_same_size && has_decorations_of(checker, argument, parameter);
}

}  // namespace

bool have_same_struct_layout(Checker& checker, const Type& first, const Type& second,
                             Members compared) {
  return compared == Members::all
             ? checker.memo<PairMatcher<offsets_agree>>().matches(first, second)
             : checker.memo<PairMatcher<offsets_agree, Members::all_but_last>>().matches(first,
                                                                                         second);
}

bool pointer_fits_parameter(Checker& checker, const Type& argument, const Type& parameter) {
  return argument.is(Op::TypePointer) &&
         checker.memo<PairMatcher<pointers_agree>>().matches(argument, parameter) &&
         checker.memo<PairMatcher<shapes_agree>>().matches(argument.pointee(), parameter.pointee());
}

}  // namespace spvet
