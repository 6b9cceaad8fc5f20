// JSON that is safe to show in a terminal or a log.
#pragma once

#include <nlohmann/json.hpp>
#include <string>

namespace spvet::cli {

using Json = nlohmann::ordered_json;

inline Json or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }
inline Json or_null(const char* text) { return text == nullptr ? Json() : Json(text); }
inline Json or_null(uint32_t number) { return number == 0 ? Json() : Json(number); }

// On one line.
std::string dump(const Json& json);

}  // namespace spvet::cli
