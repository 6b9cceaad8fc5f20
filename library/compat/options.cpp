#include <iterator>
#include <new>

#include "library/compat/api.h"
#include "library/core/options.h"

namespace spvet::compat {

SPVET_EXPORT ValidatorOptions* spvValidatorOptionsCreate() {
  return new (std::nothrow) ValidatorOptions;
}

SPVET_EXPORT void spvValidatorOptionsDestroy(ValidatorOptions* self) { delete self; }

SPVET_EXPORT void spvValidatorOptionsSetUniversalLimit(ValidatorOptions* self, uint32_t limit,
                                                       uint32_t value) {
  // spv_validator_limit has the order of SPVET_LIMIT_….
  if (limit < std::size(api::kLimits)) self->choices.limits.*api::kLimits[limit] = value;
}

SPVET_EXPORT void spvValidatorOptionsSetFriendlyNames(ValidatorOptions* self, bool value) {
  self->friendly_names = value;
}

#define SPVET_SWITCH(Name, bits)                                                                \
  SPVET_EXPORT void spvValidatorOptionsSet##Name(ValidatorOptions* self, bool value) {          \
    self->choices.flags = value ? self->choices.flags | (bits) : self->choices.flags & ~(bits); \
  }

SPVET_SWITCH(BeforeHlslLegalization, SPVET_BEFORE_HLSL_LEGALIZATION)
SPVET_SWITCH(RelaxStoreStruct, SPVET_RELAX_STRUCT_STORE)
SPVET_SWITCH(RelaxLogicalPointer, SPVET_RELAX_LOGICAL_POINTER)
SPVET_SWITCH(RelaxBlockLayout, SPVET_RELAX_BLOCK_LAYOUT)
SPVET_SWITCH(UniformBufferStandardLayout, SPVET_UNIFORM_BUFFER_STANDARD_LAYOUT)
SPVET_SWITCH(ScalarBlockLayout, SPVET_SCALAR_BLOCK_LAYOUT)
SPVET_SWITCH(WorkgroupScalarBlockLayout, SPVET_WORKGROUP_SCALAR_BLOCK_LAYOUT)
SPVET_SWITCH(SkipBlockLayout, SPVET_SKIP_BLOCK_LAYOUT)
SPVET_SWITCH(AllowLocalSizeId, SPVET_ALLOW_LOCALSIZEID)
SPVET_SWITCH(AllowOffsetTextureOperand, SPVET_ALLOW_OFFSET_TEXTURE_OPERAND)
SPVET_SWITCH(AllowVulkan32BitBitwise, SPVET_ALLOW_VULKAN_32_BIT_BITWISE)

#define SPVET_DESCRIPTOR(Name, field)                               \
  SPVET_EXPORT void spvValidatorOptionsSet##Name##DescriptorLayout( \
      ValidatorOptions* self, uint32_t size, uint32_t alignment) {  \
    self->choices.field = {size, alignment};                        \
  }

SPVET_DESCRIPTOR(Buffer, buffer_descriptor)
SPVET_DESCRIPTOR(Image, image_descriptor)
SPVET_DESCRIPTOR(Sampler, sampler_descriptor)
SPVET_DESCRIPTOR(Tensor, tensor_descriptor)

}  // namespace spvet::compat
