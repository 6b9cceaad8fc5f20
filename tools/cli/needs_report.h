// The forms in which `spvet needs` answers.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/device/needs.h"

namespace spvet::cli {

struct ModuleNeeds {
  std::string path;
  bool is_valid;
  std::vector<device::Need> needs;
};

std::string needs_as_text(std::span<const ModuleNeeds> modules);
std::string needs_as_json_line(const ModuleNeeds& module);
std::string needs_as_profile(std::span<const ModuleNeeds> modules);

}  // namespace spvet::cli
