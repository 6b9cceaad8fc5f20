#include "tools/cli/describer.h"

#include <algorithm>

#include "library/core/internal/rules.h"

namespace spvet::cli {
namespace {

uint32_t word_of(const Arg& arg) { return static_cast<uint32_t>(arg.number); }

// The instruction that makes a block a header. Blocks are known only where a rule on them ran.
InstIndex merge_of(const Module& module, const Diagnostic& diagnostic, Id label) {
  if (diagnostic.rule->fault != Fault::cfg || diagnostic.rule->group == Group::essential)
    return InstIndex::none;
  const InstIndex merge = previous(module.blocks[module.block_of(label)].terminator);
  return is_one_of(module.insts.opcode[merge], Op::SelectionMerge, Op::LoopMerge) ? merge
                                                                                  : InstIndex::none;
}

}  // namespace

Describer::Describer(const Module& module, const Options& options, const Origin& origin)
    : module_(module),
      options_(options),
      explainer_(module, text::IdStyle::friendly, origin.names),
      locator_(module.words, origin) {
  if (origin.identifies) lasting_.emplace(module, explainer_, origin.names);
}

Finding Describer::describe(const Diagnostic& diagnostic) {
  Finding finding{.rule = diagnostic.rule,
                  .level = diagnostic.level,
                  .message = explainer_.message(diagnostic),
                  .help = diagnostic.rule->help,
                  .vuid = diagnostic.vuid.text,
                  .function = explainer_.function_name(diagnostic.inst),
                  .location = locate(diagnostic.inst)};
  if (lasting_) finding.lasting = lasting_->of(diagnostic);
  if (api::is_about_layout(diagnostic)) {
    describe_layout(diagnostic, finding);
  } else {
    add_notes(diagnostic, finding);
  }
  return finding;
}

Location Describer::locate(InstIndex inst) {
  return {raw(inst), explainer_.instruction(inst), locator_.of_instruction(raw(inst))};
}

void Describer::add_notes(const Diagnostic& diagnostic, Finding& finding) {
  for (uint32_t position = 0; position < Diagnostic::kMaxArgs; ++position) {
    const Arg& arg = diagnostic.args[position];
    std::optional<Note> note;
    if (arg.kind == Arg::Kind::instruction) {
      note = {"the other one is here", locate(InstIndex{word_of(arg)})};
    } else if (arg.kind == Arg::Kind::id) {
      note = note_on_id(diagnostic, position);
    }
    if (!note || note->location.text.empty()) continue;
    const auto is_same = [&](const Note& other) {
      return other.location.instruction == note->location.instruction;
    };
    if (note->location.instruction == finding.location.instruction ||
        std::any_of(finding.notes.begin(), finding.notes.end(), is_same)) {
      continue;
    }
    finding.notes.push_back(std::move(*note));
  }
  // An entry point or an execution mode has no line, but what it is faulted for may.
  if (finding.location.source || !finding.function.empty()) return;
  const auto placed =
      std::find_if(finding.notes.begin(), finding.notes.end(),
                   [](const Note& note) { return note.location.source.has_value(); });
  if (placed != finding.notes.end()) finding.location.source = placed->location.source;
}

std::optional<Note> Describer::note_on_id(const Diagnostic& diagnostic, uint32_t position) {
  const Id id{word_of(diagnostic.args[position])};
  const InstIndex definition = module_.ids[id].inst;
  if (id == Id::none || definition == InstIndex::none || definition == diagnostic.inst) return {};
  const std::string name = "%" + explainer_.name(id);
  if (api::is_other_variable(diagnostic, position)) {
    return Note{name + " is the other variable at that location", locate(definition)};
  }
  if (module_.opcode_of(id) != Op::Label)
    return Note{name + " is defined here", locate(definition)};
  const InstIndex merge = merge_of(module_, diagnostic, id);
  if (merge == InstIndex::none) return Note{"block " + name + " starts here", locate(definition)};
  const bool is_loop = module_.insts.opcode[merge] == Op::LoopMerge;
  return Note{name + " is the header of this " + (is_loop ? "loop" : "selection"), locate(merge)};
}

void Describer::describe_layout(const Diagnostic& diagnostic, Finding& finding) {
  const Id type = api::faulted_type(module_, diagnostic);
  if (!advice_) advice_.emplace(module_, options_);
  finding.help += advice_->for_type(type);

  Member member{type, word_of(diagnostic.args[0])};
  if (module_.type(type).is_array()) {
    const Member* holder = first_holder(type);
    if (holder == nullptr) return;
    member = *holder;
    finding.notes.push_back(note_on_member(member, "holds the array"));
  }
  if (auto source = locator_.of_member(raw(member.structure), member.index))
    finding.location.source = std::move(source);
  if (const std::optional<uint32_t> other = api::member_in_the_way(diagnostic)) {
    finding.notes.push_back(note_on_member({type, *other}, "is in the way"));
  }
}

Note Describer::note_on_member(const Member& member, const char* role) {
  const Decorated* offset =
      module_.member_decorations(member.structure, member.index).find(Decoration::Offset);
  Note note{"member " + explainer_.member(member.structure, member.index) + " of %" +
                explainer_.name(member.structure),
            locate(offset != nullptr ? offset->inst : module_.ids[member.structure].inst)};
  if (offset != nullptr) note.message += ", at offset " + std::to_string(offset->value) + ",";
  note.message.append(" ").append(role);
  return note;
}

const Describer::Member* Describer::first_holder(Id array) {
  if (!holders_) {
    holders_.emplace();
    for (const Type& type : module_.all_types()) {
      for (uint32_t index = 0; type.is_struct() && index < type.count; ++index) {
        const Type* part = &module_.member(type, index);
        while (part->is_array() && holders_->try_emplace(part->id, Member{type.id, index}).second)
          part = &part->element();
      }
    }
  }
  const auto found = holders_->find(array);
  return found == holders_->end() ? nullptr : &found->second;
}

}  // namespace spvet::cli
