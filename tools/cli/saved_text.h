// Files of text that users write.
#pragma once

#include <string>
#include <string_view>

namespace spvet::cli {

// As UTF-8, also from the UTF-16 that PowerShell saves. Refuses any other file that holds a NUL,
// and calls it by its `role`, such as "the response file".
std::string read_saved_text(std::string_view role, const std::string& path);

}  // namespace spvet::cli
