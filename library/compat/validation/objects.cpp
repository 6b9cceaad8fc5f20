#include "library/compat/validation/objects.h"

#include <algorithm>
#include <cstring>

#include "library/compat/validation/original.h"

namespace spvet::compat {
namespace {

// Stands in for an object, and is far larger than any.
struct alignas(std::max_align_t) Blank {
  std::array<unsigned char, 1024> bytes{};

  std::optional<size_t> first_written() const {
    for (size_t offset = 0; offset < bytes.size(); ++offset) {
      if (bytes[offset] != 0) return offset;
    }
    return {};
  }
};

void ignore_message(MessageLevel /*level*/, const char* /*source*/, const Position& /*position*/,
                    const char* /*text*/) {}

std::optional<size_t> find_consumer() {
  if (makes_the_contexts()) {
    const OwnContext own{};
    return reinterpret_cast<const char*>(&own.consumer) - reinterpret_cast<const char*>(&own);
  }
  auto* set = reinterpret_cast<void (*)(void*, Consumer)>(
      find_original(SPVET_SPELLING(SPVET_SET_CONSUMER)));
  if (set == nullptr) return {};
  // Zeros are an empty std::function, and one that holds a plain function starts with its address.
  Blank context;
  void* wrapper = &context;
  set(static_cast<void*>(&wrapper), ignore_message);
  const std::optional<size_t> offset = context.first_written();
  if (!offset) return {};
  return *offset - *offset % alignof(Consumer);
}

// Where SPIRV-Tools keeps each field of OwnOptions.
class OptionsMap {
 public:
  struct Field {
    size_t ours;
    size_t theirs;
    size_t size;
  };

  OptionsMap() {
    constexpr uint32_t kOnes = UINT32_MAX;
    constexpr size_t kWord = sizeof(uint32_t);
    for (uint32_t limit = 0; limit < kLimitCount; ++limit)
      add(limit * kWord, kWord, "spvValidatorOptionsSetUniversalLimit", limit, kOnes);
    add(offsetof(OwnOptions, friendly_names), 1, "spvValidatorOptionsSetFriendlyNames", true);
#define SPVET_SHIM(field, Name) \
  add(offsetof(OwnOptions, field), 1, "spvValidatorOptionsSet" #Name, true);
#define SPVET_SHIM_LAYOUT(field, Name)                                                \
  add(offsetof(OwnOptions, field), kWord, "spvValidatorOptionsSet" #Name, kOnes, 0U); \
  add(offsetof(OwnOptions, field) + kWord, kWord, "spvValidatorOptionsSet" #Name, 0U, kOnes);
#include "engine/options.inc"
  }

  std::span<const Field> fields() const { return {fields_.data(), count_}; }

 private:
  template <class... Values>
  void add(size_t ours, size_t size, const char* setter, Values... values) {
    auto* set = reinterpret_cast<void (*)(void*, Values...)>(find_original(setter));
    if (set == nullptr) return;
    Blank options;
    set(&options, values...);
    // A switch also sets the one that it implies, which has an earlier row.
    for (const Field& known : fields()) options.bytes[known.theirs] = 0;
    if (const std::optional<size_t> theirs = options.first_written())
      fields_[count_++] = {ours, *theirs, size};
  }

  std::array<Field, sizeof(OwnOptions)> fields_{};
  size_t count_ = 0;
};

std::span<const OptionsMap::Field> foreign_fields() {
  static const OptionsMap kMap;
  return kMap.fields();
}

// In the order of spv_validator_limit.
constexpr uint32_t Limits::*kLimitFields[kLimitCount] = {&Limits::struct_members,
                                                         &Limits::struct_depth,
                                                         &Limits::local_variables,
                                                         &Limits::global_variables,
                                                         &Limits::switch_branches,
                                                         &Limits::function_args,
                                                         &Limits::control_flow_nesting_depth,
                                                         &Limits::access_chain_indexes,
                                                         &Limits::id_bound};

}  // namespace

OwnOptions::OwnOptions() {
  const Limits defaults;
  for (uint32_t limit = 0; limit < kLimitCount; ++limit)
    limits[limit] = defaults.*kLimitFields[limit];
}

Consumer* consumer_of(Context* context) {
  static const std::optional<size_t> kOffset = find_consumer();
  if (context == nullptr || !kOffset) return nullptr;
  return reinterpret_cast<Consumer*>(reinterpret_cast<char*>(context) + *kOffset);
}

const Consumer* consumer_of(const Context* context) {
  return consumer_of(const_cast<Context*>(context));
}

bool are_options_own() { return foreign_fields().empty(); }

size_t options_size() {
  size_t size = are_options_own() ? sizeof(OwnOptions) : 0;
  for (const OptionsMap::Field& field : foreign_fields())
    size = std::max(size, field.theirs + field.size);
  return size;
}

OwnOptions read_options(const ValidatorOptions* options) {
  if (options == nullptr) return {};
  if (are_options_own()) return *reinterpret_cast<const OwnOptions*>(options);
  OwnOptions read;
  for (const OptionsMap::Field& field : foreign_fields()) {
    std::memcpy(reinterpret_cast<char*>(&read) + field.ours,
                reinterpret_cast<const char*>(options) + field.theirs, field.size);
  }
  return read;
}

Options engine_options(const OwnOptions& options, const Target& target) {
  Options chosen{.target = target};
  for (uint32_t limit = 0; limit < kLimitCount; ++limit)
    chosen.limits.*kLimitFields[limit] = options.limits[limit];
#define SPVET_SHIM(field, Name) chosen.field = options.field;
#define SPVET_SHIM_LAYOUT(field, Name) chosen.field = options.field;
#include "engine/options.inc"
  return chosen;
}

}  // namespace spvet::compat
