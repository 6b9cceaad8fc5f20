#include "tests/support/corpus.h"

#include <algorithm>
#include <fstream>
#include <sstream>
#include <stdexcept>

#include "engine/base/compiler.h"
#include "engine/device/device_options.h"
#include "engine/text/assembler.h"
#include "engine/text/explainer.h"

namespace spvet::test {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> split(const std::string& text, char separator) {
  std::vector<std::string> parts;
  std::istringstream stream(text);
  for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
  return parts;
}

std::string trimmed(const std::string& text) {
  const size_t first = text.find_first_not_of(' ');
  return first == std::string::npos ? ""
                                    : text.substr(first, text.find_last_not_of(' ') + 1 - first);
}

// On one line, so that the case's own lines keep their numbers.
std::string included(const std::string& name) {
  std::string joined;
  for (const std::string& line :
       split(read_text(fs::path(SPVET_SOURCE_DIR) / "corpus/include" / (name + ".inc")), '\n')) {
    if (!line.starts_with(';')) joined += line + ' ';
  }
  return joined;
}

class CaseReader {
 public:
  CaseReader(const std::string& origin, size_t first_line) : source_(first_line - 1, '\n') {
    case_.name = origin + ':' + std::to_string(first_line);
  }

  void add(const std::string& line, size_t number) {
    const std::vector<std::string> parts = split(line, ';');
    for (size_t part = 1; part < parts.size(); ++part) {
      const size_t colon = parts[part].find(": ");
      if (colon == std::string::npos) continue;
      const std::string directive = trimmed(parts[part].substr(0, colon));
      const std::string value = trimmed(parts[part].substr(colon + 1));
      apply(directive, value, trimmed(parts[0]).empty() ? 0 : number);
      apply_to_pipelines(directive, value, number);
    }
    source_ += line + '\n';
  }

  void finish(std::vector<Case>& cases) {
    if (!case_.pipelines.empty()) case_.source_lines = split(source_, '\n');
    case_.has_passing_twin = !passing_words_.empty();
    cases.push_back(on_device(device_words_));
    if (passing_words_.empty()) return;
    passing_words_.insert(passing_words_.begin(), device_words_.begin(), device_words_.end());
    case_.name += " (passing)";
    case_.expected.clear();
    case_.layer_reports = passing_layer_reports_;
    cases.push_back(on_device(passing_words_));
  }

 private:
  // As on the command line, flags win over the device.
  void choose_device(const std::vector<std::string>& words) {
    case_.device = std::make_shared<CaseDevice>(words);
    Options& options = case_.command.options;
    options = device::options_of(case_.device->device());
    options.devices = case_.device->as_list();
    for (const cli::Choice& choice : case_.command.choices) {
      choice.setting->apply(case_.command, choice.value);
    }
  }

  Case on_device(const std::vector<std::string>& words) {
    const cli::Command command = cli::parse_arguments(flags_);
    if (!std::holds_alternative<cli::Validate>(command))
      throw std::runtime_error(case_.name + ": bad flags");
    case_.command = std::get<cli::Validate>(command);
    if (!words.empty()) choose_device(words);
    case_.specialization = std::make_shared<std::vector<SpecValue>>(specialization_);
    case_.command.options.specialization = *case_.specialization;
    text::Assembly assembly = text::assemble(source_, {case_.command.options.target});
    if (assembly.error) {
      throw std::runtime_error(case_.name + ": line " + std::to_string(assembly.error->line) +
                               ": " + assembly.error->message);
    }
    case_.words = std::move(assembly.words);
    case_.instruction_lines = std::move(assembly.instruction_lines);
    for (const auto& [word, value] : patches_) case_.words.at(word) = value;
    if (is_swapped_) {
      for (const uint32_t word : case_.words) case_.swapped_words.push_back(swap_bytes(word));
    }
    case_.size = std::min(size_limit_, std::span(case_.words).size_bytes());
    std::sort(case_.expected.begin(), case_.expected.end());
    return case_;
  }

  void apply(const std::string& directive, const std::string& value, size_t line) {
    const std::vector<std::string> words = split(value, ' ');
    if (directive == "error" || directive == "warning") {
      case_.expected.push_back(std::to_string(line) + ": " + directive + ": " + value);
    } else if (directive == "flags") {
      flags_.insert(flags_.end(), words.begin(), words.end());
    } else if (directive == "device") {
      device_words_.insert(device_words_.end(), words.begin(), words.end());
    } else if (directive == "passes with") {
      passing_words_.insert(passing_words_.end(), words.begin(), words.end());
    } else if (directive == "layer reports") {
      case_.layer_reports = words;
    } else if (directive == "layer reports when passing") {
      passing_layer_reports_ = words;
    } else if (directive == "specialize") {
      specialization_.push_back(
          {.id = static_cast<uint32_t>(std::stoul(words.at(0))),
           .size = words.size() > 2 ? static_cast<uint32_t>(std::stoul(words[2])) : 0,
           .bits = std::stoull(words.at(1), nullptr, 0)});
      std::ranges::sort(specialization_, {}, &SpecValue::id);
    } else if (directive == "include") {
      source_ += included(value);
    } else if (directive == "patch") {
      patches_.emplace_back(std::stoul(words.at(0)), std::stoul(words.at(1), nullptr, 0));
    } else if (directive == "order") {
      is_swapped_ = value == "swapped";
    } else if (directive == "bytes") {
      size_limit_ = std::stoul(value);
    }
  }

  void apply_to_pipelines(const std::string& directive, const std::string& value, size_t line) {
    if (directive == "pipelines on") {
      for (const std::string& word : split(value, ' ')) case_.pipeline_device_words.push_back(word);
    } else if (directive == "pipeline") {
      case_.pipelines.emplace_back(line, value);
    } else if (directive == "finds") {
      case_.pipelines.back().expected.push_back(value);
    } else if (directive == "layer finds") {
      case_.pipelines.back().layer_reports = split(value, ' ');
    }
  }

  Case case_;
  std::string source_;
  std::vector<std::string> flags_;
  std::vector<std::string> device_words_;
  std::vector<std::string> passing_words_;
  std::vector<std::string> passing_layer_reports_;
  std::vector<SpecValue> specialization_;
  std::vector<std::pair<size_t, uint32_t>> patches_;
  size_t size_limit_ = SIZE_MAX;
  bool is_swapped_ = false;
};

}  // namespace

std::string as_expected(Vuid vuid) {
  return vuid == Vuid::none ? "" : ' ' + std::to_string(std::stoi(std::string(vuid.number())));
}

std::string read_text(const fs::path& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  return {std::istreambuf_iterator<char>(file), {}};
}

std::vector<fs::path> files_under(const std::string& folder, const std::string& extension) {
  std::vector<fs::path> paths;
  for (const auto& entry : fs::recursive_directory_iterator(fs::path(SPVET_SOURCE_DIR) / folder)) {
    if (entry.path().extension() == extension) paths.push_back(entry.path());
  }
  std::sort(paths.begin(), paths.end());
  return paths;
}

std::vector<Case> parse_cases(const std::string& origin, const std::string& text) {
  std::vector<Case> cases;
  CaseReader reader(origin, 1);
  size_t number = 0;
  for (const std::string& line : split(text, '\n')) {
    if (number != 0 && line.starts_with("; ---")) {
      reader.finish(cases);
      reader = CaseReader(origin, number + 1);
    }
    reader.add(line, ++number);
  }
  reader.finish(cases);
  return cases;
}

std::vector<Case> read_cases(const fs::path& path) {
  return parse_cases(path.lexically_relative(SPVET_SOURCE_DIR).string(), read_text(path));
}

const std::vector<Case>& all_cases() {
  static const std::vector<Case> all = [] {
    std::vector<Case> cases;
    for (const fs::path& path : files_under("corpus", ".spvasm")) {
      for (Case& one : read_cases(path)) cases.push_back(std::move(one));
    }
    return cases;
  }();
  return all;
}

std::vector<uint32_t> assembled(const std::string& source) {
  text::Assembly assembly = text::assemble(source, {.preserve_numeric_ids = true});
  if (assembly.error) throw std::runtime_error(assembly.error->message);
  return std::move(assembly.words);
}

bool is_readable(Validator& validator, const Case& one) {
  validator.validate(one.bytes(), one.command.options);
  return std::ranges::none_of(validator.diagnostics(), [](const Diagnostic& diagnostic) {
    return diagnostic.rule->group == Group::essential;
  });
}

std::vector<uint32_t> renumbered(const Module& module,
                                 const std::function<uint32_t(uint32_t)>& new_number) {
  std::vector<uint32_t> words(module.words.begin(), module.words.end());
  for (const InstIndex index : module.all_insts()) {
    OperandReader reader = module.operands(module.inst(index));
    for (Operand operand{}; reader.next(operand);) {
      uint32_t& word = words[module.insts.first_word[index] + operand.word];
      if (grammar::table(operand.kind).category == grammar::Category::id) word = new_number(word);
    }
  }
  return words;
}

std::vector<std::string> rendered(const Validator& validator) {
  std::vector<std::string> lines;
  if (validator.diagnostics().empty()) return lines;
  const text::Explainer explainer(validator.module(), text::IdStyle::friendly);
  for (const Diagnostic& diagnostic : validator.diagnostics()) {
    lines.push_back(std::to_string(raw(diagnostic.inst)) + ": " + explainer.message(diagnostic) +
                    " [" + diagnostic.rule->code + "]");
  }
  return lines;
}

}  // namespace spvet::test
