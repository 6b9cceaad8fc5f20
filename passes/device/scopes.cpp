// The scopes of memory operations and of clocks. Under the Vulkan memory model, the scopes Device
// and QueueFamily (06266) need capabilities that ask for the same features.
#include "passes/device/access_operands.h"
#include "passes/device/first_causes.h"

#include "passes/device/scopes.rules.inc"

namespace spvet {
namespace {

constexpr Requirement kDeviceMemoryScope{.rule = &rule::device_feature,
                                         .vuid = vuid::RuntimeSpirv_vulkanMemoryModel_06265,
                                         .test = Test::any_of,
                                         .what = "the memory scope Device",
                                         .keys = {Key::vulkanMemoryModelDeviceScope},
                                         .when = {Key::vulkanMemoryModel}};
constexpr Requirement kSubgroupClock{&rule::device_feature,
                                     vuid::RuntimeSpirv_shaderSubgroupClock_06267,
                                     Test::any_of,
                                     "the subgroup's clock",
                                     {Key::shaderSubgroupClock_KHR}};
constexpr Requirement kDeviceClock{&rule::device_feature,
                                   vuid::RuntimeSpirv_shaderDeviceClock_06268,
                                   Test::any_of,
                                   "the device's clock",
                                   {Key::shaderDeviceClock_KHR}};

// 0 if it has none.
constexpr uint32_t memory_scope_word(Op opcode) {
  using enum Op;
  if (opcode == MemoryBarrier) return 1;
  if (is_one_of(opcode, AtomicStore, ControlBarrier, ControlBarrierArriveEXT,
                ControlBarrierWaitEXT))
    return 2;
  return is_shader_atomic(opcode) ? 4 : 0;
}

bool has_memory_scopes(const Module& module) {
  using enum Op;
  bool has_any = false;
  for (auto opcode = raw(AtomicLoad); opcode <= raw(AtomicXor); ++opcode) {
    has_any |= module.uses(static_cast<Op>(opcode));
  }
  for (const Op opcode : {MemoryBarrier, ControlBarrier, ControlBarrierArriveEXT,
                          ControlBarrierWaitEXT, AtomicFAddEXT, AtomicFMinEXT, AtomicFMaxEXT}) {
    has_any |= module.uses(opcode);
  }
  return has_any;
}

}  // namespace

void find_device_scope_needs(Checker& checker, Needs& needs) {
  const Module& module = checker.module;
  if (!has_memory_scopes(module)) return;
  for (const InstIndex index : module.section(Section::functions)) {
    const uint32_t word = memory_scope_word(module.insts.opcode[index]);
    if (word != 0 && module.constant_value(module.inst(index).id(word)) == raw(Scope::Device)) {
      needs.add(kDeviceMemoryScope, index);
      return;
    }
  }
}

void find_clock_needs(Checker& checker, Needs& needs) {
  const Module& module = checker.module;
  FirstCauses causes(needs);
  const auto reads_clock = [](Op opcode) { return opcode == Op::ReadClockKHR; };
  for_each_instruction(module, Section::functions, reads_clock, [&](Inst inst) {
    const std::optional<uint64_t> scope = module.constant_value(inst.id(3));
    if (scope == raw(Scope::Subgroup)) causes.add(kSubgroupClock, inst);
    if (scope == raw(Scope::Device)) causes.add(kDeviceClock, inst);
  });
}

}  // namespace spvet
