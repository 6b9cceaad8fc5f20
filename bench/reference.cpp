#include "bench/reference.h"

#include <dlfcn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <stdexcept>

namespace spvet::bench {
namespace {

// Values of spv_validator_limit.
enum Limit : int { kStructMembers = 0, kStructDepth = 1, kNestingDepth = 6 };

template <class Function>
Function* symbol(void* library, const char* name) {
  void* found = dlsym(library, name);
  if (found == nullptr) throw std::runtime_error(dlerror());
  return reinterpret_cast<Function*>(found);
}

}  // namespace

Reference::Reference(const std::string& library, const Options& options) {
  void* loaded = dlopen(library.c_str(), RTLD_NOW | RTLD_LOCAL);
  if (loaded == nullptr) throw std::runtime_error(dlerror());
  int environment = 0;
  symbol<bool(const char*, int*)>(loaded, "spvParseTargetEnv")(options.target.name, &environment);
  context_ = symbol<void*(int)>(loaded, "spvContextCreate")(environment);
  options_ = symbol<void*()>(loaded, "spvValidatorOptionsCreate")();
  validate_ = symbol<int(void*, void*, const Binary*, void*)>(loaded, "spvValidateWithOptions");

  using Switch = void(void*, bool);
  symbol<Switch>(loaded, "spvValidatorOptionsSetFriendlyNames")(options_, false);
  symbol<Switch>(loaded, "spvValidatorOptionsSetScalarBlockLayout")(options_,
                                                                    options.scalar_block_layout);
  auto* set_limit =
      symbol<void(void*, int, uint32_t)>(loaded, "spvValidatorOptionsSetUniversalLimit");
  set_limit(options_, kStructMembers, options.limits.struct_members);
  set_limit(options_, kStructDepth, options.limits.struct_depth);
  set_limit(options_, kNestingDepth, options.limits.control_flow_nesting_depth);
}

bool Reference::accepts(std::span<const uint32_t> words) const {
  const Binary binary{words.data(), words.size()};
  return validate_(context_, options_, &binary, nullptr) == 0;
}

bool Reference::finishes(std::span<const uint32_t> words, unsigned seconds) const {
  const pid_t child = fork();
  if (child == 0) {
    alarm(seconds);
    accepts(words);
    _exit(0);
  }
  int status = 0;
  return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

}  // namespace spvet::bench
