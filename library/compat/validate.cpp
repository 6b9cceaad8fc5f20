#include <cstring>
#include <new>

#include "engine/base/compiler.h"
#include "engine/text/explainer.h"
#include "library/compat/api.h"
#include "library/compat/result.h"
#include "library/core/internal/engine.h"
#include "library/core/options.h"
#include "passes/framework/registry.h"

namespace spvet::compat {
namespace {

// What a thread may keep between calls.
constexpr size_t kKeptBytes = size_t{16} << 20;

Message* make_message(const Module& module, const Diagnostic& error, bool friendly_names) {
  const text::Explainer explainer(module,
                                  friendly_names ? text::IdStyle::friendly : text::IdStyle::raw);
  std::string text;
  if (const char* vuid = error.vuid.text) text.append("[").append(vuid).append("] ");
  text.append(explainer.message(error)).append(" [").append(error.rule->code).append("]");
  if (const std::string inst = explainer.instruction(error.inst); !inst.empty()) {
    text.append("\n  ").append(inst).append("\n");
  }
  const Position position{0, 0, raw(error.inst)};
  return spvDiagnosticCreate(&position, text.c_str());
}

// Callers make a context per module, so the memory worth reusing belongs to the thread.
class ThreadValidator {
 public:
  // Null if there is no memory.
  spvet_validator* with(const char* target, const Choices& choices) {
    if (target != target_ || std::memcmp(&choices, &choices_, sizeof choices) != 0) [[unlikely]] {
      configure(target, choices);
    }
    return validator_.get();
  }

 private:
  SPVET_NOINLINE void configure(const char* target, const Choices& choices) {
    if (validator_ == nullptr) {
      spvet_validator* made = nullptr;
      if (spvet_validator_create(nullptr, nullptr, &made) != SPVET_OK) return;
      validator_.reset(made);
    }
    const auto limits = api::public_limits(choices.limits);
    const spvet_options options{.struct_size = sizeof options,
                                .flags = choices.flags,
                                .buffer_descriptor = choices.buffer_descriptor,
                                .image_descriptor = choices.image_descriptor,
                                .sampler_descriptor = choices.sampler_descriptor,
                                .tensor_descriptor = choices.tensor_descriptor,
                                .target = target,
                                .limits = limits.data(),
                                .limit_count = limits.size()};
    // Without levels, and with a known target, it cannot fail.
    spvet_validator_set_options(validator_.get(), &options);
    target_ = target;
    choices_ = choices;
  }

  api::ValidatorHandle validator_;
  const char* target_ = nullptr;
  Choices choices_;
};

// The result code depends on all the errors, so even a caller that wants no text needs them.
SPVET_NOINLINE Result reject(const spvet_validator& validator, bool friendly_names,
                             Message** message) try {
  const Module& module = api::module_of(validator);
  const Diagnostic& error = leading_error(api::diagnostics_of(validator));
  if (message != nullptr) *message = make_message(module, error, friendly_names);
  return result_of(module, error);
} catch (const std::bad_alloc&) {
  return Result::out_of_memory;
}

}  // namespace

SPVET_EXPORT Result spvValidateWithOptions(const Context* context, const ValidatorOptions* options,
                                           const Binary* binary, Message** message) {
  if (message != nullptr) *message = nullptr;
  if (context == nullptr) return Result::invalid_table;
  if (options == nullptr || binary == nullptr) return Result::invalid_pointer;
  thread_local ThreadValidator of_this_thread;
  spvet_validator* validator = of_this_thread.with(context->target, options->choices);
  const spvet_result verdict =
      spvet_validate(validator, binary->code, binary->word_count * sizeof(uint32_t));
  Result result = verdict == SPVET_VALID ? Result::success : Result::out_of_memory;
  if (verdict == SPVET_INVALID) result = reject(*validator, options->friendly_names, message);
  spvet_validator_trim(validator, kKeptBytes);
  return result;
}

SPVET_EXPORT Result spvValidate(const Context* context, const Binary* binary, Message** message) {
  static constexpr ValidatorOptions kDefaults;
  return spvValidateWithOptions(context, &kDefaults, binary, message);
}

SPVET_EXPORT Result spvValidateBinary(const Context* context, const uint32_t* words,
                                      size_t word_count, Message** message) {
  const Binary binary{words, word_count};
  return spvValidate(context, &binary, message);
}

}  // namespace spvet::compat
