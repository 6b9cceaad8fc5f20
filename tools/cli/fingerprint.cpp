#include "tools/cli/fingerprint.h"

#include <fmt/core.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>
#include <map>

#include "engine/diagnostics/id_spelling.h"
#include "tools/cli/lasting_words.h"

namespace spvet::cli {
namespace {

// Their numbers are ids, places in the file, or source lines.
bool has_shifting_numbers(const Rule& rule) {
  const std::string_view code = rule.code;
  return rule.group == Group::essential || code == "id-bound-limit" || code == "string-padding" ||
         (code.starts_with("debug-") &&
          std::string_view(rule.message).find("line") != std::string_view::npos);
}

// `names_ids` says that the word after a % may hold an id.
std::string without_places(std::string_view message, bool names_ids, bool hides_numbers) {
  std::string text;
  while (!message.empty()) {
    const auto length = std::ranges::find_if_not(message, is_name_character) - message.begin();
    const std::string_view word = message.substr(0, std::max<size_t>(length, 1));
    const bool is_number = word[0] >= '0' && word[0] <= '9';
    if (length != 0 && names_ids && text.ends_with('%')) {
      text += without_id(word);
    } else if (is_number && (hides_numbers || text.ends_with("instruction "))) {
      text += 'N';
    } else {
      text += word;
    }
    message.remove_prefix(word.size());
  }
  return text;
}

}  // namespace

FindingIdentity identity_of(const Finding& finding) {
  const Wording& lasting = finding.lasting;
  const bool has_own = !lasting.message.empty();
  const std::string_view message =
      has_own ? lasting.message
              : std::string_view(finding.message).substr(0, finding.devices_start);
  return {finding.rule->code, lasting.function, lasting.at,
          without_places(message, !has_own, has_shifting_numbers(*finding.rule))};
}

std::vector<std::string> fingerprints_of(const Report& report, std::string_view scope) {
  std::map<uint64_t, size_t> alike;
  std::vector<std::string> all;
  for (const Finding& finding : report.findings) {
    const FindingIdentity identity = identity_of(finding);
    const std::string text = fmt::format("{}\n{}\n{}\n{}\n{}", scope, identity.rule,
                                         identity.function, identity.at, identity.message);
    const uint64_t hash = XXH64(text.data(), text.size(), 0);
    all.push_back(fmt::format("{:016x}:{}", hash, ++alike[hash]));
  }
  return all;
}

}  // namespace spvet::cli
