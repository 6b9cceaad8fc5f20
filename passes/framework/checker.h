// What a check is given: the frozen module, the options, and one thread's own state.
#pragma once

#include <cstdint>
#include <span>

#include "engine/analysis/declarations.h"
#include "engine/analysis/facts.h"
#include "engine/base/compiler.h"
#include "engine/base/vec.h"
#include "engine/diagnostics/diagnostic.h"
#include "engine/module/module.h"
#include "engine/module/type_class.h"
#include "engine/options.h"
#include "passes/framework/current_function.h"
#include "passes/framework/hooks.h"
#include "passes/framework/walk_state.h"

#include "passes/framework/checker.rules.inc"

namespace spvet {

class Checker : public Reporter {
 public:
  Checker(const Module& checked, const Options& chosen, VariableUses uses, Arena& kept_arena,
          Arena& scratch_arena);
  // For another thread on the same module.
  Checker(const Checker& main, Arena& kept_arena, Arena& scratch_arena)
      : Checker(main.module, main.options, main.facts.variable_uses, kept_arena, scratch_arena) {
    speak_like(main);
  }

  const Module& module;
  const Options& options;
  Arena& kept;     // lasts as long as the module
  Arena& scratch;  // may be emptied after each function and each module check
  Facts facts;
  CurrentFunction current;
  WalkState walk;

  bool vulkan() const { return options.target.is_vulkan(); }
  bool opencl() const { return options.target.is_opencl(); }
  // The VUID under Vulkan, and none elsewhere: for rules that hold in every environment.
  Vuid if_vulkan(Vuid vuid) const { return vulkan() ? vuid : Vuid::none; }
  // Whether any rule of an optional group is on. Skip its work if not.
  bool wants(Group group) const { return (wanted_groups_ >> raw(group) & 1) != 0; }

  const Type& result_type(Inst inst) const { return module.result_type(inst); }
  const Type& type_of(Inst inst, uint32_t word) const { return module.type_of(inst.id(word)); }

  // Each `expect` reports a common rule and returns false if it does not hold.
  bool expect_result(Inst inst, TypeClass wanted, Vuid vuid = Vuid::none) {
    return wanted.matches(result_type(inst)) || wrong_result(inst, wanted, vuid);
  }
  bool expect_result(Inst inst, const Type& wanted, Vuid vuid = Vuid::none) {
    return result_type(inst) == wanted || wrong_result(inst, wanted, vuid);
  }
  bool expect_operand(Inst inst, uint32_t word, TypeClass wanted, Vuid vuid = Vuid::none) {
    return wanted.matches(type_of(inst, word)) || wrong_operand(inst, word, wanted, vuid);
  }
  bool expect_operand(Inst inst, uint32_t word, const Type& wanted, Vuid vuid = Vuid::none) {
    return type_of(inst, word) == wanted || wrong_operand(inst, word, wanted, vuid);
  }
  bool expect_definition(Inst inst, uint32_t word, Op wanted, Vuid vuid = Vuid::none) {
    return module.opcode_of(inst.id(word)) == wanted || wrong_definition(inst, word, wanted, vuid);
  }
  // Any constant instruction, specialization constants included.
  bool expect_constant(Inst inst, uint32_t word, Vuid vuid = Vuid::none) {
    return module.is_constant(inst.id(word)) || wrong_definition(inst, word, "a constant", vuid);
  }
  // `what` is any message argument, such as the opcode or "an 8-bit integer".
  bool expect_capability(Inst inst, Capability needed, Arg what, Vuid vuid = Vuid::none) {
    return module.has(needed) || report(rule::capability_missing, inst, vuid, what, needed);
  }
  // That only entry points of these stages reach the current function.
  bool expect_stages(Inst inst, Stages allowed, Arg what, Vuid vuid = Vuid::none) {
    const Stages wrong = current.function().stages - allowed;
    return wrong.empty() || report(rule::wrong_stage, inst, vuid, what, wrong.first(), allowed);
  }

  // For conditions of a check's own. `wanted` is any message argument, often a phrase.
  SPVET_COLD bool wrong_result(Inst inst, Arg wanted, Vuid vuid = Vuid::none);
  SPVET_COLD bool wrong_operand(Inst inst, uint32_t word, Arg wanted, Vuid vuid = Vuid::none);
  // Expects, for example, "a vector", "made of ", and a type.
  SPVET_COLD bool wrong_shape(Inst inst, uint32_t word, Arg wanted, const char* qualifier,
                              Arg detail);
  SPVET_COLD bool wrong_definition(Inst inst, uint32_t word, Arg wanted, Vuid vuid = Vuid::none);
  SPVET_COLD bool wrong_value(Inst inst, uint32_t word, Arg found, Arg wanted,
                              Vuid vuid = Vuid::none);

  // State that one area's checks keep for the whole module. Each thread makes its own
  // on first use, as `Memo(checker)`, so what is reported must not depend on what it holds already.
  template <class Memo>
  Memo& memo() {
    static constexpr char kKey = 0;
    for (const MemoSlot& slot : memos_) {
      if (slot.key == &kKey) return *static_cast<Memo*>(slot.memo);
    }
    Memo* made = kept.make<Memo>(*this);
    memos_.push({&kKey, made});
    return *made;
  }

 private:
  struct MemoSlot {
    const void* key;
    void* memo;
  };

  uint32_t wanted_groups_;
  Vec<MemoSlot> memos_;
};

}  // namespace spvet
