// The inside of an archive's entry: zlib, then JSON, then the words as varints or base64.
#include <zlib.h>

#include <algorithm>
#include <cstring>
#include <nlohmann/json.hpp>

#include "tools/input/fossilize.h"

namespace spvet::input {
namespace {

using Json = nlohmann::json;
using std::to_string;

// No zlib stream shrinks its data further.
constexpr uint64_t kBestRatio = 1032;
// A tree of JSON takes many times the memory of its text. Real entries have a few hundred parts.
constexpr ptrdiff_t kMostJsonParts = 100000;
constexpr uint32_t kWithoutVariant = (1U << 29) - 1;

// Parts are counted in the text, since a callback makes the parser quadratic in a list of objects.
Json parse(std::string_view payload) {
  const std::string_view text = payload.substr(0, payload.find('\0'));
  const auto starts_part = [](char mark) { return mark == ',' || mark == '[' || mark == '{'; };
  if (std::count_if(text.begin(), text.end(), starts_part) > kMostJsonParts)
    throw ArchiveError("its JSON has too many parts");
  Json root = Json::parse(text, nullptr, false);
  if (!root.is_object()) throw ArchiveError("it holds no well-formed JSON object");
  return root;
}

uint64_t number_in(const Json& object, const char* key) {
  const auto found = object.find(key);
  if (found != object.end() && found->is_number_unsigned()) return found->get<uint64_t>();
  throw ArchiveError(std::string("its JSON has no number named ") + key);
}

std::string decode_varints(std::string_view varints, uint64_t code_size) {
  const auto mismatch = [&] {
    return ArchiveError("its varints do not give the stated " + to_string(code_size) +
                        " bytes of code");
  };
  if (code_size % 4 != 0 || code_size / 4 > varints.size()) throw mismatch();
  if (code_size > kLargestEntry) {
    throw ArchiveError("it is too large: the limit is " + to_string(kLargestEntry >> 20) + " MiB");
  }
  std::string code(code_size, '\0');
  size_t filled = 0;
  uint64_t word = 0;
  uint32_t shift = 0;
  for (const char byte : varints) {
    word |= uint64_t{byte & 0x7FU} << shift;
    shift += 7;
    const bool continues = (byte & 0x80) != 0;
    if (word > UINT32_MAX || (continues && shift > 28))
      throw ArchiveError("a varint exceeds 32 bits");
    if (continues) continue;
    if (filled == code.size()) throw mismatch();
    const auto value = static_cast<uint32_t>(word);
    std::memcpy(&code[filled], &value, sizeof value);
    filled += sizeof value;
    word = shift = 0;
  }
  if (shift != 0 || filled != code.size()) throw mismatch();
  return code;
}

// Empty if no structure in the application's chain of features has it.
std::optional<bool> recorded_feature(const Json& application, const char* name) {
  const auto features = application.find("physicalDeviceFeatures");
  if (features == application.end() || !features->contains("pNext")) return {};
  for (const Json& structure : features->at("pNext")) {
    if (structure.contains(name)) return structure.at(name) != 0 && structure.at(name) != false;
  }
  return {};
}

}  // namespace

std::string payload_of(const ArchiveEntry& entry) {
  if (!entry.damage.empty()) throw ArchiveError(entry.damage);
  const auto* stored = reinterpret_cast<const Bytef*>(entry.stored.data());
  if (entry.checksum != 0 && entry.checksum != crc32_z(0, stored, entry.stored.size())) {
    throw ArchiveError("its checksum (CRC-32) does not match");
  }
  if (!entry.is_deflated) return entry.stored;

  std::string payload(std::min<uint64_t>(entry.inflated_size, entry.stored.size() * kBestRatio),
                      '\0');
  auto size = static_cast<uLongf>(payload.size());
  const int status = uncompress(reinterpret_cast<Bytef*>(payload.data()), &size, stored,
                                static_cast<uLong>(entry.stored.size()));
  if (status == Z_MEM_ERROR) throw std::bad_alloc();
  if (status != Z_OK || size != entry.inflated_size) {
    throw ArchiveError("its zlib stream does not inflate to the stated " +
                       to_string(entry.inflated_size) + " bytes");
  }
  return payload;
}

std::string decode_base64(std::string_view text, const char* what) {
  constexpr std::string_view kDigits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  while (text.ends_with('=')) text.remove_suffix(1);
  std::string bytes;
  uint32_t bits = 0;
  uint32_t count = 0;
  for (const char digit : text) {
    const size_t value = kDigits.find(digit);
    if (value == std::string_view::npos) throw ArchiveError(std::string(what) + " is not base64");
    bits = bits << 6 | static_cast<uint32_t>(value);
    count += 6;
    if (count >= 8) bytes += static_cast<char>(bits >> (count -= 8));
  }
  return bytes;
}

bool is_bare_value(const ArchiveEntry& entry) {
  if (!has_bare_size(entry.payload_size())) return false;
  try {
    payload_of(entry);
    return true;
  } catch (const ArchiveError&) {
    return false;
  }
}

std::string unpack_module(const ArchiveEntry& entry) {
  const std::string payload = payload_of(entry);
  const Json root = parse(payload);
  const auto modules = root.find("shaderModules");
  if (modules == root.end() || !modules->is_object() || modules->size() != 1) {
    throw ArchiveError("its JSON does not describe one shader module");
  }
  const Json& module = modules->front();
  if (const auto code = module.find("code");
      code != module.end() && code->is_string() && !module.contains("varintOffset")) {
    return decode_base64(code->get_ref<const std::string&>(), "its code");
  }
  const size_t nul = payload.find('\0');
  const std::string_view tail =
      nul == std::string::npos ? "" : std::string_view(payload).substr(nul + 1);
  const uint64_t offset = number_in(module, "varintOffset");
  const uint64_t size = number_in(module, "varintSize");
  if (offset > tail.size() || size > tail.size() - offset)
    throw ArchiveError("its varints lie outside it");
  return decode_varints(tail.substr(offset, size), number_in(module, "codeSize"));
}

RecordedDevice unpack_application(const ArchiveEntry& entry) {
  const Json root = parse(payload_of(entry));
  RecordedDevice device;
  if (const auto info = root.find("applicationInfo");
      info != root.end() && info->contains("apiVersion")) {
    device.api_version = static_cast<uint32_t>(number_in(*info, "apiVersion")) & kWithoutVariant;
  }
  for (size_t index = 0; index < std::size(kSwitches); ++index) {
    const Switch& row = kSwitches[index];
    if (row.feature == nullptr) continue;
    const std::optional<bool> recorded = recorded_feature(root, row.feature);
    device.enabled[index] = recorded.value_or(false);
    device.possible[index] = recorded.value_or(!row.is_always_recorded);
  }
  return device;
}

}  // namespace spvet::input
