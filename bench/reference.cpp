#include "bench/reference.h"

#include <dlfcn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <memory>
#include <stdexcept>
#include <system_error>

namespace spvet::bench {
namespace {

// Values of spv_validator_limit.
enum Limit : int { kStructMembers = 0, kStructDepth = 1, kNestingDepth = 6 };

struct Binary {
  const uint32_t* code;
  size_t word_count;
};

template <class Function>
Function* symbol(void* library, const char* name) {
  void* found = dlsym(library, name);
  if (found == nullptr) throw std::runtime_error(dlerror());
  return reinterpret_cast<Function*>(found);
}

std::shared_ptr<void> make_context(void* library, const Target& target) {
  int environment = 0;
  if (!symbol<bool(const char*, int*)>(library, "spvParseTargetEnv")(target.name, &environment)) {
    throw std::runtime_error(std::string("this SPIRV-Tools does not know ") + target.name);
  }
  return {symbol<void*(int)>(library, "spvContextCreate")(environment),
          symbol<void(void*)>(library, "spvContextDestroy")};
}

std::shared_ptr<void> make_options(void* library, const Options& options) {
  void* made = symbol<void*()>(library, "spvValidatorOptionsCreate")();
  using Switch = void(void*, bool);
  symbol<Switch>(library, "spvValidatorOptionsSetFriendlyNames")(made, false);
  symbol<Switch>(library, "spvValidatorOptionsSetScalarBlockLayout")(made,
                                                                     options.scalar_block_layout);
  symbol<Switch>(library, "spvValidatorOptionsSetRelaxStoreStruct")(made,
                                                                    options.relax_struct_store);
  symbol<Switch>(library, "spvValidatorOptionsSetBeforeHlslLegalization")(
      made, options.before_hlsl_legalization);
  auto* set_limit =
      symbol<void(void*, int, uint32_t)>(library, "spvValidatorOptionsSetUniversalLimit");
  set_limit(made, kStructMembers, options.limits.struct_members);
  set_limit(made, kStructDepth, options.limits.struct_depth);
  set_limit(made, kNestingDepth, options.limits.control_flow_nesting_depth);
  return {made, symbol<void(void*)>(library, "spvValidatorOptionsDestroy")};
}

[[noreturn]] void send_verdicts(std::span<const std::function<bool()>> calls, unsigned seconds_each,
                                int pipe) {
  for (const auto& accepts : calls) {
    alarm(seconds_each);
    const auto verdict = accepts() ? Reference::Verdict::valid : Reference::Verdict::invalid;
    if (write(pipe, &verdict, 1) != 1) break;
  }
  _exit(0);
}

}  // namespace

Reference::Reference(const std::string& library)
    : library_(dlopen(library.c_str(), RTLD_NOW | RTLD_LOCAL)) {
  if (library_ == nullptr) throw std::runtime_error(dlerror());
}

std::string Reference::version() const {
  return symbol<const char*()>(library_, "spvSoftwareVersionString")();
}

std::function<bool()> Reference::prepare(const Workload& workload) const {
  return [context = make_context(library_, workload.options.target),
          options = make_options(library_, workload.options),
          binary = Binary{workload.words.data(), workload.words.size()},
          validate =
              symbol<int(void*, void*, const Binary*, void*)>(library_, "spvValidateWithOptions")] {
    return validate(context.get(), options.get(), &binary, nullptr) == 0;
  };
}

std::vector<Reference::Verdict> Reference::screen(std::span<const Workload> workloads,
                                                  unsigned seconds_each) const {
  std::vector<std::function<bool()>> calls;
  for (const Workload& workload : workloads) calls.push_back(prepare(workload));
  std::vector<Verdict> verdicts;
  while (verdicts.size() < calls.size()) {
    int ends[2];
    const pid_t child = pipe(ends) == 0 ? fork() : -1;
    if (child < 0) throw std::system_error(errno, std::generic_category(), "cannot fork");
    if (child == 0) send_verdicts(std::span(calls).subspan(verdicts.size()), seconds_each, ends[1]);
    close(ends[1]);
    for (Verdict verdict{}; read(ends[0], &verdict, 1) == 1;) verdicts.push_back(verdict);
    close(ends[0]);
    waitpid(child, nullptr, 0);
    if (verdicts.size() < calls.size()) verdicts.push_back(Verdict::unfinished);
  }
  return verdicts;
}

}  // namespace spvet::bench
