#include <iterator>
#include <new>

#include "tools/compat/api.h"

namespace spvet::compat {
namespace {

// In the order of spv_validator_limit.
constexpr uint32_t Limits::*kLimits[] = {&Limits::struct_members,
                                         &Limits::struct_depth,
                                         &Limits::local_variables,
                                         &Limits::global_variables,
                                         &Limits::switch_branches,
                                         &Limits::function_args,
                                         &Limits::control_flow_nesting_depth,
                                         &Limits::access_chain_indexes,
                                         &Limits::id_bound};

}  // namespace

SPVET_EXPORT ValidatorOptions* spvValidatorOptionsCreate() {
  return new (std::nothrow) ValidatorOptions;
}

SPVET_EXPORT void spvValidatorOptionsDestroy(ValidatorOptions* self) { delete self; }

SPVET_EXPORT void spvValidatorOptionsSetUniversalLimit(ValidatorOptions* self, uint32_t limit,
                                                       uint32_t value) {
  if (limit < std::size(kLimits)) self->options.limits.*kLimits[limit] = value;
}

SPVET_EXPORT void spvValidatorOptionsSetFriendlyNames(ValidatorOptions* self, bool value) {
  self->friendly_names = value;
}

SPVET_EXPORT void spvValidatorOptionsSetBeforeHlslLegalization(ValidatorOptions* self, bool value) {
  self->options.before_hlsl_legalization = self->options.relax_logical_pointer = value;
}

#define SPVET_SWITCH(Name, field)                                                      \
  SPVET_EXPORT void spvValidatorOptionsSet##Name(ValidatorOptions* self, bool value) { \
    self->options.field = value;                                                       \
  }

SPVET_SWITCH(RelaxStoreStruct, relax_struct_store)
SPVET_SWITCH(RelaxLogicalPointer, relax_logical_pointer)
SPVET_SWITCH(RelaxBlockLayout, relax_block_layout)
SPVET_SWITCH(UniformBufferStandardLayout, uniform_buffer_standard_layout)
SPVET_SWITCH(ScalarBlockLayout, scalar_block_layout)
SPVET_SWITCH(WorkgroupScalarBlockLayout, workgroup_scalar_block_layout)
SPVET_SWITCH(SkipBlockLayout, skip_block_layout)
SPVET_SWITCH(AllowLocalSizeId, allow_localsizeid)
SPVET_SWITCH(AllowOffsetTextureOperand, allow_offset_texture_operand)
SPVET_SWITCH(AllowVulkan32BitBitwise, allow_vulkan_32_bit_bitwise)

#define SPVET_DESCRIPTOR(Name, field)                               \
  SPVET_EXPORT void spvValidatorOptionsSet##Name##DescriptorLayout( \
      ValidatorOptions* self, uint32_t size, uint32_t alignment) {  \
    self->options.field = {size, alignment};                        \
  }

SPVET_DESCRIPTOR(Buffer, buffer_descriptor)
SPVET_DESCRIPTOR(Image, image_descriptor)
SPVET_DESCRIPTOR(Sampler, sampler_descriptor)
SPVET_DESCRIPTOR(Tensor, tensor_descriptor)

}  // namespace spvet::compat
