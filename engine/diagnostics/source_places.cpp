#include "engine/diagnostics/source_places.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "engine/base/sort.h"
#include "engine/decode/placement.h"

namespace spvet {

class SourcePlaces::Builder {
 public:
  Builder(SourcePlaces& places, Arena& arena, uint32_t generator)
      : places_(places),
        reader_(places.reader),
        arena_(arena),
        composites_(arena),
        lines_outlast_blocks_(is_one_of(generator, kGlslangGenerator, kShadercGenerator) ||
                              std::ranges::any_of(reader_.insts(), names_glsl)) {}

  void build() {
    places_.instructions_ = arena_.zeroed<SourcePlace>(reader_.insts().size() + 1);
    for (const Inst inst : reader_.insts()) follow_lines(inst);
    for (const Inst inst : reader_.insts()) place_declaration(inst);
    heap_sort(composites_.span(), [](const Composite& a, const Composite& b) {
      return std::tie(a.name, a.member_list) < std::tie(b.name, b.member_list);
    });
    for (const Inst inst : reader_.insts()) place_by_target(inst);
  }

 private:
  using Debug = DebugReader::Debug;

  struct Composite {
    std::string_view name;
    SourcePlace place;
    uint32_t member_list;
  };

  static constexpr uint32_t kShadercGenerator = 13;
  static constexpr uint32_t kGlslangGenerator = 8;
  static constexpr size_t kLongestName = 1024;

  static bool names_glsl(Inst inst) {
    return inst.is(Op::Source) &&
           is_one_of(inst.as<SourceLanguage>(1), SourceLanguage::GLSL, SourceLanguage::ESSL);
  }

  SourcePlace place(uint32_t file, uint32_t line, uint32_t column) const {
    return reader_.def(file).is(Op::String) ? SourcePlace{file, line, column} : SourcePlace{};
  }

  // The line follows the source.
  SourcePlace debug_place(Inst inst, uint32_t source_word, uint32_t column_word) const {
    const Inst source = reader_.def(inst.word(source_word));
    if (!reader_.is(source, Debug::DebugSource)) return {};
    return place(source.word(5), reader_.number(inst, source_word + 1),
                 reader_.number(inst, column_word));
  }

  SourcePlace& place_of(Inst inst) const { return places_.instructions_[raw(inst.index)]; }

  void follow_lines(Inst inst) {
    if (inst.is(Op::Line) || reader_.is(inst, Debug::DebugLine)) {
      current_ = inst.is(Op::Line) ? place(inst.word(1), inst.word(2), inst.word(3))
                                   : debug_place(inst, 5, 8);
      // A block is where its first line is.
      if (label_.exists()) place_of(std::exchange(label_, {})) = current_;
    } else if (inst.is(Op::NoLine) || reader_.is(inst, Debug::DebugNoLine)) {
      current_ = {};
    }
    place_of(inst) = current_;
    if (inst.is(Op::Label)) label_ = inst;
    const bool ends_block = decoding::placement(inst.opcode).role == decoding::Role::terminator;
    if (ends_block) label_ = {};
    if (inst.is(Op::FunctionEnd) || (ends_block && !lines_outlast_blocks_)) current_ = {};
  }

  void declare(uint32_t id, Inst description) const {
    const SourcePlace declared = debug_place(description, 7, 9);
    const Inst definition = reader_.def(id);
    if (declared.exists() &&
        definition.is(Op::Variable, Op::UntypedVariableKHR, Op::Function, Op::FunctionParameter)) {
      place_of(definition) = declared;
    }
  }

  void place_declaration(Inst inst) {
    if (reader_.is(inst, Debug::DebugGlobalVariable)) {
      declare(inst.word(12), inst);
    } else if (reader_.is(inst, Debug::DebugDeclare) ||
               reader_.is(inst, Debug::DebugFunctionDefinition)) {
      declare(inst.word(6), reader_.def(inst.word(5)));
    } else if (reader_.is(inst, Debug::DebugTypeComposite)) {
      add_composite(inst);
    }
  }

  void add_composite(Inst inst) {
    const std::string_view name = reader_.string(inst.word(5), kLongestName);
    if (name.size() == kLongestName) return;
    Vec<SourcePlace> members(arena_, inst.words(14).size());
    for (const uint32_t id : inst.words(14)) {
      const Inst member = reader_.def(id);
      if (reader_.is(member, Debug::DebugTypeMember)) members.push(debug_place(member, 7, 9));
    }
    places_.member_lists_.push(members.span());
    composites_.push({name, debug_place(inst, 7, 9), places_.member_lists_.size()});
  }

  void place_struct(Inst name) const {
    const Inst type = reader_.def(name.word(1));
    if (!type.is(Op::TypeStruct)) return;
    const Composite* found =
        std::ranges::lower_bound(composites_, name.string(2), {}, &Composite::name);
    if (found == composites_.end() || found->name != name.string(2)) return;
    if (!place_of(type).exists()) place_of(type) = found->place;
    uint32_t& list = places_.member_list_of_struct_[name.word(1)];
    if (list == 0) list = found->member_list;
  }

  void place_arrays(Inst structure) const {
    for (uint32_t member = 0; structure.has(2 + member); ++member) {
      for (Inst part = reader_.def(structure.word(2 + member));
           part.is(Op::TypeArray, Op::TypeRuntimeArray) &&
           places_.holder_of_array_.find(part.word(1)) == 0;
           part = reader_.def(part.word(2))) {
        places_.holders_.push(places_.of_member(structure.word(1), member));
        places_.holder_of_array_[part.word(1)] = places_.holders_.size();
      }
    }
  }

  // Names come first, so a struct has its place by the time that it is decorated or declared.
  void place_by_target(Inst inst) const {
    if (inst.is(Op::Name)) {
      place_struct(inst);
    } else if (inst.is(Op::MemberDecorate)) {
      place_of(inst) = places_.of_member(inst.word(1), inst.word(2));
    } else if (inst.is(Op::Decorate, Op::DecorateId, Op::DecorateString)) {
      place_of(inst) = place_of(reader_.def(inst.word(1)));
    } else if (inst.is(Op::TypeStruct)) {
      place_arrays(inst);
    }
  }

  SourcePlaces& places_;
  const DebugReader& reader_;
  Arena& arena_;
  Vec<Composite> composites_;
  // SPIR-V ends a line with its block, but glslang marks a line only where it changes.
  bool lines_outlast_blocks_;
  SourcePlace current_;
  Inst label_;
};

SourcePlaces::SourcePlaces(std::span<const uint32_t> words, Arena& arena)
    : reader(words, arena),
      member_lists_(arena),
      member_list_of_struct_(arena),
      holders_(arena),
      holder_of_array_(arena) {
  if (!reader.insts().empty()) Builder(*this, arena, words[2] >> 16).build();
}

SourcePlace SourcePlaces::of_instruction(uint32_t number) const {
  return number < instructions_.size() ? instructions_[number] : SourcePlace{};
}

SourcePlace SourcePlaces::of_member(uint32_t struct_id, uint32_t member) const {
  const uint32_t list = member_list_of_struct_.find(struct_id);
  if (list == 0) return {};
  const std::span<const SourcePlace> members = member_lists_[list - 1];
  return member < members.size() ? members[member] : SourcePlace{};
}

SourcePlace SourcePlaces::of_array(uint32_t array_id) const {
  const uint32_t holder = holder_of_array_.find(array_id);
  return holder == 0 ? SourcePlace{} : holders_[holder - 1];
}

}  // namespace spvet
