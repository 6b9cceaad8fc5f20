// A module written with named ids, to which a test applies steps.
#pragma once

#include <gtest/gtest.h>

#include <memory>
#include <set>
#include <string>
#include <vector>

#include "tools/transform/steps.h"

namespace spvet::test {

// What goes into a compute shader with corpus/include/types.inc.
struct Parts {
  std::string code;  // after the label %entry
  std::string globals;
  std::string annotations;
  std::string features;
  std::string functions;  // after %main
  std::string whole;      // a module to take instead
};

// %entry branches to %left and %right, which meet in %merge. It defines the integers %a and %b.
inline const std::string kDiamond = R"(
    %a = OpIMul %int %int_1 %int_1
    %b = OpIMul %int %a %a
    OpSelectionMerge %merge None
    OpBranchConditional %true %left %right
    %left = OpLabel
    %in_left = OpIMul %int %a %b
    OpBranch %merge
    %right = OpLabel
    OpBranch %merge
    %merge = OpLabel
    %joined = OpPhi %int %in_left %left %a %right
    %last = OpIMul %int %joined %a)";

// Counts %i up to %next.
inline const std::string kLoop = R"(
    OpBranch %header
    %header = OpLabel
    %i = OpPhi %int %int_0 %entry %next %latch
    %more = OpSLessThan %bool %i %int_1
    OpLoopMerge %exit %latch None
    OpBranch %body
    %body = OpLabel
    OpBranchConditional %more %work %exit
    %work = OpLabel
    OpBranch %latch
    %latch = OpLabel
    %next = OpIAdd %int %i %int_1
    OpBranch %header
    %exit = OpLabel)";

// Loads %image and %sampler, and samples %combined into %texel.
inline const Parts kSampling = {.code = R"(
    %image = OpLoad %image_type %image_variable
    %sampler = OpLoad %sampler_type %sampler_variable
    %combined = OpSampledImage %combined_type %image %sampler
    %texel = OpImageSampleExplicitLod %v4float %combined %v2float_0 Lod|ConstOffset %float_1 %v2int_0
    OpBranch %second
    %second = OpLabel)",
                                .globals = R"(
    %image_type = OpTypeImage %float 2D 0 0 0 1 Unknown
    %sampler_type = OpTypeSampler
    %combined_type = OpTypeSampledImage %image_type
    %to_image = OpTypePointer UniformConstant %image_type
    %to_sampler = OpTypePointer UniformConstant %sampler_type
    %image_variable = OpVariable %to_image UniformConstant
    %sampler_variable = OpVariable %to_sampler UniformConstant)"};

// The codes of a module's errors and strict warnings.
using Findings = std::multiset<std::string>;
Findings findings(std::span<const uint32_t> words, Options options);

class Subject {
 public:
  // Throws if the module has an error.
  explicit Subject(const Parts& parts, const Options& options = {});

  // A name that the text lacks gets a fresh id.
  Id operator[](const std::string& name);
  // The definition of a name, and the instruction with an opcode that follows it.
  transform::Position at(const std::string& name);
  transform::Position at(const std::string& name, Op opcode, uint32_t skip = 0);

  // Also checks that the variant has no finding that the original lacked.
  testing::AssertionResult takes(const transform::Step& step);
  testing::AssertionResult refuses(const transform::Step& step);

  const transform::Facts& facts() const { return variant_->facts; }
  bool are_synonyms(const std::string& first, const std::string& second);
  // The variant, with names and single blanks.
  std::string text() const;

 private:
  std::vector<std::string> names_{""};  // by id
  Options options_;
  std::vector<uint32_t> words_;
  std::unique_ptr<transform::Source> source_;
  std::unique_ptr<transform::Variant> variant_;
};

}  // namespace spvet::test
