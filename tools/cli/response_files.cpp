#include "tools/cli/response_files.h"

#include <algorithm>
#include <optional>
#include <stdexcept>

#include "library/platform/files.h"
#include "library/platform/paths.h"
#include "tools/cli/printable.h"
#include "tools/cli/saved_text.h"
#include "tools/input/lines.h"

namespace spvet::cli {
namespace {

constexpr std::string_view kBlanks = " \t";
constexpr std::string_view kSpecial = " \t\"'\\";

bool exists(std::string_view path) {
  return platform::examine(std::string(path)).kind != platform::FileKind::missing;
}

// A backslash escapes only what is special, so that Windows paths need none, and on Windows
// nothing, since \\server and "C:\my folder\" are paths there. False if a quote is left open.
bool split_line(std::string_view line, std::vector<std::string>& words) {
  bool in_word = false;
  char quote = 0;
  for (size_t at = 0; at < line.size(); ++at) {
    const char character = line[at];
    if (quote == 0 && kBlanks.find(character) != std::string_view::npos) {
      in_word = false;
      continue;
    }
    if (!in_word) words.emplace_back();
    in_word = true;
    if (character == '\\' && !platform::is_separator(character) && quote != '\'' &&
        at + 1 < line.size() && kSpecial.find(line[at + 1]) != std::string_view::npos) {
      words.back() += line[++at];
    } else if (quote == 0 ? character == '"' || character == '\'' : character == quote) {
      quote = quote == 0 ? character : '\0';
    } else {
      words.back() += character;
    }
  }
  return quote == 0;
}

std::string_view trimmed(std::string_view line) {
  line.remove_prefix(std::min(line.size(), line.find_first_not_of(kBlanks)));
  return line.substr(0, line.find_last_not_of(kBlanks) + 1);
}

// False if a quote is left open.
bool add_line(std::string_view line, std::vector<std::string>& words) {
  // The output of `find` has no quotes.
  for (const std::string_view path : {line, trimmed(line)}) {
    const bool is_plain =
        path.find_first_of(kSpecial) == std::string_view::npos && !path.starts_with('#');
    if (is_plain || !exists(path)) continue;
    words.emplace_back(path);
    return true;
  }
  return trimmed(line).starts_with('#') || split_line(line, words);
}

std::vector<std::string> read_arguments(const std::string& path) {
  std::string content = read_saved_text("the response file", path);
  // A CR alone ends a line too, or a comment would swallow the flags after it.
  for (size_t at = 0; at < content.size(); ++at) {
    if (content[at] == '\r' && content[at + 1] != '\n') content[at] = '\n';
  }
  std::vector<std::string> words;
  size_t number = 0;
  for (const std::string_view line : input::lines_of(content)) {
    ++number;
    if (!add_line(line, words)) {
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
    files_.push_back(path);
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
    return {std::move(expanded_), std::move(files_), saw_empty_};
  }

 private:
  std::vector<std::optional<std::string>> pending_;  // the next is last; null where a file ends
  std::vector<std::string> open_;
  std::vector<std::string> expanded_;
  std::vector<std::string> files_;
  bool past_flags_ = false;
  bool saw_empty_ = false;
};

}  // namespace

Expanded expand_response_files(const std::vector<std::string>& arguments) {
  return Expander().run(arguments);
}

}  // namespace spvet::cli
