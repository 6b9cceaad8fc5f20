#include "tools/cli/json_text.h"

#include <fmt/core.h>

#include "engine/diagnostics/log_commands.h"
#include "tools/cli/printable.h"

namespace spvet::cli {

// JSON itself escapes only the lowest control characters.
std::string dump(const Json& json) {
  std::string text = json.dump(-1, ' ', false, Json::error_handler_t::replace);
  if (printable(text) == text) return text;
  text = json.dump(-1, ' ', true, Json::error_handler_t::replace);
  std::string safe;
  for (size_t at = 0; at < text.size(); ++at) {
    if (completes_log_command(text, at)) {
      safe += fmt::format("\\u{:04x}", int{text[at]});
    } else {
      safe += text[at];
    }
  }
  return safe;
}

}  // namespace spvet::cli
