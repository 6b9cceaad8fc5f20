// Which execution models may use which storage class.
#include <array>
#include <bit>

#include "passes/framework/checker.h"

#include "passes/memory/storage_stages.rules.inc"

namespace spvet {
namespace {

using enum ExecutionModel;

struct StageLimit {
  StorageClass storage;
  Stages allowed;
  Vuid vuid = Vuid::none;
  bool vulkan_only = false;
};

constexpr Stages kTracing{RayGenerationKHR, ClosestHitKHR, MissKHR};

constexpr StageLimit kLimits[] = {
    {StorageClass::Output, Stages::all() - stages::kRayTracing - GLCompute,
     vuid::StandaloneSpirv_None_04644, true},
    {StorageClass::Workgroup, stages::kTask | stages::kMesh | GLCompute,
     vuid::StandaloneSpirv_None_04645, true},
    {StorageClass::TileImageEXT, Fragment, vuid::StandaloneSpirv_None_08720, true},
    {StorageClass::RayPayloadKHR, kTracing, vuid::StandaloneSpirv_RayPayloadKHR_04698},
    {StorageClass::IncomingRayPayloadKHR,
     {AnyHitKHR, ClosestHitKHR, MissKHR},
     vuid::StandaloneSpirv_IncomingRayPayloadKHR_04699},
    {StorageClass::HitAttributeKHR,
     {IntersectionKHR, AnyHitKHR, ClosestHitKHR},
     vuid::StandaloneSpirv_HitAttributeKHR_04701},
    {StorageClass::CallableDataKHR, kTracing | CallableKHR,
     vuid::StandaloneSpirv_CallableDataKHR_04704},
    {StorageClass::IncomingCallableDataKHR, CallableKHR,
     vuid::StandaloneSpirv_IncomingCallableDataKHR_04705},
    {StorageClass::ShaderRecordBufferKHR, stages::kRayTracing,
     vuid::StandaloneSpirv_ShaderRecordBufferKHR_07119},
    {StorageClass::TaskPayloadWorkgroupEXT, {TaskEXT, MeshEXT}},
    {StorageClass::HitObjectAttributeNV, kTracing},
    {StorageClass::HitObjectAttributeEXT, kTracing},
};

// For each stage, the storage classes that it may not use.
constexpr auto kLimitedFor = [] {
  std::array<StorageFilter, Stages::kCount> limited{};
  for (uint32_t stage = 0; stage < Stages::kCount; ++stage) {
    for (const StageLimit& limit : kLimits) {
      limited[stage].add_if(!limit.allowed.has_any(Stages::kModels[stage]), limit.storage);
    }
  }
  return limited;
}();

bool may_break_limit(const Module& module) {
  for (uint32_t left = module.entry_stages.bits(); left != 0; left &= left - 1) {
    if (module.pointer_storages.may_share(kLimitedFor[std::countr_zero(left)])) return true;
  }
  return false;
}

// The row that keeps one of the stages from a pointer; null if there is none.
const StageLimit* broken_limit(const Checker& checker, const Type& type, Stages stages) {
  if (!type.is_pointer()) return nullptr;
  for (const StageLimit& limit : kLimits) {
    if (limit.storage != type.storage) continue;
    const bool applies = checker.vulkan() || !limit.vulkan_only;
    return applies && !(stages - limit.allowed).empty() ? &limit : nullptr;
  }
  return nullptr;
}

// Reports the first use of each storage class.
void check_function(Checker& checker, FunctionIndex index) {
  const Module& module = checker.module;
  const Function& function = module.functions[index];
  bool reported[std::size(kLimits)][2] = {};
  const auto visit = [&](InstIndex user, const Type& type) {
    const StageLimit* limit = broken_limit(checker, type, function.stages);
    // QUIRK(untyped-storage-stages): spirv-val sees typed pointers only.
    const bool is_typed = type.is(Op::TypePointer);
    if (limit == nullptr || reported[limit - kLimits][one_if(is_typed)]) return;
    reported[limit - kLimits][one_if(is_typed)] = true;
    checker.report(is_typed ? rule::storage_class_stage : rule::untyped_storage_stage, user,
                   is_typed ? checker.if_vulkan(limit->vuid) : Vuid::none, limit->storage,
                   (function.stages - limit->allowed).first(), limit->allowed);
  };
  for (const VariableUse& use : checker.facts.variable_uses[index]) {
    visit(use.inst, module.type_of(use.variable));
  }
  for (const InstIndex user : InstRange{next(function.insts.first), function.insts.last}) {
    visit(user, module.types[module.insts.result_type[user]]);
    // QUIRK(named-pointer-type): to spirv-val, naming a pointer type is a use of its storage.
    for_each_used_id_if(
        module, module.inst(user), [&](Id id) { return module.opcode_of(id) == Op::TypePointer; },
        [&](Id id, uint32_t /*word*/) { visit(user, module.type(id)); });
  }
}

}  // namespace

void check_storage_class_stages(Checker& checker) {
  const Module& module = checker.module;
  const Stages present = module.entry_stages;
  if (checker.options.fast_paths && !may_break_limit(module)) return;
  Stages suspect;
  for (const Type& type : module.all_types()) {
    const StageLimit* limit = broken_limit(checker, type, present);
    if (limit != nullptr) suspect = suspect | (present - limit->allowed);
  }
  if (suspect.empty()) return;
  for (const FunctionIndex index : module.all_functions()) {
    if (module.functions[index].stages.has_any(suspect)) check_function(checker, index);
  }
}

}  // namespace spvet
