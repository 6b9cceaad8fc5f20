#include "tools/cli/needs_report.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "tools/cli/json_text.h"
#include "tools/cli/needs_demand.h"
#include "tools/cli/printable.h"
#include "tools/input/profile_writer.h"

namespace spvet::cli {
namespace {

using device::Device;
using device::Key;
using device::Kind;
using device::Need;

struct Section {
  const char* heading;
  const char* field;
};

constexpr Section kSections[] = {
    {"Extension", "extensions"}, {"Feature", "features"}, {"Limit", "limits"}};

const Section& section_of(Key key) {
  const Kind kind = row_of(key).kind;
  if (kind == Kind::extension) return kSections[0];
  return kSections[kind == Kind::feature ? 1 : 2];
}

std::vector<Key> sorted_keys(const Demand& demand, const Section& section) {
  std::vector<Key> keys;
  std::ranges::copy_if(demand.keys(), std::back_inserter(keys),
                       [&](Key key) { return &section_of(key) == &section; });
  std::ranges::stable_sort(keys, {}, [](Key key) { return row_of(key).name.view(); });
  return keys;
}

// Empty for what a device simply has. Of flags, those that are not guaranteed.
std::vector<std::string_view> enumerants_of(const Demand& demand, Key key) {
  const Kind kind = row_of(key).kind;
  const auto value = static_cast<uint32_t>(demand.device()[key]);
  if (kind == Kind::independence) return {enumerant_name(kind, value)};
  std::vector<std::string_view> names;
  if (kind != Kind::stages && kind != Kind::operations) return names;
  for (auto rest = static_cast<uint32_t>(value & ~demand.guaranteed()[key]); rest != 0;
       rest &= rest - 1) {
    names.push_back(enumerant_name(kind, 1U << std::countr_zero(rest)));
  }
  return names;
}

bool is_number(Key key) {
  return is_one_of(row_of(key).kind, Kind::higher_is_better, Kind::lower_is_better);
}

Demand demand_of(std::span<const ModuleNeeds> modules) {
  std::vector<Need> all;
  for (const ModuleNeeds& module : modules) {
    all.insert(all.end(), module.needs.begin(), module.needs.end());
  }
  return Demand(std::move(all));
}

struct Users {
  size_t count = 0;
  const ModuleNeeds* example = nullptr;
  int64_t example_amount = 0;
};

// The modules that the device fails. The example of a limit is one that asks for the most.
Users modules_failed_by(const Device& device, std::span<const ModuleNeeds> modules) {
  Users users;
  for (const ModuleNeeds& module : modules) {
    bool fails = false;
    for (const Need& need : module.needs) {
      if (is_met(need, device)) continue;
      fails = true;
      const int64_t amount = is_number(need.requirement->keys[0]) ? std::abs(need.amount) : 0;
      if (users.example != nullptr && amount <= users.example_amount) continue;
      users.example = &module;
      users.example_amount = amount;
    }
    users.count += fails ? 1 : 0;
  }
  return users;
}

struct Row {
  std::string what;
  std::string modules;
  std::string example;
};

Row row_for(std::string what, const Users& users) {
  return {std::move(what), fmt::format("{}", fmt::group_digits(users.count)),
          users.example != nullptr ? printable(users.example->path) : ""};
}

Row version_row(const Demand& demand, std::span<const ModuleNeeds> modules) {
  const uint32_t version = demand.device().version();
  Users users;
  for (const ModuleNeeds& module : modules) {
    if (Demand(module.needs).device().version() != version) continue;
    if (users.count++ == 0) users.example = &module;
  }
  return row_for(fmt::format("Vulkan 1.{}", version), users);
}

std::string label_of(const Demand& demand, Key key) {
  const std::string_view name = row_of(key).name.view();
  if (is_number(key)) {
    const int64_t value = demand.device()[key];
    return fmt::format("{} {}{}", name, value < 0 ? "-" : "",
                       fmt::group_digits(static_cast<uint64_t>(std::abs(value))));
  }
  const std::vector<std::string_view> names = enumerants_of(demand, key);
  return fmt::format("{}{}{}", name, names.empty() ? "" : "\n    ", fmt::join(names, "\n    "));
}

void add_fields(const Demand& demand, Json& line) {
  line["vulkan"] = fmt::format("1.{}", demand.device().version());
  for (const Section& section : kSections) {
    const bool has_values = &section == &kSections[2];
    Json& items = line[section.field] = has_values ? Json::object() : Json::array();
    for (const Key key : sorted_keys(demand, section)) {
      const char* name = row_of(key).name.c_str();
      if (!has_values) {
        items.push_back(name);
      } else if (is_number(key)) {
        items[name] = demand.device()[key];
      } else {
        const std::vector<std::string_view> names = enumerants_of(demand, key);
        items[name] = names.empty() ? Json(true) : Json(names);
      }
    }
  }
}

}  // namespace

std::string needs_as_text(std::span<const ModuleNeeds> modules) {
  const Demand demand = demand_of(modules);
  std::vector<Row> rows{{"Version", "Modules", "Example"}, version_row(demand, modules)};
  rows.back().what.insert(0, "  ");
  for (const Section& section : kSections) {
    const std::vector<Key> keys = sorted_keys(demand, section);
    if (!keys.empty()) rows.push_back({section.heading + std::string("s")});
    for (const Key key : keys) {
      rows.push_back(
          row_for("  " + label_of(demand, key), modules_failed_by(demand.without(key), modules)));
    }
  }
  size_t width = 0;
  for (const Row& row : rows)
    width = std::max(width, std::min(row.what.find('\n'), row.what.size()));
  std::string text;
  for (const Row& row : rows) {
    const size_t end = std::min(row.what.find('\n'), row.what.size());
    text += row.modules.empty() ? row.what
                                : fmt::format("{:{}}  {:>7}  {}{}", row.what.substr(0, end), width,
                                              row.modules, row.example, row.what.substr(end));
    text += '\n';
  }
  return text;
}

std::string needs_as_json_line(const ModuleNeeds& module) {
  Json line{{"path", module.path}, {"valid", module.is_valid}};
  if (module.is_valid) add_fields(Demand(module.needs), line);
  return dump(line) + '\n';
}

std::string needs_as_profile(std::span<const ModuleNeeds> modules) {
  return input::write_profile(demand_of(modules).device(),
                              {"VP_SPVET_needs", "What the shaders need",
                               "The least that a device must offer to run the shaders"});
}

}  // namespace spvet::cli
