#include "tools/cli/saved_text.h"

#include <fmt/core.h>

#include <cstring>
#include <filesystem>
#include <stdexcept>

#include "library/platform/files.h"
#include "tools/cli/printable.h"

namespace spvet::cli {
namespace {

constexpr std::string_view kUtf16Mark = "\xFF\xFE";

// The standard library's only conversion that is not deprecated. Throws for a lone surrogate.
std::string utf8_of(std::string_view utf16) {
  std::u16string units(utf16.size() / 2, u'\0');
  std::memcpy(units.data(), utf16.data(), units.size() * 2);
  return std::filesystem::path(units).string();
}

}  // namespace

std::string read_saved_text(std::string_view role, const std::string& path) {
  const auto refusal = [&](const char* problem) {
    return std::runtime_error(fmt::format("{} {} {}", role, printable(path), problem));
  };
  std::string content = platform::read_file(path);
  if (content.starts_with(kUtf16Mark)) {
    constexpr const char* kDamaged = "is damaged UTF-16 text";
    if (content.size() % 2 != 0) throw refusal(kDamaged);
    try {
      content = utf8_of(std::string_view(content).substr(kUtf16Mark.size()));
    } catch (const std::filesystem::filesystem_error&) {
      throw refusal(kDamaged);
    }
  }
  if (content.find('\0') != std::string::npos)
    throw refusal("is not UTF-8 text, nor little-endian UTF-16 with a byte order mark");
  return content;
}

}  // namespace spvet::cli
