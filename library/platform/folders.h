// Listing a folder, without a call to the system for each entry.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <system_error>

#include "library/platform/files.h"

namespace spvet::platform {

// A link has the kind of its target, but one to a folder is `other`, so that a loop of them ends.
using TakeEntry = std::function<void(std::string path, FileKind kind)>;

// In any order. Returns why it could not list them all.
std::error_code list_folder(const std::string& folder, const TakeEntry& take);

}  // namespace spvet::platform
