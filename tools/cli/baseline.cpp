#include "tools/cli/baseline.h"

#include <fmt/core.h>

#include <algorithm>

#include "library/platform/destination.h"
#include "library/platform/paths.h"
#include "tools/cli/device_set.h"
#include "tools/cli/inputs.h"
#include "tools/cli/printable.h"
#include "tools/cli/summary.h"

namespace spvet::cli {
namespace {

namespace fs = std::filesystem;

constexpr size_t kMostAlikeShown = 4;

bool leads_outside(const fs::path& relative) {
  return relative.empty() || *relative.begin() == "..";
}

// As opposed to a fault of the module that any device would have.
bool depends_on_device(const Finding& finding) {
  return !finding.devices.empty() &&
         (finding.rule->group == Group::device || finding.devices_start < finding.message.size());
}

// Nothing tells which of them is new.
void point_at_alike(Finding& finding, const std::vector<Location>& known) {
  finding.help += " The baseline knows fewer findings like this one, and any may be the new one.";
  for (const Location& location : known) {
    if (location.instruction != 0) finding.notes.push_back({"one like it is here", location});
  }
}

void recount(Report& report, uint32_t max_errors) {
  report.counts.clear();
  report.verdict = Verdict::valid;
  for (const Finding& finding : report.findings) {
    ++report.counts[{finding.rule, finding.level}];
    if (finding.level == Level::error) report.verdict = Verdict::invalid;
  }
  report.limit_errors(max_errors);
}

std::string first_and_others(const std::set<std::string>& paths) {
  return printable(*paths.begin()) +
         (paths.size() == 1 ? "" : " and " + counted(paths.size() - 1, "other file"));
}

}  // namespace

Baseline::Baseline(const Validate& command)
    : command_(command),
      records_(!command.new_baseline.empty()),
      path_(records_ ? command.new_baseline : command.baseline),
      working_folder_(fs::current_path()) {
  const bool has_root = !command.baseline_root.empty();
  if (has_root && !fs::is_directory(command.baseline_root))
    throw std::runtime_error("--baseline-root: there is no folder " + command.baseline_root);
  root_ = (has_root ? working_folder_ / command.baseline_root / "" : working_folder_ / path_)
              .lexically_normal()
              .parent_path();
  real_root_ = platform::full_path(root_);
  for (const auto& [path, counts] :
       records_ ? read_replaced_baseline(path_) : read_baseline(path_)) {
    File& file = file_at(path);
    for (const auto& [key, count] : counts) file.tallies[key].stored = count;
  }
  for (const std::string& path : command.paths) {
    if (platform::examine(path).kind == platform::FileKind::folder)
      searched_folders_.push_back(whole_of(stored_path(path)));
  }
}

std::string Baseline::stored_path(const std::string& path) const {
  if (path == kStandardStream) return path;
  const fs::path whole = (working_folder_ / path).lexically_normal();
  fs::path relative = platform::relative_to(whole, root_);
  // One of the two may be spelled through a link.
  if (leads_outside(relative)) {
    const fs::path real = (platform::full_path(whole.parent_path()) / whole.filename())
                              .lexically_relative(real_root_);
    if (!leads_outside(real)) relative = real;
  }
  // On another drive.
  std::string text = (relative.empty() ? whole : relative).generic_string();
  std::ranges::replace(text, '\\', '/');
  return as_stored(std::move(text));
}

std::string Baseline::whole_of(const std::string& stored) const {
  return platform::comparable((root_ / stored).lexically_normal().string());
}

// Hashes and offsets change with each compilation, so all modules in a file share its entries.
Baseline::Place Baseline::place_of(const Report& report) const {
  if (!report.is_pipeline()) return {stored_path(report.file)};
  if (report.line != 0) return {stored_path(report.file), as_stored(report.pipeline)};
  if (!report.entry.empty() || report.module_files.empty()) return {stored_path(report.file), ""};
  std::set<std::string> linked;
  for (const std::string& file : report.module_files) linked.insert(stored_path(file));
  std::string name;
  for (const std::string& file : linked) name += (name.empty() ? "" : "+") + file;
  return {*linked.begin(), name};
}

Baseline::File& Baseline::file_at(const std::string& path) {
  return files_.try_emplace(platform::comparable(path), File{path}).first->second;
}

void Baseline::observe(const Report& report, const Place& place) {
  const auto see = [&](const std::string& path) -> File* {
    const auto found = files_.find(platform::comparable(path));
    if (found == files_.end()) return nullptr;
    File& file = found->second;
    file.is_seen = true;
    if (report.devices == nullptr) return &file;
    for (const device::Device* one : report.devices->devices)
      file.devices.insert(as_stored(one->name));
    return &file;
  };
  for (const std::string& module : report.module_files) {
    if (File* file = see(stored_path(module))) file->has_modules = true;
  }
  File* file = see(place.path);
  if (file == nullptr) return;
  const bool is_split = command_.shard.count > 1 && has_archive_name(report.file);
  if (is_split) split_archives_.insert(report.file);
  if (is_split || is_one_of(report.verdict, Verdict::failed, Verdict::skipped)) {
    file->has_gaps = true;
  } else if (place.pipeline) {
    file->pipelines.insert(*place.pipeline);
  } else {
    file->has_modules = true;
  }
}

BaselineKey Baseline::key_of(const Finding& finding,
                             const std::optional<std::string>& pipeline) const {
  const ModuleName& module = finding.location.module;
  BaselineKey key{.pipeline = pipeline, .identity = identity_of(finding)};
  key.identity.message = as_stored(std::move(key.identity.message));
  if (pipeline && module.exists() && module.entry.empty()) key.module = stored_path(module.file);
  return key;
}

bool Baseline::admit(File& file, BaselineKey key, const Finding& finding,
                     Borrowed* borrowed) const {
  const auto take = [&](std::string_view device) {
    key.device = as_stored(std::string(device));
    Tally& tally = file.tallies[key];
    size_t& running = borrowed != nullptr ? (*borrowed)[&tally] : tally.running;
    tally.found = std::max(tally.found, ++running);
    return records_ || running <= tally.stored;
  };
  if (!(records_ && depends_on_device(finding)) && take({})) return true;
  return !finding.devices.empty() && static_cast<size_t>(std::ranges::count_if(
                                         finding.devices, take)) == finding.devices.size();
}

void Baseline::sift(Report& report) {
  const Place place = place_of(report);
  observe(report, place);
  if (report.findings.empty()) return;

  File& file = file_at(place.path);
  // A file that is named twice is counted afresh.
  if (!file.parts.emplace(report.entry, place.pipeline.value_or(""), report.line).second) {
    file.parts = {{report.entry, place.pipeline.value_or(""), report.line}};
    for (auto& [key, tally] : file.tallies) tally.running = 0;
  }
  Borrowed borrowed;
  std::map<std::pair<const File*, BaselineKey>, std::vector<Location>> known_places;
  std::vector<Finding> fresh;
  for (Finding& finding : report.findings) {
    const ModuleName& module = finding.location.module;
    const bool is_borrowed = module.exists() && !finding.is_of_pipeline;
    BaselineKey key = key_of(finding, is_borrowed ? std::nullopt : place.pipeline);
    File& owner = is_borrowed ? file_at(stored_path(module.file)) : file;
    std::vector<Location>& alike = known_places[{&owner, key}];
    if (admit(owner, std::move(key), finding, is_borrowed ? &borrowed : nullptr)) {
      ++report.known;
      if (alike.size() < kMostAlikeShown) alike.push_back(finding.location);
      if (finding.rule->group == Group::essential)
        unreadable_.insert(is_borrowed ? module.file : report.file);
    } else {
      if (!alike.empty()) point_at_alike(finding, alike);
      fresh.push_back(std::move(finding));
    }
  }
  known_ += report.known;
  new_ += fresh.size();
  report.findings = std::move(fresh);
  recount(report, command_.max_errors);
}

bool Baseline::is_removed(const File& file) const {
  if (file.is_seen || command_.is_partial() || file.path == kStandardStream) return false;
  const auto holds_it = [&](const std::string& folder) {
    return !leads_outside(fs::path(whole_of(file.path)).lexically_relative(folder));
  };
  std::error_code ignored;
  return std::ranges::any_of(searched_folders_, holds_it) &&
         !fs::exists(root_ / file.path, ignored);
}

bool Baseline::reaches(const File& file, const BaselineKey& key) const {
  if (file.has_gaps || !(key.device.empty() || file.devices.contains(key.device))) return false;
  if (!key.pipeline) return file.has_modules;
  const bool has_all_pipelines =
      !file.pipelines.empty() && command_.shard.count == 1 && has_extension(file.path, ".jsonl");
  return has_all_pipelines || file.pipelines.contains(*key.pipeline);
}

Baseline::Remarks Baseline::compare(bool is_complete) const {
  size_t gone = 0;
  size_t stored_files = 0;
  bool has_any_file = false;
  for (const auto& [name, file] : files_) {
    const bool is_gone = is_removed(file);
    // A finding counts once, on however many devices.
    std::map<BaselineKey, size_t> missing;
    for (const auto& [key, tally] : file.tallies) {
      if (tally.stored <= tally.found || !(is_gone || reaches(file, key))) continue;
      size_t& most = missing[{key.pipeline, key.module, key.identity}];
      most = std::max(most, tally.stored - tally.found);
    }
    for (const auto& [key, count] : missing) gone += count;
    if (std::ranges::none_of(file.tallies, [](const auto& one) { return one.second.stored != 0; }))
      continue;
    ++stored_files;
    std::error_code ignored;
    has_any_file =
        has_any_file || new_ == 0 || file.is_seen || fs::exists(root_ / file.path, ignored);
  }
  Remarks remarks{.note = fmt::format("against the baseline {}: {} known, {} new", printable(path_),
                                      known_, new_)};
  if (is_complete) remarks.note += fmt::format(", {} gone", gone);
  if (is_complete && gone != 0) remarks.note += " (--write-baseline drops them)";
  if (stored_files != 0 && !has_any_file) {
    remarks.warnings.push_back("none of the baseline's files lies in " + printable(root_.string()) +
                               "; name the folder that its paths start at with --baseline-root");
  }
  if (!unreadable_.empty()) {
    remarks.warnings.push_back("a known essential error keeps later checks from running on " +
                               first_and_others(unreadable_) + ", so new faults may go unseen");
  }
  if (!split_archives_.empty()) {
    remarks.warnings.push_back("each shard has the baseline's whole counts for " +
                               first_and_others(split_archives_) +
                               ", so one more of a known finding may go unseen");
  }
  return remarks;
}

Baseline::Remarks Baseline::write() const {
  BaselineEntries entries;
  bool keeps_some = false;
  for (const auto& [name, file] : files_) {
    if (is_removed(file) &&
        std::ranges::none_of(file.tallies, [](const auto& one) { return one.second.found != 0; }))
      continue;
    for (const auto& [key, tally] : file.tallies) {
      const bool is_kept = tally.stored > tally.found && !reaches(file, key);
      keeps_some |= is_kept;
      if (is_kept || tally.found != 0)
        entries[file.path][key] = is_kept ? tally.stored : tally.found;
    }
  }
  platform::write_file(path_, baseline_text(entries));
  Remarks remarks{.note = "recorded " + counted(known_, "finding") + " in " + printable(path_)};
  if (keeps_some) remarks.note += ", and kept its entries on what this run did not check";
  return remarks;
}

}  // namespace spvet::cli
