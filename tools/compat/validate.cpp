#include <memory>
#include <new>

#include "engine/text/explainer.h"
#include "passes/registry.h"
#include "passes/validator.h"
#include "tools/compat/api.h"
#include "tools/compat/result.h"

namespace spvet::compat {
namespace {

// What a thread may keep between calls.
constexpr size_t kKeptBytes = size_t{16} << 20;

Message* make_message(const Module& module, const Diagnostic& error, bool friendly_names) {
  const text::Explainer explainer(module,
                                  friendly_names ? text::IdStyle::friendly : text::IdStyle::raw);
  std::string text;
  if (const char* vuid = vuid_text(error.vuid)) text.append("[").append(vuid).append("] ");
  text.append(explainer.message(error)).append(" [").append(error.rule->code).append("]");
  if (const std::string inst = explainer.instruction(error.inst); !inst.empty()) {
    text.append("\n  ").append(inst).append("\n");
  }
  const Position position{0, 0, raw(error.inst)};
  return spvDiagnosticCreate(&position, text.c_str());
}

Result validate(Validator& validator, const ValidatorOptions& chosen, const Target& target,
                const Binary& binary, Message** message) {
  Options options = chosen.options;
  options.target = target;
  const size_t word_count = binary.code == nullptr ? 0 : binary.word_count;
  const Outcome outcome =
      validator.validate(std::as_bytes(std::span(binary.code, word_count)), options);
  if (outcome == Outcome::valid) return Result::success;
  if (outcome == Outcome::out_of_memory) return Result::out_of_memory;
  const Diagnostic& error = leading_error(validator.diagnostics());
  if (message != nullptr) *message = make_message(validator.module(), error, chosen.friendly_names);
  return result_of(validator.module(), error);
}

}  // namespace

SPVET_EXPORT Result spvValidateWithOptions(const Context* context, const ValidatorOptions* options,
                                           const Binary* binary, Message** message) {
  if (message != nullptr) *message = nullptr;
  if (context == nullptr) return Result::invalid_table;
  if (options == nullptr || binary == nullptr) return Result::invalid_pointer;
  try {
    // Callers make a context per module, so the memory worth reusing belongs to the thread.
    thread_local const std::unique_ptr<Validator> validator = std::make_unique<Validator>();
    const Result result = validate(*validator, *options, context->target, *binary, message);
    validator->trim(kKeptBytes);
    return result;
  } catch (const std::bad_alloc&) {
    return Result::out_of_memory;
  }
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
