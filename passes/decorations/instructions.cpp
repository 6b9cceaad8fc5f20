// The rarer annotation instructions: those with ids or strings, and decoration groups.
#include <algorithm>

#include "engine/analysis/mentions.h"
#include "engine/base/sort.h"
#include "engine/module/string_decorations.h"
#include "passes/common/members.h"
#include "passes/decorations/traits.h"
#include "passes/framework/checker.h"

#include "passes/decorations/instructions.rules.inc"

namespace spvet {
namespace {

void check_parameter_order(Checker& checker, Inst inst) {
  const Module& module = checker.module;
  const uint32_t kind_word = decoration_word(inst);
  for (uint32_t word = kind_word + 1; word < inst.size; ++word) {
    if (module.ids[inst.id(word)].inst < module.ids[inst.id(1)].inst) continue;
    checker.report(rule::decoration_parameter_order, inst, inst.id(word),
                   inst.as<Decoration>(kind_word), inst.id(1));
  }
}

// ArrayStrideIdEXT and OffsetIdEXT exist for sizes that only the device knows.
void check_descriptor_distance(Checker& checker, Inst inst, const Type& target) {
  if (!checker.facts.types[target].holds_descriptor) {
    checker.wrong_value(inst, 1, target, "a type that holds a descriptor");
  }
  checker.expect_operand(inst, decoration_word(inst) + 1, kInt32Scalar);
}

bool may_name_groups(const Module& module, Inst inst) {
  return inst.is(Op::Name, Op::Decorate, Op::GroupDecorate, Op::GroupMemberDecorate) ||
         grammar::is_non_semantic(module.instruction_set(inst));
}

}  // namespace

bool wrong_decoration_form(Checker& checker, Inst inst, const char* reason) {
  return checker.report(rule::decoration_form, inst, inst.as<Decoration>(decoration_word(inst)),
                        reason);
}

void check_id_decoration(Checker& checker, Inst inst) {
  const Module& module = checker.module;
  const auto kind = inst.as<Decoration>(2);
  if (module.opcode_of(inst.id(1)) == Op::DecorationGroup) {
    checker.wrong_definition(inst, 1, "anything but a decoration group");
    return;
  }
  if (!decorations::traits_of(kind).has(decorations::kTakesIds)) {
    wrong_decoration_form(checker, inst, "use OpDecorate");
    return;
  }
  check_parameter_order(checker, inst);
  if (kind != Decoration::ArrayStrideIdEXT) return;
  if (const Type& target = module.type(inst.id(1)); target.is_array()) {
    check_descriptor_distance(checker, inst, target);
  }
  if (module.fixed_integer(inst.id(3)) == 0) checker.wrong_value(inst, 3, 0, "more than 0");
}

void check_member_id_decoration(Checker& checker, Inst inst) {
  if (inst.as<Decoration>(3) != Decoration::OffsetIdEXT) {
    wrong_decoration_form(checker, inst, "it is for OffsetIdEXT alone");
  } else if (check_member_operands(checker, inst, 1)) {
    check_parameter_order(checker, inst);
    check_descriptor_distance(checker, inst, checker.module.type(inst.id(1)));
  }
}

void check_string_decoration(Checker& checker, Inst inst) {
  const auto kind = inst.as<Decoration>(decoration_word(inst));
  if (!takes_only_strings(kind)) checker.report(rule::string_decoration_form, inst, kind);
}

void check_group_decorate(Checker& checker, Inst inst) {
  if (!checker.expect_definition(inst, 1, Op::DecorationGroup)) return;
  const std::span<uint32_t> targets = checker.scratch.uninitialized<uint32_t>(inst.size - 2U);
  std::ranges::copy(inst.words(2), targets.begin());
  heap_sort(targets);
  if (const auto twin = std::ranges::adjacent_find(targets); twin != targets.end()) {
    checker.report(rule::group_target_repeated, inst, Id{*twin});
  }
  for (const uint32_t target : targets) {
    if (checker.module.opcode_of(Id{target}) != Op::DecorationGroup) continue;
    checker.report(rule::decoration_group_use, inst, Id{target}, "a target of", inst.opcode);
  }
}

void check_group_member_decorate(Checker& checker, Inst inst) {
  if (!checker.expect_definition(inst, 1, Op::DecorationGroup)) return;
  for (uint32_t word = 2; word + 1 < inst.size; word += 2) {
    check_member_operands(checker, inst, word);
  }
}

void check_decoration_group_uses(Checker& checker) {
  const Module& module = checker.module;

  const auto is_group = [&](Id id) { return module.opcode_of(id) == Op::DecorationGroup; };
  const auto check_user = [&](Inst user) {
    if (user.is(Op::Decorate) && is_group(user.id(1)) && module.ids[user.id(1)].inst < user.index) {
      checker.report(rule::decoration_after_group, user, user.as<Decoration>(2), user.id(1));
    }
    if (may_name_groups(module, user)) return;
    for_each_used_id_if(module, user, is_group, [&](Id id, uint32_t word) {
      const bool was_reported = word == 1 && user.is(Op::DecorateId, Op::MemberDecorate);
      if (was_reported) return;
      checker.report(rule::decoration_group_use, module.ids[id].inst, id, "used by", user.opcode);
    });
  };
  for_each_mention(
      module, checker.options.fast_paths,
      [](const IdRecord& record) { return record.opcode == Op::DecorationGroup; }, check_user);
}

}  // namespace spvet
