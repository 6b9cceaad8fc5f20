#include "tools/cli/response_files.h"

#include <algorithm>
#include <optional>
#include <stdexcept>

#include "tools/cli/printable.h"
#include "tools/platform/files.h"

namespace spvet::cli {
namespace {

constexpr std::string_view kSpecial = " \t\"'\\";

bool exists(std::string_view path) { return platform::examine(std::string(path)).kind != platform::FileKind::missing; }

// A backslash escapes only what is special, so that Windows paths need none. False if a quote is
// left open.
bool split_line(std::string_view line, std::vector<std::string>& words) {
  bool in_word = false;
  char quote = 0;
  for (size_t at = 0; at < line.size(); ++at) {
    const char character = line[at];
    if (quote == 0 && (character == ' ' || character == '\t')) {
      in_word = false;
      continue;
    }
    if (!in_word) words.emplace_back();
    in_word = true;
    if (character == '\\' && quote != '\'' && at + 1 < line.size() &&
        kSpecial.find(line[at + 1]) != std::string_view::npos) {
      words.back() += line[++at];
    } else if (quote == 0 ? character == '"' || character == '\'' : character == quote) {
      quote = quote == 0 ? character : '\0';
    } else {
      words.back() += character;
    }
  }
  return quote == 0;
}

std::vector<std::string> read_arguments(const std::string& path) {
  const std::string content = platform::read_file(path);
  std::string_view rest = content;
  if (rest.starts_with("\xEF\xBB\xBF")) rest.remove_prefix(3);
  if (rest.find('\0') != std::string_view::npos) {
    throw std::runtime_error("the response file " + printable(path) + " is not UTF-8 text");
  }
  std::vector<std::string> words;
  for (size_t number = 1; !rest.empty(); ++number) {
    std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(rest.size(), line.size() + 1));
    if (line.ends_with('\r')) line.remove_suffix(1);
    if (line.starts_with('#') && !exists(line)) continue;
    // The output of `find` has no quotes.
    if (line.find_first_of(kSpecial) != std::string_view::npos && exists(line)) {
      words.emplace_back(line);
    } else if (!split_line(line, words)) {
      throw std::runtime_error(printable(path) + ":" + std::to_string(number) +
                               ": a quote is not closed");
    }
  }
  return words;
}

class Expander {
 public:
  void add(const std::string& argument) {
    past_flags_ |= argument == "--";
    if (past_flags_ || !argument.starts_with('@') || argument.size() == 1 ||
        (exists(argument) && !exists(argument.substr(1)))) {
      expanded_.push_back(argument);
      return;
    }
    const std::string path = argument.substr(1);
    if (std::find(open_.begin(), open_.end(), path) != open_.end()) {
      throw std::runtime_error("the response file " + printable(path) + " includes itself");
    }
    const std::vector<std::string> words = read_arguments(path);
    if (words.empty()) saw_empty_ = true;
    open_.push_back(path);
    pending_.emplace_back();
    pending_.insert(pending_.end(), words.rbegin(), words.rend());
  }

  Expanded run(const std::vector<std::string>& arguments) {
    pending_.assign(arguments.rbegin(), arguments.rend());
    while (!pending_.empty()) {
      const std::optional<std::string> argument = std::move(pending_.back());
      pending_.pop_back();
      if (argument) {
        add(*argument);
      } else {
        open_.pop_back();
      }
    }
    return {std::move(expanded_), saw_empty_};
  }

 private:
  std::vector<std::optional<std::string>> pending_;  // the next is last; null where a file ends
  std::vector<std::string> open_;
  std::vector<std::string> expanded_;
  bool past_flags_ = false;
  bool saw_empty_ = false;
};

}  // namespace

Expanded expand_response_files(const std::vector<std::string>& arguments) {
  return Expander().run(arguments);
}

}  // namespace spvet::cli
