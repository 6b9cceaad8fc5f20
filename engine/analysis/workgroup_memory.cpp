#include "engine/analysis/workgroup_memory.h"

#include <algorithm>

#include "engine/analysis/declarations.h"
#include "engine/base/saturating.h"

namespace spvet {

MemoryNeed workgroup_memory(const Module& module, MemorySizes sizes,
                            std::span<const InstIndex> variables) {
  MemorySize plain;
  int64_t largest_block = 0;  // blocks all lie at one address
  int64_t largest_bytes = 0;
  InstIndex largest = InstIndex::none;
  for (const InstIndex index : variables) {
    const Inst variable = module.real_inst(index);
    if (variable.as<StorageClass>(3) != StorageClass::Workgroup) continue;
    const Type& type = data_type(module, variable);
    const MemorySize& size = sizes[module.index_of(type)];
    const bool is_laid_out = is_block_struct(module, without_outer_array(type));
    if (is_laid_out) {
      largest_block = std::max(largest_block, size.laid_out);
    } else {
      plain.append(size);
    }
    if (const int64_t bytes = is_laid_out ? size.laid_out : size.packed; bytes > largest_bytes) {
      largest_bytes = bytes;
      largest = index;
    }
  }
  return {saturated_sum(largest_block, plain.packed), saturated_sum(largest_block, plain.padded),
          largest};
}

MemoryNeed payload_memory(const Module& module, MemorySizes sizes,
                          std::span<const uint32_t> interface) {
  // An entry point may list only one.
  for (const uint32_t id : interface) {
    const Inst variable = module.def(Id{id});
    if (variable.as<StorageClass>(3) != StorageClass::TaskPayloadWorkgroupEXT) continue;
    const int64_t bytes = sizes[module.index_of(data_type(module, variable))].packed;
    return {bytes, bytes, variable.index};
  }
  return {};
}

}  // namespace spvet
