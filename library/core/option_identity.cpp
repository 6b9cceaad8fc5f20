#include "library/core/option_identity.h"

#include <algorithm>
#include <bit>
#include <concepts>
#include <cstring>
#include <type_traits>

#include "engine/device/device.h"
#include "library/core/rule_names.h"

namespace spvet::api {
namespace {

// A binding must name every member, so a field that is not in the table does not compile.
[[maybe_unused]] void expect_only_listed_fields(const Options& options) {
  [[maybe_unused]] const auto& [target
#define SPVET_OPTION(Type, field, initial) , field
#include "engine/options.inc"
  ] = options;
}

// The types whose bytes are their value. Any other needs an `is_same` and an `add` of its own.
template <class Value>
concept Plain =
    (std::integral<Value> || std::same_as<Value, Limits> ||
     std::same_as<Value, DescriptorLayout>)&&std::has_unique_object_representations_v<Value>;

using Levels = std::span<const LevelOverride>;
using Devices = std::span<const device::Device* const>;
using SpecValues = std::span<const SpecValue>;

template <Plain Value>
bool is_same(const Value& a, const Value& b) {
  return a == b;
}

bool is_same(const Target& a, const Target& b) {
  return a.name == b.name || std::strcmp(a.name, b.name) == 0;
}

template <class Item>
bool is_same(std::span<Item> a, std::span<Item> b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end());
}

device::Digest digest_of(std::span<const std::byte> bytes) {
  return std::bit_cast<device::Digest>(hash_bytes(bytes.data(), bytes.size()));
}

// Each piece is hashed alone, so that two lists of pieces cannot run together.
class HashChain {
 public:
  explicit HashChain(const Hash& start) : hash_(start) {}

  template <Plain Value>
  void add(const Value& value) {
    add_bytes(&value, sizeof value);
  }
  void add(const Target& target) { add_text(target.name); }
  void add(Levels levels) {
    add(uint64_t{levels.size()});
    for (const LevelOverride& chosen : levels) {
      add_text(name_of(chosen));
      add(static_cast<uint8_t>(chosen.level));
    }
  }
  // The name shows only in messages, and a module that has any is never remembered.
  void add(const device::Device& device) {
    const device::Digest digest = device.values.digest(digest_of);
    add_bytes(digest.data(), sizeof digest);
    add_items(device.shapes);
  }
  void add(Devices devices) {
    add(uint64_t{devices.size()});
    for (const device::Device* one : devices) add(*one);
  }
  void add(SpecValues values) { add_items(values); }

  const Hash& hash() const { return hash_; }

 private:
  template <class Item>
  void add_items(std::span<const Item> items) {
    static_assert(std::has_unique_object_representations_v<Item>);
    add_bytes(items.data(), items.size_bytes());
  }
  void add_text(const char* text) { add_bytes(text, std::strlen(text)); }
  void add_bytes(const void* data, size_t size) {
    const Hash pair[] = {hash_, hash_bytes(data, size)};
    hash_ = hash_bytes(pair, sizeof pair);
  }

  Hash hash_;
};

template <class Item>
Hash extended(const Hash& hash, std::span<Item> items) {
  if (items.empty()) return hash;
  HashChain chain(hash);
  chain.add(items);
  return chain.hash();
}

}  // namespace

bool are_same(const Options& a, const Options& b) {
  bool same = is_same(a.target, b.target);
#define SPVET_OPTION(Type, field, initial) same = same && is_same(a.field, b.field);
#include "engine/options.inc"
  return same;
}

Hash hash_options(const Options& options) {
  return add_values(add_devices(hash_settings(options), options.devices), options.specialization);
}

Hash hash_settings(const Options& options) {
  Options settings = options;
  settings.devices = {};
  settings.specialization = {};
  HashChain chain(kFingerprint);
  chain.add(settings.target);
#define SPVET_OPTION(Type, field, initial) chain.add(settings.field);
#include "engine/options.inc"
  return chain.hash();
}

Hash add_devices(const Hash& hash, Devices devices) { return extended(hash, devices); }
Hash add_values(const Hash& hash, SpecValues values) { return extended(hash, values); }

}  // namespace spvet::api
