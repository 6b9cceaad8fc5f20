#include "library/layer/gate.h"

#include <algorithm>
#include <cstdio>
#include <cstring>

namespace spvet::layer {
namespace {

constexpr size_t kNewModulesPerRun = 16384;
constexpr size_t kKeptBytes = size_t{4} << 20;
constexpr size_t kReportsPerCheck = 10;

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

template <class Work>
auto Gate::with_validator(Work work) {
  api::ValidatorHandle validator = take_validator();
  auto result = work(*validator);
  spvet_validator_trim(validator.get(), kKeptBytes);
  const std::lock_guard lock(idle_mutex_);
  idle_.push_back(std::move(validator));
  return result;
}

Judgement Gate::judge(const void* code, size_t size, const VkSpecializationInfo* values,
                      bool asks_cache) {
  Judgement judgement = with_validator([&](spvet_validator& validator) {
    return judge_.judge(validator, code, size, values, asks_cache);
  });
  if (judgement.is_from_cache) ++cached_;
  return judgement;
}

bool Gate::takes_in(const Origin& origin, const void* code, size_t size) {
  ++modules_;
  // Drivers crash on it, so no setting lets it through.
  if (byte_order_of(code, size) != ByteOrder::swapped) return true;
  ++invalid_;
  report_refusal(origin, "byte-order",
                 "the module's bytes are swapped; Vulkan takes words in the host's byte order");
  return false;
}

std::shared_ptr<ShaderModule> Gate::admit_module(const Origin& origin, const uint32_t* code,
                                                 size_t size) {
  if (!takes_in(origin, code, size)) return nullptr;
  const Judgement judgement = judge(code, size, nullptr, cache_.has_value());
  if (!report(origin, judgement.findings)) {
    ++invalid_;
    if (settings_.refuses) return nullptr;
  }
  return std::make_shared<ShaderModule>(code, size, judgement);
}

template <class JudgeWith>
bool Gate::check_stage(const Origin& origin, const Use& use, Parts& parts, JudgeWith judge_with) {
  std::vector<Finding> findings;
  const bool has_values = use.values != nullptr && use.values->mapEntryCount != 0;
  const bool can_read = !has_values || with_validator([&](spvet_validator& validator) {
    return judge_.can_read(validator, *use.values, findings);
  });
  Judgement judgement = judge_with(has_values && can_read ? use.values : nullptr);
  findings.insert(findings.end(), judgement.findings.begin(), judgement.findings.end());
  // The defaults say nothing of a stage that meant to replace them.
  if (!can_read && judgement.analysis->follows_values) judgement.analysis.reset();
  if (judgement.analysis) judgement.analysis->select(use, findings);
  parts.stages.emplace_back(use.stage, std::move(judgement.analysis));
  return report(origin, findings);
}

bool Gate::admits_code(const Origin& origin, const void* code, size_t size, const Use& use,
                       Parts& parts) {
  if (!takes_in(origin, code, size)) {
    parts.stages.emplace_back(use.stage, nullptr);
    return false;
  }
  const bool is_valid = check_stage(origin, use, parts, [&](const VkSpecializationInfo* values) {
    // The cache holds no summaries.
    return judge(code, size, values, false);
  });
  if (!is_valid) ++invalid_;
  return is_valid || !settings_.refuses;
}

bool Gate::admits_use(const Origin& origin, ShaderModule& module, const Use& use, Parts& parts) {
  const bool is_valid = check_stage(origin, use, parts, [&](const VkSpecializationInfo* values) {
    return module.judge_use(values != nullptr, [&](std::span<const uint32_t> code) {
      return judge(code.data(), code.size_bytes(), values, false);
    });
  });
  return is_valid || !settings_.refuses;
}

bool Gate::admits_parts(const Origin& origin, Parts& parts) {
  std::vector<Finding> findings =
      with_validator([&](spvet_validator& validator) { return judge_.judge(validator, parts); });
  parts.reported.remove_from(findings);
  parts.reported.add(findings);
  ++pipeline_checks_;
  summarized_stages_ += static_cast<uint64_t>(std::ranges::count_if(
      parts.stages, [](const KeptStage& kept) { return kept.view().summary.exists(); }));
  pipeline_findings_ += findings.size();
  return report(origin, findings) || !settings_.refuses;
}

void Gate::report_refusal(const Origin& origin, const char* code, const char* reason) const {
  messengers_.report(true, code, describe(origin) + ": " + reason + " [" + code + "]");
}

// Errors come first, so that warnings cannot crowd out the reason for a refusal.
bool Gate::report(const Origin& origin, const std::vector<Finding>& findings) const {
  size_t reported = 0;
  for (const Level level : {Level::error, Level::warning}) {
    for (const Finding& found : findings) {
      if (found.level != level || reported == kReportsPerCheck) continue;
      std::string text = describe(origin) + found.text;
      ++reported;
      if (reported == kReportsPerCheck && findings.size() > reported) {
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
    if (settings_.prints_counts && pipeline_checks_ != 0) {
      log_line(std::to_string(pipeline_checks_) + " pipeline checks, " +
               std::to_string(summarized_stages_) + " stages, " +
               std::to_string(pipeline_findings_) + " findings");
    }
    if (cache_) cache_->save();
  } catch (const std::exception& error) {
    log_line(std::string("warning: ") + error.what());
  }
} catch (const std::bad_alloc&) {
  std::fputs("spvet: warning: out of memory\n", stderr);
}

}  // namespace spvet::layer
