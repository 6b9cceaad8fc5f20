#include "tools/cli/settings.h"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <optional>

#include "engine/text/number_parser.h"
#include "library/core/internal/rules.h"
#include "tools/cli/manual.h"
#include "tools/cli/printable.h"
#include "tools/cli/suggestion.h"

namespace spvet::cli {
namespace {

constexpr OptionRow<Level> kLevels[] = {
    {Level::off, "allow", "Turn off a rule, a VUID or a group"},
    {Level::warning, "warn", "Make it a warning"},
    {Level::error, "deny", "Make it an error"},
};

constexpr const char* kAutomatic = "auto";

std::string in_quotes(std::string_view text) { return "'" + printable(text) + "'"; }

std::optional<uint32_t> as_number(std::string_view text) {
  uint32_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(number)
                                                                  : std::nullopt;
}

LevelOverride parse_override(Level level, const std::string& name) {
  LevelOverride chosen{.level = level};
  // The library does not know the rules on input.
  if (!api::select_by_name(name, chosen)) chosen.rule = parse_rules(name).front();
  if (api::lowers_essential_rule(chosen)) {
    throw BadValue(in_quotes(name) + " is always an error: a module that breaks it cannot be read");
  }
  return chosen;
}

DescriptorLayout parse_descriptor(std::string_view text) {
  const size_t colon = text.find(':');
  const DescriptorLayout layout{as_number(text.substr(0, colon)).value_or(0),
                                as_number(text.substr(colon + 1)).value_or(0)};
  if (colon == std::string_view::npos || layout.size == 0 || layout.alignment == 0) {
    throw BadValue("expected SIZE:ALIGN, two positive numbers of bytes");
  }
  return layout;
}

// The assembler would take them for octal.
std::string without_leading_zeros(std::string number) {
  const size_t start = number.starts_with('-') || number.starts_with('+') ? 1 : 0;
  size_t end = start;
  while (end + 1 < number.size() && number[end] == '0' && std::isdigit(number[end + 1] & 0xFF) != 0)
    ++end;
  return number.erase(start, end - start);
}

bool is_nonzero(const std::string& value) {
  if (value == "true" || value == "false") return value == "true";
  constexpr uint32_t kDouble[] = {raw(Op::TypeFloat), 0, 64};
  const text::NumberType wide_float = text::declared_number_type(kDouble);
  for (const text::NumberType& type :
       {text::NumberType{text::NumberType::Kind::signed_integer, 64}, wide_float}) {
    const text::ParsedNumber number = text::parse_number(value, type);
    if (number.fault == text::NumberFault::malformed) continue;
    return !number.ok() || (type.is_integer() ? number.bits : number.bits << 1) != 0;
  }
  throw BadValue(in_quotes(value) + " is not true, false or a number");
}

std::string trimmed(std::string_view text) {
  const size_t first = std::min(text.find_first_not_of(" \t"), text.size());
  return std::string(text.substr(first, text.find_last_not_of(" \t") + 1 - first));
}

void choose_target(Settings& settings, const std::string& name) {
  settings.target_choice = name == kAutomatic ? TargetChoice::automatic : TargetChoice::stated;
  settings.options.target = name == kAutomatic ? Target{} : parse_target(name);
}

void choose_strict(Settings& settings, const std::string& value) {
  settings.levels.push_back(
      {.level = value == "true" ? Level::error : Level::warning, .group = Group::strict});
}

std::vector<Setting> make_settings() {
  std::vector<Setting> all{
      {"target-env", "ENV", "Rules",
       "spv1.0 to spv1.6 (default), vulkan1.0 to vulkan1.4, vulkan1.1spv1.4, "
       "opencl1.2 to opencl2.2[embedded], opengl4.0 to opengl4.5, or auto",
       choose_target, true},
      {"strict", nullptr, "Rules",
       "Same as --deny strict: reject what the specifications forbid but spirv-val accepts",
       choose_strict}};
  for (const auto& flag : kLevels) {
    all.push_back(
        {flag.name, "NAME", "Rules", flag.help, [&](Settings& settings, const std::string& name) {
           settings.levels.push_back(parse_override(flag.field, name));
         }});
  }
  all.push_back({kDeviceSetting.data(), "DEVICE", "Devices",
                 "Check that modules run on it: a Vulkan profile as FILE or FILE#PROFILE, a folder "
                 "of them, or vulkan1.0 to vulkan1.4",
                 [](Settings& /*settings*/, const std::string& spelling) {
                   if (spelling.empty()) throw BadValue("the value is empty");
                 },
                 true});
  all.push_back({kSpecializeSetting.data(), "ID=VALUE", "Devices",
                 "Give a value to the specialization constant with that SpecId or name",
                 [](Settings& settings, const std::string& text) {
                   settings.assignments.push_back(parse_assignment(text));
                 }});
  for (const auto& flag : kSwitches) {
    if (flag.name == nullptr) continue;
    all.push_back({flag.name, nullptr, "Features", flag.help,
                   [&](Settings& settings, const std::string& value) {
                     settings.options.*flag.field = value == "true";
                     settings.stated_switches.push_back(flag.field);
                   },
                   flag.key != device::Key::none});
  }
  for (const auto& flag : kDescriptorRows) {
    all.push_back({flag.name, "SIZE:ALIGN", "Features", flag.help,
                   [&](Settings& settings, const std::string& text) {
                     settings.options.*flag.field = parse_descriptor(text);
                   }});
  }
  for (const auto& flag : kLimitRows) {
    all.push_back(
        {flag.name, "N", "Limits", flag.help, [&](Settings& settings, const std::string& text) {
           settings.options.limits.*flag.field = parse_number(text);
         }});
  }
  return all;
}

}  // namespace

bool Settings::rules_out(bool Options::*option) const {
  const auto is_turned_off = [this](bool Options::*one) {
    return !(options.*one) && std::ranges::count(stated_switches, one) != 0;
  };
  // Scalar layout allows all that these two do.
  return is_turned_off(option) || (option == &Options::scalar_block_layout &&
                                   (is_turned_off(&Options::relax_block_layout) ||
                                    is_turned_off(&Options::uniform_buffer_standard_layout)));
}

std::span<const Setting> all_settings() {
  static const std::vector<Setting> kAll = make_settings();
  return kAll;
}

Assignment parse_assignment(std::string_view text) {
  const size_t mark = text.rfind('=');
  Assignment read{.key = trimmed(text.substr(0, mark)),
                  .value = without_leading_zeros(trimmed(text.substr(mark + 1)))};
  if (mark == std::string_view::npos || read.key.empty())
    throw BadValue("expected ID=VALUE or NAME=VALUE, not " + in_quotes(text));
  if (read.key.find_first_not_of("0123456789") == std::string::npos) {
    read.spec_id = parse_number(read.key);
    read.key = std::to_string(*read.spec_id);
  }
  read.is_true = is_nonzero(read.value);
  return read;
}

Target parse_target(const std::string& name) {
  if (const Target* found = find_target(name)) return *found;
  std::string problem = in_quotes(name) + " is none of";
  std::vector<std::string> names;
  for (const Target& known : all_targets())
    problem.append(" ").append(names.emplace_back(known.name));
  names.emplace_back(kAutomatic);
  throw BadValue(problem + suggestion(name, names));
}

uint32_t parse_number(std::string_view text, uint32_t lowest, uint32_t highest) {
  const std::optional<uint32_t> number = as_number(text);
  if (number && *number >= lowest && *number <= highest) return *number;
  throw BadValue(in_quotes(text) + " is no number from " + std::to_string(lowest) + " to " +
                 std::to_string(highest));
}

std::vector<const Rule*> parse_rules(const std::string& name) {
  std::vector<const Rule*> found;
  for (const Rule* rule : known_rules()) {
    if (name == rule->code) found.push_back(rule);
  }

  for (const VuidEntry& entry : all_vuids()) {
    if (api::is_name_of(entry.vuid, name)) found.push_back(entry.rule);
  }
  if (!found.empty()) return found;
  std::vector<std::string> names(std::begin(api::kGroupNames), std::end(api::kGroupNames));
  for (const Rule* rule : known_rules()) names.emplace_back(rule->code);
  throw BadValue(in_quotes(name) +
                 " is no rule or VUID that spvet checks (`spvet rules` lists them)" +
                 suggestion(name, names));
}

}  // namespace spvet::cli
