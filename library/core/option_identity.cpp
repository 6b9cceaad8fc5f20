#include "library/core/option_identity.h"

#include <algorithm>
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

bool is_same(Levels a, Levels b) { return std::equal(a.begin(), a.end(), b.begin(), b.end()); }

// The validator only borrows these, so their owner may have changed them.
bool is_same(Devices a, Devices b) { return a.empty() && b.empty(); }
bool is_same(SpecValues a, SpecValues b) { return a.empty() && b.empty(); }

// Each piece is hashed alone, so that two lists of pieces cannot run together.
class HashChain {
 public:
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
  void add(Devices devices) {
    add(uint64_t{devices.size()});
    for (const device::Device* one : devices) add_bytes(one->values, sizeof one->values);
  }
  void add(SpecValues values) { add_bytes(values.data(), values.size_bytes()); }

  const Hash& hash() const { return hash_; }

 private:
  void add_text(const char* text) { add_bytes(text, std::strlen(text)); }
  void add_bytes(const void* data, size_t size) {
    const Hash pair[] = {hash_, hash_bytes(data, size)};
    hash_ = hash_bytes(pair, sizeof pair);
  }

  Hash hash_ = kFingerprint;
};

}  // namespace

bool are_same(const Options& a, const Options& b) {
  bool same = is_same(a.target, b.target);
#define SPVET_OPTION(Type, field, initial) same = same && is_same(a.field, b.field);
#include "engine/options.inc"
  return same;
}

Hash hash_options(const Options& options) {
  HashChain chain;
  chain.add(options.target);
#define SPVET_OPTION(Type, field, initial) chain.add(options.field);
#include "engine/options.inc"
  return chain.hash();
}

}  // namespace spvet::api
