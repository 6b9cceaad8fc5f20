// The shim's setters, which come from the table of options.
#include <gtest/gtest.h>

#include "library/compat/api.h"

namespace spvet::compat {

extern "C" {
void spvValidatorOptionsSetBeforeHlslLegalization(ValidatorOptions* self, bool value);
void spvValidatorOptionsSetRelaxStoreStruct(ValidatorOptions* self, bool value);
void spvValidatorOptionsSetImageDescriptorLayout(ValidatorOptions* self, uint32_t size,
                                                 uint32_t alignment);
}

namespace {

TEST(Setters, ASwitchTakesTheOneThatItImpliesAlong) {
  ValidatorOptions options;
  for (const bool value : {true, false}) {
    spvValidatorOptionsSetBeforeHlslLegalization(&options, value);
    EXPECT_EQ(options.choices.before_hlsl_legalization, value);
    EXPECT_EQ(options.choices.relax_logical_pointer, value);
  }
  spvValidatorOptionsSetRelaxStoreStruct(&options, true);
  EXPECT_TRUE(options.choices.relax_struct_store);
  EXPECT_FALSE(options.choices.relax_logical_pointer);
}

TEST(Setters, ALayoutIsASizeAndThenAnAlignment) {
  ValidatorOptions options;
  spvValidatorOptionsSetImageDescriptorLayout(&options, 64, 32);
  EXPECT_EQ(options.choices.image_descriptor.size, 64U);
  EXPECT_EQ(options.choices.image_descriptor.alignment, 32U);
  EXPECT_EQ(options.choices.buffer_descriptor.size, 0U);
}

}  // namespace
}  // namespace spvet::compat
