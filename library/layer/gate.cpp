#include "library/layer/gate.h"

#include <algorithm>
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

Gate::Gate(api::DeviceHandle device, const Messengers& messengers)
    : settings_(read_settings()),
      judge_(std::move(device), settings_.levels),
      messengers_(messengers) {
  open_cache();
}

void Gate::open_cache() {
  if (settings_.cache_path.empty()) return;
  try {
    cache_.emplace(settings_.cache_path, kNewModulesPerRun);
  } catch (const std::runtime_error& error) {
    log_line(std::string("warning: ") + error.what());
  }
}

api::ValidatorHandle Gate::take_validator() {
  if (const std::lock_guard lock(idle_mutex_); !idle_.empty()) {
    api::ValidatorHandle validator = std::move(idle_.back());
    idle_.pop_back();
    return validator;
  }
  api::ValidatorHandle validator = judge_.make_validator();
  if (cache_) spvet_validator_set_cache(validator.get(), cache_->get());
  return validator;
}

bool Gate::admits_code(const Origin& origin, const void* code, size_t size, const Use& use) {
  PendingFindings none;
  return admits(origin, code, size, &use, none);
}

bool Gate::admits_module(const Origin& origin, const void* code, size_t size,
                         PendingFindings& pending) {
  return admits(origin, code, size, nullptr, pending);
}

bool Gate::admits(const Origin& origin, const void* code, size_t size, const Use* use,
                  PendingFindings& pending) {
  ++modules_;
  // Drivers crash on it, so no setting lets it through.
  if (byte_order_of(code, size) == ByteOrder::swapped) {
    ++invalid_;
    report_refusal(origin, "byte-order",
                   "the module's bytes are swapped; Vulkan takes words in the host's byte order");
    return false;
  }
  api::ValidatorHandle validator = take_validator();
  Judgement judgement = judge_.judge(*validator, code, size, use);
  pending = std::move(judgement.pending);
  if (judgement.is_from_cache) ++cached_;
  const bool is_valid = report(origin, judgement.findings);
  if (!is_valid) ++invalid_;
  spvet_validator_trim(validator.get(), kKeptBytes);
  const std::lock_guard lock(idle_mutex_);
  idle_.push_back(std::move(validator));
  return is_valid || !settings_.refuses;
}

bool Gate::admits_use(const Origin& origin, VkShaderModule module, const Use& use) const {
  std::vector<Finding> findings;
  if (const std::shared_lock lock(pending_mutex_); pending_.contains(module)) {
    const PendingFindings& pending = pending_.at(module);
    pending.select(use, pending.keeps_defaults(use), findings);
  }
  return report(origin, findings) || !settings_.refuses;
}

void Gate::remember(VkShaderModule module, PendingFindings pending) {
  if (pending.items.empty()) return;
  const std::lock_guard lock(pending_mutex_);
  pending_[module] = std::move(pending);
}

void Gate::forget(VkShaderModule module) {
  const std::lock_guard lock(pending_mutex_);
  pending_.erase(module);
}

void Gate::report_refusal(const Origin& origin, const char* code, const char* reason) const {
  messengers_.report(true, code, describe(origin) + ": " + reason + " [" + code + "]");
}

// Errors come first, so that warnings cannot crowd out the reason for a refusal.
bool Gate::report(const Origin& origin, const std::vector<Finding>& findings) const {
  size_t reported = 0;
  for (const Level level : {Level::error, Level::warning}) {
    for (const Finding& found : findings) {
      if (found.level != level || reported == kReportsPerModule) continue;
      std::string text = describe(origin);
      if (found.instruction != 0) text += ", instruction " + std::to_string(found.instruction);
      text.append(": ").append(found.text);
      ++reported;
      if (reported == kReportsPerModule && findings.size() > reported) {
        text.append(" (and ").append(std::to_string(findings.size() - reported)) += " more)";
      }
      messengers_.report(level == Level::error, found.id, text);
    }
  }
  return std::ranges::find(findings, Level::error, &Finding::level) == findings.end();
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
