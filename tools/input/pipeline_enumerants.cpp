#include "tools/input/pipeline_enumerants.h"

#include <cctype>
#include <map>

namespace spvet::input {
namespace {

using pipeline::Enumeration;
using Spellings = std::map<std::string, uint32_t>;

constexpr std::string_view kVendors[] = {"_KHR", "_EXT",    "_NV",   "_QCOM",
                                         "_ARM", "_HUAWEI", "_VALVE"};
constexpr std::string_view kBitMark = "_BIT";

// A shortened name stands for the first that has it, and never for a name in full.
Spellings make_spellings(Enumeration enumeration) {
  Spellings all;
  for (const device::Named& named : names_of(enumeration))
    all.emplace(named.name.view(), named.value);
  for (const device::Named& named : names_of(enumeration)) {
    std::string_view stem = named.name.view();
    std::string_view vendor;
    for (const std::string_view known : kVendors) {
      if (stem.ends_with(known)) vendor = known;
    }
    stem.remove_suffix(vendor.size());
    all.emplace(stem, named.value);
    if (!stem.ends_with(kBitMark)) continue;
    stem.remove_suffix(kBitMark.size());
    all.emplace(stem, named.value);
    all.emplace(std::string(stem).append(vendor), named.value);
  }
  return all;
}

const Spellings& spellings_of(Enumeration enumeration) {
  static const auto kAll = [] {
    std::vector<Spellings> all(pipeline::tables::kEnumerations.size());
    for (size_t index = 0; index < all.size(); ++index)
      all[index] = make_spellings(static_cast<Enumeration>(index));
    return all;
  }();
  return kAll[raw(enumeration)];
}

}  // namespace

std::string bare_name(Enumeration enumeration, std::string_view spelling) {
  std::string name(spelling);
  for (char& letter : name) letter = static_cast<char>(std::toupper(letter & 0xFF));
  const std::string_view prefix = prefix_of(enumeration);
  return name.erase(0, name.starts_with(prefix) ? prefix.size() : 0);
}

std::optional<uint32_t> find_enumerant(Enumeration enumeration, const std::string& bare) {
  const Spellings& all = spellings_of(enumeration);
  const auto found = all.find(bare);
  return found == all.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::string> bare_names(Enumeration enumeration) {
  std::vector<std::string> names;
  for (const auto& [name, value] : spellings_of(enumeration)) names.push_back(name);
  return names;
}

}  // namespace spvet::input
