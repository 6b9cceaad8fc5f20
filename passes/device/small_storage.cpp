// 8- and 16-bit values in memory. A device with shaderUntypedPointers minds only the sizes of
// accesses, and any other minds what variables hold.
#include <algorithm>

#include "passes/common/pointers.h"
#include "passes/device/access_operands.h"
#include "passes/device/first_causes.h"

#include "passes/device/small_storage.rules.inc"

namespace spvet {
namespace {

constexpr uint32_t kHoldsBytes = kHoldsInt8 | kHoldsFloat8;
constexpr uint32_t kHoldsHalves = kHoldsInt16 | kHoldsFloat16 | kHoldsBFloat16;

struct SmallRows {
  Requirement bytes;
  Requirement halves;
};

struct SmallStorage {
  SmallRows held;
  SmallRows accessed;
};

struct SmallFeature {
  Key key;
  Vuid vuid;
  const char* what;
};

// The feature for 8 bits serves for 16 bits too.
constexpr SmallStorage small_storage(SmallFeature bytes, SmallFeature halves,
                                     const Rule& broken = rule::device_feature) {
  constexpr Key kUntyped = Key::shaderUntypedPointers_KHR;
  const auto row = [&](SmallFeature feature, Key when, Key unless, Key or_with = Key::none) {
    return Requirement{&broken,       feature.vuid, Test::any_of,     feature.what,
                       {feature.key}, {when},       {unless, or_with}};
  };
  return {.held = {row(bytes, Key::none, kUntyped), row(halves, Key::none, kUntyped, bytes.key)},
          .accessed = {row(bytes, kUntyped, Key::none), row(halves, kUntyped, bytes.key)}};
}

constexpr SmallFeature kStorageBufferBytes{Key::storageBuffer8BitAccess,
                                           vuid::RuntimeSpirv_storageBuffer8BitAccess_06328,
                                           "8-bit values in a storage buffer"};
constexpr SmallFeature kStorageBufferHalves{Key::storageBuffer16BitAccess,
                                            vuid::RuntimeSpirv_storageBuffer16BitAccess_11161,
                                            "16-bit values in a storage buffer"};
constexpr SmallStorage kSmallInStorageBuffers =
    small_storage(kStorageBufferBytes, kStorageBufferHalves);
// No variable holds these, and so Khronos' layer misses them.
constexpr SmallRows kSmallBehindAddresses =
    small_storage(kStorageBufferBytes, kStorageBufferHalves, rule::device_feature_strict).held;
constexpr SmallStorage kSmallInUniformBuffers =
    small_storage({Key::uniformAndStorageBuffer8BitAccess,
                   vuid::RuntimeSpirv_uniformAndStorageBuffer8BitAccess_06329,
                   "8-bit values in a uniform buffer"},
                  {Key::uniformAndStorageBuffer16BitAccess,
                   vuid::RuntimeSpirv_uniformAndStorageBuffer16BitAccess_06332,
                   "16-bit values in a uniform buffer"});
constexpr SmallStorage kSmallInPushConstants =
    small_storage({Key::storagePushConstant8, vuid::RuntimeSpirv_storagePushConstant8_06330,
                   "8-bit push constants"},
                  {Key::storagePushConstant16, vuid::RuntimeSpirv_storagePushConstant16_06333,
                   "16-bit push constants"});
constexpr SmallStorage kSmallInWorkgroupBlocks =
    small_storage({Key::workgroupMemoryExplicitLayout8BitAccess_KHR,
                   vuid::RuntimeSpirv_workgroupMemoryExplicitLayout8BitAccess_10756,
                   "8-bit values in a block of workgroup memory"},
                  {Key::workgroupMemoryExplicitLayout16BitAccess_KHR,
                   vuid::RuntimeSpirv_workgroupMemoryExplicitLayout16BitAccess_10757,
                   "16-bit values in a block of workgroup memory"});
constexpr Requirement kHalvesInInterfaces{&rule::device_feature,
                                          vuid::RuntimeSpirv_storageInputOutput16_11162,
                                          Test::any_of,
                                          "16-bit inputs or outputs",
                                          {Key::storageInputOutput16}};

// Null where small values need no feature. `block` is no type if the variable is unknown.
const SmallStorage* small_storage_of(const Module& module, StorageClass storage,
                                     const Type& block) {
  switch (storage) {
    case StorageClass::StorageBuffer:
    case StorageClass::PhysicalStorageBuffer:
    case StorageClass::ShaderRecordBufferKHR:
      return &kSmallInStorageBuffers;
    case StorageClass::Uniform:
      return module.has_decoration(block.id, Decoration::BufferBlock) ? &kSmallInStorageBuffers
                                                                      : &kSmallInUniformBuffers;
    case StorageClass::PushConstant:
      return &kSmallInPushConstants;
    case StorageClass::Workgroup: {
      const bool is_laid_out = block.exists()
                                   ? is_block(module, block)
                                   : module.has(Capability::WorkgroupMemoryExplicitLayoutKHR);
      return is_laid_out ? &kSmallInWorkgroupBlocks : nullptr;
    }
    default:
      return nullptr;
  }
}

void add_held_small_values(const Type& data, const SmallRows& rows, Inst cause,
                           FirstCauses& causes) {
  if (data.holds(kHoldsBytes)) causes.add(rows.bytes, cause);
  if (data.holds(kHoldsHalves)) causes.add(rows.halves, cause);
}

void add_small_variables(Checker& checker, FirstCauses& causes) {
  const Module& module = checker.module;
  for (const InstIndex index : module.global_variables) {
    const Inst variable = module.real_inst(index);
    const Type& data = data_type(module, variable);
    if (!data.holds(kHoldsBytes | kHoldsHalves)) continue;
    const StorageClass storage = module.result_type(variable).storage;
    if (is_one_of(storage, StorageClass::Input, StorageClass::Output)) {
      if (data.holds(kHoldsHalves)) causes.add(kHalvesInInterfaces, variable);
    } else if (const SmallStorage* rows =
                   small_storage_of(module, storage, checker.facts.types.innermost(data))) {
      add_held_small_values(data, rows->held, variable, causes);
    }
  }
}

bool may_access_small_values(const Module& module) {
  return std::ranges::any_of(module.all_types(), [&](const Type& type) {
    return (type.is(Op::TypeUntypedPointerKHR) ||
            type.pointee().holds(kHoldsBytes | kHoldsHalves)) &&
           small_storage_of(module, type.storage, kNoType) != nullptr;
  });
}

// For each type, the bytes of a value that are left over from whole 32-bit words. As in Khronos'
// layer, the gaps between an array's elements count, and those between members do not.
Column<TypeIndex, uint8_t> find_spare_bytes(const Module& module, Arena& arena) {
  const Column<TypeIndex, uint8_t> spare{arena.zeroed<uint8_t>(module.types.cells.size())};
  for (const Type& type : module.all_types()) {
    if (!type.holds(kHoldsBytes | kHoldsHalves)) continue;
    const uint32_t element = spare[module.index_of(type.element())];
    uint32_t bytes = 0;  // may wrap, which keeps the remainder
    if (type.is_scalar()) {
      bytes = type.width / 8;
    } else if (type.is_struct()) {
      for (uint32_t member = 0; member < type.count; ++member) {
        bytes += spare[module.index_of(module.member(type, member))];
      }
    } else if (const Decorated* stride = module.find_decoration(type.id, Decoration::ArrayStride)) {
      bytes = (type.count - 1) * stride->value + element;
    } else {
      bytes = type.count * element;
    }
    spare[module.index_of(type)] = static_cast<uint8_t>(bytes % 4);
  }
  return spare;
}

void add_small_accesses(Checker& checker, FirstCauses& causes) {
  const Module& module = checker.module;
  const Column<TypeIndex, uint8_t> spare_bytes = find_spare_bytes(module, checker.scratch);
  const auto is_access = [](Op opcode) {
    return is_one_of(opcode, Op::Load, Op::Store) || is_shader_atomic(opcode);
  };
  for_each_instruction(module, Section::functions, is_access, [&](Inst inst) {
    const AccessOperands access = access_operands(module, inst);
    if (!access.value.holds(kHoldsBytes | kHoldsHalves)) return;
    const StorageClass storage = module.type_of(access.pointer).storage;
    if (storage == StorageClass::PhysicalStorageBuffer) {
      add_held_small_values(access.value, kSmallBehindAddresses, inst, causes);
    }
    const uint8_t spare = spare_bytes[module.index_of(access.value)];
    if (spare == 0 || is_invocation_private(storage)) return;
    const Inst origin = origin_past_chains_and_copies(checker, access.pointer);
    const Type& block = checker.facts.types.innermost(variable_data_type(module, origin));
    if (const SmallStorage* rows = small_storage_of(module, storage, block)) {
      causes.add(spare == 2 ? rows->accessed.halves : rows->accessed.bytes, inst);
    }
  });
}

}  // namespace

void find_small_storage_needs(Checker& checker, Needs& needs) {
  FirstCauses causes(needs);
  add_small_variables(checker, causes);
  if (may_access_small_values(checker.module)) add_small_accesses(checker, causes);
}

}  // namespace spvet
