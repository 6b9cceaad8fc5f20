// Rules, and the macros of the `*.rules.inc` files that declare them.
#pragma once

#include <cstdint>
#include <string_view>

namespace spvet {

// A Vulkan valid-usage id. Two with different names may end in the same number.
struct Vuid {
  static const Vuid none;

  const char* text = nullptr;  // in full, from "VUID-"

  bool operator==(const Vuid&) const = default;

  // The five digits at its end; empty for none.
  std::string_view number() const {
    const std::string_view all = text == nullptr ? "" : text;
    return {all.begin() + (all.rfind('-') + 1), all.end()};
  }
};

inline constexpr Vuid Vuid::none{};

enum class Level : uint8_t { off, warning, error };

enum class Group : uint8_t {
  essential,   // core rules without which a module cannot be read; always errors
  core,        // what spirv-val checks
  strict,      // what the specifications require and spirv-val does not check
  suspicious,  // likely bugs that the specifications do not clearly forbid
  pedantic,    // like strict, but stock compilers break them and a shader's author cannot mend that
  webgpu,      // the old WebGPU rules on dead code
  device,      // what Khronos' validation layer checks of a shader and a device
  pipeline,    // what it checks between stages, and against the pipeline's state
};

// The broad kind of fault, which the SPIRV-Tools shim returns as its result code.
enum class Fault : uint8_t { data, id, binary, cfg, layout, capability, extension, version, value };

struct Rule {
  const char* code;
  Group group = Group::core;
  Fault fault = Fault::data;
  const char* spec;
  // {0} to {5} stand for the arguments of a report, {op} for the instruction's name and {id} for
  // its result. {m0} to {m5} take an argument as the index of a member: of the struct that the
  // instruction declares, or else of the struct in the next argument. An "a" before an enumerant
  // becomes "an" where it must.
  const char* message;
  const char* help;
};

}  // namespace spvet

// Declares `rule::name`.
#define SPVET_RULE(name, rule_code, ...)                        \
  namespace spvet::rule {                                       \
  inline constexpr Rule name{.code = (rule_code), __VA_ARGS__}; \
  }

// Declares `vuid::Scope_Subject_01234` for VUID-Scope-Subject-01234, and lists the rules that
// report it.
#define SPVET_VUID(scope, subject, number, ...)                                            \
  namespace spvet::vuid {                                                                  \
  inline constexpr char scope##_##subject##_##number##_text[] =                            \
      "VUID-" #scope "-" #subject "-" #number;                                             \
  inline constexpr Vuid scope##_##subject##_##number{scope##_##subject##_##number##_text}; \
  }
