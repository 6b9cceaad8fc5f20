// Rules, and the macros of the `*.rules.inc` files that declare them.
#pragma once

#include <cstdint>

namespace spvet {

// The number that ends a Vulkan valid-usage id.
enum class Vuid : uint16_t { none = 0 };

enum class Level : uint8_t { off, warning, error };

enum class Group : uint8_t {
  essential,   // core rules without which a module cannot be read; always errors
  core,        // what spirv-val checks
  strict,      // what the specifications require and spirv-val does not check
  suspicious,  // likely bugs that the specifications do not clearly forbid
  pedantic,    // like strict, but stock compilers break them and a shader's author cannot mend that
  webgpu,      // the old WebGPU rules on dead code
};

// The broad kind of fault, which the SPIRV-Tools shim returns as its result code.
enum class Fault : uint8_t { data, id, binary, cfg, layout, capability, extension, version, value };

struct Rule {
  const char* code;
  // {0} to {5} stand for the arguments of a report, {op} for the instruction's name and {id} for
  // its result. {m0} to {m5} take an argument as the index of a member: of the struct that the
  // instruction declares, or else of the struct in the next argument. An "a" before an enumerant
  // becomes "an" where it must.
  const char* message;
  Group group;
  Fault fault;
};

// A rule as it is declared. The libraries leave out its source and help, for their size.
struct RuleEntry {
  const char* code;
  Group group = Group::core;
  Fault fault = Fault::data;
  const char* spec;
  const char* message;
  const char* help;

  constexpr Rule rule() const { return {code, message, group, fault}; }
};

}  // namespace spvet

// Declares `rule::name`.
#define SPVET_RULE(name, rule_code, ...)                                           \
  namespace spvet::rule {                                                          \
  inline constexpr Rule name = RuleEntry{.code = (rule_code), __VA_ARGS__}.rule(); \
  }

// Says that a rule is reported with a VUID, given without its "VUID-".
#define SPVET_VUID(rule_name, text)
