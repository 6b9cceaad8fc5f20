#include "tools/cli/automatic_target.h"

#include <cstring>

#include "engine/base/compiler.h"
#include "engine/grammar/grammar.h"

namespace spvet::cli {

const Target& automatic_target(std::string_view module) {
  const auto word = [module](size_t index) {
    uint32_t value = 0;
    if (index < module.size() / sizeof value)
      std::memcpy(&value, &module[index * sizeof value], sizeof value);
    return module.starts_with('\x07') ? swap_bytes(value) : value;
  };
  bool is_kernel = false;
  for (size_t at = kHeaderWords; word(at) == (2U << 16 | raw(Op::Capability)); at += 2) {
    const grammar::Entry* capability = grammar::table(OperandKind::Capability).find(word(at + 1));
    is_kernel |= word(at + 1) == raw(Capability::Kernel);
    if (capability == nullptr) continue;
    for (const Capability implied : capability->capabilities())
      is_kernel |= implied == Capability::Kernel;
  }
  const uint32_t version = word(1) >> 8 & 0xFF;
  for (const Api api : {is_kernel ? Api::opencl : Api::vulkan, Api::universal}) {
    for (const Target& target : all_targets()) {
      if (target.api == api && target.spirv_version >= version) return target;
    }
  }
  return *find_target(Target().name);
}

}  // namespace spvet::cli
