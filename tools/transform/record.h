// Steps as lines of JSON. The format is stored, and docs/transform.md says what may never change.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tools/transform/steps.h"

namespace spvet::transform {

std::string write_record(std::span<const Step> steps);

// Throws std::runtime_error, with `name`, the line and the fault, if the record is damaged.
std::vector<Step> read_record(std::string_view text, const std::string& name);

}  // namespace spvet::transform
