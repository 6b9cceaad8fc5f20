// The shim's setters, which come from the table of options.
#include <gtest/gtest.h>

#include "library/compat/validation/objects.h"

namespace spvet::compat {

extern "C" {
ValidatorOptions* spvValidatorOptionsCreate();
void spvValidatorOptionsDestroy(ValidatorOptions* self);
void spvValidatorOptionsSetBeforeHlslLegalization(ValidatorOptions* self, bool value);
void spvValidatorOptionsSetRelaxStoreStruct(ValidatorOptions* self, bool value);
void spvValidatorOptionsSetImageDescriptorLayout(ValidatorOptions* self, uint32_t size,
                                                 uint32_t alignment);
}

namespace {

class Setters : public testing::Test {
 protected:
  ~Setters() override { spvValidatorOptionsDestroy(options); }

  ValidatorOptions* options = spvValidatorOptionsCreate();
  const OwnOptions& choices = *reinterpret_cast<OwnOptions*>(options);
};

TEST_F(Setters, ASwitchTakesTheOneThatItImpliesAlong) {
  for (const bool value : {true, false}) {
    spvValidatorOptionsSetBeforeHlslLegalization(options, value);
    EXPECT_EQ(choices.before_hlsl_legalization, value);
    EXPECT_EQ(choices.relax_logical_pointer, value);
  }
  spvValidatorOptionsSetRelaxStoreStruct(options, true);
  EXPECT_TRUE(choices.relax_struct_store);
  EXPECT_FALSE(choices.relax_logical_pointer);
}

TEST_F(Setters, ALayoutIsASizeAndThenAnAlignment) {
  spvValidatorOptionsSetImageDescriptorLayout(options, 64, 32);
  EXPECT_EQ(choices.image_descriptor.size, 64U);
  EXPECT_EQ(choices.image_descriptor.alignment, 32U);
  EXPECT_EQ(choices.buffer_descriptor.size, 0U);
}

}  // namespace
}  // namespace spvet::compat
