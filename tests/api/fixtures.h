// What the tests of the C interface share.
#pragma once

#include <gtest/gtest.h>

#include <cstdint>
#include <string>
#include <vector>

#include "library/core/internal/cache_file.h"
#include "library/core/internal/engine.h"
#include "tests/support/corpus.h"

namespace spvet::test {

using Words = std::vector<uint32_t>;
using api::CacheHandle;
using api::DeviceHandle;
using api::ValidatorHandle;

inline Words library_of(const std::string& declarations, const std::string& annotations = "") {
  return assembled("OpCapability Shader OpCapability Linkage OpMemoryModel Logical GLSL450 " +
                   annotations +
                   " %void = OpTypeVoid %int = OpTypeInt 32 1 %one = OpConstant %int 1 "
                   "%fn = OpTypeFunction %void " +
                   declarations);
}

inline Words function_of(const std::string& body) {
  return library_of("%f = OpFunction %void None %fn %entry = OpLabel " + body +
                    " OpReturn OpFunctionEnd");
}

inline Words valid_module() { return function_of("%sum = OpIAdd %int %one %one"); }
// Instruction 10 has the wrong result type.
inline Words invalid_module() { return function_of("%sum = OpFAdd %int %one %one"); }
// Breaks only the strict rule duplicate-case.
inline Words doubtful_module() {
  return function_of("OpSelectionMerge %end None OpSwitch %one %end 1 %end 1 %end %end = OpLabel");
}

// The generator's word makes a module distinct and changes no verdict.
inline Words numbered(Words words, uint32_t number) {
  words[2] = number;
  return words;
}

inline ValidatorHandle make_validator(spvet_options options = {}, spvet_host host = {}) {
  options.struct_size = sizeof options;
  host.struct_size = sizeof host;
  spvet_validator* made = nullptr;
  EXPECT_EQ(spvet_validator_create(&options, &host, &made), SPVET_OK);
  return ValidatorHandle(made);
}

inline ValidatorHandle make_validator(spvet_cache* cache, const spvet_options& options = {}) {
  ValidatorHandle validator = make_validator(options);
  spvet_validator_set_cache(validator.get(), cache);
  return validator;
}

inline DeviceHandle make_device(spvet_device_info info) {
  info.struct_size = sizeof info;
  return api::create_device(info);
}

inline CacheHandle make_cache(size_t size = 1 << 16) {
  spvet_cache* made = nullptr;
  EXPECT_EQ(spvet_cache_create(size, nullptr, &made), SPVET_OK);
  return CacheHandle(made);
}

inline spvet_result validate(const ValidatorHandle& validator, const Words& words) {
  return spvet_validate(validator.get(), words.data(), words.size() * sizeof(uint32_t));
}

inline spvet_result validate(const ValidatorHandle& validator, const Words& words,
                             const spvet_specialization& values) {
  return spvet_validate_specialized(validator.get(), words.data(), words.size() * sizeof(uint32_t),
                                    &values);
}

inline spvet_result validate(const ValidatorHandle& validator, const Case& one) {
  return spvet_validate(validator.get(), one.bytes().data(), one.bytes().size());
}

// Validates a valid module.
inline bool hits(const ValidatorHandle& validator, const Words& words) {
  EXPECT_EQ(validate(validator, words), SPVET_VALID);
  return spvet_validator_hit_cache(validator.get()) != 0;
}

inline spvet_cache_stats stats_of(const spvet_cache* cache) {
  spvet_cache_stats stats{.struct_size = sizeof stats};
  EXPECT_EQ(spvet_cache_get_stats(cache, &stats), SPVET_OK);
  return stats;
}

inline spvet_result verdict_of(const Case& one) {
  for (const std::string& line : one.expected) {
    if (line.find(": error: ") != std::string::npos) return SPVET_INVALID;
  }
  return SPVET_VALID;
}

}  // namespace spvet::test
