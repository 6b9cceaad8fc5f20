#include "library/layer/settings.h"

#include <spvet/spvet.h>

#include <sstream>

#include "library/layer/messengers.h"
#include "library/platform/environment.h"

namespace spvet::layer {
namespace {

using platform::variable;

bool departs_from(const char* name, const std::string& usual, const std::string& other) {
  const std::string value = variable(name);
  if (!value.empty() && value != usual && value != other) {
    log_line("warning: " + std::string(name) + " is '" + value + "'; expected " + usual + " or " +
             other);
  }
  return value == other;
}

std::string cache_path() {
  if (std::string chosen = variable("SPVET_LAYER_CACHE"); !chosen.empty()) {
    return chosen == "off" ? "" : chosen;
  }
  const std::string folder = platform::cache_folder();
  return folder.empty() ? "" : folder + "/spvet/layer.cache";
}

void add_levels(const char* name, uint32_t level, std::vector<RuleLevel>& levels) {
  std::istringstream list(variable(name));
  for (std::string rule; std::getline(list >> std::ws, rule, ',');) levels.push_back({rule, level});
}

}  // namespace

Settings read_settings() {
  Settings settings{.refuses = !departs_from("SPVET_LAYER_ACTION", "refuse", "report"),
                    .prints_counts = departs_from("SPVET_LAYER_STATS", "0", "1"),
                    .cache_path = cache_path()};
  add_levels("SPVET_LAYER_DENY", SPVET_LEVEL_ERROR, settings.levels);
  add_levels("SPVET_LAYER_WARN", SPVET_LEVEL_WARNING, settings.levels);
  add_levels("SPVET_LAYER_ALLOW", SPVET_LEVEL_OFF, settings.levels);
  return settings;
}

}  // namespace spvet::layer
