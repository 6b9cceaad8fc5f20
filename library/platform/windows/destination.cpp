#include "library/platform/destination.h"

#include "library/platform/windows/system.h"

namespace spvet::platform {
namespace {

bool has_attribute(const std::filesystem::path& path, DWORD attribute) {
  const DWORD all = GetFileAttributesW(system_path(path.string()).c_str());
  return all != INVALID_FILE_ATTRIBUTES && (all & attribute) != 0;
}

std::wstring without_long_prefix(std::wstring path) {
  if (path.starts_with(LR"(\\?\UNC\)")) return path.erase(2, 6);
  return path.starts_with(LR"(\\?\)") && path.find(L':') == 5 ? path.substr(4) : path;
}

// Empty if there is no such file.
std::wstring final_path(const std::filesystem::path& path) {
  const OwnedHandle file = open_to_examine(system_path(path.string()));
  if (file == nullptr) return {};
  return without_long_prefix(text_from([&](wchar_t* text, DWORD size) {
    return GetFinalPathNameByHandleW(file.get(), text, size, FILE_NAME_NORMALIZED);
  }));
}

}  // namespace

// Windows cannot follow a link to a missing file, so that link is itself replaced.
std::filesystem::path behind_links(std::filesystem::path path) {
  if (!has_attribute(path, FILE_ATTRIBUTE_REPARSE_POINT)) return path;
  const std::wstring target = final_path(path);
  if (!target.empty()) path = target;
  return path;
}

std::filesystem::path full_path(const std::filesystem::path& path) {
  std::wstring whole = without_long_prefix(system_path(path.string()));
  if (is_device_path(whole)) return whole;
  // The longest start of it that exists.
  for (size_t end = whole.size(); end != 0 && end != std::wstring::npos;
       end = whole.rfind(L'\\', end - 1)) {
    std::wstring known = final_path(whole.substr(0, end + 1));
    if (known.empty()) continue;
    if (known.ends_with(L'\\') && end != whole.size()) known.pop_back();
    return known + whole.substr(end);
  }
  return whole;
}

bool is_read_only(const std::filesystem::path& path) {
  return examine(path.string()).kind == FileKind::regular &&
         has_attribute(behind_links(path), FILE_ATTRIBUTE_READONLY);
}

}  // namespace spvet::platform
