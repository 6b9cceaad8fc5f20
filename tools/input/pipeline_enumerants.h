// Vulkan's enumerants as people spell them.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/pipeline/enumerants.h"

namespace spvet::input {

// In capitals, and without the enumeration's prefix.
std::string bare_name(pipeline::Enumeration enumeration, std::string_view spelling);

// The name may also lack "_BIT" and the vendor's suffix.
std::optional<uint32_t> find_enumerant(pipeline::Enumeration enumeration, const std::string& bare);

// All that find_enumerant takes, sorted.
std::vector<std::string> bare_names(pipeline::Enumeration enumeration);

}  // namespace spvet::input
