#include "passes/framework/specialized_values.h"

#include <algorithm>

namespace spvet {
namespace {

using folding::Hazard;

// Compilers lift a division out of the branch that guards it. So an undefined result is an error
// only where a declaration needs the value.
class FaultUses {
 public:
  FaultUses(Checker& checker, const folding::Folder& folder)
      : checker_(checker),
        folder_(folder),
        uses_(checker.kept.zeroed<Use>(folder.faults().size())) {
    const Module& module = checker.module;
    for (const InstIndex index : module.all_insts()) note(module.real_inst(index));
    const Inst size = checker.facts.size_builtin();
    if (size.exists()) note_need(module.result(size), "the workgroup size ", module.result(size));
  }

  void report(const folding::Fault& fault, uint32_t row) const {
    const bool is_shift = fault.hazard == Hazard::overlong_shift;
    const char* what = fault.hazard == Hazard::division_by_zero
                           ? "divides by zero"
                           : "divides the lowest integer by -1";
    const Arg amount = is_shift ? Arg(fault.second_operand) : Arg("");
    const char* rest = is_shift ? " bits, which is not less than the width" : "";
    if (is_shift) what = "shifts by ";
    const Use& use = uses_[row];
    if (use.need != nullptr) {
      checker_.report(rule::spec_result_undefined, fault.inst,
                      checker_.if_vulkan(kInvalidOnceSpecialized), what, amount, rest, use.need,
                      use.subject);
    } else if (use.is_read || !fault.is_dropped) {
      checker_.report(rule::spec_operation_undefined, fault.inst, what, amount, rest);
    }
  }

 private:
  struct Use {
    const char* need;  // the first declaration that cannot do without it, up to its subject
    Id subject;
    bool is_read;  // by code, or as an initializer
  };

  // A workgroup's size and a tensor's shape are composites.
  static constexpr uint32_t kMostNeededParts = 16;

  Use& use_of(folding::ValueIndex value) const { return uses_[raw(folder_.store().fault(value))]; }

  void note(Inst inst) const {
    const Module& module = checker_.module;
    if (grammar::declares_constant(inst.opcode) ||
        inst.is(Op::Name, Op::Decorate, Op::DecorateString, Op::GroupDecorate) ||
        grammar::is_non_semantic(module.instruction_set(inst))) {
      return;
    }
    const char* need = as_need(inst);
    for_each_used_id(module, inst, [&](Id id, uint32_t word) {
      use_of(folder_.value_of(id)).is_read = true;
      if (need != nullptr && word != 1) note_need(id, need, inst.id(1));
    });
  }

  // Null for an instruction that can do without the values of its operands.
  const char* as_need(Inst inst) const {
    if (grammar::declares_type(inst.opcode)) return "the type ";
    if (inst.is(Op::DecorateId, Op::MemberDecorateIdEXT)) return "a decoration of ";
    const bool is_overridden = inst.as<ExecutionMode>(2) == ExecutionMode::LocalSizeId &&
                               checker_.facts.size_builtin().exists();
    return inst.is(Op::ExecutionModeId) && !is_overridden ? "an execution mode of " : nullptr;
  }

  void note_need(Id id, const char* need, Id subject) const {
    const uint32_t parts = std::min(checker_.module.type_of(id).count, kMostNeededParts);
    for (uint32_t index = 0; index < parts; ++index) {
      Use& use = use_of(folder_.store().part(folder_.value_of(id), index));
      if (use.need == nullptr) use = {need, subject, true};
    }
  }

  Checker& checker_;
  const folding::Folder& folder_;
  std::span<Use> uses_;  // by fault
};

}  // namespace

void check_value_sizes(Checker& checker) {
  const Module& module = checker.module;
  for (const InstIndex index : module.section(Section::globals)) {
    const Inst inst = module.real_inst(index);
    if (!inst.is(Op::SpecConstant, Op::SpecConstantTrue, Op::SpecConstantFalse)) continue;
    const SpecValue* given =
        folding::given_value(module, checker.options.specialization, inst.id(2));
    const Type& type = checker.result_type(inst);
    const uint32_t size = type.scalar == kBoolBit ? 4 : (type.width + 7) / 8;
    if (given != nullptr && given->size != 0 && given->size != size) {
      checker.report(rule::spec_value_size, inst, vuid::VkSpecializationMapEntry_constantID_00776,
                     given->id, given->size, type, size);
    }
  }
}

void report_faults(Checker& checker, const folding::Folder& folder) {
  if (folder.components() > folder.component_limit()) {
    checker.report(rule::limit_exceeded, kWholeModule, "number of vector components to fold",
                   folder.components(), folder.component_limit());
  }
  if (folder.faults().size() == 1) return;
  const FaultUses uses(checker, folder);
  checker.speak_of_specialization(true, Vuid::none);
  for (uint32_t row = 1; row < folder.faults().size(); ++row)
    uses.report(folder.faults()[row], row);
  checker.speak_of_specialization(false, Vuid::none);
}

}  // namespace spvet
