// Which variables may stand together in one interface.
#include "passes/common/vuids.h"
#include "passes/framework/checker.h"
#include "passes/interfaces/steps.h"

#include "passes/common/builtin_blocks.rules.inc"
#include "passes/interfaces/members.rules.inc"

namespace spvet {
namespace {

struct SingleStorage {
  StorageClass storage;
  Vuid vuid;  // none if the limit holds in every environment
};

constexpr SingleStorage kSingleStorages[] = {
    {StorageClass::PushConstant, vuid::StandaloneSpirv_OpVariable_06673},
    {StorageClass::IncomingRayPayloadKHR, vuid::StandaloneSpirv_IncomingRayPayloadKHR_04700},
    {StorageClass::HitAttributeKHR, vuid::StandaloneSpirv_HitAttributeKHR_04702},
    {StorageClass::IncomingCallableDataKHR, vuid::StandaloneSpirv_IncomingCallableDataKHR_04706},
    {StorageClass::TaskPayloadWorkgroupEXT, Vuid::none},
};

class Members {
 public:
  Members(Checker& checker, const EntryPoint& entry) : checker_(checker), entry_(entry) {}

  void add(const InterfaceVariable& variable) {
    const bool holds_builtins =
        variable.structure != nullptr && !variable.structure->builtins.empty();
    if (holds_builtins && !variable.structure->is_block) {
      checker_.report(rule::builtin_struct_not_block, variable.type->inst,
                      checker_.if_vulkan(vuid::StandaloneSpirv_Location_04919), variable.type->id);
    }
    if (variable.is_input_or_output()) {
      if (variable.qualifiers.has(Decoration::BuiltIn))
        add_builtin(variable, variable.qualifiers.builtin);
      if (holds_builtins) add_builtin_block(variable);
    } else if (variable.storage == StorageClass::Workgroup) {
      add_workgroup(variable);
    } else {
      add_single(variable);
    }
  }

  void check_workgroup_blocks() const {
    if (first_block_ == Id::none) return;
    const Module& module = checker_.module;
    if (!module.has(Capability::WorkgroupMemoryExplicitLayoutKHR)) {
      checker_.report(rule::capability_missing, function_place(),
                      "a Workgroup variable that holds a Block",
                      Capability::WorkgroupMemoryExplicitLayoutKHR);
    } else if (module.has(Capability::UntypedPointersKHR)) {
      return;
    } else if (plain_workgroup_ != Id::none) {
      checker_.report(rule::workgroup_blocks, function_place(), name(), first_block_,
                      plain_workgroup_, "must hold a Block too");
    } else if (block_count_ > 1 && unaliased_block_ != Id::none) {
      checker_.report(rule::workgroup_blocks, function_place(), name(), first_block_,
                      unaliased_block_, "must be Aliased, as one of several");
    }
  }

 private:
  StringOperand name() const { return {checker_.module.inst(entry_.inst), entry_.name_word}; }

  InstIndex function_place() const {
    return entry_.function == FunctionIndex::none
               ? entry_.inst
               : checker_.module.functions[entry_.function].insts.first;
  }

  bool add_builtin(const InterfaceVariable& variable, BuiltIn builtin) {
    return !checker_.vulkan() || builtins_[variable.is_input() ? 0 : 1].insert(builtin) ||
           checker_.report(rule::builtin_repeated, variable.inst,
                           variable.is_input() ? vuid::StandaloneSpirv_OpEntryPoint_09658
                                               : vuid::StandaloneSpirv_OpEntryPoint_09659,
                           variable.id, name(), builtin, variable.storage);
  }

  void add_builtin_block(const InterfaceVariable& variable) {
    Id& earlier = builtin_blocks_[variable.is_input() ? 0 : 1];
    if (earlier != Id::none) {
      checker_.report(rule::builtin_blocks_repeated, function_place(), name(), variable.storage,
                      earlier, variable.id);
    }
    earlier = variable.id;
    for (const BuiltIn builtin : variable.structure->builtins) {
      if (!add_builtin(variable, builtin)) return;
    }
  }

  void add_workgroup(const InterfaceVariable& variable) {
    // QUIRK(nested-workgroup-block): spirv-val takes a struct around a Block for one.
    const bool is_block = variable.structure != nullptr &&
                          (variable.structure->is_block ||
                           (variable.type->holds(kHoldsInnerStruct) &&
                            checker_.facts.types[*variable.type].has_or_wraps(Decoration::Block)));
    if (!is_block) {
      plain_workgroup_ = variable.id;
      return;
    }
    if (block_count_++ == 0) first_block_ = variable.id;
    if (!variable.qualifiers.has(Decoration::Aliased)) unaliased_block_ = variable.id;
  }

  void add_single(const InterfaceVariable& variable) {
    for (size_t row = 0; row < std::size(kSingleStorages); ++row) {
      const auto [storage, vuid] = kSingleStorages[row];
      if (storage != variable.storage) continue;
      const Id earlier = singles_[row];
      singles_[row] = variable.id;
      if (earlier == Id::none || (vuid != Vuid::none && !checker_.vulkan())) return;
      if (storage == StorageClass::PushConstant &&
          checker_.module.has(Capability::PushConstantBanksNV))
        return;
      checker_.report(rule::interface_storage_repeated,
                      vuid == Vuid::none ? variable.inst : entry_.inst, vuid, name(), earlier,
                      variable.id, storage);
    }
  }

  Checker& checker_;
  const EntryPoint& entry_;
  BuiltInSet builtins_[2];  // in Input, then in Output
  Id builtin_blocks_[2] = {};
  Id singles_[std::size(kSingleStorages)] = {};
  uint32_t block_count_ = 0;
  Id first_block_ = Id::none;
  Id unaliased_block_ = Id::none;
  Id plain_workgroup_ = Id::none;
};

}  // namespace

void check_interface_members(Checker& checker, const Interface& list) {
  Members members(checker, list.entry);
  for (const InterfaceVariable* variable : list.variables) members.add(*variable);
  members.check_workgroup_blocks();
}

}  // namespace spvet
