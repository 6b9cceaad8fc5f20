// The memory of a workgroup: its variables, its task payload and a mesh shader's outputs.
#include "engine/analysis/workgroup_memory.h"

#include "engine/analysis/mesh_output_size.h"
#include "engine/base/saturating.h"
#include "passes/framework/devices.h"

#include "passes/device/workgroup_memory.rules.inc"

namespace spvet {
namespace {

// What does not fit without padding runs nowhere. What fits only so depends on the driver.
struct MemoryLimit {
  Requirement least;
  Requirement most;
};

struct MemoryWords {
  const char* least;
  const char* most;
};

constexpr MemoryWords kSharedWords{
    "bytes of workgroup memory",
    "bytes of workgroup memory with the padding that a driver may add"};
constexpr MemoryWords kPayloadAndSharedWords{
    "bytes of task payload and workgroup memory",
    "bytes of task payload and workgroup memory with the padding that a driver may add"};

constexpr MemoryLimit memory_limit(Vuid vuid, MemoryWords words, Key key, Key when = Key::none,
                                   Key reserved = Key::none) {
  return {
      {&rule::device_limit, vuid, Test::at_most, words.least, {key}, {when}, {}, reserved},
      {&rule::device_limit_strict, vuid, Test::at_most, words.most, {key}, {when}, {}, reserved}};
}

constexpr Requirement strict_memory_limit(Vuid vuid, const char* what, Key key,
                                          Key reserved = Key::none) {
  return {&rule::device_limit_strict, vuid, Test::at_most, what, {key}, {}, {}, reserved};
}

constexpr MemoryLimit kComputeMemory =
    memory_limit(vuid::RuntimeSpirv_Workgroup_06530, kSharedWords, Key::maxComputeSharedMemorySize);
constexpr MemoryLimit kMemoryBesideMatrices =
    memory_limit(vuid::RuntimeSpirv_maxComputeSharedMemorySize_10168,
                 {"bytes of workgroup memory beside what cooperative matrices reserve",
                  "bytes of padded workgroup memory beside what cooperative matrices reserve"},
                 Key::maxComputeSharedMemorySize, Key::cooperativeMatrixWorkgroupScope_NV,
                 Key::cooperativeMatrixWorkgroupScopeReservedSharedMemory_NV);
constexpr Requirement kMemoryBesideBarriers =
    strict_memory_limit(vuid::RuntimeSpirv_OpControlBarrierArriveEXT_13562,
                        "bytes of padded workgroup memory beside what split barriers reserve",
                        Key::maxComputeSharedMemorySize, Key::splitBarrierReservedSharedMemory_EXT);

constexpr MemoryLimit kTaskMemory = memory_limit(vuid::RuntimeSpirv_maxTaskSharedMemorySize_08759,
                                                 kSharedWords, Key::maxTaskSharedMemorySize_EXT);
constexpr MemoryLimit kTaskMemoryWithPayload =
    memory_limit(vuid::RuntimeSpirv_maxTaskPayloadAndSharedMemorySize_08760, kPayloadAndSharedWords,
                 Key::maxTaskPayloadAndSharedMemorySize_EXT);
constexpr Requirement kTaskPayloadMemory{&rule::device_limit,
                                         vuid::RuntimeSpirv_maxTaskPayloadSize_08758,
                                         Test::at_most,
                                         "bytes of task payload",
                                         {Key::maxTaskPayloadSize_EXT}};

constexpr MemoryLimit kMeshMemory = memory_limit(vuid::RuntimeSpirv_maxMeshSharedMemorySize_08754,
                                                 kSharedWords, Key::maxMeshSharedMemorySize_EXT);
constexpr MemoryLimit kMeshMemoryWithPayload =
    memory_limit(vuid::RuntimeSpirv_maxMeshPayloadAndSharedMemorySize_08755, kPayloadAndSharedWords,
                 Key::maxMeshPayloadAndSharedMemorySize_EXT);
constexpr Requirement kMeshOutputMemory =
    strict_memory_limit(vuid::RuntimeSpirv_maxMeshOutputMemorySize_08756, "bytes of mesh outputs",
                        Key::maxMeshOutputMemorySize_EXT);
constexpr Requirement kMeshOutputMemoryWithPayload = strict_memory_limit(
    vuid::RuntimeSpirv_maxMeshPayloadAndOutputMemorySize_08757,
    "bytes of task payload and mesh outputs", Key::maxMeshPayloadAndOutputMemorySize_EXT);

struct KnownMemorySizes {
  explicit KnownMemorySizes(Checker& checker)
      : sizes(find_memory_sizes(checker.module, checker.kept)) {}

  MemorySizes sizes;
};

struct KnownMeshOutputSizes : MeshOutputSizes {
  explicit KnownMeshOutputSizes(Checker& checker)
      : MeshOutputSizes(checker.module, checker.facts.types, checker.kept, checker) {}
};

struct AnyWorkgroupMatrix {
  explicit AnyWorkgroupMatrix(Checker& checker) {
    const Module& module = checker.module;
    for (const Type& type : module.all_types()) {
      exists |= type.is(Op::TypeCooperativeMatrixKHR) &&
                module.constant_value(module.inst(type.inst).id(3)) == raw(Scope::Workgroup);
    }
  }

  bool exists = false;
};

// A lone entry point owns every variable, as in Khronos' layer. Of several, each has what it uses.
MemoryNeed shared_memory_of(Checker& checker, EntryFacts& entry) {
  const Module& module = checker.module;
  if (!module.pointer_storages.may_have(StorageClass::Workgroup)) return {};
  const bool is_alone = module.entry_points.size() == 1;
  return workgroup_memory(module, checker.memo<KnownMemorySizes>().sizes,
                          is_alone ? module.variables_but_interface : entry.used_variables());
}

MemoryNeed payload_of(Checker& checker, const EntryFacts& entry) {
  if (!checker.module.pointer_storages.may_have(StorageClass::TaskPayloadWorkgroupEXT)) return {};
  return payload_memory(checker.module, checker.memo<KnownMemorySizes>().sizes, entry.interface());
}

MemoryNeed joint_memory(const MemoryNeed& a, const MemoryNeed& b) {
  return {saturated_sum(a.least, b.least), saturated_sum(a.most, b.most),
          a.least >= b.least ? a.largest : b.largest};
}

void add_memory(Needs& needs, const MemoryLimit& limit, const MemoryNeed& use) {
  if (use.least != 0) needs.add(limit.least, use.largest, use.least);
  if (use.most != use.least) needs.add(limit.most, use.largest, use.most);
}

}  // namespace

void find_compute_memory_needs(Checker& checker, EntryFacts& entry, Needs& needs) {
  const Module& module = checker.module;
  const MemoryNeed shared = shared_memory_of(checker, entry);
  if (shared.least == 0) return;
  add_memory(needs, kComputeMemory, shared);
  if (module.uses(Op::TypeCooperativeMatrixKHR) && checker.memo<AnyWorkgroupMatrix>().exists) {
    add_memory(needs, kMemoryBesideMatrices, shared);
  }
  if (module.uses(Op::ControlBarrierArriveEXT) || module.uses(Op::ControlBarrierWaitEXT)) {
    needs.add(kMemoryBesideBarriers, shared.largest, shared.most);
  }
}

void find_task_memory_needs(Checker& checker, EntryFacts& entry, Needs& needs) {
  const MemoryNeed shared = shared_memory_of(checker, entry);
  const MemoryNeed payload = payload_of(checker, entry);
  add_memory(needs, kTaskMemory, shared);
  add_memory(needs, kTaskMemoryWithPayload, joint_memory(shared, payload));
  if (payload.least != 0) needs.add(kTaskPayloadMemory, payload.largest, payload.least);
}

void find_mesh_memory_needs(Checker& checker, EntryFacts& entry, Needs& needs) {
  const MemoryNeed shared = shared_memory_of(checker, entry);
  const MemoryNeed payload = payload_of(checker, entry);
  add_memory(needs, kMeshMemory, shared);
  if (payload.least != 0) {
    add_memory(needs, kMeshMemoryWithPayload, joint_memory(shared, payload));
  } else if (shared.least != 0) {
    // Khronos' layer applies this limit only where there is a payload.
    needs.add(kMeshMemoryWithPayload.most, shared.largest, shared.most);
  }
}

void find_mesh_output_memory_needs(Checker& checker, EntryFacts& entry, Needs& needs) {
  const Inst vertices = entry.mode(ExecutionMode::OutputVertices);
  const Inst primitives = entry.mode(ExecutionMode::OutputPrimitivesEXT);
  const int64_t bytes = checker.memo<KnownMeshOutputSizes>().bytes(
      entry.used_variables(), vertices.word(3), primitives.word(3));
  needs.add(kMeshOutputMemory, entry.inst(), bytes);
  needs.add(kMeshOutputMemoryWithPayload, entry.inst(),
            saturated_sum(bytes, payload_of(checker, entry).least));
}

}  // namespace spvet
