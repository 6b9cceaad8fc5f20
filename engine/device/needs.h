// What a module asks of a device. It is found once, and then compared with any number of devices.
#pragma once

#include <bit>
#include <cstdint>
#include <span>

#include "engine/base/vec.h"
#include "engine/device/device.h"
#include "engine/device/wanted_shape.h"
#include "engine/diagnostics/diagnostic.h"

namespace spvet::device {

// How a need's amount is compared with the first of the keys.
enum class Test : uint8_t {
  any_of,         // the device has one of the keys; the amount does not count
  at_most,        // amount <= value - reserved
  at_least,       // amount >= value
  multiple_of,    // of the value, unless that is 0
  in_stages,      // the amount is an ExecutionModel, and the value VkShaderStageFlags
  independence,   // amount <= independence_rank(value)
  spirv_version,  // the amount is the minor version
  capability,     // the amount is a row of kSpirvCapabilities
  extension,      // the amount is a row of kSpirvExtensions
  shape,          // the amount holds the address of a WantedShape
  never,          // no device allows it
};

// One kind of need, as a row of a table.
struct Requirement {
  const Rule* rule;
  Vuid vuid;
  Test test;
  const char* what;  // such as "bytes of workgroup memory"
  Key keys[10] = {};
  Key when[2] = {};    // it applies only to a device that has all of these
  Key unless[2] = {};  // and none of these
  Key reserved = Key::none;
  // A looser requirement, whose VUID is the one to cite for a device that fails it too.
  const Requirement* broader = nullptr;
};

struct Need {
  static constexpr uint32_t kEveryEntry = ~0U;

  const Requirement* requirement;
  InstIndex inst;  // the cause
  uint32_t entry;  // an index into the module's entry points
  int64_t amount;

  // Only for Test::shape. It lasts as long as the module.
  const WantedShape& shape() const {
    return *std::bit_cast<const WantedShape*>(static_cast<uintptr_t>(amount));
  }
};

// A requirement may be added any number of times. Of each, only the worst is reported.
class Needs {
 public:
  explicit Needs(Arena& arena) : all_(arena) {}

  void add(const Requirement& requirement, Place cause, int64_t amount = 0) {
    all_.push({&requirement, cause.index, entry_, amount});
  }
  void add(const Requirement& requirement, Place cause, const WantedShape& kept) {
    add(requirement, cause, static_cast<int64_t>(reinterpret_cast<uintptr_t>(&kept)));
  }
  // What is added from now on concerns only that entry point.
  void enter(uint32_t entry) { entry_ = entry; }

  std::span<const Need> all() const { return all_.span(); }

 private:
  Vec<Need> all_;
  uint32_t entry_ = Need::kEveryEntry;
};

bool is_met(const Need& need, const Device& device);

// Any one of these meets a need of the tests any_of, capability and extension.
struct Remedies {
  Enabler items[10];
  uint32_t count = 0;

  std::span<const Enabler> all() const { return {items, count}; }
};
Remedies remedies_of(const Need& need);

// The VkShaderStageFlagBits of a stage; 0 if Vulkan has none.
uint32_t vulkan_stage(ExecutionModel model);
Stages stages_of(int64_t vulkan_stage_flags);

}  // namespace spvet::device
