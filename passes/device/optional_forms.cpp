// Instructions, operands and modes that need a feature which no capability asks for.
#include "passes/common/vuids.h"
#include "passes/framework/devices.h"

#include "passes/device/optional_forms.rules.inc"

namespace spvet {
namespace {

constexpr Requirement kInterpolationFunctions{
    .rule = &rule::device_feature,
    .vuid = vuid::RuntimeSpirv_shaderSampleRateInterpolationFunctions_06325,
    .test = Test::any_of,
    .what = "the capability InterpolationFunction",
    .keys = {Key::shaderSampleRateInterpolationFunctions_KHR},
    .when = {Key::KHR_portability_subset}};
constexpr Requirement kForwardReferences{&rule::device_feature,
                                         vuid::RuntimeSpirv_shaderRelaxedExtendedInstruction_10773,
                                         Test::any_of,
                                         "OpExtInstWithForwardRefsKHR",
                                         {Key::shaderRelaxedExtendedInstruction_KHR}};
constexpr Requirement kWorkgroupInitializer{
    &rule::device_feature,
    vuid::RuntimeSpirv_shaderZeroInitializeWorkgroupMemory_06372,
    Test::any_of,
    "an initializer of workgroup memory",
    {Key::shaderZeroInitializeWorkgroupMemory}};
constexpr Requirement kLocalSizeIdMode{&rule::device_feature,
                                       vuid::RuntimeSpirv_LocalSizeId_06434,
                                       Test::any_of,
                                       "the mode LocalSizeId",
                                       {Key::maintenance4}};
constexpr Requirement kMeshDerivatives{&rule::device_feature,
                                       vuid::RuntimeSpirv_meshAndTaskShaderDerivatives_10153,
                                       Test::any_of,
                                       "derivatives in a mesh or task shader",
                                       {Key::meshAndTaskShaderDerivatives_KHR}};

}  // namespace

void find_interpolation_function_needs(Checker& checker, Needs& needs) {
  for (const InstIndex index : checker.module.section(Section::capabilities)) {
    if (checker.module.inst(index).as<Capability>(1) != Capability::InterpolationFunction) continue;
    needs.add(kInterpolationFunctions, index);
    return;
  }
}

void find_forward_reference_needs(Checker& checker, Needs& needs) {
  for (const InstIndex index : checker.module.all_insts()) {
    if (checker.module.insts.opcode[index] != Op::ExtInstWithForwardRefsKHR) continue;
    needs.add(kForwardReferences, index);
    return;
  }
}

void find_workgroup_initializer_needs(Checker& checker, Needs& needs) {
  const Module& module = checker.module;
  if (!module.pointer_storages.may_have(StorageClass::Workgroup)) return;
  for (const InstIndex index : module.variables_but_interface) {
    const Inst variable = module.real_inst(index);
    if (variable.as<StorageClass>(3) == StorageClass::Workgroup &&
        variable.has(variable.is(Op::Variable) ? 4 : 5)) {
      needs.add(kWorkgroupInitializer, index);
      return;
    }
  }
}

void find_local_size_id_needs(Checker& /*checker*/, EntryFacts& entry, Needs& needs) {
  const Inst mode = entry.mode(ExecutionMode::LocalSizeId);
  if (mode.exists()) needs.add(kLocalSizeIdMode, mode);
}

void find_mesh_derivative_needs(Checker& /*checker*/, EntryFacts& entry, Needs& needs) {
  for (const ExecutionMode kind :
       {ExecutionMode::DerivativeGroupQuadsKHR, ExecutionMode::DerivativeGroupLinearKHR}) {
    const Inst mode = entry.mode(kind);
    if (mode.exists()) needs.add(kMeshDerivatives, mode);
  }
}

}  // namespace spvet
