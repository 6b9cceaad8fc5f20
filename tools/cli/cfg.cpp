// `spvet cfg`.
#include <fmt/core.h>

#include <cstdio>
#include <map>
#include <set>

#include "engine/text/disassembler.h"
#include "tools/cli/commands.h"
#include "tools/cli/config.h"
#include "tools/cli/module_checker.h"
#include "tools/cli/overlaps.h"
#include "tools/cli/printable.h"
#include "tools/cli/printer.h"
#include "tools/cli/sketch.h"
#include "tools/cli/suggestion.h"

namespace spvet::cli {
namespace {

constexpr size_t kLongestCaption = 60;
constexpr size_t kMostCaptions = 6;

// In the order of Edge::Kind.
constexpr const char* kEdgeStyles[] = {"", R"( style=dashed color="#1565c0" fontcolor="#1565c0")",
                                       R"( style=dotted color="#2e7d32" fontcolor="#2e7d32")"};
constexpr const char* kFaulty = R"( style=filled fillcolor="#ffcdd2" color=red penwidth=2)";
constexpr const char* kWarned = R"( style=filled fillcolor="#fff3c4")";
constexpr const char* kRelated = " color=red";

// Inside a quoted label, DOT gives a meaning to backslashes and to HTML's entities.
std::string escaped(std::string_view text) {
  std::string safe;
  for (const char character : printable(text)) {
    if (character == '"' || character == '\\') safe += '\\';
    safe += character;
    if (character == '&') safe += "amp;";
  }
  return safe;
}

class Drawing {
 public:
  Drawing(std::span<const uint32_t> words, const ModuleChecker& checker)
      : disassembler_(words, text::IdStyle::friendly, checker.origin().names),
        locator_(words, checker.origin()),
        functions_(sketch_functions(words)) {
    for (const Diagnostic& diagnostic : checker.diagnostics()) {
      diagnostics_.emplace(raw(diagnostic.inst), &diagnostic);
      for (const Arg& arg : diagnostic.args) {
        if (arg.kind == Arg::Kind::id && diagnostic.level == Level::error)
          related_.insert(arg.number);
      }
    }
  }

  bool is_empty() const { return functions_.empty(); }

  void keep_only(const std::string& name) {
    std::vector<std::string> known;
    std::erase_if(functions_, [&](const SketchedFunction& function) {
      std::set<std::string> names = function.names;
      names.insert({std::to_string(function.id), disassembler_.name(function.id)});
      known.insert(known.end(), names.begin(), names.end());
      return !names.contains(name.starts_with('%') ? name.substr(1) : name);
    });
    if (is_empty())
      throw std::runtime_error("no function is named '" + printable(name) + "'" +
                               suggestion(name, known));
  }

  std::string as_dot() {
    dot_ =
        "digraph cfg {\n  node [shape=box fontname=monospace fontsize=10];\n  edge "
        "[fontname=monospace fontsize=9];\n";
    for (size_t index = 0; index < functions_.size(); ++index) draw(functions_[index], index);
    return dot_ + "}\n";
  }

 private:
  void draw(const SketchedFunction& function, size_t index) {
    dot_ += fmt::format("  subgraph cluster_{} {{\n    label=\"%{}\"; fontname=monospace;\n", index,
                        escaped(disassembler_.name(function.id)));
    std::set<uint32_t> drawn;
    for (const SketchedBlock& block : function.blocks) {
      if (drawn.insert(block.label).second) draw(block, index);
    }
    for (const SketchedBlock& block : function.blocks) {
      for (const Edge& edge : block.edges) {
        if (drawn.insert(edge.target).second) {
          dot_ += fmt::format("    f{}_{} [label=\"%{} is no block\" style=dashed color=red];\n",
                              index, edge.target, escaped(disassembler_.name(edge.target)));
        }
        dot_ += fmt::format("    f{0}_{1} -> f{0}_{2}", index, block.label, edge.target);
        if (!edge.label.empty())
          dot_ += fmt::format(" [label=\"{}\"{}]", edge.label, kEdgeStyles[raw(edge.kind)]);
        dot_ += ";\n";
      }
    }
    dot_ += "  }\n";
  }

  void draw(const SketchedBlock& block, size_t function) {
    std::string label = "%" + escaped(disassembler_.name(block.label)) + "\\l";
    if (const std::optional<Source> source = locator_.of_instruction(block.first);
        source && !source->is_assembly) {
      const std::string text = source->text.value_or("");
      const size_t start = std::min(text.size(), text.find_first_not_of(" \t"));
      label += fmt::format("line {}{}{}\\l", source->line, text.empty() ? "" : ": ",
                           escaped(text.substr(start, kLongestCaption)));
    }
    if (block.edges.empty())
      label += escaped(disassembler_.instruction(block.last).substr(0, kLongestCaption)) + "\\l";
    std::set<std::string> captions;
    const char* style = related_.contains(block.label) ? kRelated : "";
    for (auto found = diagnostics_.lower_bound(block.first);
         found != diagnostics_.end() && found->first <= block.last; ++found) {
      const bool is_error = found->second->level == Level::error;
      if (is_error || style != kFaulty) style = is_error ? kFaulty : kWarned;
      if (captions.size() < kMostCaptions)
        captions.insert(
            fmt::format("{}: {}\\l", is_error ? "error" : "warning", found->second->rule->code));
    }
    for (const std::string& caption : captions) label += caption;
    dot_ += fmt::format("    f{}_{} [label=\"{}\"{}];\n", function, block.label, label, style);
  }

  text::Disassembler disassembler_;
  Locator locator_;
  std::vector<SketchedFunction> functions_;
  std::multimap<uint32_t, const Diagnostic*> diagnostics_;
  std::set<uint64_t> related_;
  std::string dot_;
};

}  // namespace

int run(const DrawCfg& command) {
  const std::string content = platform::read_file(command.input);
  Settings scratch;
  const Config config(command.config, command);
  spare_profiles(command, config.profile_files());
  Engine engine;
  ModuleChecker checker(engine, 0);
  const Report report =
      checker.check_file(command.input, content, config.settings_for(command.input, scratch),
                         audience_of(command.input));
  if (report.verdict == Verdict::failed) throw std::runtime_error(report.reason);
  std::fputs(as_text(report, text_style(Color::automatic)).c_str(), stderr);

  const std::span<const uint32_t> words = engine.module().words;
  if (words.size() < kHeaderWords) return kSomeInvalid;
  Drawing drawing(words, checker);
  if (drawing.is_empty() && report.verdict == Verdict::invalid) return kSomeInvalid;
  if (!command.function.empty()) drawing.keep_only(command.function);
  platform::write_file(command.output, drawing.as_dot());
  return kAllValid;
}

}  // namespace spvet::cli
