// From the bytes of a file or an archive's entry to its report.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tools/cli/arguments.h"
#include "tools/cli/device_set.h"
#include "tools/cli/engine.h"
#include "tools/cli/kept_module.h"
#include "tools/cli/locator.h"
#include "tools/cli/report.h"
#include "tools/input/arrival.h"
#include "tools/input/fossilize.h"

namespace spvet::cli {

// For one thread at a time.
class ModuleChecker {
 public:
  // At most `max_errors` of a module are described; 0 for all.
  ModuleChecker(Engine& engine, uint32_t max_errors) : engine_(engine), max_errors_(max_errors) {}

  Report check_file(const std::string& path, std::string_view content, const Settings& settings,
                    input::Audience audience);
  Report check_entry(const std::string& path, const input::ArchiveEntry& entry,
                     const Settings& settings, const input::RecordedDevice& device);

  // For pipelines. These values take the place of the settings' assignments, and the module is
  // specialized even without any. `own`, unless null, gets the report on the module alone.
  KeptModule keep_file(const std::string& path, std::string_view content, const Settings& settings,
                       std::span<const SpecValue> values);
  KeptModule keep_entry(const std::string& path, const input::ArchiveEntry& entry,
                        const Settings& settings, const input::RecordedDevice& device,
                        std::span<const SpecValue> values, Report* own);

  // Of the last file, for a caller that wants more than the report.
  std::string_view module() const { return module_; }
  std::span<const Diagnostic> diagnostics() const { return diagnostics_; }
  const Origin& origin() const { return origin_; }

 private:
  template <class Check>
  KeptModule keep(std::span<const SpecValue> values, Report* own, Check check);
  std::span<const Diagnostic> validate(Options& options);
  std::span<const Diagnostic> validate_past_errors(Options options);

  // These two throw BadValue if the settings do not suit the module.
  void check_content(std::string_view content, const Settings& settings, input::Audience audience,
                     Report& report);
  // With devices, they decide the options.
  void check_module(std::string_view module, const Settings& settings, Options options,
                    Report& report);

  void check_on_devices(const Settings& settings, Report& report);
  void find_needs(Options options, Report& report);
  void check_under(Options options, Report& report);
  void add_problem(const input::Problem& problem, Level level, Report& report) const;

  Engine& engine_;
  uint32_t max_errors_;
  input::Arrival arrival_;
  Origin origin_;
  std::string_view module_;  // the binary form
  std::span<const Diagnostic> diagnostics_;
  std::vector<Diagnostic> gathered_;  // with devices
  bool looks_past_errors_ = false;
  std::vector<Diagnostic> restored_;  // then
  std::vector<SpecValue> values_;
  KeptModule* kept_ = nullptr;  // while one is made
};

}  // namespace spvet::cli
