#include "tools/cli/glob.h"

#include <algorithm>

#include "library/platform/paths.h"
#include "tools/cli/settings.h"

namespace spvet::cli {
namespace {

constexpr size_t kNone = std::string_view::npos;
constexpr size_t kMostAlternatives = 1024;
constexpr std::string_view kAnyFolders = "**";

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts(1);
  for (const char character : text) {
    if (character == separator) {
      parts.emplace_back();
    } else {
      parts.back() += character;
    }
  }
  return parts;
}

std::vector<std::string> parts_of(std::string_view path) {
  std::vector<std::string> parts = split(path, '/');
  std::erase_if(parts, [](const std::string& part) { return part.empty() || part == "."; });
  return parts;
}

std::vector<std::string> expand_braces(const std::string& pattern) {
  std::vector<std::string> done;
  for (std::vector<std::string> pending{pattern}; !pending.empty();) {
    const std::string next = std::move(pending.back());
    pending.pop_back();
    const size_t open = next.rfind('{');
    const size_t close = next.find('}', open);
    if (open == kNone) {
      done.push_back(next);
      continue;
    }
    if (close == kNone) throw BadValue("a { is not closed");
    for (const std::string& choice : split(next.substr(open + 1, close - open - 1), ',')) {
      pending.push_back(next.substr(0, open) + choice + next.substr(close + 1));
      if (done.size() + pending.size() > kMostAlternatives) {
        throw BadValue("the pattern has more than " + std::to_string(kMostAlternatives) +
                       " alternatives");
      }
    }
  }
  return done;
}

// One character each, or `[…]`.
std::vector<std::string_view> items_of(std::string_view text, bool has_classes) {
  std::vector<std::string_view> items;
  while (!text.empty()) {
    size_t size = 1;
    while (size < text.size() && (text[size] & 0xC0) == 0x80) ++size;
    if (has_classes && text[0] == '[' && text.find(']', 2) != kNone) size = text.find(']', 2) + 1;
    items.push_back(text.substr(0, size));
    text.remove_prefix(size);
  }
  return items;
}

bool character_matches(std::string_view item, std::string_view character) {
  if (item.size() == 1 || item[0] != '[') return item == "?" || item == character;
  const bool is_negated = item[1] == '!' || item[1] == '^';
  item.remove_prefix(is_negated ? 2 : 1);
  item.remove_suffix(1);
  const std::vector<std::string_view> listed = items_of(item, false);
  for (size_t at = 0; at < listed.size(); ++at) {
    const std::string_view first = listed[at];
    if (at + 2 < listed.size() && listed[at + 1] == "-") at += 2;
    if (first <= character && character <= listed[at]) return !is_negated;
  }
  return is_negated;
}

// `star` takes any number of items. Only the last one met ever needs to take more.
template <class Item, class Matches>
bool sequence_matches(const std::vector<Item>& pattern, const std::vector<Item>& items,
                      std::string_view star, Matches matches) {
  size_t wanted = 0;
  size_t after_star = kNone;
  size_t resume = 0;
  for (size_t at = 0; at < items.size();) {
    if (wanted < pattern.size() && pattern[wanted] == star) {
      after_star = ++wanted;
      resume = at;
    } else if (wanted < pattern.size() && matches(pattern[wanted], items[at])) {
      ++wanted;
      ++at;
    } else if (after_star != kNone) {
      wanted = after_star;
      at = ++resume;
    } else {
      return false;
    }
  }
  return std::all_of(pattern.begin() + wanted, pattern.end(),
                     [&](const Item& rest) { return rest == star; });
}

bool name_matches(std::string_view pattern, std::string_view name) {
  return sequence_matches(items_of(pattern, true), items_of(name, false), "*", character_matches);
}

}  // namespace

Glob::Glob(const std::string& pattern) {
  if (pattern.empty()) throw BadValue("the pattern is empty");
  for (const std::string& alternative :
       expand_braces(platform::comparable(platform::with_drive(pattern)))) {
    std::vector<std::string>& parts = alternatives_.emplace_back(parts_of(alternative));
    if (alternative.find('/') >= alternative.size() - 1) parts.emplace(parts.begin(), kAnyFolders);
    parts.emplace_back(kAnyFolders);
  }
}

bool Glob::matches(std::string_view path) const {
  const std::vector<std::string> parts = parts_of(platform::comparable(std::string(path)));
  return std::any_of(alternatives_.begin(), alternatives_.end(), [&](const auto& pattern) {
    return sequence_matches(pattern, parts, kAnyFolders, name_matches);
  });
}

bool wildcards_match(std::string_view pattern, std::string_view name) {
  return sequence_matches(items_of(pattern, false), items_of(name, false), "*", character_matches);
}

}  // namespace spvet::cli
