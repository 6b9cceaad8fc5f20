// Atomics on floats and on 64-bit integers. Those on vectors (09581) have no row, since they need a
// capability that asks for the same feature.
#include <array>

#include "passes/device/access_operands.h"
#include "passes/device/first_causes.h"

#include "passes/device/atomic_types.rules.inc"

namespace spvet {
namespace {

constexpr Requirement kBufferInt64Atomics{&rule::device_feature,
                                          vuid::RuntimeSpirv_None_06278,
                                          Test::any_of,
                                          "a 64-bit atomic on a buffer",
                                          {Key::shaderBufferInt64Atomics}};
constexpr Requirement kSharedInt64Atomics{&rule::device_feature,
                                          vuid::RuntimeSpirv_None_06279,
                                          Test::any_of,
                                          "a 64-bit atomic on workgroup memory",
                                          {Key::shaderSharedInt64Atomics}};
constexpr Requirement kImageInt64Atomics{&rule::device_feature,
                                         vuid::RuntimeSpirv_None_06288,
                                         Test::any_of,
                                         "a 64-bit atomic on an image",
                                         {Key::shaderImageInt64Atomics_EXT}};

// Vulkan has a feature for each place, width and operation.
struct FloatAtomic {
  enum Where : uint8_t { kBuffer, kShared, kImage, kPlaces };
  enum Width : uint8_t { kHalf, kSingle, kDouble, kWidths };
  enum Operation : uint8_t { kMove, kAdd, kMinMax, kOperations };
  static constexpr size_t kKinds = size_t{kPlaces} * kWidths * kOperations;

  Where place;
  Width width;
  Operation operation;

  constexpr size_t kind() const {
    return (size_t{place} * kWidths + width) * kOperations + operation;
  }
  static constexpr FloatAtomic of_kind(size_t kind) {
    return {static_cast<Where>(kind / kOperations / kWidths),
            static_cast<Width>(kind / kOperations % kWidths),
            static_cast<Operation>(kind % kOperations)};
  }
};

constexpr Key kFloatAtomicFeatures[FloatAtomic::kKinds] = {
    // clang-format off
    Key::shaderBufferFloat16Atomics_EXT, Key::shaderBufferFloat16AtomicAdd_EXT, Key::shaderBufferFloat16AtomicMinMax_EXT,
    Key::shaderBufferFloat32Atomics_EXT, Key::shaderBufferFloat32AtomicAdd_EXT, Key::shaderBufferFloat32AtomicMinMax_EXT,
    Key::shaderBufferFloat64Atomics_EXT, Key::shaderBufferFloat64AtomicAdd_EXT, Key::shaderBufferFloat64AtomicMinMax_EXT,
    Key::shaderSharedFloat16Atomics_EXT, Key::shaderSharedFloat16AtomicAdd_EXT, Key::shaderSharedFloat16AtomicMinMax_EXT,
    Key::shaderSharedFloat32Atomics_EXT, Key::shaderSharedFloat32AtomicAdd_EXT, Key::shaderSharedFloat32AtomicMinMax_EXT,
    Key::shaderSharedFloat64Atomics_EXT, Key::shaderSharedFloat64AtomicAdd_EXT, Key::shaderSharedFloat64AtomicMinMax_EXT,
    Key::none, Key::none, Key::none,
    Key::shaderImageFloat32Atomics_EXT, Key::shaderImageFloat32AtomicAdd_EXT, Key::shaderImageFloat32AtomicMinMax_EXT,
    Key::none, Key::none, Key::none,
    // clang-format on
};

constexpr Vuid kFloatAtomicPlaceVuids[] = {
    vuid::RuntimeSpirv_None_06284, vuid::RuntimeSpirv_None_06285, vuid::RuntimeSpirv_None_06286};
constexpr Vuid kFloatAtomicWidthVuids[] = {
    vuid::RuntimeSpirv_None_06337, vuid::RuntimeSpirv_None_06338, vuid::RuntimeSpirv_None_06339};
constexpr const char* kFloatAtomicPhrases[] = {"a float atomic on a buffer",
                                               "a float atomic on workgroup memory",
                                               "a float atomic on an image"};

// Its own feature comes first, as that is the one to ask for; then those that `also_serves`.
template <class AlsoServes>
constexpr Requirement float_atomic_row(FloatAtomic own, Vuid vuid, AlsoServes also_serves) {
  Requirement row{&rule::device_feature, vuid, Test::any_of, kFloatAtomicPhrases[own.place]};
  size_t count = 0;
  const auto add = [&](Key key) {
    if (key != Key::none) row.keys[count++] = key;
  };
  add(kFloatAtomicFeatures[own.kind()]);
  for (size_t kind = 0; kind < FloatAtomic::kKinds; ++kind) {
    if (kind != own.kind() && also_serves(FloatAtomic::of_kind(kind)))
      add(kFloatAtomicFeatures[kind]);
  }
  return row;
}

template <class Make>
constexpr std::array<Requirement, FloatAtomic::kKinds> float_atomic_rows(Make make) {
  std::array<Requirement, FloatAtomic::kKinds> rows{};
  for (size_t kind = 0; kind < rows.size(); ++kind) rows[kind] = make(FloatAtomic::of_kind(kind));
  return rows;
}

constexpr auto kAnyFloatAtomicOfPlace = float_atomic_rows([](FloatAtomic own) {
  Requirement row = float_atomic_row(own, kFloatAtomicPlaceVuids[own.place],
                                     [&](FloatAtomic other) { return other.place == own.place; });
  if (own.place != FloatAtomic::kImage) row.unless[0] = Key::shaderFloat16VectorAtomics_NV;
  return row;
});

constexpr auto kAnyFloatAtomicOfWidth = float_atomic_rows([](FloatAtomic own) {
  return float_atomic_row(own, kFloatAtomicWidthVuids[own.width],
                          [&](FloatAtomic other) { return other.width == own.width; });
});

constexpr auto kExactFloatAtomic = float_atomic_rows([](FloatAtomic own) {
  Requirement row = float_atomic_row(own, kFloatAtomicWidthVuids[own.width],
                                     [](FloatAtomic /*other*/) { return false; });
  row.broader = &kAnyFloatAtomicOfPlace[own.kind()];
  return row;
});

const Requirement* int64_atomic_requirement(StorageClass storage) {
  if (is_one_of(storage, StorageClass::StorageBuffer, StorageClass::Uniform))
    return &kBufferInt64Atomics;
  if (storage == StorageClass::Workgroup) return &kSharedInt64Atomics;
  return storage == StorageClass::Image ? &kImageInt64Atomics : nullptr;
}

// The features' descriptions name storage buffers and workgroup memory. Elsewhere only the rules
// hold, which any of several features meets.
const Requirement& float_atomic_requirement(Inst inst, StorageClass storage, uint32_t width) {
  using enum StorageClass;
  FloatAtomic atomic{FloatAtomic::kBuffer, FloatAtomic::kSingle, FloatAtomic::kMove};
  if (is_one_of(storage, Workgroup, TaskPayloadWorkgroupEXT)) atomic.place = FloatAtomic::kShared;
  if (storage == Image) atomic.place = FloatAtomic::kImage;
  if (width != 32) atomic.width = width == 64 ? FloatAtomic::kDouble : FloatAtomic::kHalf;
  if (inst.is(Op::AtomicFAddEXT)) atomic.operation = FloatAtomic::kAdd;
  if (inst.is(Op::AtomicFMinEXT, Op::AtomicFMaxEXT)) atomic.operation = FloatAtomic::kMinMax;

  if (is_one_of(storage, StorageBuffer, Workgroup)) return kExactFloatAtomic[atomic.kind()];
  return (storage == Image && width == 32 ? kAnyFloatAtomicOfPlace
                                          : kAnyFloatAtomicOfWidth)[atomic.kind()];
}

}  // namespace

void find_atomic_type_needs(Checker& checker, Needs& needs) {
  const Module& module = checker.module;
  FirstCauses causes(needs);
  for_each_instruction(module, Section::functions, is_shader_atomic, [&](Inst inst) {
    const AccessOperands access = access_operands(module, inst);
    const StorageClass storage = module.type_of(access.pointer).storage;
    if (kFloat.scalar().matches(access.value)) {
      causes.add(float_atomic_requirement(inst, storage, access.value.width), inst);
    } else if (access.value.width == 64) {
      if (const Requirement* needed = int64_atomic_requirement(storage)) causes.add(*needed, inst);
    }
  });
}

}  // namespace spvet
