#include "tools/cli/device_text.h"

#include <algorithm>
#include <vector>

namespace spvet::cli {
namespace {

// More than this many are counted instead, if they are all that there are.
constexpr size_t kMostNamesForAll = 3;

// An offer starts with its verb.
std::string in_plural(std::string_view offer) {
  std::string verb(offer.substr(0, offer.find(' ')));
  const std::string_view rest = offer.substr(verb.size());
  if (verb == "has") return "have" + std::string(rest);
  if (verb.ends_with('s')) verb.pop_back();
  return verb.append(rest);
}

// The parenthesis, such as a limit's name, with which all of them end.
std::string_view common_end(std::span<const DeviceOffer> offers) {
  const std::string_view first = offers[0].offer;
  const std::string_view end = first.substr(std::min(first.find(" ("), first.size()));
  const auto has_it = [end](const DeviceOffer& one) { return one.offer.ends_with(end); };
  return std::ranges::all_of(offers, has_it) ? end : std::string_view();
}

}  // namespace

DeviceMessage split_message(const std::string& message, std::string_view name) {
  const std::string joint = "; " + std::string(name) + " ";
  const size_t at = message.find(joint);
  if (at == std::string::npos) return {message};
  return {message.substr(0, at), message.substr(at + joint.size())};
}

std::string join_names(std::span<const std::string_view> names) {
  std::string text;
  for (size_t index = 0; index < names.size(); ++index) {
    if (index != 0) text += index + 1 == names.size() ? " and " : ", ";
    text += names[index];
  }
  return text;
}

std::string join_offers(std::span<const DeviceOffer> offers, size_t device_count) {
  struct Alike {
    std::string_view offer;
    std::vector<std::string_view> names;
  };
  const std::string_view end = common_end(offers);
  std::vector<Alike> groups;
  for (const DeviceOffer& one : offers) {
    const std::string_view offer = one.offer.substr(0, one.offer.size() - end.size());
    const auto alike = std::ranges::find(groups, offer, &Alike::offer);
    (alike != groups.end() ? *alike : groups.emplace_back(Alike{offer})).names.push_back(one.name);
  }
  std::string text;
  for (const Alike& group : groups) {
    const size_t count = group.names.size();
    if (!text.empty()) text += "; ";
    text += count == device_count && count > kMostNamesForAll
                ? "all " + std::to_string(count) + " devices"
                : join_names(group.names);
    text += " " + (count == 1 ? std::string(group.offer) : in_plural(group.offer));
  }
  return text.append(end);
}

}  // namespace spvet::cli
