#include "tools/input/profile_reader.h"

#include <algorithm>
#include <charconv>

#include "engine/device/statements.h"

namespace spvet::input {
namespace {

using JsonType = JsonValue::Type;

struct DeviceWithShapes {
  device::Device device;
  std::vector<device::Shape> shapes;
};

ProfileError past_limit(const ProfileJson& json, const JsonValue& place, const char* what,
                        size_t limit) {
  return json.error(place, "the number of " + std::string(what) + " exceeds the limit of " +
                               std::to_string(limit));
}

uint32_t minor_version(const ProfileJson& json, const JsonValue& profile) {
  const JsonValue& version = json.get(profile, "api-version", JsonType::string);
  const std::string_view text = version.text;
  uint32_t minor = 0;
  if (!text.starts_with("1.") || text.find_first_not_of("0123456789.") != std::string_view::npos ||
      std::from_chars(text.data() + 2, text.data() + text.size(), minor).ec != std::errc{}) {
    throw json.wrong_value(version, "a version of Vulkan such as '1.3.204'");
  }
  return std::min(minor, device::kNewestVersion);
}

// A report's label goes on, as in "Apple M1 driver 0.2.1911 on Osx 11.2".
std::string_view without_driver(std::string_view label) {
  constexpr std::string_view kDriver = " driver ";
  const size_t start = label.rfind(kDriver);
  const bool has_version = start != std::string_view::npos &&
                           label.find_first_of("0123456789", start) == start + kDriver.size();
  return has_version ? label.substr(0, start) : label;
}

}  // namespace

struct ProfileFile::Inheritance {
  const Neighbours& neighbours;
  std::vector<const Entry*> chain;  // from the chosen profile to the one being read
  std::vector<const Entry*> seen;
  ProfileBlock stated;
};

ProfileFile::ProfileFile(std::string path, std::string_view content)
    : json_(std::move(path), content) {
  const JsonValue& root = json_.root();
  const JsonValue* profiles =
      root.type == JsonType::object ? json_.find(root, "profiles") : nullptr;
  if (profiles == nullptr || profiles->type != JsonType::object || profiles->count() == 0) {
    throw ProfileError(json_.path() +
                       " is JSON, but no Vulkan profile: it has no object 'profiles' that names "
                       "one. `vulkaninfo --json` writes the profile of a device");
  }
  profiles_ = index(*profiles);
  for (const JsonValue& profile : *profiles) names_.push_back(profile.name);
  if (const JsonValue* blocks = json_.find(root, "capabilities")) blocks_ = index(*blocks);
}

std::shared_ptr<device::Device> ProfileFile::device(std::string_view profile,
                                                    const Neighbours& neighbours) {
  Entry& entry = chosen(profile);
  const uint32_t version = minor_version(json_, *entry.value);
  const ProfileBlock& own = stated_by(entry);
  Inheritance inherited{neighbours, {}, {}, {}};
  inherit(entry, inherited);

  const auto made = std::make_shared<DeviceWithShapes>();
  made->device = device::complete(version, own.statements, inherited.stated.statements);
  inherited.stated.add(own);
  made->shapes = std::move(inherited.stated.shapes);
  made->device.shapes = made->shapes;

  std::string_view name = own.device_name;
  if (const JsonValue* label = json_.find(*entry.value, "label"); name.empty() && label != nullptr)
    name = without_driver(json_.as(*label, JsonType::string).text);
  // Messages are ASCII, which would leave of such a name only question marks.
  const bool is_ascii = std::ranges::none_of(name, [](char byte) { return (byte & 0x80) != 0; });
  made->device.set_name(name.empty() || !is_ascii ? entry.value->name : name);
  return {made, &made->device};
}

ProfileFile::Entries ProfileFile::index(const JsonValue& object) const {
  Entries entries;
  for (const JsonValue& value : json_.as(object, JsonType::object)) {
    if (!entries.emplace(value.name, Entry{&value, nullptr}).second) throw json_.repeated(value);
    if (entries.size() > kMostProfileNames)
      throw past_limit(json_, value, "names in this object", kMostProfileNames);
  }
  return entries;
}

ProfileFile::Entry& ProfileFile::chosen(std::string_view profile) {
  if (profile.empty() && profiles_.size() == 1) return profiles_.begin()->second;
  if (const auto found = profiles_.find(profile); found != profiles_.end()) return found->second;
  ProfileError error(json_.path() + (profile.empty()
                                         ? " has several profiles: name one, as in FILE#PROFILE"
                                         : " has no profile " + in_quotes(profile)));
  error.given = excerpt(profile);
  for (const std::string_view name : names_) error.choices.push_back(excerpt(name));
  throw std::move(error);
}

const ProfileBlock& ProfileFile::block_named(const JsonValue& name) {
  const auto found = blocks_.find(json_.as(name, JsonType::string).text);
  if (found == blocks_.end()) {
    ProfileError error =
        json_.error(name, "the file's 'capabilities' have no block " + in_quotes(name.text));
    error.given = excerpt(name.text);
    for (const auto& block : blocks_) error.choices.push_back(excerpt(block.first));
    throw std::move(error);
  }
  Entry& block = found->second;
  if (!block.stated) block.stated = std::make_unique<ProfileBlock>(read_block(json_, *block.value));
  return *block.stated;
}

const ProfileBlock& ProfileFile::stated_by(Entry& profile) {
  if (profile.stated) return *profile.stated;
  const JsonValue& choices = json_.get(*profile.value, "capabilities", JsonType::list);
  if (choices.extent - 1 > kMostProfileNames)
    throw past_limit(json_, choices, "blocks in this profile", kMostProfileNames);
  auto stated = std::make_unique<ProfileBlock>();
  for (const JsonValue& choice : choices) {
    if (choice.type != JsonType::list) {
      stated->add(block_named(choice));
    } else if (choice.count() == 0) {
      throw json_.error(choice, "this list of alternatives is empty, so no device meets it");
    } else {
      ProfileBlock common = block_named(*choice.begin());
      for (const JsonValue& alternative : choice) common.keep_common(block_named(alternative));
      stated->add(common);
    }
    if (stated->shapes.size() > kMostProfileShapes)
      throw past_limit(json_, choice, "cooperative shapes", kMostProfileShapes);
  }
  profile.stated = std::move(stated);
  return *profile.stated;
}

// NOLINTNEXTLINE(misc-no-recursion): at most kMostRequiredProfiles deep
void ProfileFile::inherit(const Entry& profile, Inheritance& inheritance) {
  const JsonValue* names = json_.find(*profile.value, "profiles");
  if (names == nullptr) return;
  if (json_.as(*names, JsonType::list).count() > kMostRequiredProfiles)
    throw past_limit(json_, *names, "required profiles", kMostRequiredProfiles);
  inheritance.chain.push_back(&profile);
  for (const JsonValue& value : *names) {
    const std::string_view name = json_.as(value, JsonType::string).text;
    ProfileFile* file = this;
    if (!has(name)) {
      ProfileError missing = json_.error(
          value, "the required profile " + in_quotes(name) + " is in no file of this folder");
      missing.given = excerpt(name);
      file = inheritance.neighbours(name, missing);
      if (file == nullptr) throw std::move(missing);
    }
    Entry& required = file->profiles_.at(name);
    if (auto link = std::ranges::find(inheritance.chain, &required);
        link != inheritance.chain.end()) {
      std::string cycle;
      for (; link != inheritance.chain.end(); ++link)
        cycle += in_quotes((*link)->value->name) + " requires ";
      throw json_.error(value, "the required profiles form a cycle: " + cycle + in_quotes(name));
    }
    if (std::ranges::find(inheritance.seen, &required) != inheritance.seen.end()) continue;
    inheritance.seen.push_back(&required);
    if (inheritance.seen.size() > kMostRequiredProfiles)
      throw past_limit(json_, value, "required profiles", kMostRequiredProfiles);
    inheritance.stated.add(file->stated_by(required));
    file->inherit(required, inheritance);
  }
  inheritance.chain.pop_back();
}

}  // namespace spvet::input
