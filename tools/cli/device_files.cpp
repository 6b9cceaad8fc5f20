#include "tools/cli/device_files.h"

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <map>
#include <optional>
#include <system_error>

#include "engine/device/statements.h"
#include "library/platform/files.h"
#include "library/platform/paths.h"
#include "tools/cli/printable.h"
#include "tools/cli/settings.h"
#include "tools/cli/suggestion.h"
#include "tools/input/profile_reader.h"

namespace spvet::cli {
namespace {

namespace fs = std::filesystem;
using input::ProfileError;
using input::ProfileFile;
using platform::FileKind;

constexpr size_t kMostChoicesShown = 20;

struct OpenProfiles {
  explicit OpenProfiles(const fs::path& path)
      : file(path.string(),
             platform::File(path.string()).read_all(buffer, input::kLargestProfileFile)) {}

  platform::Buffer buffer;
  ProfileFile file;
};

// Sorted. Hidden files are left out, since macOS puts one beside each file in an archive.
std::vector<fs::path> json_files_in(const fs::path& folder) {
  std::vector<fs::path> paths;
  std::error_code error;
  for (const fs::directory_entry& entry :
       fs::directory_iterator(folder.empty() ? "." : folder, error)) {
    const fs::path name = entry.path().filename();
    std::string ending = name.extension().string();
    for (char& letter : ending) letter = static_cast<char>(std::tolower(letter & 0xFF));
    if (ending != ".json" || name.string().starts_with('.')) continue;
    // A pipe could block. A broken link stays, and gets its error.
    const FileKind kind = platform::examine(entry.path().string()).kind;
    if (kind == FileKind::regular || kind == FileKind::missing) paths.push_back(folder / name);
  }
  if (error) throw std::system_error(error, "cannot read " + folder.string());
  std::ranges::sort(paths);
  return paths;
}

// Keeps open only the files in which it had to look for a profile.
class ProfileFolder {
 public:
  explicit ProfileFolder(fs::path folder) : folder_(std::move(folder)) {}

  const std::vector<fs::path>& paths() {
    if (paths_.empty()) paths_ = json_files_in(folder_);
    return paths_;
  }

  ProfileFile* find(std::string_view profile, ProfileError& missing) {
    std::string unread;
    std::vector<std::string> known;
    for (const fs::path& path : paths()) {
      Searched& searched = search(path);
      if (searched.open && searched.open->file.has(profile)) return &searched.open->file;
      if (unread.empty()) unread = searched.failure;
      if (!searched.open) continue;
      for (const std::string_view name : searched.open->file.profiles())
        known.push_back(input::excerpt(name));
    }
    ProfileError explained(missing.what() + (unread.empty() ? "" : " (skipped: " + unread + ")"));
    explained.given = missing.given;
    explained.choices = std::move(known);
    missing = explained;
    return nullptr;
  }

  std::shared_ptr<device::Device> device(ProfileFile& file, std::string_view profile) {
    return file.device(profile, [this](std::string_view required, ProfileError& missing) {
      return find(required, missing);
    });
  }

 private:
  struct Searched {
    std::optional<OpenProfiles> open;
    std::string failure;
  };

  // A file that nobody asked for may be anything.
  Searched& search(const fs::path& path) {
    const auto [place, is_new] = searched_.try_emplace(path);
    try {
      if (is_new) place->second.open.emplace(path);
    } catch (const std::runtime_error& error) {
      place->second.failure = error.what();
    }
    return place->second;
  }

  fs::path folder_;
  std::vector<fs::path> paths_;
  std::map<fs::path, Searched> searched_;
};

// Every profile of every file. Devices that share a name get their file's, or their profile's.
std::vector<SharedDevice> devices_in_folder(const fs::path& path) {
  ProfileFolder folder(path);
  if (folder.paths().empty())
    throw ProfileError(path.string() + " has no .json file, so it names no device");
  std::vector<std::shared_ptr<device::Device>> devices;
  std::vector<std::string> origins;
  std::map<std::string, size_t> namesakes;
  for (const fs::path& each : folder.paths()) {
    OpenProfiles open(each);
    for (const std::string_view profile : open.file.profiles()) {
      devices.push_back(folder.device(open.file, profile));
      origins.push_back(open.file.profiles().size() == 1 ? each.stem().string()
                                                         : std::string(profile));
      ++namesakes[devices.back()->name];
    }
  }
  for (size_t place = 0; place < devices.size(); ++place) {
    const std::string name = devices[place]->name;
    if (namesakes[name] > 1) devices[place]->set_name(name + " (" + origins[place] + ")");
  }
  return {devices.begin(), devices.end()};
}

std::vector<SharedDevice> devices_at(const fs::path& path, bool is_folder,
                                     std::string_view profile) {
  if (!is_folder) {
    OpenProfiles open(path);
    return {ProfileFolder(path.parent_path()).device(open.file, profile)};
  }
  if (profile.empty()) return devices_in_folder(path);
  ProfileFolder folder(path);
  ProfileError missing("no file in " + path.string() + " has the profile " +
                       input::in_quotes(profile));
  missing.given = input::excerpt(profile);
  ProfileFile* file = folder.find(profile, missing);
  if (file == nullptr) throw std::move(missing);
  return {folder.device(*file, profile)};
}

std::string described(const ProfileError& error) {
  std::string text = error.what();
  for (size_t place = 0; place < std::min(error.choices.size(), kMostChoicesShown); ++place)
    text += (place == 0 ? "; the choices are " : ", ") + error.choices[place];
  if (error.choices.size() > kMostChoicesShown)
    text += " and " + std::to_string(error.choices.size() - kMostChoicesShown) + " more";
  return printable(text) + (error.given.empty() ? "" : suggestion(error.given, error.choices));
}

}  // namespace

std::vector<SharedDevice> load_devices(const std::string& spelling, const std::string& base) {
  std::vector<std::string> built_in;
  for (uint32_t version = 0; version <= device::kNewestVersion; ++version) {
    built_in.push_back("vulkan1." + std::to_string(version));
    if (spelling == built_in.back())
      return {std::make_shared<device::Device>(device::weakest_device(version))};
  }
  // A path may hold a # too, so the longest one that exists counts.
  for (size_t end = spelling.size(); end != 0 && end != std::string::npos;
       end = spelling.rfind('#', end - 1)) {
    const fs::path path = platform::joined(base, spelling.substr(0, end));
    try {
      const FileKind kind = platform::examine(path.string()).kind;
      if (kind == FileKind::missing) continue;
      return devices_at(path, kind == FileKind::folder,
                        spelling.substr(std::min(end + 1, spelling.size())));
    } catch (const ProfileError& error) {
      throw BadValue(described(error));
    } catch (const std::system_error& error) {
      throw BadValue(printable(error.what()));
    }
  }
  const std::string where = base.empty() || platform::is_rooted(spelling) ? "" : " in " + base;
  throw BadValue(printable("'" + spelling + "' is no file or folder" + where +
                           ", and none of the built-in devices " + built_in.front() + " to " +
                           built_in.back()) +
                 suggestion(spelling, built_in));
}

SharedDevice read_device(const std::string& name, std::string_view content,
                         std::string_view profile) {
  try {
    return ProfileFile(name, content).device(profile, [](auto&&...) { return nullptr; });
  } catch (const ProfileError& error) {
    throw BadValue(described(error));
  }
}

}  // namespace spvet::cli
