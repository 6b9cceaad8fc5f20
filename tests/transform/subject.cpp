#include "tests/transform/subject.h"

#include <algorithm>
#include <sstream>
#include <stdexcept>

#include "engine/text/disassembler.h"
#include "tests/support/corpus.h"

namespace spvet::test {
namespace {

std::string included(const std::string& name) {
  return read_text(SPVET_SOURCE_DIR "/corpus/include/" + name + ".inc");
}

std::string shader(const Parts& parts) {
  return "OpCapability Shader\nOpCapability Linkage\n" + parts.features +
         "\nOpMemoryModel Logical GLSL450\n" + parts.annotations + "\n" + included("types") +
         parts.globals + "\n" + included("main") + parts.code + "\n" + included("end") +
         parts.functions;
}

template <class Rename>
std::string with_ids_renamed(const std::string& text, Rename rename) {
  std::string renamed;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line); renamed += '\n') {
    std::istringstream tokens(line);
    const char* blank = "";
    for (std::string token; tokens >> token; blank = " ") {
      renamed += blank + (token[0] == '%' ? "%" + rename(token.substr(1)) : token);
    }
  }
  return renamed;
}

}  // namespace

Findings findings(std::span<const uint32_t> words, Options options) {
  static constexpr LevelOverride kStrict[] = {{.level = Level::warning, .group = Group::strict}};
  options.levels = kStrict;
  Validator validator;
  validator.validate(std::as_bytes(words), options);
  Findings codes;
  for (const Diagnostic& diagnostic : validator.diagnostics()) codes.insert(diagnostic.rule->code);
  return codes;
}

Subject::Subject(const Parts& parts, const Options& options) : options_(options) {
  const std::string text = parts.whole.empty() ? shader(parts) : parts.whole;
  words_ = assembled(with_ids_renamed(
      text, [&](const std::string& name) { return std::to_string(raw((*this)[name])); }));
  Validator validator;
  if (validator.validate(std::as_bytes(std::span(words_)), options) != Outcome::valid) {
    throw std::runtime_error(rendered(validator).front());
  }
  source_ = std::make_unique<transform::Source>(std::as_bytes(std::span(words_)), options);
  variant_ = std::make_unique<transform::Variant>(*source_);
}

Id Subject::operator[](const std::string& name) {
  const auto index = static_cast<uint32_t>(std::ranges::find(names_, name) - names_.begin());
  if (index == names_.size()) names_.push_back(name);
  return Id{index};
}

transform::Position Subject::at(const std::string& name) {
  return at(name, variant_->program.definition((*this)[name])->opcode());
}

transform::Position Subject::at(const std::string& name, Op opcode, uint32_t skip) {
  return {(*this)[name], opcode, skip};
}

testing::AssertionResult Subject::takes(const transform::Step& step) {
  if (!try_apply(step, *variant_)) return testing::AssertionFailure() << "it does not apply";
  const Findings found = findings(variant_->program.words(), options_);
  if (found == findings(words_, options_)) return testing::AssertionSuccess();
  return testing::AssertionFailure() << testing::PrintToString(found) << " in\n" << text();
}

testing::AssertionResult Subject::refuses(const transform::Step& step) {
  if (!try_apply(step, *variant_)) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "it applies, and gives\n" << text();
}

bool Subject::are_synonyms(const std::string& first, const std::string& second) {
  return facts().are_synonyms((*this)[first], (*this)[second]);
}

std::string Subject::text() const {
  const std::vector<uint32_t> words = variant_->program.words();
  return with_ids_renamed(text::Disassembler(words, text::IdStyle::raw).module().text,
                          [&](const std::string& number) { return names_.at(std::stoul(number)); });
}

}  // namespace spvet::test
