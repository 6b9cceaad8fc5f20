// Sets of execution models.
#pragma once

#include <bit>
#include <cstdint>
#include <initializer_list>

#include "engine/base/compiler.h"
#include "engine/grammar/enums.h"

namespace spvet {

class Stages {
 public:
  // Every model of the grammar has a bit, so a new one fails each check that does not list it.
  static constexpr const auto& kModels = kExecutionModels;
  static constexpr uint32_t kCount = sizeof(kModels) / sizeof(kModels[0]);

  static_assert(kCount < 32);

  constexpr Stages() = default;
  SPVET_ALWAYS_INLINE constexpr Stages(ExecutionModel model) {
    // The models of the core are numbered like their bits.
    if (model <= ExecutionModel::Kernel) {
      bits_ = 1U << static_cast<uint32_t>(model);
      return;
    }
    // Unrolled, it folds for a constant.
    SPVET_UNROLL(16)
    for (auto bit = static_cast<uint32_t>(ExecutionModel::Kernel) + 1; bit < kCount; ++bit) {
      if (kModels[bit] == model) bits_ = 1U << bit;
    }
  }
  constexpr Stages(std::initializer_list<ExecutionModel> models) {
    for (const ExecutionModel model : models) bits_ |= Stages(model).bits_;
  }

  static constexpr Stages from_bits(uint32_t bits) {
    Stages stages;
    stages.bits_ = bits & ((1U << kCount) - 1);
    return stages;
  }
  static constexpr Stages all() { return from_bits(~0U); }

  constexpr uint32_t bits() const { return bits_; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr bool has_any(Stages other) const { return (bits_ & other.bits_) != 0; }
  // Only for a set that is not empty.
  constexpr ExecutionModel first() const { return kModels[std::countr_zero(bits_)]; }

  constexpr Stages operator|(Stages other) const { return from_bits(bits_ | other.bits_); }
  constexpr Stages operator&(Stages other) const { return from_bits(bits_ & other.bits_); }
  constexpr Stages operator-(Stages other) const { return from_bits(bits_ & ~other.bits_); }
  constexpr bool operator==(const Stages&) const = default;

 private:
  uint32_t bits_ = 0;
};

namespace stages {
inline constexpr Stages kTessellation{ExecutionModel::TessellationControl,
                                      ExecutionModel::TessellationEvaluation};
inline constexpr Stages kTask{ExecutionModel::TaskNV, ExecutionModel::TaskEXT};
inline constexpr Stages kMesh{ExecutionModel::MeshNV, ExecutionModel::MeshEXT};
inline constexpr Stages kWorkgroupShaders = kTask | kMesh | ExecutionModel::GLCompute;
inline constexpr Stages kRayTracing{
    ExecutionModel::RayGenerationKHR, ExecutionModel::IntersectionKHR, ExecutionModel::AnyHitKHR,
    ExecutionModel::ClosestHitKHR,    ExecutionModel::MissKHR,         ExecutionModel::CallableKHR};
}  // namespace stages

}  // namespace spvet
