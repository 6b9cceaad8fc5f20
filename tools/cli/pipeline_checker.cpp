#include "tools/cli/pipeline_checker.h"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "library/core/internal/stage_findings.h"
#include "tools/cli/device_findings.h"
#include "tools/cli/device_text.h"

namespace spvet::cli {
namespace {

using KeptModules = std::span<const std::shared_ptr<const KeptModule>>;

pipeline::Pipeline view_of(const input::PipelineDescription& description,
                           std::span<const pipeline::Stage> stages) {
  pipeline::Pipeline view{.kind = description.kind,
                          .is_library = description.is_library,
                          .is_excerpt = description.is_excerpt,
                          .uses_heap = description.uses_heap,
                          .stages = stages,
                          .topology = description.topology};
  if (const auto& layout = description.layout)
    view.layout = pipeline::Layout{layout->bindings, layout->push_ranges, layout->set_count};
  if (description.attributes) view.attributes = *description.attributes;
  return view;
}

bool concerns(const Finding& finding, const pipeline::Stage& stage) {
  if (!finding.entry_points) return true;
  const pipeline::Entry* entry = stage.summary.find_entry(stage.entry, stage.bit);
  return entry != nullptr &&
         std::ranges::count(*finding.entry_points, entry - stage.summary.entries().data()) != 0;
}

class PipelineFindings {
 public:
  PipelineFindings(KeptModules modules, uint32_t max_errors, Report& report)
      : modules_(modules), max_errors_(max_errors), report_(report) {}

  void add_own(const pipeline::Pipeline& view) {
    // One module may serve several stages.
    std::set<std::tuple<std::string_view, std::string_view, uint32_t, std::string_view>> seen;
    for (size_t index = 0; index < modules_.size(); ++index) {
      const KeptModule& module = *modules_[index];
      const pipeline::Stage& stage = view.stages[index];
      for (const Finding& finding : module.findings) {
        if (concerns(finding, stage) && api::holds_in(view, stage, {finding.vuid}) &&
            seen.emplace(module.name.file, module.name.entry, finding.location.instruction,
                         finding.message)
                .second) {
          add(finding);
        }
      }
    }
  }

  // What several devices share appears once.
  void add_shared(std::span<const pipeline::Finding> all) {
    using Identity =
        std::tuple<const Rule*, const char*, uint32_t, InstIndex, uint32_t, InstIndex, std::string>;
    struct Merged {
      Finding finding;
      std::string need;
      DeviceOffers offers;
    };
    std::map<Identity, size_t> places;
    std::vector<Merged> merged;
    const DeviceSet* set = report_.devices;
    for (const pipeline::Finding& one : all) {
      const bool is_of_one = one.device != Diagnostic::kEveryDevice;
      DeviceMessage message = is_of_one ? split_message(one.message, set->devices[one.device]->name)
                                        : DeviceMessage{one.message};
      const auto [known, is_new] =
          places.try_emplace({one.rule, one.vuid.text, one.here.stage, one.here.inst,
                              one.there.stage, one.there.inst, message.need},
                             merged.size());
      if (is_new) merged.push_back({describe(one), message.offer.empty() ? "" : message.need});
      DeviceOffers& offers = merged[known->second].offers;
      if (is_of_one) offers.emplace(one.device, std::move(message.offer));
      for (size_t place = 0; !is_of_one && set != nullptr && place < set->devices.size(); ++place)
        offers.try_emplace(static_cast<uint16_t>(place));
    }
    for (Merged& one : merged) {
      if (set != nullptr) name_devices(one.finding, one.need, one.offers, *set);
      add(one.finding);
    }
  }

 private:
  Location locate(const pipeline::Site& site) const {
    return site.stage < modules_.size() ? modules_[site.stage]->place_of(site.inst) : Location{};
  }

  Finding describe(const pipeline::Finding& found) const {
    Finding finding{.rule = found.rule,
                    .level = found.level,
                    .message = found.message,
                    .help = found.rule->help,
                    .vuid = found.vuid.text,
                    .location = locate(found.here),
                    .is_of_pipeline = true};
    if (found.there.stage != pipeline::Site::kNoStage) {
      finding.notes.push_back(
          {found.there_note != nullptr ? found.there_note : "the other side is here",
           locate(found.there)});
    }
    return finding;
  }

  void add(const Finding& finding) {
    ++report_.counts[{finding.rule, finding.level}];
    if (finding.level == Level::error) {
      report_.verdict = Verdict::invalid;
      for (const uint16_t place : finding.device_places) {
        report_.obstacles.emplace(place,
                                  finding.obstacle.empty() ? finding.rule->code : finding.obstacle);
      }
      if (++errors_ > max_errors_ && max_errors_ != 0) {
        ++report_.omitted_errors;
        return;
      }
    }
    report_.findings.push_back(finding);
  }

  KeptModules modules_;
  uint32_t max_errors_;
  size_t errors_ = 0;
  Report& report_;
};

}  // namespace

Report check_pipeline(const input::PipelineDescription& description, KeptModules modules,
                      const Settings& settings, Engine& engine, uint32_t max_errors) {
  Report report{.pipeline = description.name, .devices = settings.devices};
  std::vector<pipeline::Stage> stages;
  stages.reserve(modules.size());
  for (const input::StageDescription& stage : description.stages) {
    const KeptModule& module = *modules[stages.size()];
    if (!module.failure.empty()) {
      return {.pipeline = description.name, .verdict = Verdict::failed, .reason = module.failure};
    }
    stages.push_back({module.summary(), stage.entry, stage.bit, stage.flags, stage.subgroup_size});
    if (settings.identifies) report.module_files.push_back(module.name.file);
    // Inferred targets may differ, and the names of Vulkan's sort by age.
    if (module.target != nullptr &&
        (report.target == nullptr || std::string_view(report.target) < module.target)) {
      report.target = module.target;
    }
  }
  report.target_is_inferred = report.target != nullptr && settings.devices == nullptr &&
                              settings.target_choice != TargetChoice::stated;
  Options options = settings.options_with_levels();
  if (settings.devices != nullptr) options.devices = settings.devices->devices;
  const pipeline::Pipeline view = view_of(description, stages);
  PipelineFindings findings(modules, max_errors, report);
  findings.add_own(view);
  findings.add_shared(engine.check(view, options));
  return report;
}

}  // namespace spvet::cli
