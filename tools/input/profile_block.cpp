#include "tools/input/profile_block.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <iterator>
#include <optional>

namespace spvet::input {
namespace {

using device::Kind;
using device::Member;
using device::Shape;
using JsonType = JsonValue::Type;

// For a component type or a scope of a newer Vulkan, which no shader's type equals.
constexpr uint32_t kUnknownEnumerant = INT32_MAX;

bool shape_precedes(const Shape& a, const Shape& b) {
  if (a.kind != b.kind) return a.kind < b.kind;
  return std::ranges::lexicographical_compare(a.members, b.members);
}

// The registry lists their members with those of the structure around them.
bool is_nested_structure(std::string_view name) {
  return name == "features" || name == "properties" || name == "limits";
}

bool is_enumerant(const JsonValue& value) {
  return value.type == JsonType::string && value.text.starts_with("VK_");
}

// Also 1024.0 and 1e3. A number past 63 bits saturates.
std::optional<int64_t> whole_number(std::string_view text) {
  const char* end = text.data() + text.size();
  const bool is_hex = text.starts_with("0x");
  int64_t number = 0;
  const auto whole = std::from_chars(text.data() + (is_hex ? 2 : 0), end, number, is_hex ? 16 : 10);
  if (whole.ptr == end && whole.ec == std::errc{}) return number;
  if (whole.ptr == end && whole.ec == std::errc::result_out_of_range)
    return text.starts_with('-') ? INT64_MIN : INT64_MAX;
  double real = 0;
  const auto read = std::from_chars(text.data(), end, real);
  if (read.ptr != end || read.ec != std::errc{} || !(real > -0x1p63 && real <= 0x1p64)) return {};
  number = real >= 0x1p63 ? INT64_MAX : static_cast<int64_t>(real);
  return real >= 0x1p63 || static_cast<double>(number) == real ? std::optional(number)
                                                               : std::nullopt;
}

class BlockReader {
 public:
  BlockReader(const ProfileJson& json, ProfileBlock& block) : json_(json), block_(block) {}

  void read_extensions(const JsonValue& extensions) {
    for (const JsonValue& extension : json_.as(extensions, JsonType::object)) {
      const device::Key key = device::find_extension(extension.name);
      if (key != device::Key::none) block_.statements.state(key, 1);
    }
  }

  void read_structures(const JsonValue& structures) {
    for (const JsonValue& value : json_.as(structures, JsonType::object)) {
      if (const device::Structure* structure = device::find_structure(value.name))
        read_members(*structure, value);
      for (uint32_t kind = 0; kind < std::size(device::kShapeStructures); ++kind) {
        if (value.name == device::kShapeStructures[kind].name) read_shapes(kind, value);
      }
    }
  }

 private:
  void read_members(const device::Structure& structure, const JsonValue& outermost) {
    const std::span<const Member> members = structure.members();
    std::vector<std::string_view> names;
    names.reserve(members.size());
    for (const Member& member : members) names.push_back(member.name.view());
    std::vector<bool> is_seen(members.size());
    for (std::vector<const JsonValue*> objects{&outermost}; !objects.empty();) {
      const JsonValue& object = json_.as(*objects.back(), JsonType::object);
      objects.pop_back();
      for (const JsonValue& value : object) {
        const size_t place = std::ranges::find(names, value.name) - names.begin();
        if (place != names.size()) {
          if (is_seen[place]) throw json_.repeated(value);
          is_seen[place] = true;
          if (value.type != JsonType::null) read_member(members[place], value);
        } else if (is_nested_structure(value.name)) {
          objects.push_back(&value);
        } else if (value.name == "deviceName" && value.type == JsonType::string) {
          block_.device_name = value.text;
        }
      }
    }
  }

  void read_member(const Member& member, const JsonValue& value) {
    if (member.count == 1) return read_element(member, 0, value);
    if (member.is_extent && value.type == JsonType::object) {
      if (const JsonValue* width = json_.find(value, "width")) read_element(member, 0, *width);
      if (const JsonValue* height = json_.find(value, "height")) read_element(member, 1, *height);
      return;
    }
    if (value.type != JsonType::list || value.count() != member.count)
      throw json_.wrong_value(value, "a list of " + std::to_string(member.count) + " numbers");
    uint32_t index = 0;
    for (const JsonValue& element : value) read_element(member, index++, element);
  }

  void read_element(const Member& member, uint32_t index, const JsonValue& value) {
    const device::Key key = element_of(member, index);
    const Kind kind = row_of(key).kind;
    std::optional<int64_t> number;
    if (kind == Kind::stages || kind == Kind::operations) {
      number = flags(value);
    } else if (kind == Kind::independence) {
      number = enumerant(value, 2);
    } else if (kind == Kind::feature || kind == Kind::property) {
      number = truth(value);
    } else if (member.storage == device::Storage::i32) {
      number = in_range(value, INT32_MIN, INT32_MAX);
    } else {
      number = in_range(value, 0, member.storage == device::Storage::u32 ? UINT32_MAX : INT64_MAX);
    }
    if (number) block_.statements.state(key, *number);
  }

  int64_t in_range(const JsonValue& value, int64_t least, int64_t most) const {
    const std::optional<int64_t> number = whole_number(value.text);
    if (number && *number >= least && *number <= most) return *number;
    throw json_.wrong_value(
        value, "a whole number from " + std::to_string(least) + " to " + std::to_string(most));
  }

  uint32_t truth(const JsonValue& value) const {
    if (value.text == "true" || value.text == "1") return 1;
    if (value.text == "false" || value.text == "0") return 0;
    throw json_.wrong_value(value, "true or false");
  }

  // Null for an unknown name.
  std::optional<uint32_t> enumerant(const JsonValue& value, uint32_t most = UINT32_MAX) const {
    if (is_enumerant(value)) {
      const device::Named* found = device::find_enumerant(value.text);
      return found != nullptr && found->value <= most ? std::optional(found->value) : std::nullopt;
    }
    if (!whole_number(value.text)) throw json_.wrong_value(value, "a name that starts with VK_");
    return static_cast<uint32_t>(in_range(value, 0, most));
  }

  std::optional<uint32_t> flags(const JsonValue& value) const {
    if (value.type != JsonType::list) return enumerant(value);
    uint32_t single_bits = 0;
    uint32_t all = 0;
    for (const JsonValue& element : value) {
      const uint32_t mask = element.type == JsonType::null ? 0 : enumerant(element).value_or(0);
      if (std::has_single_bit(mask)) single_bits |= mask;
      all |= mask;
    }
    // Exporters list VK_SHADER_STAGE_ALL as soon as one of its bits is set.
    return single_bits != 0 ? single_bits : all;
  }

  void read_shapes(uint32_t kind, const JsonValue& list) {
    for (const JsonValue& object : json_.as(list, JsonType::list)) {
      Shape shape{static_cast<device::ShapeKind>(kind)};
      for (uint32_t index = 0; index < Shape::kMostMembers; ++index) {
        const char* name = device::kShapeStructures[kind].members[index];
        if (name == nullptr) break;
        const JsonValue* value = json_.find(object, name);
        if (value == nullptr) throw json_.error(object, "this shape lacks " + in_quotes(name));
        shape.members[index] = value->type == JsonType::boolean
                                   ? truth(*value)
                                   : enumerant(*value).value_or(kUnknownEnumerant);
      }
      const auto place = std::ranges::lower_bound(block_.shapes, shape, shape_precedes);
      if (place == block_.shapes.end() || shape_precedes(shape, *place))
        block_.shapes.insert(place, shape);
      if (block_.shapes.size() > kMostProfileShapes) {
        throw json_.error(object, "the cooperative shapes exceed the limit of " +
                                      std::to_string(kMostProfileShapes));
      }
    }
  }

  const ProfileJson& json_;
  ProfileBlock& block_;
};

}  // namespace

void ProfileBlock::add(const ProfileBlock& other) {
  statements.state_all(other.statements);
  std::vector<Shape> all;
  std::ranges::set_union(shapes, other.shapes, std::back_inserter(all), shape_precedes);
  shapes = std::move(all);
  if (device_name.empty()) device_name = other.device_name;
}

void ProfileBlock::keep_common(const ProfileBlock& other) {
  statements.keep_common(other.statements);
  std::vector<Shape> common;
  std::ranges::set_intersection(shapes, other.shapes, std::back_inserter(common), shape_precedes);
  shapes = std::move(common);
  if (device_name != other.device_name) device_name = {};
}

ProfileBlock read_block(const ProfileJson& json, const JsonValue& block) {
  ProfileBlock read;
  BlockReader reader(json, read);
  if (const JsonValue* extensions = json.find(block, "extensions"))
    reader.read_extensions(*extensions);
  for (const char* side : {"features", "properties"}) {
    if (const JsonValue* structures = json.find(block, side)) reader.read_structures(*structures);
  }
  return read;
}

}  // namespace spvet::input
