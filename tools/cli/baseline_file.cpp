#include "tools/cli/baseline_file.h"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "engine/text/line_ends.h"
#include "library/platform/files.h"
#include "tools/cli/json_text.h"
#include "tools/cli/saved_text.h"
#include "tools/cli/settings.h"
#include "tools/input/json_tree.h"

namespace spvet::cli {
namespace {

using input::JsonValue;

constexpr std::string_view kVersionKey = "spvet-baseline";
constexpr std::string_view kBaselineVersion = "1";
constexpr std::string_view kMergeMarks[] = {"<<<<<<<", "=======", ">>>>>>>", "|||||||"};

// Unlike a fault in one line, it says that the file must not be replaced.
struct ForeignFile : BadValue {
  using BadValue::BadValue;
};

const JsonValue& of_type(const JsonValue& value, JsonValue::Type type) {
  if (value.type != type) throw BadValue(value.mismatch(name_of(type)));
  return value;
}

std::string string_in(const JsonValue& value) {
  return std::string(of_type(value, JsonValue::Type::string).text);
}

// One that was edited on Windows may have backslashes.
std::string path_in(const JsonValue& value) {
  std::string path = string_in(value);
  std::ranges::replace(path, '\\', '/');
  return path;
}

void add_entry(const JsonValue& line, BaselineEntries& entries) {
  std::string path;
  BaselineKey key;
  std::vector<std::string> devices;
  size_t count = 1;
  const std::pair<std::string_view, std::string*> texts[] = {{"rule", &key.identity.rule},
                                                             {"function", &key.identity.function},
                                                             {"at", &key.identity.at},
                                                             {"message", &key.identity.message}};
  for (const JsonValue& field : line) {
    const auto* text =
        std::ranges::find_if(texts, [&](auto row) { return row.first == field.name; });
    if (text != std::end(texts)) {
      *text->second = string_in(field);
    } else if (field.name == "path" || field.name == "module") {
      (field.name == "path" ? path : key.module) = path_in(field);
    } else if (field.name == "pipeline") {
      key.pipeline = string_in(field);
    } else if (field.name == "count") {
      count = parse_number(of_type(field, JsonValue::Type::number).text, 1);
    } else if (field.name == "devices") {
      for (const JsonValue& name : of_type(field, JsonValue::Type::list))
        devices.push_back(string_in(name));
      if (devices.empty()) throw BadValue("'devices' is empty; remove the line instead");
    } else {
      throw BadValue("unknown key " + input::in_quotes(field.name));
    }
  }
  if (path.empty() || key.identity.rule.empty() || key.identity.message.empty())
    throw BadValue("an entry needs 'path', 'rule' and 'message'");
  if (devices.empty()) devices.emplace_back();
  for (std::string& device : devices) {
    key.device = std::move(device);
    // A line that a merge has doubled must not allow twice as many.
    size_t& known = entries[path][key];
    known = std::max(known, count);
  }
}

class BaselineReader {
 public:
  void read_line(std::string_view line) {
    if (std::ranges::count(kMergeMarks, line.substr(0, kMergeMarks[0].size())) != 0) {
      throw BadValue("the baseline has a merge conflict; resolve it, or run --write-baseline");
    }
    const std::optional<input::JsonTree::Fault> fault = tree_.parse(line, "line");
    if (!fault && is_version_line()) {
      has_version = true;
    } else if (!has_version) {
      throw ForeignFile(fmt::format(R"(this is no baseline, which starts with {{"{}":{}}})",
                                    kVersionKey, kBaselineVersion));
    } else if (fault || tree_.root().type != JsonValue::Type::object) {
      throw BadValue((fault ? fault->cause + "; " : "") + "expected a JSON object on each line");
    } else {
      add_entry(tree_.root(), entries);
    }
  }

  BaselineEntries entries;
  bool has_version = false;

 private:
  bool is_version_line() const {
    for (const JsonValue& field : tree_.root()) {
      if (field.name != kVersionKey) continue;
      if (field.text == kBaselineVersion) return true;
      throw ForeignFile(fmt::format("the baseline has version {}, and this spvet reads version {}",
                                    input::in_quotes(field.text), kBaselineVersion));
    }
    return false;
  }

  input::JsonTree tree_;
};

BaselineEntries read_lines(const std::string& path, bool is_replaced) {
  const std::string content = read_saved_text("the baseline", path);
  BaselineReader reader;
  std::string_view rest = content;
  for (size_t number = 1; !rest.empty(); ++number) {
    const std::string_view line = text::without_byte_order_mark(text::take_line(rest));
    if (line.find_first_not_of(" \t") == std::string_view::npos) continue;
    try {
      reader.read_line(line);
    } catch (const BadValue& problem) {
      if (is_replaced && dynamic_cast<const ForeignFile*>(&problem) == nullptr) continue;
      throw std::runtime_error(fmt::format("{}:{}: {}{}", path, number, problem.what(),
                                           is_replaced ? "; it is left as it is" : ""));
    }
  }
  if (!reader.has_version && !is_replaced)
    throw std::runtime_error("the baseline " + path + " is empty; write it with --write-baseline");
  return std::move(reader.entries);
}

std::string entry_line(const std::string& path, const BaselineKey& key,
                       const std::vector<std::string>& devices, size_t count) {
  Json line{{"path", path}};
  if (key.pipeline) line["pipeline"] = *key.pipeline;
  if (!key.module.empty()) line["module"] = key.module;
  line["rule"] = key.identity.rule;
  if (!key.identity.function.empty()) line["function"] = key.identity.function;
  if (!key.identity.at.empty()) line["at"] = key.identity.at;
  line["message"] = key.identity.message;
  if (!devices.empty()) line["devices"] = devices;
  if (count != 1) line["count"] = count;
  return dump(line) + '\n';
}

}  // namespace

BaselineEntries read_baseline(const std::string& path) {
  if (platform::examine(path).kind == platform::FileKind::missing)
    throw std::runtime_error("there is no baseline " + path + "; write it with --write-baseline");
  return read_lines(path, false);
}

BaselineEntries read_replaced_baseline(const std::string& path) {
  const bool exists = path != platform::kStandardStream &&
                      platform::examine(path).kind == platform::FileKind::regular;
  return exists ? read_lines(path, true) : BaselineEntries();
}

std::string baseline_text(const BaselineEntries& entries) {
  std::vector<std::string> lines;
  for (const auto& [path, counts] : entries) {
    std::map<std::pair<BaselineKey, size_t>, std::vector<std::string>> devices_of;
    for (const auto& [key, count] : counts) {
      if (key.device.empty()) {
        lines.push_back(entry_line(path, key, {}, count));
      } else {
        devices_of[{{key.pipeline, key.module, key.identity}, count}].push_back(key.device);
      }
    }
    for (const auto& [alike, devices] : devices_of)
      lines.push_back(entry_line(path, alike.first, devices, alike.second));
  }
  std::ranges::sort(lines);
  std::string text = fmt::format("{{\"{}\":{}}}\n", kVersionKey, kBaselineVersion);
  for (const std::string& line : lines) text += line;
  return text;
}

std::string as_stored(std::string text) {
  const bool is_ascii = std::ranges::none_of(text, [](char byte) { return (byte & 0x80) != 0; });
  if (is_ascii) return text;
  input::JsonTree tree;
  return tree.parse(dump(text), "text") ? text : std::string(tree.root().text);
}

}  // namespace spvet::cli
