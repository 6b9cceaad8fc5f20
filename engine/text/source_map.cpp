#include "engine/text/source_map.h"

#include <algorithm>
#include <optional>
#include <set>

#include "engine/decode/placement.h"
#include "engine/module/inst.h"

namespace spvet::text {
namespace {

using Debug = ShaderDebugInfo;  // OpenCL's set has the same numbers, but literals for constants

constexpr uint32_t kShadercGenerator = 13;
constexpr uint32_t kGlslangGenerator = 8;

std::vector<Inst> split(std::span<const uint32_t> words) {
  std::vector<Inst> all;
  for (size_t at = kHeaderWords; at < words.size(); at += all.back().size) {
    const auto size = static_cast<uint16_t>(words[at] >> 16);
    const auto opcode = static_cast<Op>(words[at] & 0xFFFF);
    if (size == 0 || size > words.size() - at || grammar::find(opcode) == nullptr) break;
    all.push_back({&words[at], InstIndex{static_cast<uint32_t>(all.size() + 1)}, size, opcode});
  }
  return all;
}

}  // namespace

class SourceMap::Builder {
 public:
  Builder(SourceMap& map, std::vector<Inst> insts, uint32_t generator)
      : map_(map),
        insts_(std::move(insts)),
        lines_outlast_blocks_(is_one_of(generator, kGlslangGenerator, kShadercGenerator)) {}

  void build() {
    map_.instructions_.resize(insts_.size() + 1);
    for (const Inst inst : insts_) learn(inst);
    for (const Inst inst : insts_) read_text(inst);
    finish_text();
    for (const Inst inst : insts_) follow_lines(inst);
    for (const Inst inst : insts_) place_declaration(inst);
    for (const Inst inst : insts_) place_by_target(inst);
  }

 private:
  void learn(Inst inst) {
    const uint32_t result_word = grammar::shape(inst.opcode).result_word;
    if (result_word != 0) definitions_.try_emplace(inst.word(result_word), inst);
    if (inst.is(Op::String)) strings_.try_emplace(inst.word(1), inst.string(2));
    if (inst.is(Op::ExtInstImport))
      sets_.try_emplace(inst.word(1), grammar::find_set(inst.string(2)));
    if (inst.is(Op::Source) &&
        is_one_of(inst.as<SourceLanguage>(1), SourceLanguage::GLSL, SourceLanguage::ESSL)) {
      lines_outlast_blocks_ = true;
    }
  }

  Inst def(uint32_t id) const {
    const auto found = definitions_.find(id);
    return found == definitions_.end() ? Inst{} : found->second;
  }

  std::string_view string(uint32_t id) const {
    const auto found = strings_.find(id);
    return found == strings_.end() ? std::string_view() : found->second;
  }

  InstructionSet set_of(Inst inst) const {
    const auto found = sets_.find(inst.word(3));
    return inst.is(Op::ExtInst, Op::ExtInstWithForwardRefsKHR) && found != sets_.end()
               ? found->second
               : InstructionSet::Unknown;
  }

  bool is(Inst inst, Debug kind) const {
    return inst.as<Debug>(4) == kind && is_one_of(set_of(inst), InstructionSet::ShaderDebugInfo,
                                                  InstructionSet::OpenClDebugInfo);
  }

  uint32_t number(Inst inst, uint32_t word) const {
    if (set_of(inst) != InstructionSet::ShaderDebugInfo) return inst.word(word);
    const Inst constant = def(inst.word(word));
    return constant.is(Op::Constant) ? constant.word(3) : 0;
  }

  std::optional<uint32_t> file(uint32_t string_id) {
    if (!strings_.contains(string_id)) return {};
    const auto [row, is_new] = files_.try_emplace(string_id);
    if (is_new) row->second = map_.files.add(string(string_id));
    return row->second;
  }

  SourcePlace place(uint32_t string_id, uint32_t line, uint32_t column) {
    const std::optional<uint32_t> found = file(string_id);
    return found ? SourcePlace{*found, line, column} : SourcePlace{};
  }

  // The line follows the source.
  SourcePlace debug_place(Inst inst, uint32_t source_word, uint32_t column_word) {
    const Inst source = def(inst.word(source_word));
    if (!is(source, Debug::DebugSource)) return {};
    return place(source.word(5), number(inst, source_word + 1), number(inst, column_word));
  }

  // Each string is used once, or a small module could spell out a huge text.
  std::string_view fresh_string(uint32_t id) {
    return used_texts_.insert(id).second ? string(id) : "";
  }

  void read_text(Inst inst) {
    if (inst.is(Op::Source)) {
      start_text(inst.word(3), inst.string(4));
    } else if (is(inst, Debug::DebugSource)) {
      start_text(inst.word(5), fresh_string(inst.word(6)));
    } else if (inst.is(Op::SourceContinued)) {
      text_ += inst.string(1);
    } else if (is(inst, Debug::DebugSourceContinued)) {
      text_ += fresh_string(inst.word(5));
    }
  }

  void start_text(uint32_t name_id, std::string_view text) {
    finish_text();
    text_file_ = file(name_id);
    text_ = text;
  }

  void finish_text() {
    if (text_file_ && !text_.empty()) map_.files.set_text(*text_file_, std::move(text_));
  }

  SourcePlace& place_of(Inst inst) { return map_.instructions_[raw(inst.index)]; }

  void follow_lines(Inst inst) {
    if (inst.is(Op::Line) || is(inst, Debug::DebugLine)) {
      current_ = inst.is(Op::Line) ? place(inst.word(1), inst.word(2), inst.word(3))
                                   : debug_place(inst, 5, 8);
      // A block is where its first line is.
      if (label_.exists()) place_of(std::exchange(label_, {})) = current_;
    } else if (inst.is(Op::NoLine) || is(inst, Debug::DebugNoLine)) {
      current_ = {};
    }
    place_of(inst) = current_;
    if (inst.is(Op::Label)) label_ = inst;
    const bool ends_block = decoding::placement(inst.opcode).role == decoding::Role::terminator;
    if (ends_block) label_ = {};
    if (inst.is(Op::FunctionEnd) || (ends_block && !lines_outlast_blocks_)) current_ = {};
  }

  void declare(uint32_t id, Inst description) {
    const SourcePlace declared = debug_place(description, 7, 9);
    if (declared.exists() &&
        def(id).is(Op::Variable, Op::UntypedVariableKHR, Op::Function, Op::FunctionParameter)) {
      place_of(def(id)) = declared;
    }
  }

  void place_declaration(Inst inst) {
    if (is(inst, Debug::DebugGlobalVariable)) {
      declare(inst.word(12), inst);
    } else if (is(inst, Debug::DebugDeclare) || is(inst, Debug::DebugFunctionDefinition)) {
      declare(inst.word(6), def(inst.word(5)));
    } else if (is(inst, Debug::DebugTypeComposite) && string(inst.word(5)).size() < kLongestName) {
      composites_.try_emplace(string(inst.word(5)),
                              Composite{debug_place(inst, 7, 9), map_.member_lists_.size()});
      std::vector<SourcePlace>& members = map_.member_lists_.emplace_back();
      for (const uint32_t id : inst.words(14)) {
        if (is(def(id), Debug::DebugTypeMember)) members.push_back(debug_place(def(id), 7, 9));
      }
    }
  }

  void place_struct(Inst name) {
    const Inst type = def(name.word(1));
    const auto found = composites_.find(name.string(2));
    if (!type.is(Op::TypeStruct) || found == composites_.end()) return;
    if (!place_of(type).exists()) place_of(type) = found->second.place;
    map_.member_list_of_struct_.try_emplace(name.word(1), found->second.member_list);
  }

  // Names come before annotations, so a struct has its place by the time that it is decorated.
  void place_by_target(Inst inst) {
    if (inst.is(Op::Name)) {
      place_struct(inst);
    } else if (inst.is(Op::MemberDecorate)) {
      place_of(inst) = map_.of_member(inst.word(1), inst.word(2));
    } else if (inst.is(Op::Decorate, Op::DecorateId, Op::DecorateString)) {
      place_of(inst) = place_of(def(inst.word(1)));
    }
  }

  struct Composite {
    SourcePlace place;
    size_t member_list;
  };
  static constexpr size_t kLongestName = 1024;

  SourceMap& map_;
  std::vector<Inst> insts_;
  // SPIR-V ends a line with its block, but glslang marks a line only where it changes.
  bool lines_outlast_blocks_;
  std::map<uint32_t, Inst> definitions_;
  std::map<uint32_t, std::string_view> strings_;
  std::map<uint32_t, InstructionSet> sets_;
  std::map<uint32_t, uint32_t> files_;
  std::map<std::string_view, Composite> composites_;
  std::set<uint32_t> used_texts_;
  std::optional<uint32_t> text_file_;
  std::string text_;
  SourcePlace current_;
  Inst label_;
};

SourceMap::SourceMap(std::span<const uint32_t> words) {
  std::vector<Inst> insts = split(words);
  // Every place names its file with an OpString.
  if (std::any_of(insts.begin(), insts.end(), [](Inst inst) { return inst.is(Op::String); })) {
    Builder(*this, std::move(insts), words[2] >> 16).build();
  }
}

SourcePlace SourceMap::of_instruction(uint32_t number) const {
  return number < instructions_.size() ? instructions_[number] : SourcePlace{};
}

SourcePlace SourceMap::of_member(uint32_t struct_id, uint32_t member) const {
  const auto found = member_list_of_struct_.find(struct_id);
  if (found == member_list_of_struct_.end()) return {};
  const std::vector<SourcePlace>& members = member_lists_[found->second];
  return member < members.size() ? members[member] : SourcePlace{};
}

}  // namespace spvet::text
