// Reads a file of Vulkan Profiles. A profile becomes the weakest device that meets it.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "engine/device/device.h"
#include "tools/input/profile_block.h"
#include "tools/input/profile_json.h"

namespace spvet::input {

// Of the profiles in a file, of its blocks, and of the blocks that one profile names.
inline constexpr size_t kMostProfileNames = 256;
// That one profile requires, directly or not.
inline constexpr size_t kMostRequiredProfiles = 32;

// Every member throws ProfileError.
class ProfileFile {
 public:
  // Gives a file beside this one that has the profile, or null. It may add to what `missing`, the
  // error for that case, says.
  using Neighbours = std::function<ProfileFile*(std::string_view profile, ProfileError& missing)>;

  // `content` must outlive this. The path is only for messages.
  ProfileFile(std::string path, std::string_view content);

  // In the file's order. There is at least one.
  const std::vector<std::string_view>& profiles() const { return names_; }
  bool has(std::string_view profile) const { return profiles_.contains(profile); }
  // Needs no name if the file has one profile. The device keeps its shapes.
  std::shared_ptr<device::Device> device(std::string_view profile, const Neighbours& neighbours);

 private:
  struct Entry {
    const JsonValue* value = nullptr;
    std::unique_ptr<ProfileBlock> stated;  // read on first use
  };
  using Entries = std::map<std::string_view, Entry>;

  struct Inheritance;

  Entries index(const JsonValue& object) const;
  Entry& chosen(std::string_view profile);
  const ProfileBlock& block_named(const JsonValue& name);
  const ProfileBlock& stated_by(Entry& profile);
  void inherit(const Entry& profile, Inheritance& inheritance);

  ProfileJson json_;
  Entries profiles_;
  Entries blocks_;
  std::vector<std::string_view> names_;
};

}  // namespace spvet::input
