#include "library/layer/gate.h"

#include <cstdio>
#include <cstring>

namespace spvet::layer {
namespace {

constexpr size_t kNewModulesPerRun = 16384;
constexpr size_t kKeptBytes = size_t{4} << 20;
constexpr size_t kReportsPerModule = 10;

std::string describe(const Origin& origin) {
  std::string text = origin.call;
  if (origin.item != nullptr)
    text.append(", ").append(origin.item).append(" ") += std::to_string(origin.index);
  if (origin.stage_name != nullptr) text.append(", entry point ").append(origin.stage_name);
  // Applications take the name from the module.
  return printable(text);
}

}  // namespace

ByteOrder byte_order_of(const void* code, size_t size) {
  uint32_t magic = 0;
  if (code != nullptr && size >= sizeof magic) std::memcpy(&magic, code, sizeof magic);
  if (magic == 0x07230203) return ByteOrder::host;
  return magic == 0x03022307 ? ByteOrder::swapped : ByteOrder::unknown;
}

Gate::Gate(const spvet_options& options, const Messengers& messengers)
    : settings_(read_settings()), options_(options), messengers_(messengers) {
  choose_levels();
  open_cache();
}

void Gate::choose_levels() {
  for (const RuleLevel& chosen : settings_.levels) {
    const spvet_rule_level level{chosen.name.c_str(), chosen.level};
    Options trial;
    trial.levels = &level;
    trial.level_count = 1;
    if (const spvet_status status = Validator(trial).status(); status != SPVET_OK) {
      log_line("warning: ignoring the level of '" + chosen.name +
               "': " + spvet_status_text(status));
    } else {
      levels_.push_back(level);
    }
  }
  options_.levels = levels_.data();
  options_.level_count = levels_.size();
}

void Gate::open_cache() {
  if (settings_.cache_path.empty()) return;
  try {
    cache_.emplace(settings_.cache_path, kNewModulesPerRun);
  } catch (const std::runtime_error& error) {
    log_line(std::string("warning: ") + error.what());
  }
}

Validator Gate::take_validator() {
  if (const std::lock_guard lock(idle_mutex_); !idle_.empty()) {
    Validator validator = std::move(idle_.back());
    idle_.pop_back();
    return validator;
  }
  Validator validator(options_);
  if (cache_) validator.set_cache(cache_->get());
  return validator;
}

bool Gate::admits(const Origin& origin, const void* code, size_t size) {
  ++modules_;
  // Drivers crash on it, so no setting lets it through.
  if (byte_order_of(code, size) == ByteOrder::swapped) {
    ++invalid_;
    report_refusal(origin, "byte-order",
                   "the module's bytes are swapped; Vulkan takes words in the host's byte order");
    return false;
  }
  Validator validator = take_validator();
  const spvet_result result = validator.validate(code, size);
  if (result == SPVET_OUT_OF_MEMORY) throw std::bad_alloc();
  if (validator.hit_cache()) ++cached_;
  if (result != SPVET_VALID) ++invalid_;
  if (validator.diagnostic_count() != 0) report(origin, validator);
  validator.trim(kKeptBytes);
  const std::lock_guard lock(idle_mutex_);
  idle_.push_back(std::move(validator));
  return result == SPVET_VALID || !settings_.refuses;
}

void Gate::report_refusal(const Origin& origin, const char* code, const char* reason) const {
  messengers_.report(true, code, describe(origin) + ": " + reason + " [" + code + "]");
}

// Errors come first, so that warnings cannot crowd out the reason for a refusal.
void Gate::report(const Origin& origin, const Validator& validator) const {
  const size_t count = validator.diagnostic_count();
  size_t reported = 0;
  for (const uint32_t level : {SPVET_LEVEL_ERROR, SPVET_LEVEL_WARNING}) {
    for (size_t index = 0; index < count && reported < kReportsPerModule; ++index) {
      const Diagnostic found = validator.diagnostic(index);
      if (found.level != level) continue;
      std::string text = describe(origin);
      if (found.instruction != 0) text += ", instruction " + std::to_string(found.instruction);
      text.append(": ").append(validator.message(index)).append(" [").append(found.rule) += "]";
      if (found.vuid != nullptr) text.append(" [").append(found.vuid) += "]";
      ++reported;
      if (reported == kReportsPerModule && count > reported) {
        text.append(" (and ").append(std::to_string(count - reported)) += " more)";
      }
      messengers_.report(level == SPVET_LEVEL_ERROR,
                         found.vuid != nullptr ? found.vuid : found.rule, text);
    }
  }
}

void Gate::finish() noexcept try {
  try {
    if (settings_.prints_counts) {
      log_line(std::to_string(modules_) + " modules, " + std::to_string(cached_) +
               " from the cache, " + std::to_string(invalid_) + " invalid");
    }
    if (cache_) cache_->save();
  } catch (const std::exception& error) {
    log_line(std::string("warning: ") + error.what());
  }
} catch (const std::bad_alloc&) {
  std::fputs("spvet: warning: out of memory\n", stderr);
}

}  // namespace spvet::layer
