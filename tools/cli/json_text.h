// JSON that is safe to show in a terminal or a log.
#pragma once

#include <nlohmann/json.hpp>
#include <string>

namespace spvet::cli {

using Json = nlohmann::ordered_json;

// On one line.
std::string dump(const Json& json);

}  // namespace spvet::cli
