// What pipelines keep of a module, so that it is validated once for each set of constants.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tools/cli/report.h"
#include "tools/cli/settings.h"
#include "tools/cli/spec_constants.h"
#include "tools/input/pipeline_description.h"

namespace spvet::cli {

// Under one set of constants. It holds no code.
struct KeptModule {
  ModuleName name;
  std::string failure;  // why it could not be checked
  const char* target = nullptr;
  std::vector<uint32_t> words;    // of its summary
  std::vector<Finding> findings;  // its own, all of them
  // Of the instructions that the summary cites, those that have a source line, in their order.
  std::vector<Location> places;

  pipeline::Summary summary() const { return pipeline::Summary(words); }
  Location place_of(InstIndex inst) const;
};

// The sets of constants that pipelines give one module. For any number of threads.
class ModuleVariants {
 public:
  // The values are sorted by id.
  using Validate = std::function<KeptModule(std::span<const SpecValue> values)>;

  // Takes the binary form, and does not keep it.
  explicit ModuleVariants(std::string_view module) : constants_(find_spec_constants(module)) {}

  // Without any, `validate` is called once at most, and the code is of no use after that.
  bool has_constants() const { return !constants_.empty(); }

  // The stage's constants come before those of the settings. Calls `validate` for a new set.
  // Throws BadValue if a value does not fit its constant.
  std::shared_ptr<const KeptModule> variant(const input::StageDescription& stage,
                                            const Settings& settings, KeysFound& found,
                                            const Validate& validate);

 private:
  struct ByValues {
    bool operator()(const std::vector<SpecValue>& a, const std::vector<SpecValue>& b) const;
  };

  std::vector<SpecValue> values_of(const input::StageDescription& stage, const Settings& settings,
                                   KeysFound& found) const;

  const std::vector<SpecConstant> constants_;
  std::mutex mutex_;
  std::map<std::vector<SpecValue>, std::shared_ptr<const KeptModule>, ByValues> variants_;
};

}  // namespace spvet::cli
