#include "passes/sync/semantics.h"

#include <optional>

#include "passes/common/scope.h"

#include "passes/sync/semantics.rules.inc"

namespace spvet {
namespace {

using enum MemorySemantics;

template <class... Bits>
constexpr uint32_t mask_of(Bits... bits) {
  return (raw(bits) | ...);
}

constexpr uint32_t kAcquiring = mask_of(Acquire, AcquireRelease);
constexpr uint32_t kReleasing = mask_of(Release, AcquireRelease);
constexpr uint32_t kOrders = mask_of(Acquire, Release, AcquireRelease, SequentiallyConsistent);
constexpr uint32_t kVulkanStorage =
    mask_of(UniformMemory, WorkgroupMemory, ImageMemory, OutputMemory);
constexpr uint32_t kVulkanModelBits = mask_of(OutputMemory, MakeAvailable, MakeVisible, Volatile);
constexpr uint32_t kDefinedBits =
    kOrders | kVulkanStorage | kVulkanModelBits |
    mask_of(SubgroupMemory, CrossWorkgroupMemory, AtomicCounterMemory);

bool follows_vulkan_rules(const Checker& checker) {
  return checker.vulkan() || checker.module.memory_model == MemoryModel::Vulkan;
}

// The value of one operand. Each test returns false after a report.
class Semantics {
 public:
  Semantics(Checker& checker, Inst inst, uint32_t bits)
      : checker_(checker), inst_(inst), bits_(bits) {}

  bool check(std::optional<uint64_t> scope) const {
    check_capabilities();
    if (has(~kDefinedBits) && checker_.wants(Group::strict)) {
      checker_.report(rule::memory_semantics_unknown_bits, inst_, Hex{bits_ & ~kDefinedBits});
    }
    if (!order_is_sound() || !order_suits_instruction()) return false;
    if (follows_vulkan_rules(checker_) && scope == raw(Scope::Invocation) && has(kOrders)) {
      wrong_order("Relaxed, as the scope is Invocation", vuid::StandaloneSpirv_None_04641);
    }
    check_flags();
    return true;
  }

  // For the semantics of a failed comparison.
  void check_against_equal(std::optional<uint32_t> known_equal) const {
    const uint32_t equal = known_equal.value_or(0);
    const Arg shown = known_equal ? Arg(MemorySemantics{equal}) : Arg("possibly Relaxed");
    const auto require = [&](bool holds, const char* fault, Vuid vuid) {
      return holds ||
             checker_.report(rule::unequal_memory_semantics, inst_, checker_.if_vulkan(vuid),
                             MemorySemantics{bits_}, shown, fault);
    };
    const uint32_t added = bits_ & ~equal;
    const bool is_stronger =
        has_bit(added, SequentiallyConsistent) || (has(raw(Acquire)) && (equal & kOrders) == 0);
    require(!is_stronger, "orders more strongly",
            vuid::StandaloneSpirv_UnequalMemorySemantics_10876);
    if (!follows_vulkan_rules(checker_)) return;
    require((added & kVulkanStorage) == 0, "covers more kinds of memory",
            vuid::StandaloneSpirv_UnequalMemorySemantics_10877);
    require(!has_bit(added, MakeVisible), "adds MakeVisible",
            vuid::StandaloneSpirv_UnequalMemorySemantics_10878);
    require(!has_bit(bits_ ^ equal, Volatile), "differs in Volatile",
            vuid::StandaloneSpirv_UnequalMemorySemantics_10879);
  }

  bool does_not_release(const char* wanted, Vuid vuid) const {
    return !has(kReleasing) || wrong_order(wanted, vuid);
  }

 private:
  bool has(uint32_t any_of_bits) const { return (bits_ & any_of_bits) != 0; }

  bool wrong_order(const char* wanted, Vuid vuid) const {
    return checker_.report(rule::memory_order_not_allowed, inst_, checker_.if_vulkan(vuid),
                           MemorySemantics{bits_ & kOrders}, wanted);
  }

  void incomplete(uint32_t present, const char* missing, Vuid vuid) const {
    checker_.report(rule::memory_semantics_incomplete, inst_, checker_.if_vulkan(vuid),
                    MemorySemantics{bits_ & present}, missing);
  }

  void check_capabilities() const {
    if (has(raw(UniformMemory)))
      checker_.expect_capability(inst_, Capability::Shader, UniformMemory);
    if (has(kVulkanModelBits)) {
      checker_.expect_capability(inst_, Capability::VulkanMemoryModel,
                                 MemorySemantics{bits_ & kVulkanModelBits});
    }
  }

  bool order_is_sound() const {
    const uint32_t order = bits_ & kOrders;
    if ((order & (order - 1)) != 0) {
      return checker_.report(rule::memory_order_conflict, inst_,
                             checker_.if_vulkan(vuid::StandaloneSpirv_MemorySemantics_10865),
                             MemorySemantics{order});
    }
    return order != raw(SequentiallyConsistent) || !follows_vulkan_rules(checker_) ||
           wrong_order("at most AcquireRelease, the strongest that Vulkan has",
                       vuid::StandaloneSpirv_MemorySemantics_10866);
  }

  bool order_suits_instruction() const {
    switch (inst_.opcode) {
      case Op::AtomicStore:
      case Op::AtomicFlagClear:
        return !has(kAcquiring) || wrong_order("one that does not acquire",
                                               vuid::StandaloneSpirv_MemorySemantics_10867);
      case Op::AtomicLoad:
        return does_not_release("one that does not release",
                                vuid::StandaloneSpirv_MemorySemantics_10868);
      case Op::MemoryBarrier:
        return has(kOrders) || !follows_vulkan_rules(checker_) ||
               wrong_order("Acquire, Release or AcquireRelease",
                           vuid::StandaloneSpirv_MemorySemantics_10869);
      case Op::ControlBarrierArriveEXT:
        return !has(kOrders & ~raw(Release)) || !follows_vulkan_rules(checker_) ||
               wrong_order("Relaxed or Release", vuid::StandaloneSpirv_MemorySemantics_13556);
      case Op::ControlBarrierWaitEXT:
        return !has(kOrders & ~raw(Acquire)) || !follows_vulkan_rules(checker_) ||
               wrong_order("Relaxed or Acquire", vuid::StandaloneSpirv_MemorySemantics_13557);
      default:
        return true;
    }
  }

  void check_flags() const {
    if (follows_vulkan_rules(checker_) && has(kOrders) != has(kVulkanStorage)) {
      if (has(kOrders)) {
        incomplete(kOrders, "UniformMemory, WorkgroupMemory, ImageMemory or OutputMemory",
                   vuid::StandaloneSpirv_MemorySemantics_10870);
      } else {
        incomplete(kVulkanStorage, "Acquire, Release or AcquireRelease",
                   vuid::StandaloneSpirv_MemorySemantics_10871);
      }
      return;
    }
    if (has(raw(MakeAvailable)) && !has(kReleasing)) {
      incomplete(raw(MakeAvailable), "Release or AcquireRelease",
                 vuid::StandaloneSpirv_MemorySemantics_10872);
    }
    if (has(raw(MakeVisible)) && !has(kAcquiring)) {
      incomplete(raw(MakeVisible), "Acquire or AcquireRelease",
                 vuid::StandaloneSpirv_MemorySemantics_10873);
    }
    if (has(raw(Volatile)) &&
        inst_.is(Op::ControlBarrier, Op::MemoryBarrier, Op::MemoryNamedBarrier,
                 Op::ControlBarrierArriveEXT, Op::ControlBarrierWaitEXT)) {
      checker_.report(rule::volatile_barrier, inst_,
                      checker_.if_vulkan(vuid::StandaloneSpirv_MemorySemantics_13551));
    }
  }

  Checker& checker_;
  Inst inst_;
  uint32_t bits_;
};

// Nothing if the operand is malformed, or only known at run time.
std::optional<uint32_t> read_semantics(Checker& checker, Inst inst, uint32_t word) {
  const Module& module = checker.module;
  if (!checker.expect_operand(inst, word, kInt32Scalar)) return std::nullopt;
  if (const std::optional<uint64_t> value = module.fixed_integer(inst.id(word))) {
    return static_cast<uint32_t>(*value);
  }
  check_unknown_value(checker, inst, word);
  return std::nullopt;
}

}  // namespace

void check_scope_and_semantics(Checker& checker, Inst inst, uint32_t scope_word) {
  check_memory_scope(checker, inst, scope_word);
  const std::optional<uint64_t> scope = checker.module.fixed_integer(inst.id(scope_word));
  const std::optional<uint32_t> bits = read_semantics(checker, inst, scope_word + 1);
  const bool is_sound = !bits || Semantics(checker, inst, *bits).check(scope);
  if (!inst.is(Op::AtomicCompareExchange, Op::AtomicCompareExchangeWeak)) return;

  const std::optional<uint32_t> unequal_bits = read_semantics(checker, inst, scope_word + 2);
  if (!unequal_bits) return;
  const Semantics unequal(checker, inst, *unequal_bits);
  if (unequal_bits != bits && !unequal.check(scope)) return;
  if (unequal.does_not_release("an Unequal order that does not release",
                               vuid::StandaloneSpirv_UnequalMemorySemantics_10875) &&
      is_sound) {
    unequal.check_against_equal(bits);
  }
}

}  // namespace spvet
