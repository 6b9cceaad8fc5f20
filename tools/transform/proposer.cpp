#include "tools/transform/proposer.h"

#include <algorithm>

#include "engine/module/type_class.h"

namespace spvet::transform {
namespace {

constexpr size_t kNearby = 4;
constexpr int kTries = 6;

constexpr Op kIntegerOpcodes[] = {Op::IAdd,    Op::IAdd,    Op::ISub,        Op::ISub,
                                  Op::SNegate, Op::Bitcast, Op::ConvertSToF, Op::ConvertUToF};

}  // namespace

Proposer::Proposer(const Variant& variant, Random& random)
    : program_(variant.program),
      facts_(variant.facts),
      random_(random),
      original_count_(program_.instructions().size()) {
  const Source& source = program_.source();
  const Module& module = source.module();
  for (const InstIndex index : module.section(Section::globals)) {
    const Id id = module.result(index);
    const Traits& traits = source.traits(id);
    if (traits.is_operand && !traits.needs_prior_use) constants_.push_back(id);
    if (source.is_number(module.type(id))) number_types_.push_back(&module.type(id));
  }
  for (Id& id : fresh_) id = next_fresh();
}

std::optional<Step> Proposer::propose(Kind kind) {
  if (program_.instructions().empty()) return std::nullopt;
  // The source's own instructions get their share, however many have been added.
  const size_t choices = random_.one_in(2) ? original_count_ : program_.instructions().size();
  const Instruction& place = program_.instructions()[random_.below(choices)];
  switch (kind) {
    case Kind::split_block:
      return SplitBlock{position_of(program_, place), fresh_[0]};
    case Kind::dead_block:
      return DeadBlock{position_of(program_, place.block->terminator()), fresh_[0],
                       random_.one_in(2), fresh_[1], fresh_[2]};
    case Kind::copy_object:
      return CopyObject{position_of(program_, place), fresh_[0], some_value(place)};
    case Kind::equation:
      if (facts_.equations().empty() || random_.one_in(2)) return new_equation(place);
      return inverse_equation(random_.one_in(2) ? facts_.equations().back()
                                                : random_.among(facts_.equations()));
    case Kind::phi_synonym:
      return phi_synonym(place);
    case Kind::use_synonym:
      return use_synonym();
  }
  return std::nullopt;
}

void Proposer::note_applied(const Step& step) {
  const size_t taken = std::visit([](const auto& held) { return held.fresh_ids().size(); }, step);
  for (size_t count = 0; count < taken; ++count) fresh_ = {fresh_[1], fresh_[2], next_fresh()};
}

// From the bound up to its limit, then the gaps below the bound.
Id Proposer::next_fresh() {
  const uint32_t limit = program_.source().limits().id_bound;
  while (ids_tried_ < limit) {
    const uint64_t number = uint64_t{program_.source().module().bound} + ids_tried_++;
    const Id id{static_cast<uint32_t>(number % limit)};
    if (program_.is_fresh(id)) return id;
  }
  return Id::none;
}

const Instruction& Proposer::some_instruction_from(const Instruction& first) {
  const std::span<Instruction* const> rest =
      std::span(first.block->instructions).subspan(first.index);
  return *random_.among(rest.first(std::min(rest.size(), kNearby)));
}

Id Proposer::some_id_named_by(const Instruction& instruction) {
  const std::vector<uint32_t> words = program_.id_words(instruction);
  const size_t choice = random_.below(words.size() + 1);
  return choice == words.size() ? instruction.result() : Id{instruction.words[words[choice]]};
}

// Mostly an id that is about to be used, so that a synonym of it will have a use to replace.
Id Proposer::some_value(const Instruction& place) {
  if (!constants_.empty() && random_.one_in(24)) return random_.among(constants_);
  if (!random_.one_in(3)) return some_id_named_by(some_instruction_from(place));
  const BasicBlock* block = place.block;
  while (!block->predecessors.empty() && !random_.one_in(4)) {
    block = random_.among(block->predecessors);
  }
  return some_id_named_by(*random_.among(block->instructions));
}

// Falls back on the oldest synonym, which is the likeliest to be available.
Id Proposer::some_synonym(Id id, const Instruction& place) {
  const std::span<const Id> synonyms = facts_.synonyms(id);
  if (synonyms.empty()) return id;
  for (int tries = 0; tries < kTries; ++tries) {
    const Id synonym = random_.among(synonyms);
    if (program_.is_available(synonym, place)) return synonym;
  }
  return program_.is_available(id, place) ? id : synonyms.front();
}

Id Proposer::some_type(Op opcode, const Type& operand) {
  std::vector<Id> types;
  for (const Type* type : number_types_) {
    if (Equation::suits(program_.source(), opcode, *type, operand)) types.push_back(type->id);
  }
  return types.empty() ? operand.id : random_.among(types);
}

Equation Proposer::new_equation(const Instruction& place) {
  Equation equation{position_of(program_, place), fresh_[0], Op::Bitcast};
  const Id first = some_value(place);
  const Type& type = program_.type_of(first);
  if (kBool.matches(type)) equation.opcode = Op::LogicalNot;
  if (kInt.matches(type)) equation.opcode = random_.among(kIntegerOpcodes);
  equation.type = some_type(equation.opcode, type);
  equation.operands = {first};
  if (!is_one_of(equation.opcode, Op::IAdd, Op::ISub)) return equation;

  // Only a definite operand can cancel later.
  Id second = first;
  for (int tries = 0; tries < kTries && second == first; ++tries) {
    const bool takes_constant = !constants_.empty() && random_.one_in(2);
    const Id other = takes_constant ? random_.among(constants_) : some_value(place);
    if (Equation::suits(program_.source(), equation.opcode, type, program_.type_of(other)) &&
        program_.is_available(other, place) && program_.value(other)->traits.is_definite) {
      second = other;
    }
  }
  equation.operands.push_back(second);
  return equation;
}

// Undoes an earlier equation, to get a synonym of one of its operands.
Equation Proposer::inverse_equation(const Facts::Equation& known) {
  const Instruction& made = *program_.definition(known.result);
  const Instruction& after = *made.block->instructions[made.index + 1];
  const Instruction& place = random_.one_in(4) ? some_instruction_from(after) : after;
  Equation inverse{position_of(program_, place),
                   fresh_[0],
                   known.opcode,
                   program_.type_of(known.left).id,
                   {some_synonym(known.result, place)}};
  if (known.right == Id::none) return inverse;

  if (random_.one_in(4)) {
    inverse.opcode = Op::ISub;
    inverse.type = program_.type_of(known.right).id;
    const auto side = known.opcode == Op::IAdd ? inverse.operands.end() : inverse.operands.begin();
    inverse.operands.insert(side, some_synonym(known.left, place));
  } else {
    inverse.opcode = known.opcode == Op::IAdd ? Op::ISub : Op::IAdd;
    inverse.operands.push_back(some_synonym(known.right, place));
  }
  return inverse;
}

std::optional<Step> Proposer::phi_synonym(const Instruction& place) {
  const BasicBlock* target = place.block;
  Id id = Id::none;
  if (facts_.joined().empty() || random_.one_in(2)) {
    id = some_value(*target->instructions[1]);
  } else {
    // Just after a synonym is made, the predecessors are likely to have different ones.
    id = random_.among(facts_.joined());
    const std::vector<BasicBlock*>& successors = program_.definition(id)->block->successors;
    if (successors.empty()) return std::nullopt;
    target = random_.among(successors);
  }
  PhiSynonym phi{target->label(), fresh_[0]};
  for (const BasicBlock* source : target->predecessors) {
    phi.incoming.push_back({source->label(), some_synonym(id, source->terminator())});
  }
  return phi;
}

// Prefers uses by the source's own instructions, on which the module's results depend.
std::optional<Step> Proposer::use_synonym() {
  if (facts_.joined().empty()) return std::nullopt;
  // Few equations yield a synonym, so they get more of the draws.
  const bool takes_equation = !facts_.equations().empty() && !random_.one_in(4);
  const Id synonym =
      takes_equation ? random_.among(facts_.equations()).result : random_.among(facts_.joined());
  const std::span<const Id> synonyms = facts_.synonyms(synonym);
  const Id id = random_.one_in(2) ? random_.among(synonyms) : synonyms.front();
  const Body& body = *program_.value(synonym)->body;
  const auto users = body.users.find(id);
  if (users == body.users.end()) return std::nullopt;

  const Instruction& user = *random_.among(users->second);
  const bool is_added = user.result() != Id::none && !program_.is_original(user.result());
  if (is_added && !random_.one_in(6)) return std::nullopt;
  std::vector<uint32_t> words = program_.id_words(user);
  std::erase_if(words, [&](uint32_t word) { return user.words[word] != raw(id); });
  if (words.empty()) return std::nullopt;
  return UseSynonym{position_of(program_, user), random_.among(words), id, synonym};
}

}  // namespace spvet::transform
