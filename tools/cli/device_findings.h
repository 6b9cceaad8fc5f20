// Gathers what several validations say of one module, so that each finding appears once.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "tools/cli/describer.h"
#include "tools/cli/device_set.h"

namespace spvet::cli {

class DeviceFindings {
 public:
  // At most `max_errors` are described; 0 for all.
  DeviceFindings(const DeviceSet& set, const Origin& origin, uint32_t max_errors)
      : set_(set), origin_(origin), max_errors_(max_errors) {}

  // Takes the outcome of a validation for those devices.
  void add(std::span<const Diagnostic> diagnostics, const DeviceClass& group, const Module& module,
           const Options& options);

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
    std::map<uint16_t, std::string> offers;  // by place in the set: what follows the device's name
  };

  Finding completed(Gathered& gathered) const;

  const DeviceSet& set_;
  const Origin& origin_;
  uint32_t max_errors_;
  std::map<Key, size_t> places_;
  std::vector<Gathered> all_;
};

}  // namespace spvet::cli
