#include "tools/cli/archive_checker.h"

#include <system_error>

#include "tools/cli/pipeline_checker.h"
#include "tools/cli/printable.h"

namespace spvet::cli {
namespace {

// Empty if it is damaged, which its validation will say.
std::string code_in(const input::ArchiveEntry& entry) {
  try {
    return input::unpack_module(entry);
  } catch (const input::ArchiveError&) {
    return {};
  }
}

}  // namespace

Report ArchiveChecker::keep_module(const ShelvedArchive& archive, const input::ArchiveEntry& entry,
                                   const Settings& settings) {
  const std::string& path = archive.input->path;
  if (entry.damage.empty() && settings.assignments.empty()) {
    Report own;
    shelf_.module(archive.number, entry.offset, archive.number).defaults =
        std::make_shared<const KeptModule>(
            checker_.keep_entry(path, entry, settings, archive.device, {}, &own));
    // Alone and without a device, a module answers for no value of its constants.
    if (own.verdict == Verdict::valid || settings.devices != nullptr) return own;
  }
  return checker_.check_entry(path, entry, settings, archive.device);
}

input::ArchiveEntry ArchiveChecker::read(const input::EntryPlace& place) {
  const ShelvedArchive& archive = shelf_.archive(place.archive);
  if (!archive.content.empty())
    return input::entry_at(input::source_in_memory(archive.content), place.offset);
  if (!file_ || open_archive_ != place.archive) file_.emplace(archive.input->path);
  open_archive_ = place.archive;
  const auto read_at = [this](uint64_t offset, std::span<char> into) {
    return file_->read_at(offset, into);
  };
  return input::entry_at({file_->size(), read_at}, place.offset);
}

const Settings& ArchiveChecker::settings_of(uint32_t archive) {
  if (const auto known = settings_.find(archive); known != settings_.end()) return known->second;
  Settings scratch;
  return settings_[archive] = config_.settings_for(shelf_.archive(archive).input->path, scratch);
}

std::shared_ptr<const KeptModule> ArchiveChecker::module_for(const input::StageDescription& stage,
                                                             const input::EntryPlace& place,
                                                             uint32_t pipeline_archive,
                                                             KeysFound& found) {
  // A module is checked as in its own report, unless that is on other devices.
  const bool shares_devices =
      settings_of(place.archive).devices == settings_of(pipeline_archive).devices;
  const uint32_t owner = shares_devices ? place.archive : pipeline_archive;
  const Settings& settings = settings_of(owner);
  const ShelvedArchive& archive = shelf_.archive(place.archive);
  const auto validate = [&](std::span<const SpecValue> values) {
    return checker_.keep_entry(archive.input->path, read(place), settings, archive.device, values,
                               nullptr);
  };
  ShelvedModule& module = shelf_.module(place.archive, place.offset, owner);
  const auto with_defaults = [&] {
    const std::lock_guard lock(module.mutex);
    if (!module.defaults) module.defaults = std::make_shared<const KeptModule>(validate({}));
    return module.defaults;
  };
  if (stage.values.empty() && settings.assignments.empty()) return with_defaults();
  {
    const std::lock_guard lock(module.mutex);
    if (!module.variants) module.variants = std::make_unique<ModuleVariants>(code_in(read(place)));
  }
  if (!module.variants->has_constants()) return with_defaults();
  return module.variants->variant(stage, settings, found, [&](std::span<const SpecValue> values) {
    return values.empty() ? *with_defaults() : validate(values);
  });
}

Report ArchiveChecker::check_gathered(const input::EntryPlace& place, const std::string& name) {
  if (!gatherer_)
    gatherer_.emplace(shelf_.index(), [this](const input::EntryPlace& part) { return read(part); });
  input::GatheredPipeline gathered = gatherer_->gather(place);
  gathered.description.name = name;
  KeysFound found;
  std::vector<std::shared_ptr<const KeptModule>> modules;
  modules.reserve(gathered.modules.size());
  for (const input::StageDescription& stage : gathered.description.stages)
    modules.push_back(module_for(stage, *gathered.modules[modules.size()], place.archive, found));
  Report report = cli::check_pipeline(gathered.description, modules, settings_of(place.archive),
                                      engine_, max_errors_);
  report.keys_found = std::move(found);
  return report;
}

Report ArchiveChecker::check_pipeline(const input::EntryPlace& place) {
  const ModuleName where{shelf_.archive(place.archive).input->path, input::hash_name(place.hash)};
  const std::string name = where.path();
  Report report;
  try {
    report = check_gathered(place, name);
  } catch (const input::ArchiveError& error) {
    report = checker_.check_entry(where.file, {where.entry, error.what()},
                                  settings_of(place.archive), {});
  } catch (const input::PipelineSkipped& reason) {
    report = {.verdict = Verdict::skipped, .reason = reason.what()};
  } catch (const BadValue& problem) {
    report = {.verdict = Verdict::failed, .reason = printable(name) + ": " + problem.what()};
  } catch (const std::system_error& error) {
    report = {.verdict = Verdict::failed, .reason = printable(name + ": " + error.what())};
  } catch (const std::bad_alloc&) {
    report = {.verdict = Verdict::failed, .reason = "out of memory on " + printable(name)};
  }
  report.file = where.file;
  report.entry = where.entry;
  report.pipeline = name;
  return report;
}

}  // namespace spvet::cli
