// Gathers what several validations say of one module, so that each finding appears once.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "library/core/internal/finding_scopes.h"
#include "tools/cli/describer.h"
#include "tools/cli/device_set.h"

namespace spvet::cli {

// By place in the set: what follows the device's name in a message.
using DeviceOffers = std::map<uint16_t, std::string>;

// Gives a finding its devices, in the message too. `need` is empty unless there are offers to tell.
void name_devices(Finding& finding, const std::string& need, const DeviceOffers& offers,
                  const DeviceSet& set);

class DeviceFindings {
 public:
  // At most `max_errors` are described; 0 for all.
  DeviceFindings(const DeviceSet& set, const Origin& origin, uint32_t max_errors)
      : set_(set), origin_(origin), max_errors_(max_errors) {}

  // Takes the outcome of a validation for those devices. With scopes, which need a group of one
  // device, a finding learns its entry points.
  void add(std::span<const Diagnostic> diagnostics, const DeviceClass& group, const Module& module,
           const Options& options, const api::FindingScopes* scopes);

  // Gives the report its findings, counts and obstacles. Returns a diagnostic for each finding,
  // which can no longer be put into words.
  std::vector<Diagnostic> finish(Report& report);

 private:
  // The place, the rule and the arguments, or what is needed in place of the arguments.
  using Key = std::tuple<InstIndex, const Rule*, const char*,
                         std::array<uint64_t, size_t{2} * Diagnostic::kMaxArgs>, std::string>;

  struct Gathered {
    Diagnostic diagnostic;
    std::string need;  // empty unless the message goes on about one device
    std::string reason;
    std::optional<Finding> finding;
    DeviceOffers offers;
  };

  const DeviceSet& set_;
  const Origin& origin_;
  uint32_t max_errors_;
  std::map<Key, size_t> places_;
  std::vector<Gathered> all_;
};

}  // namespace spvet::cli
