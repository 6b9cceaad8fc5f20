#include <new>

#include "engine/base/compiler.h"
#include "engine/text/explainer.h"
#include "library/compat/api.h"
#include "library/compat/result.h"
#include "library/core/internal/engine.h"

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
// Throws std::bad_alloc.
spvet_validator* validator_of_this_thread(const Target& target, Options options) {
  thread_local api::ValidatorHandle validator;
  options.target = target;
  if (validator == nullptr) [[unlikely]]
    validator = api::create_validator(options);
  api::set_options(*validator, options);
  return validator.get();
}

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
                                           const Binary* binary, Message** message) try {
  if (message != nullptr) *message = nullptr;
  if (context == nullptr) return Result::invalid_table;
  if (options == nullptr || binary == nullptr) return Result::invalid_pointer;
  spvet_validator* validator = validator_of_this_thread(*context->target, options->choices);
  const spvet_result verdict =
      spvet_validate(validator, binary->code, binary->word_count * sizeof(uint32_t));
  Result result = verdict == SPVET_VALID ? Result::success : Result::out_of_memory;
  if (verdict == SPVET_INVALID) result = reject(*validator, options->friendly_names, message);
  spvet_validator_trim(validator, kKeptBytes);
  return result;
} catch (const std::bad_alloc&) {
  return Result::out_of_memory;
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
