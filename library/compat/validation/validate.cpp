#include <cstring>
#include <new>
#include <utility>
#include <vector>

#include "engine/base/compiler.h"
#include "engine/text/explainer.h"
#include "library/compat/validation/environments.h"
#include "library/compat/validation/failure.h"
#include "library/compat/validation/objects.h"
#include "library/core/internal/faults.h"
#include "library/core/internal/plain_validator.h"

namespace spvet::compat {
namespace {

// What a thread may keep between calls.
constexpr size_t kKeptBytes = size_t{16} << 20;

// In the order of Fault.
constexpr Result kResults[] = {
    Result::invalid_data,      Result::invalid_id,     Result::invalid_binary,
    Result::invalid_cfg,       Result::invalid_layout, Result::invalid_capability,
    Result::missing_extension, Result::wrong_version,  Result::invalid_value};

// Callers make a context and options per module, so what is worth reusing belongs to the thread.
struct ThreadState {
  api::PlainValidator validator;
  bool friendly_names = true;

  // What the validator's options were made from.
  Environment environment{};
  bool has_defaults = true;
  std::vector<char> given = std::vector<char>(options_size());

  bool suits(const Context* context, const ValidatorOptions* options) const {
    if (environment != environment_of(context)) return false;
    if (options == nullptr) return has_defaults;
    return !has_defaults && std::memcmp(options, given.data(), given.size()) == 0;
  }
};

// Apart from its owner, since a variable with a destructor costs a test at each use.
thread_local ThreadState* state_of_thread = nullptr;

struct StateOwner {
  ~StateOwner() { delete std::exchange(state_of_thread, nullptr); }
};

// Null for an unknown environment. Throws std::bad_alloc.
SPVET_NOINLINE ThreadState* prepare_state(const Context* context, const ValidatorOptions* options) {
  const Target* target = target_of(environment_of(context));
  if (target == nullptr) return nullptr;
  thread_local const StateOwner kOwner;
  if (state_of_thread == nullptr) state_of_thread = new ThreadState;
  ThreadState& state = *state_of_thread;
  const OwnOptions read = read_options(options);
  state.validator.options = engine_options(read, *target);
  state.friendly_names = read.friendly_names;
  state.environment = environment_of(context);
  state.has_defaults = options == nullptr;
  if (options != nullptr) std::memcpy(state.given.data(), options, state.given.size());
  return &state;
}

std::string explain(const Module& module, const Diagnostic& error, bool friendly_names) {
  const text::Explainer explainer(module,
                                  friendly_names ? text::IdStyle::friendly : text::IdStyle::raw);
  std::string text;
  if (const char* vuid = error.vuid.text) text.append("[").append(vuid).append("] ");
  text.append(explainer.message(error)).append(" [").append(error.rule->code).append("]");
  if (const std::string inst = explainer.instruction(error.inst); !inst.empty()) {
    text.append("\n  ").append(inst).append("\n");
  }
  return text;
}

// The result code depends on all the errors, so even a caller that wants no text needs them.
SPVET_NOINLINE Result reject(ThreadState& state, Outcome outcome, const Context* context,
                             Message** message) {
  if (outcome != Outcome::invalid) {
    state.validator.trim(0);
    return deliver({Result::out_of_memory, {}, "out of memory"}, context, message);
  }
  const Module& module = state.validator.module();
  const Diagnostic& error = api::leading_error(state.validator.diagnostics());
  Failure failure{kResults[raw(api::fault_of(module, error))], {0, 0, raw(error.inst)}, {}};
  if (has_listener(context, message)) failure.text = explain(module, error, state.friendly_names);
  // A consumer may validate in its turn.
  state.validator.trim(kKeptBytes);
  return deliver(failure, context, message);
}

// Null options stand for the defaults.
Result validate(const Context* context, const ValidatorOptions* options, const Binary* binary,
                Message** message) try {
  if (message != nullptr) *message = nullptr;
  if (context == nullptr) return Result::invalid_table;
  if (binary == nullptr) return Result::invalid_pointer;
  ThreadState* state = state_of_thread;
  if (state == nullptr || !state->suits(context, options)) [[unlikely]] {
    state = prepare_state(context, options);
    if (state == nullptr) {
      return deliver({Result::invalid_table, {}, "spvet does not know the target environment"},
                     context, message);
    }
  }
  const Outcome outcome =
      state->validator.validate({binary->code, binary->code == nullptr ? 0 : binary->word_count});
  if (outcome != Outcome::valid) [[unlikely]]
    return reject(*state, outcome, context, message);
  state->validator.trim(kKeptBytes);
  return Result::success;
} catch (const std::bad_alloc&) {
  return Result::out_of_memory;
}

}  // namespace

SPVET_EXPORT Result spvValidateWithOptions(const Context* context, const ValidatorOptions* options,
                                           const Binary* binary, Message** message) {
  return validate(context, options, options != nullptr ? binary : nullptr, message);
}

SPVET_EXPORT Result spvValidate(const Context* context, const Binary* binary, Message** message) {
  return validate(context, nullptr, binary, message);
}

SPVET_EXPORT Result spvValidateBinary(const Context* context, const uint32_t* words,
                                      size_t word_count, Message** message) {
  const Binary binary{words, word_count};
  return validate(context, nullptr, &binary, message);
}

}  // namespace spvet::compat
