// The steps that add a value.
#include <algorithm>

#include "engine/module/type_class.h"
#include "tools/transform/steps.h"

namespace spvet::transform {
namespace {

// An instruction has at most 65,535 words.
constexpr size_t kMostPhiEdges = (0xFFFF - 3) / 2;

bool can_define(const Program& program, const Position& at, Id fresh,
                std::span<const Id> operands) {
  const Instruction* place = at.find(program);
  if (place == nullptr || !can_insert_before(*place) || !program.is_fresh(fresh)) return false;
  return std::ranges::all_of(operands, [&](Id id) { return program.is_available(id, *place); });
}

size_t operand_count(Op opcode) { return is_one_of(opcode, Op::IAdd, Op::ISub) ? 2 : 1; }

bool can_be_chosen(const Source& source, const Type& type) {
  return !type.is_pointer() ||
         (source.module().has(Capability::VariablePointers) &&
          is_one_of(type.storage, StorageClass::Workgroup, StorageClass::StorageBuffer) &&
          !source.is_descriptor_array(type.pointee()));
}

}  // namespace

bool CopyObject::is_applicable(const Variant& variant) const {
  return can_define(variant.program, at, fresh, {{id}});
}

void CopyObject::apply(Variant& variant) const {
  Program& program = variant.program;
  const Value& copied = *program.value(id);
  program.insert_value(*at.find(program), Op::CopyObject, *copied.type, fresh, {{id}},
                       copied.traits.is_definite);
  variant.facts.add_synonym(fresh, id);
}

bool Equation::suits(const Source& source, Op opcode, const Type& result, const Type& operand) {
  if (opcode == Op::LogicalNot) return kBool.matches(operand) && result == operand;
  if (!source.is_number(result) || !source.is_number(operand)) return false;
  switch (opcode) {
    case Op::IAdd:
    case Op::ISub:
    case Op::SNegate:
      return kInt.matches(result) && kInt.matches(operand) && result.count == operand.count &&
             result.width == operand.width;
    case Op::ConvertSToF:
    case Op::ConvertUToF:
      return kFloat.matches(result) && kInt.matches(operand) && result.count == operand.count;
    case Op::Bitcast:
      return result != operand && result.count * result.width == operand.count * operand.width;
    default:
      return false;
  }
}

bool Equation::is_applicable(const Variant& variant) const {
  const Program& program = variant.program;
  const auto fits = [&](Id id) {
    return suits(program.source(), opcode, program.type(type), program.type_of(id));
  };
  return operands.size() == operand_count(opcode) && std::ranges::all_of(operands, fits) &&
         can_define(program, at, fresh, operands);
}

void Equation::apply(Variant& variant) const {
  Program& program = variant.program;
  const bool is_definite = std::ranges::all_of(operands, [&](Id id) {
    return program.value(id)->traits.is_definite && !kFloat.matches(program.type_of(id));
  });
  program.insert_value(*at.find(program), opcode, program.type(type), fresh, operands, is_definite);
  variant.facts.add_equation(
      program, {fresh, opcode, operands[0], operands.size() == 2 ? operands[1] : Id::none});
}

bool PhiSynonym::is_applicable(const Variant& variant) const {
  const Program& program = variant.program;
  const BasicBlock* target = program.block(block);
  if (target == nullptr || !target->is_reachable() || variant.facts.is_dead(block)) return false;
  if (incoming.empty() || incoming.size() > kMostPhiEdges || !program.is_fresh(fresh)) return false;

  std::vector<Id> mapped;
  std::vector<Id> predecessors;
  mapped.reserve(incoming.size());
  predecessors.reserve(target->predecessors.size());
  for (const Incoming& edge : incoming) mapped.push_back(edge.predecessor);
  for (const BasicBlock* source : target->predecessors) predecessors.push_back(source->label());
  std::ranges::sort(mapped);
  std::ranges::sort(predecessors);
  if (mapped != predecessors) return false;

  for (const Incoming& edge : incoming) {
    if (!variant.facts.are_synonyms(edge.id, incoming.front().id) ||
        !program.is_available(edge.id, program.block(edge.predecessor)->terminator())) {
      return false;
    }
  }
  return can_be_chosen(program.source(), program.type_of(incoming.front().id));
}

void PhiSynonym::apply(Variant& variant) const {
  Program& program = variant.program;
  std::vector<Id> operands;
  for (const Incoming& edge : incoming)
    operands.insert(operands.end(), {edge.id, edge.predecessor});
  const Value& first = *program.value(incoming.front().id);
  program.insert_value(*program.block(block)->instructions[1], Op::Phi, *first.type, fresh,
                       operands, first.traits.is_definite);
  variant.facts.add_synonym(fresh, incoming.front().id);
}

}  // namespace spvet::transform
