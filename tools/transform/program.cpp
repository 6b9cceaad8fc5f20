#include "tools/transform/program.h"

#include <algorithm>

namespace spvet::transform {
namespace {

std::vector<uint32_t> encode(Op opcode, std::span<const Id> operands) {
  std::vector<uint32_t> words{static_cast<uint32_t>(operands.size() + 1) << 16 | raw(opcode)};
  for (const Id id : operands) words.push_back(raw(id));
  return words;
}

void renumber(BasicBlock& block, uint32_t from) {
  for (uint32_t index = from; index < block.instructions.size(); ++index) {
    block.instructions[index]->block = &block;
    block.instructions[index]->index = index;
  }
}

}  // namespace

bool BasicBlock::dominates(const BasicBlock& other) const {
  if (!origin.contains(other.origin.first)) return false;
  if (origin.first == other.origin.first && node > other.node) return false;
  const BasicBlock* around = other.detour;
  while (around != nullptr && around != detour) around = around->outer_detour;
  return around == detour;
}

std::vector<Instruction*> BasicBlock::phis() const {
  std::vector<Instruction*> found;
  for (Instruction* instruction : instructions) {
    if (instruction->is(Op::Phi)) found.push_back(instruction);
  }
  return found;
}

Instruction* Program::definition(Id id) const {
  const auto found = definitions_.find(id);
  return found == definitions_.end() ? nullptr : found->second;
}

BasicBlock* Program::block(Id label) const {
  const Instruction* found = definition(label);
  return found != nullptr && found->is(Op::Label) ? found->block : nullptr;
}

const Value* Program::value(Id id) const {
  const auto found = values_.find(id);
  return found == values_.end() ? nullptr : &found->second;
}

const Type& Program::type(Id type_id) const {
  return type_id == bool_type_.id ? bool_type_ : source_.module().type(type_id);
}

const Type& Program::type_of(Id id) const {
  const Value* found = value(id);
  return found != nullptr ? *found->type : source_.module().type_of(id);
}

bool Program::is_constant(Id id) const {
  return source_.module().is_constant(id) || is_one_of(id, bool_constants_[0], bool_constants_[1]);
}

bool Program::is_fresh(Id id) const {
  return id != Id::none && raw(id) < source_.limits().id_bound && !is_original(id) &&
         !definitions_.contains(id) && !values_.contains(id) && id != bool_type_.id;
}

std::vector<uint32_t> Program::id_words(const Instruction& instruction) const {
  // The source knows the width of a switch's literals only while the selector is its own.
  if (instruction.is(Op::Switch)) return {1};
  std::vector<uint32_t> words;
  OperandReader reader = source_.module().operands(instruction.view());
  for (Operand operand{}; reader.next(operand);) {
    if (operand.kind == OperandKind::IdRef) words.push_back(operand.word);
  }
  return words;
}

bool Program::is_available(Id id, const Instruction& place) const {
  const Value* found = value(id);
  const BasicBlock& here = *place.block;
  if (found == nullptr) return false;
  if (found->body == nullptr)
    return !found->traits.needs_prior_use || here.body->users.contains(id);
  if (found->body != here.body) return false;

  const Instruction* made = definition(id);
  if (made == nullptr) return true;  // a parameter
  if (made->block == &here) return made->index < place.index;
  // The entry block counts as dominating even the unreachable ones.
  return made->block->node == 0 || made->block->dominates(here);
}

void Program::declare_bool_type(Id id) {
  bool_type_.id = id;
  bool_type_.opcode = Op::TypeBool;
  bool_type_.scalar = kBoolBit;
  bool_type_.shape = kScalarBit;
  bool_type_.count = 1;
  declare(Op::TypeBool, {{id}});
}

void Program::declare_bool_constant(Id id, bool value) {
  bool_constants_[value ? 1 : 0] = id;
  values_[id] = {&bool_type_, {.is_definite = true}};
  declare(value ? Op::ConstantTrue : Op::ConstantFalse, {{bool_type_.id, id}});
}

void Program::declare(Op opcode, std::span<const Id> operands) {
  for (const uint32_t word : encode(opcode, operands)) added_globals_.push_back(word);
  bound_ = std::max(bound_, raw(operands.back()) + 1);
}

void Program::insert(BasicBlock& block, uint32_t index, Op opcode, std::span<const Id> operands) {
  Instruction& added = instructions_.emplace_back();
  block.instructions.insert(block.instructions.begin() + index, &added);
  renumber(block, index);
  rewrite(added, opcode, operands);
  bound_ = std::max(bound_, raw(added.result()) + 1);
}

void Program::insert_value(const Instruction& before, Op opcode, const Type& type, Id result,
                           std::span<const Id> operands, bool is_definite) {
  std::vector<Id> all{type.id, result};
  all.insert(all.end(), operands.begin(), operands.end());
  values_[result] = {&type, {.is_definite = is_definite}, before.block->body};
  insert(*before.block, before.index, opcode, all);
}

void Program::rewrite(Instruction& instruction, Op opcode, std::span<const Id> operands) {
  instruction.words = encode(opcode, operands);
  note_ids(instruction);
}

BasicBlock& Program::add_block(BasicBlock& previous, Id label) {
  Body& body = *previous.body;
  BasicBlock& added = blocks_.emplace_back();
  added.body = &body;
  added.nesting_depth = previous.nesting_depth;
  added.origin = previous.origin;
  added.detour = previous.detour;
  body.blocks.insert(body.blocks.begin() + previous.node + 1, &added);
  for (Node node = previous.node + 1; node < body.blocks.size(); ++node) {
    body.blocks[node]->node = node;
  }
  insert(added, 0, Op::Label, {{label}});
  return added;
}

void Program::move_tail(const Instruction& first, BasicBlock& to) {
  std::vector<Instruction*>& from = first.block->instructions;
  to.instructions.insert(to.instructions.end(), from.begin() + first.index, from.end());
  from.resize(first.index);
  renumber(to, 0);
}

void Program::set_operand(Instruction& instruction, uint32_t word, Id id) {
  instruction.words[word] = raw(id);
  instruction.block->body->users[id].push_back(&instruction);
}

void Program::note_ids(Instruction& instruction) {
  if (instruction.result() != Id::none) definitions_[instruction.result()] = &instruction;
  if (source_.is_annotation(instruction.view())) return;
  for (const uint32_t word : id_words(instruction)) {
    const Id id{instruction.words[word]};
    if (values_.contains(id)) instruction.block->body->users[id].push_back(&instruction);
  }
}

}  // namespace spvet::transform
