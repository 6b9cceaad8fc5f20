#include "tools/cli/config.h"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>
#include <deque>
#include <filesystem>

#include "library/platform/paths.h"
#include "tools/cli/printable.h"
#include "tools/cli/saved_text.h"
#include "tools/cli/suggestion.h"

namespace spvet::cli {
namespace {

namespace fs = std::filesystem;

constexpr const char* kOverrideKey = "override";
constexpr const char* kPipelineKey = "pipeline";
constexpr const char* kFilesKey = "files";

// A key for the whole run, which no override can have.
struct RunKey {
  const char* name;
  std::string RunChoices::*path = nullptr;  // from the configuration's folder
};

constexpr RunKey kRunKeys[] = {{"exclude"},
                               {"extension"},
                               {"embedded"},
                               {"format"},
                               {"output", &RunChoices::report_file},
                               {"baseline", &RunChoices::baseline},
                               {"baseline-root", &RunChoices::baseline_root}};

void apply_layer(const Config::Layer& layer, Settings& settings) {
  for (const Choice& choice : layer.choices) choice.setting->apply(settings, choice.value);
  if (layer.devices) settings.devices = *layer.devices;
}

void load_into(std::vector<const device::Device*>& all, DeviceShelf& shelf,
               const std::string& spelling, const std::string& base) {
  const std::vector<const device::Device*>& loaded = shelf.load(spelling, base);
  all.insert(all.end(), loaded.begin(), loaded.end());
}

std::string text_of(const toml::node& value) {
  if (value.is_integer()) return std::to_string(value.as_integer()->get());
  if (!value.is_string()) throw BadValue("expected a string or a whole number");
  return value.as_string()->get();
}

std::string truth_of(const toml::node& value) {
  if (!value.is_boolean()) throw BadValue("expected true or false");
  return value.as_boolean()->get() ? "true" : "false";
}

std::string number_of(const toml::node& value) {
  if (value.is_boolean()) return truth_of(value);
  if (value.is_floating_point()) return fmt::format("{}", value.as_floating_point()->get());
  if (!value.is_integer() && !value.is_string()) throw BadValue("expected a number or a boolean");
  return text_of(value);
}

// A table in the form that the reader of pipelines takes. A value's offset is its place in
// `places`.
class TableAsJson {
 public:
  explicit TableAsJson(const toml::node& table) { add(kPipelineKey, table, table.source()); }

  std::vector<input::JsonValue> values;
  std::vector<toml::source_position> places;

 private:
  using Type = input::JsonValue::Type;

  // NOLINTNEXTLINE(misc-no-recursion): the parser limits the nesting
  void add(std::string_view name, const toml::node& node, const toml::source_region& at) {
    const size_t index = values.size();
    values.push_back(leaf(name, node));
    places.push_back(at.begin);
    if (const toml::table* table = node.as_table()) {
      for (const auto& [key, member] : *table) add(key.str(), member, key.source());
    } else if (const toml::array* list = node.as_array()) {
      for (const toml::node& item : *list) add(name, item, item.source());
    }
    values[index].offset = static_cast<uint32_t>(index);
    values[index].extent = static_cast<uint32_t>(values.size() - index);
  }

  input::JsonValue leaf(std::string_view name, const toml::node& node) {
    if (node.is_table() || node.is_array())
      return {.name = name, .type = node.is_table() ? Type::object : Type::list};
    // No field takes a date, or an empty string.
    if (!node.is_number() && !node.is_boolean())
      return {.name = name, .text = node.value_or(std::string_view()), .type = Type::string};
    return {.name = name,
            .text = texts_.emplace_back(number_of(node)),
            .type = node.is_boolean() ? Type::boolean : Type::number};
  }

  std::deque<std::string> texts_;
};

class Reader {
 public:
  // Without a shelf, no device is loaded.
  Reader(const std::string& path, DeviceShelf* shelf) : path_(path), shelf_(shelf) {
    const std::string text = read_saved_text("the configuration", path);
    try {
      root_ = toml::parse(text);
    } catch (const toml::parse_error& error) {
      fail(error.source(), std::string(error.description()));
    }
  }

  Config::Layer common() const {
    std::vector<std::string> other_keys{kOverrideKey, kPipelineKey};
    for (const RunKey& key : kRunKeys) other_keys.emplace_back(key.name);
    return layer_in(root_, other_keys);
  }

  void read_run_keys(RunChoices& read) const {
    for (const RunKey& key : kRunKeys) {
      const toml::node* node = root_.get(key.name);
      if (node == nullptr) continue;
      for_each_value(key.name, *node, [&](const toml::node& value) {
        take_run_key(key, value, node->is_array(), read);
      });
    }
  }

  std::vector<Config::Override> overrides() const {
    std::vector<Config::Override> all;
    const toml::node* list = root_.get(kOverrideKey);
    if (list == nullptr) return all;
    if (!list->is_array_of_tables()) fail(list->source(), "write each override as [[override]]");
    for (const toml::node& node : *list->as_array()) all.push_back(read_override(*node.as_table()));
    return all;
  }

  // One with a fault does not stop the others.
  std::vector<PipelineJob> pipelines() const {
    std::vector<PipelineJob> all;
    const toml::node* list = root_.get(kPipelineKey);
    if (list == nullptr) return all;
    if (!list->is_array_of_tables()) fail(list->source(), "write each pipeline as [[pipeline]]");
    for (const toml::node& node : *list->as_array()) {
      const TableAsJson table(node);
      try {
        all.push_back(
            written_job(path_, node.source().begin.line, input::read_pipeline(table.values[0])));
      } catch (const input::PipelineError& error) {
        const toml::source_position& at = table.places[error.offset];
        all.push_back(faulty_job(path_, at.line, at.column, error));
      }
    }
    return all;
  }

 private:
  [[noreturn]] void fail(const toml::source_region& at, const std::string& problem) const {
    throw std::runtime_error(printable(path_ + ":" + std::to_string(at.begin.line) + ":" +
                                       std::to_string(at.begin.column) + ": " + problem));
  }

  // Takes a list's items one by one, and anything else as it is.
  template <class Take>
  void for_each_value(std::string_view key, const toml::node& node, Take take) const {
    std::vector<const toml::node*> values;
    if (!node.is_array()) {
      values.push_back(&node);
    } else {
      for (const toml::node& item : *node.as_array()) values.push_back(&item);
    }
    for (const toml::node* value : values) {
      try {
        take(*value);
      } catch (const BadValue& error) {
        fail(value->source(), std::string(key) + ": " + error.what());
      }
    }
  }

  void take_run_key(const RunKey& key, const toml::node& value, bool is_in_list,
                    RunChoices& read) const {
    const std::string_view name = key.name;
    if (name == "extension") return add_extensions(read, text_of(value));
    const std::string folder = path_.substr(0, platform::name_start(path_));
    if (name == "exclude") {
      [[maybe_unused]] const Glob trial(text_of(value));
      read.excluded.push_back(
          {text_of(value), fs::absolute(path_).lexically_normal().parent_path().string()});
    } else if (is_in_list) {
      throw BadValue("expected one value, not a list");
    } else if (name == "embedded") {
      read.embedded = truth_of(value) == "true";
    } else if (name == "format") {
      read.format = parse_format(text_of(value));
      read.states_format = true;
    } else {
      const std::string path = text_of(value);
      if (path.empty()) throw BadValue("the value is empty");
      read.*key.path = platform::is_rooted(path) || path == kStandardStream ? path : folder + path;
    }
  }

  // In the file's order, since the last choice that matches counts.
  static std::vector<const toml::key*> keys_of(const toml::table& table) {
    std::vector<const toml::key*> keys;
    for (const auto& [key, node] : table) keys.push_back(&key);
    std::sort(keys.begin(), keys.end(), [](const toml::key* a, const toml::key* b) {
      return a->source().begin < b->source().begin;
    });
    return keys;
  }

  // As the flag would be given them.
  static std::vector<std::string> texts_of(const Setting& setting, const toml::node& value) {
    if (setting.placeholder == nullptr) return {truth_of(value)};
    if (setting.name != kSpecializeSetting || !value.is_table()) return {text_of(value)};
    std::vector<std::string> texts;
    for (const toml::key* key : keys_of(*value.as_table()))
      texts.push_back(std::string(key->str()) + "=" +
                      number_of(*value.as_table()->get(key->str())));
    return texts;
  }

  const Setting& setting_named(const toml::key& key, std::vector<std::string> names) const {
    for (const Setting& setting : all_settings()) {
      if (key.str() == setting.name) return setting;
      names.emplace_back(setting.name);
    }
    if (std::ranges::count(kRunKeys, key.str(), &RunKey::name) != 0) {
      fail(key.source(), "'" + std::string(key.str()) +
                             "' holds for the whole run; write it above the first [[override]]");
    }
    fail(key.source(),
         "unknown key '" + std::string(key.str()) + "'" + suggestion(key.str(), names));
  }

  Config::Layer layer_in(const toml::table& table,
                         const std::vector<std::string>& other_keys) const {
    Config::Layer layer;
    Settings trial;
    for (const toml::key* key : keys_of(table)) {
      if (std::ranges::count(other_keys, key->str()) != 0) continue;
      const Setting& setting = setting_named(*key, other_keys);
      const bool loads = setting.name == kDeviceSetting && shelf_ != nullptr;
      std::vector<const device::Device*> devices;
      for_each_value(key->str(), *table.get(key->str()), [&](const toml::node& value) {
        for (const std::string& text : texts_of(setting, value)) {
          layer.choices.push_back({&setting, text});
          setting.apply(trial, text);
          if (loads) load_into(devices, *shelf_, text, fs::path(path_).parent_path().string());
        }
      });
      if (loads) layer.devices = shelf_->set_of(devices);
    }
    return layer;
  }

  Config::Override read_override(const toml::table& table) const {
    Config::Override read{.layer = layer_in(table, {kFilesKey}), .line = table.source().begin.line};
    const toml::node* files = table.get(kFilesKey);
    if (files == nullptr)
      fail(table.source(), "an override needs 'files': a glob or a list of them");
    for_each_value(kFilesKey, *files, [&](const toml::node& value) {
      const std::string pattern = text_of(value);
      (platform::is_rooted(pattern) ? read.absolute : read.relative).emplace_back(pattern);
      if (read.first_pattern.empty()) read.first_pattern = pattern;
      read.stays_in_folder |= pattern.find('/') < pattern.size() - 1 &&
                              !platform::is_rooted(pattern) && !pattern.starts_with("..") &&
                              !pattern.starts_with("**");
    });
    return read;
  }

  const std::string& path_;
  DeviceShelf* shelf_;
  toml::table root_;
};

bool any_matches(const std::vector<Glob>& globs, const std::string& path) {
  return std::any_of(globs.begin(), globs.end(),
                     [&](const Glob& glob) { return glob.matches(path); });
}

}  // namespace

Config::Config(const std::string& path, const Chosen& flags)
    : flags_{flags.choices}, usual_(flags) {
  fresh_.options.finds_needs = flags.options.finds_needs;
  fresh_.options.summarizes = flags.options.summarizes;
  fresh_.identifies = flags.identifies;
  fresh_.looks_past_errors = flags.looks_past_errors;
  if (!flags.source_folder.empty())
    fresh_.source_root = usual_.source_root = &source_root_.emplace(flags.source_folder);
  std::vector<const device::Device*> devices;
  for (const Choice& choice : flags.choices) {
    if (choice.setting->name == kDeviceSetting) load_into(devices, shelf_, choice.value, {});
  }
  if (!devices.empty()) usual_.devices = shelf_.set_of(devices);
  if (usual_.devices != nullptr) flags_.devices = usual_.devices;
  if (!path.empty()) read(path);
  // A target that does not suit them is then said once, and not for each module.
  if (overrides_.empty() && usual_.devices != nullptr) usual_.devices->target(usual_);
}

void Config::read(const std::string& path) {
  const bool takes_devices = !fresh_.options.finds_needs && !fresh_.options.summarizes;
  const Reader reader(path, takes_devices && !flags_.devices ? &shelf_ : nullptr);
  common_ = reader.common();
  overrides_ = reader.overrides();
  pipelines_ = reader.pipelines();
  reader.read_run_keys(run_keys_);
  if (takes_devices) {
    fresh_.looks_past_errors |= run_keys_.has_baseline();
    fresh_.identifies |= run_keys_.has_baseline() || run_keys_.format == Format::sarif;
  }
  is_matched_ = std::vector<std::atomic<bool>>(overrides_.size());
  path_ = path;
  working_folder_ = fs::current_path().string();
  folder_ = fs::absolute(path).lexically_normal().parent_path().string();
  usual_ = fresh_;
  apply_layer(common_, usual_);
  apply_layer(flags_, usual_);
}

Validate Config::completed(Validate command) const {
  std::ranges::copy(run_keys_.excluded, std::back_inserter(command.excluded));
  std::ranges::copy(run_keys_.extensions, std::back_inserter(command.extensions));
  command.embedded |= run_keys_.embedded;
  // The other commands have answers of their own.
  if (!command.takes_pipelines) return command;
  if (!command.states_format) command.format = run_keys_.format;
  for (const RunKey& key : kRunKeys) {
    // The file is for the configuration's format, if it has one.
    const bool is_for_other = key.path == &RunChoices::report_file && run_keys_.states_format &&
                              command.format != run_keys_.format;
    if (key.path != nullptr && !is_for_other && (command.*key.path).empty())
      command.*key.path = run_keys_.*key.path;
  }
  return command;
}

std::vector<std::string> Config::unmatched_overrides(bool is_partial) const {
  std::vector<std::string> warnings;
  for (size_t place = 0; place < overrides_.size(); ++place) {
    const Override& one = overrides_[place];
    const bool is_out_of_reach = has_path_outside_ && one.stays_in_folder;
    if (is_matched_[place] || (is_partial && !is_out_of_reach)) continue;
    warnings.push_back(printable(fmt::format(
        "{}:{}: the override for '{}' matches no file{}", path_, one.line, one.first_pattern,
        is_out_of_reach ? "; its globs start at " + folder_ + ", and the inputs lie outside that"
                        : "")));
  }
  return warnings;
}

const Settings& Config::settings_for(const std::string& path, Settings& scratch) const {
  if (overrides_.empty()) return usual_;
  const Matches matches = matches_of(path);
  if (matches.empty()) return usual_;
  scratch = settings_of(matches);
  return scratch;
}

Config::Matches Config::matches_of(const std::string& path) const {
  const fs::path whole = (fs::path(working_folder_) / path).lexically_normal();
  const std::string absolute = whole.generic_string();
  const std::string relative = platform::relative_to(whole, folder_).generic_string();
  Matches matches;
  for (size_t place = 0; place < overrides_.size(); ++place) {
    const Override& one = overrides_[place];
    if (any_matches(one.relative, relative) || any_matches(one.absolute, absolute))
      matches.insert(place);
  }
  for (const size_t place : matches) is_matched_[place].store(true, std::memory_order_relaxed);
  if (relative.empty() || relative.starts_with("../"))
    has_path_outside_.store(true, std::memory_order_relaxed);
  return matches;
}

Settings Config::settings_of(const Matches& matches) const {
  Settings settings = fresh_;
  apply_layer(common_, settings);
  for (const size_t place : matches) apply_layer(overrides_[place].layer, settings);
  apply_layer(flags_, settings);
  return settings;
}

}  // namespace spvet::cli
