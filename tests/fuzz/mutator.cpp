// Edits modules by whole instructions and operands, so that most mutants get past the decoder.
#include <algorithm>
#include <map>

#include "engine/grammar/grammar.h"
#include "tests/fuzz/targets.h"

namespace spvet::fuzz {
namespace {

constexpr uint32_t kBoundWord = 3;
constexpr uint32_t kEdgeValues[] = {
    0,   1,   2,    3,      4,       8,          16,         32,         64,
    255, 256, 4096, 0xFFFF, 0x10000, 0x3FFFFFFF, 0x7FFFFFFF, 0x80000000, 0xFFFFFFFF};

Op opcode_of(const Words& inst) { return static_cast<Op>(inst[0] & 0xFFFF); }

// 0 if it has no result.
uint32_t result_word(const Words& inst) {
  const uint32_t word = grammar::shape(opcode_of(inst)).result_word;
  return word < inst.size() ? word : 0;
}

std::vector<Words> instructions_of(const Words& module) {
  std::vector<Words> insts;
  for (size_t at = kHeaderWords; at < module.size(); at += insts.back().size()) {
    const size_t size = std::clamp<size_t>(module[at] >> 16, 1, module.size() - at);
    insts.emplace_back(module.data() + at, module.data() + at + size);
  }
  if (insts.empty()) insts.push_back({raw(Op::Nop)});
  return insts;
}

class Editor {
 public:
  Editor(const Words& module, Random& random)
      : random_(random),
        header_(module.data(), module.data() + kHeaderWords),
        insts_(instructions_of(module)) {}

  void edit() {
    static constexpr void (Editor::*kEdits[])(size_t) = {
        &Editor::use_similar_id, &Editor::use_similar_id, &Editor::use_similar_id,
        &Editor::use_any_id,     &Editor::use_any_id,     &Editor::change_number,
        &Editor::change_number,  &Editor::use_enumerant,  &Editor::change_opcode,
        &Editor::resize,         &Editor::erase,          &Editor::move,
        &Editor::clone,          &Editor::invent,         &Editor::change_version};
    (this->*pick(kEdits))(below(insts_.size()));
  }

  // Copies a run of instructions to follow one like its first. Its results get fresh ids.
  void splice(const std::vector<Words>& donor) {
    const size_t first = below(donor.size());
    const size_t count = 1 + below(std::min<size_t>(donor.size() - first, 8));
    std::vector<Words> run(donor.data() + first, donor.data() + first + count);
    std::map<uint32_t, uint32_t> renamed;
    for (Words& inst : run) {
      const uint32_t result = result_word(inst);
      for (size_t word = 1; word < inst.size(); ++word) {
        if (word == result) renamed[inst[word]] = header_[kBoundWord]++;
        if (renamed.contains(inst[word])) inst[word] = renamed[inst[word]];
      }
    }
    const size_t place = find([&](const Words& inst) { return inst[0] == run[0][0]; });
    insts_.insert(insts_.begin() + place + 1, run.begin(), run.end());
  }

  Words module() const {
    Words words = header_;
    for (const Words& inst : insts_) {
      words.push_back(static_cast<uint32_t>(inst.size()) << 16 | raw(opcode_of(inst)));
      words.insert(words.end(), inst.begin() + 1, inst.end());
    }
    return words;
  }

 private:
  uint32_t below(size_t limit) { return static_cast<uint32_t>(random_() % limit); }

  template <class Range>
  auto pick(const Range& range) -> decltype(range[0]) {
    return range[below(std::size(range))];
  }

  // A random instruction that passes the test, if there is one.
  template <class Test>
  size_t find(Test test) {
    size_t found = below(insts_.size());
    size_t matches = 0;
    for (size_t at = 0; at < insts_.size(); ++at) {
      if (test(insts_[at]) && below(++matches) == 0) found = at;
    }
    return found;
  }

  uint32_t& operand(size_t at) {
    Words& inst = insts_[at];
    if (inst.size() == 1) inst.push_back(0);
    size_t word = 1 + below(inst.size() - 1);
    // A changed result mostly just leaves its uses undefined.
    if (word == result_word(inst)) word = 1 + below(inst.size() - 1);
    return inst[word];
  }

  uint32_t result_of(size_t at) const { return insts_[at][result_word(insts_[at])]; }
  uint32_t any_id() { return result_of(find(result_word)); }
  uint32_t any_type() {
    return result_of(
        find([](const Words& inst) { return grammar::declares_type(opcode_of(inst)); }));
  }

  uint32_t any_value(OperandKind kind) {
    const grammar::Table& table = grammar::table(kind);
    if (table.category == grammar::Category::id) return any_id();
    return table.entries().empty() ? pick(kEdgeValues) : pick(table.entries()).value;
  }

  // A label for a label, a type for a type, a value for a value.
  void use_similar_id(size_t at) {
    uint32_t& word = operand(at);
    const auto traits = [](const Words& inst) { return grammar::shape(opcode_of(inst)).traits; };
    const Words& old = insts_[find([&](const Words& inst) {
      return result_word(inst) != 0 && inst[result_word(inst)] == word;
    })];
    word = result_of(find([&](const Words& inst) { return traits(inst) == traits(old); }));
  }

  void use_any_id(size_t at) { operand(at) = any_id(); }

  void change_number(size_t at) {
    uint32_t& word = operand(at);
    const uint32_t choices[] = {pick(kEdgeValues), word + below(9) - 4, word ^ 1U << below(32)};
    word = pick(choices);
  }

  void use_enumerant(size_t at) {
    Words& inst = insts_[at];
    const grammar::Entry* entry = grammar::find(opcode_of(inst));
    if (entry == nullptr || entry->operands().empty()) return;
    const size_t position = below(entry->operands().size());
    if (inst.size() < position + 2) inst.resize(position + 2, any_id());
    inst[position + 1] = any_value(entry->operands()[position].kind);
  }

  // Related instructions have neighbouring numbers.
  void change_opcode(size_t at) { insts_[at][0] += below(17) - 8; }

  void resize(size_t at) {
    Words& inst = insts_[at];
    if (inst.size() > 1 && below(2) == 0) {
      inst.pop_back();
    } else {
      inst.push_back(below(2) == 0 ? any_id() : pick(kEdgeValues));
    }
  }

  void erase(size_t at) {
    if (insts_.size() > 1) insts_.erase(insts_.begin() + at);
  }

  void move(size_t at) {
    const size_t distance = 1 + below(below(2) == 0 ? 3 : insts_.size());
    std::swap(insts_[at], insts_[(at + distance) % insts_.size()]);
  }

  void clone(size_t at) {
    Words inst = insts_[at];
    if (result_word(inst) != 0) inst[result_word(inst)] = header_[kBoundWord]++;
    insts_.insert(insts_.begin() + at + 1, inst);
    if (below(2) == 0) use_similar_id(at + 1);
  }

  // Any instruction of the grammar, after one with the same traits.
  void invent(size_t /*at*/) {
    const grammar::Entry& entry = pick(grammar::table(InstructionSet::Core).entries());
    const grammar::OpcodeShape shape = grammar::shape(static_cast<Op>(entry.value));
    Words made{entry.value};
    for (const grammar::OperandSpec& spec : entry.operands()) {
      if (spec.quantifier != grammar::Quantifier::one && below(2) == 0) break;
      made.push_back(any_value(spec.kind));
    }
    if (shape.has(grammar::kHasResultType)) made[1] = any_type();
    if (shape.has(grammar::kHasResult)) made[shape.result_word] = header_[kBoundWord]++;
    const size_t place = find(
        [&](const Words& inst) { return grammar::shape(opcode_of(inst)).traits == shape.traits; });
    insts_.insert(insts_.begin() + place + 1, made);
    if (!entry.capabilities().empty())
      insts_.insert(insts_.begin(), Words{raw(Op::Capability), raw(pick(entry.capabilities()))});
  }

  // The generator's word holds the validator's options.
  void change_version(size_t /*at*/) {
    if (below(4) == 0) header_[1] = 0x10000 | below(7) << 8;
    header_[2] ^= 1U << below(32);
  }

  Random& random_;
  Words header_;
  std::vector<Words> insts_;  // never empty
};

}  // namespace

Words mutated(const Words& module, Random& random) {
  Editor editor(module, random);
  editor.edit();
  return editor.module();
}

Words spliced(const Words& module, const Words& donor, Random& random) {
  Editor editor(module, random);
  editor.splice(instructions_of(donor));
  return editor.module();
}

}  // namespace spvet::fuzz
