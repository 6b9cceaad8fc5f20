#include "tools/cli/device_findings.h"

#include <algorithm>
#include <set>

#include "engine/device/needs.h"
#include "tools/cli/device_text.h"

namespace spvet::cli {
namespace {

// A few words for the summary: the feature, the limit or the version, else the rule.
std::string reason_for(const Diagnostic& diagnostic) {
  if (diagnostic.device == Diagnostic::kEveryDevice) return diagnostic.rule->code;
  if (diagnostic.rule->fault == Fault::version)
    return "SPIR-V 1." + std::to_string(diagnostic.args[0].number);
  for (const Arg& arg : diagnostic.args) {
    if (arg.kind != Arg::Kind::remedies || arg.remedies().count == 0) continue;
    // A version or an extension says less than a feature does.
    const std::span<const device::Enabler> all = arg.remedies().all();
    const auto feature = std::ranges::find_if(all, [](const device::Enabler& one) {
      return !is_one_of(row_of(one.key).kind, device::Kind::version, device::Kind::extension);
    });
    const device::Enabler& remedy = feature != all.end() ? *feature : all.back();
    const device::KeyRow& row = row_of(remedy.key);
    return std::string(remedy.bits != 0 ? enumerant_name(row.kind, remedy.bits) : row.name.view());
  }
  const Arg& limit = diagnostic.args[Diagnostic::kMaxArgs - 1];
  const bool has_limit = limit.kind == Arg::Kind::text &&
                         limit.text() != device::row_of(device::Key::none).name.view();
  return has_limit ? limit.text() : diagnostic.rule->code;
}

void pack_arguments(const Diagnostic& diagnostic, uint64_t* cell) {
  for (const Arg& arg : diagnostic.args) {
    *cell++ = uint64_t{arg.detail} << 8 | raw(arg.kind);
    *cell++ = arg.number;
  }
}

void widen(std::optional<std::vector<uint32_t>>& entry_points, const api::FindingScope& scope,
           bool is_first) {
  if (is_first) entry_points.emplace();
  // What cannot be tied to an entry point counts for each, so that none passes in silence.
  if (scope.entry_points.empty()) entry_points.reset();
  if (entry_points) std::ranges::copy(scope.entry_points, std::back_inserter(*entry_points));
}

}  // namespace

void DeviceFindings::add(std::span<const Diagnostic> diagnostics, const DeviceClass& group,
                         const Module& module, const Options& options,
                         const api::FindingScopes* scopes) {
  std::optional<Describer> describer;
  const auto words = [&]() -> Describer& {
    return describer ? *describer : describer.emplace(module, options, origin_);
  };
  size_t errors = 0;
  for (const Diagnostic& diagnostic : diagnostics) {
    const bool is_of_one = diagnostic.device != Diagnostic::kEveryDevice;
    Key key{diagnostic.inst, diagnostic.rule, diagnostic.vuid.text, {}, {}};
    DeviceMessage message;
    if (is_of_one) {
      message = split_message(words().message(diagnostic), group.devices[diagnostic.device]->name);
      std::get<std::string>(key) = message.need;
    } else {
      pack_arguments(diagnostic, std::get<3>(key).data());
    }
    const auto [known, is_new] = places_.try_emplace(std::move(key), all_.size());
    if (is_new)
      all_.push_back(
          {diagnostic, message.offer.empty() ? "" : message.need, reason_for(diagnostic)});
    Gathered& gathered = all_[known->second];
    if (is_of_one) {
      gathered.offers.emplace(group.places[diagnostic.device], std::move(message.offer));
    } else {
      for (const uint16_t place : group.places) gathered.offers.try_emplace(place);
    }
    if (is_new && diagnostic.level == Level::error) ++errors;
    const bool is_shown =
        diagnostic.level != Level::error || max_errors_ == 0 || errors <= max_errors_;
    if (is_new && is_shown) {
      std::string& lasting = gathered.finding.emplace(words().describe(diagnostic)).lasting.message;
      if (is_of_one) lasting = split_message(lasting, group.devices[diagnostic.device]->name).need;
    }
    if (scopes != nullptr && is_of_one && gathered.finding)
      widen(gathered.finding->entry_points, scopes->of(diagnostic), is_new);
  }
}

std::vector<Diagnostic> DeviceFindings::finish(Report& report) {
  std::ranges::stable_sort(all_, {}, [](const Gathered& one) { return one.diagnostic.inst; });
  std::vector<Diagnostic> diagnostics;
  std::set<uint16_t> faulted;
  size_t errors = report.verdict == Verdict::invalid ? 1 : 0;
  for (Gathered& gathered : all_) {
    const Diagnostic& diagnostic = diagnostics.emplace_back(gathered.diagnostic);
    ++report.counts[{diagnostic.rule, diagnostic.level}];
    if (diagnostic.level == Level::error) {
      report.verdict = Verdict::invalid;
      const bool is_need = diagnostic.device != Diagnostic::kEveryDevice;
      for (const auto& [place, offer] : gathered.offers) {
        // Of the errors in the module itself, the first stands for all.
        if (is_need || faulted.insert(place).second)
          report.obstacles.emplace(place, gathered.reason);
      }
      if (!gathered.finding || (++errors > max_errors_ && max_errors_ != 0)) {
        ++report.omitted_errors;
        continue;
      }
    }
    Finding& finding = report.findings.emplace_back(std::move(*gathered.finding));
    finding.obstacle = std::move(gathered.reason);
    name_devices(finding, gathered.need, gathered.offers, set_);
  }
  return diagnostics;
}

void name_devices(Finding& finding, const std::string& need, const DeviceOffers& offers,
                  const DeviceSet& set) {
  std::vector<DeviceOffer> named;
  for (const auto& [place, offer] : offers) {
    finding.devices.emplace_back(set.devices[place]->name);
    finding.device_places.push_back(place);
    named.push_back({set.devices[place]->name, offer});
  }
  finding.devices_start = need.empty() ? finding.message.size() : need.size();
  if (!need.empty()) {
    finding.message = need + "; " + join_offers(named, set.devices.size());
  } else if (named.size() < set.devices.size()) {
    finding.message += " (on " + join_names(finding.devices) + ")";
  }
}

}  // namespace spvet::cli
