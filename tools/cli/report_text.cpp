// Reports for people and editors, and for programs that read spirv-val's output.
#include <fmt/core.h>

#include <algorithm>

#include "tools/cli/printable.h"
#include "tools/cli/report.h"

namespace spvet::cli {
namespace {

// ANSI's graphic renditions.
constexpr const char* kBold = "1";
constexpr const char* kRed = "1;31";
constexpr const char* kGreen = "1;32";
constexpr const char* kYellow = "1;33";
constexpr const char* kCyan = "1;36";

std::string paint(const TextStyle& style, const char* rendition, std::string_view text) {
  return style.color ? fmt::format("\033[{}m{}\033[0m", rendition, text) : std::string(text);
}

std::string position(const Source& source) {
  return fmt::format("{}:{}:{}:", leading_path(source.file), source.line, source.shown_column());
}

class Writer {
 public:
  Writer(const Report& report, const TextStyle& style)
      : path_(leading_path(report.path())), style_(style) {
    if (report.line != 0) path_ += ":" + std::to_string(report.line);
  }

  void write(const Finding& finding) {
    const Location& at = finding.location;
    write_headline(at.source ? position(*at.source) : path_of(at) + ":", finding.severity(),
                   finding.level == Level::error ? kRed : kYellow, finding.message);
    text += fmt::format(" [{}]", finding.rule->code);
    if (finding.vuid != nullptr) text += fmt::format(" [{}]", finding.vuid);
    text += '\n';
    if (at.source) write_excerpt(*at.source);
    if (!at.text.empty() && !(at.source && at.source->is_assembly)) {
      text += fmt::format("  instruction {}", at.instruction);
      if (at.source) text += " of " + path_of(at);
      if (!finding.function.empty()) text += ", in function %" + finding.function;
      text += fmt::format(":\n    {}\n", at.text);
    } else if (at.module.exists() && !at.source && at.instruction != 0) {
      text += fmt::format("  instruction {}\n", at.instruction);
    }
    text += fmt::format("  {} {}\n", paint(style_, kGreen, "help:"), finding.help);
    for (const Note& note : finding.notes) write(note, at);
  }

  void write_remark(const std::string& message) {
    write_headline(path_ + ":", "note", kCyan, message);
    text += '\n';
  }

  std::string text;

 private:
  std::string path_of(const Location& at) const {
    return at.module.exists() ? leading_path(at.module.path()) : path_;
  }

  void write_headline(const std::string& place, const char* kind, const char* rendition,
                      const std::string& message) {
    text += fmt::format("{} {} {}", paint(style_, kBold, place),
                        paint(style_, rendition, std::string(kind) + ":"), printable(message));
  }

  void write(const Note& note, const Location& main) {
    const std::optional<Source>& source = note.location.source;
    if (source &&
        !(main.source && main.source->line == source->line && main.source->file == source->file)) {
      write_headline(position(*source), "note", kCyan, note.message);
      text += '\n';
      write_excerpt(*source);
      return;
    }
    if (note.location.module.exists() && note.location.text.empty()) {
      write_headline(path_of(note.location) + ":", "note", kCyan, note.message);
      if (note.location.instruction != 0)
        text += fmt::format(", at instruction {}", note.location.instruction);
      text += '\n';
      return;
    }
    text += fmt::format("  {} {}, at instruction {}:\n    {}\n", paint(style_, kCyan, "note:"),
                        printable(note.message), note.location.instruction, note.location.text);
  }

  void write_excerpt(const Source& source) {
    if (!source.text) return;
    std::string line = *source.text;
    std::replace(line.begin(), line.end(), '\t', ' ');
    const std::string number = fmt::format("{:5}", source.line);
    text += fmt::format("{} | {}\n", number, printable(line));
    if (source.column == 0 || source.column > line.size() + 1) return;
    // The format's width counts characters as a terminal shows them.
    const std::string before = printable(std::string_view(line).substr(0, source.column - 1));
    const size_t width = before.size() - (fmt::formatted_size("{:{}}", before, before.size() * 2) -
                                          before.size() * 2);
    text += fmt::format("{:{}} | {}{}\n", "", number.size(), std::string(width, ' '),
                        paint(style_, kGreen, "^"));
  }

  std::string path_;
  const TextStyle& style_;
};

}  // namespace

std::string as_text(const Report& report, const TextStyle& style) {
  if (report.findings.empty()) return {};
  Writer writer(report, style);
  for (const Finding& finding : report.findings) {
    if (finding.level == Level::error || style.warnings) writer.write(finding);
  }
  if (report.omitted_errors != 0) {
    writer.write_remark(fmt::format("{} more {} not shown", report.omitted_errors,
                                    report.omitted_errors == 1 ? "error is" : "errors are"));
  }
  std::string remark = report.is_pipeline() ? "in the pipeline '" + report.pipeline + "'" : "";
  if (report.target_is_inferred)
    remark += fmt::format("{}checked under {}", remark.empty() ? "" : ", ", report.target);
  if (!remark.empty() && !writer.text.empty()) writer.write_remark(remark);
  return std::move(writer.text);
}

std::string text_note(const std::string& message, const TextStyle& style) {
  return fmt::format("spvet: {} {}\n", paint(style, kCyan, "note:"), message);
}

std::string text_warning(const std::string& message, const TextStyle& style) {
  return fmt::format("spvet: {} {}\n", paint(style, kYellow, "warning:"), message);
}

std::string as_spirv_val_text(const Report& report, bool names_file) {
  for (const Finding& finding : report.findings) {
    if (finding.level != Level::error) continue;
    std::string text =
        fmt::format("error: {}{}: ", names_file ? printable(report.path()) + ":" : "line ",
                    finding.location.instruction);
    if (finding.vuid != nullptr) text += fmt::format("[{}] ", finding.vuid);
    text += fmt::format("{} [{}]\n", printable(finding.message), finding.rule->code);
    if (!finding.location.text.empty()) text += fmt::format("  {}\n\n", finding.location.text);
    return text;
  }
  return {};
}

}  // namespace spvet::cli
