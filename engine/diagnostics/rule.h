// Rules, and the macros of the `*.rules.inc` files that declare them.
#pragma once

#include <cstdint>

namespace spvet {

// The number that ends a Vulkan valid-usage id.
enum class Vuid : uint16_t { none = 0 };

enum class Level : uint8_t { off, warning, error };

enum class Group : uint8_t {
  essential,  // core rules without which a module cannot be read; always errors
  core,       // what spirv-val checks
  strict,     // what the specifications require and spirv-val does not check
  webgpu,     // the old WebGPU rules on dead code
};

// The broad kind of fault, which the SPIRV-Tools shim returns as its result code.
enum class Fault : uint8_t { data, id, binary, cfg, layout, capability, extension, version, value };

struct Rule {
  const char* code;
  Group group = Group::core;
  Fault fault = Fault::data;
  const char* spec;
  // {0} to {5} stand for the arguments of a report, and {op} for the instruction's name.
  const char* message;
  const char* help;
};

}  // namespace spvet

// Declares `rule::name`.
#define SPVET_RULE(name, rule_code, ...)                        \
  namespace spvet::rule {                                       \
  inline constexpr Rule name{.code = (rule_code), __VA_ARGS__}; \
  }

// Says that a rule is reported with a VUID, given without its "VUID-".
#define SPVET_VUID(rule_name, text)
