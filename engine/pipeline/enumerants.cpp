#include "engine/pipeline/enumerants.h"

#include <algorithm>

namespace spvet::pipeline {

std::string_view prefix_of(Enumeration enumeration) {
  return tables::kEnumerations[raw(enumeration)].prefix;
}

std::span<const device::Named> names_of(Enumeration enumeration) {
  return tables::kEnumerations[raw(enumeration)].names;
}

std::string_view name_of(Enumeration enumeration, uint32_t value) {
  for (const device::Named& named : names_of(enumeration)) {
    if (named.value != value) continue;
    const std::string_view name = named.name.view();
    return {name.data(), std::min(name.find("_BIT"), name.size())};
  }
  return {};
}

const FormatRow* find_format(Format format) {
  const auto found = std::ranges::lower_bound(tables::kFormats, format, {}, &FormatRow::format);
  return found != tables::kFormats.end() && found->format == format ? &*found : nullptr;
}

}  // namespace spvet::pipeline
