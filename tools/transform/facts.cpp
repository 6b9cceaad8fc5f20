#include "tools/transform/facts.h"

#include "engine/module/type_class.h"

namespace spvet::transform {
namespace {

bool is_definite(const Program& program, Id id) { return program.value(id)->traits.is_definite; }

// A device may flush a denormal float or change a NaN on the way. Between vectors of different
// sizes, one undefined component would spoil its neighbours.
bool keeps_bits(const Program& program, const Facts::Equation& cast) {
  const Type& from = program.type_of(cast.left);
  const Type& to = program.type_of(cast.result);
  return kInt.matches(from) && kInt.matches(to) &&
         (from.count == to.count || is_definite(program, cast.left));
}

}  // namespace

bool Facts::are_synonyms(Id first, Id second) const {
  const std::span<const Id> members = synonyms(first);
  return first == second || (!members.empty() && members.data() == synonyms(second).data());
}

std::span<const Id> Facts::synonyms(Id id) const {
  const auto found = class_by_id_.find(id);
  if (found == class_by_id_.end()) return {};
  return found->second->members;
}

void Facts::add_synonym(Id fresh, Id of) {
  Class& known = class_of(of);
  known.members.push_back(fresh);
  class_by_id_[fresh] = &known;
  joined_.push_back(fresh);
}

void Facts::add_equation(const Program& program, const Equation& equation) {
  const auto find_synonym = [&](Id operand, bool is_left) {
    for (const Equation& inner : class_of(operand).equations) {
      const Id undone = undone_operand(program, equation, inner, is_left);
      if (program.type_of(undone) == program.type_of(equation.result)) return undone;
    }
    return Id::none;
  };
  Id synonym = find_synonym(equation.left, true);
  if (synonym == Id::none && equation.right != Id::none) {
    synonym = find_synonym(equation.right, false);
  }
  if (synonym != Id::none) add_synonym(equation.result, synonym);
  class_of(equation.result).equations.push_back(equation);
  equations_.push_back(equation);
}

Facts::Class& Facts::class_of(Id id) {
  Class*& found = class_by_id_[id];
  if (found == nullptr) found = &classes_.emplace_back(Class{{id}});
  return *found;
}

// `inner` gives the left or the right operand of `outer`. Returns the operand of `inner` whose bits
// `outer` restores, if there is one. Conversions round, and so restore nothing.
Id Facts::undone_operand(const Program& program, const Equation& outer, const Equation& inner,
                         bool is_left) const {
  const Id other = is_left ? outer.right : outer.left;
  const auto cancels = [&](Id operand) {
    return are_synonyms(operand, other) && is_definite(program, other);
  };
  const auto is = [&](Op outer_opcode, Op inner_opcode) {
    return outer.opcode == outer_opcode && inner.opcode == inner_opcode;
  };
  if (is(Op::SNegate, Op::SNegate) || is(Op::LogicalNot, Op::LogicalNot)) return inner.left;
  if (is(Op::Bitcast, Op::Bitcast) && keeps_bits(program, inner)) return inner.left;
  // (a - b) + b, and b + (a - b)
  if (is(Op::IAdd, Op::ISub) && cancels(inner.right)) return inner.left;
  // (a + b) - b, and (a + b) - a
  if (is(Op::ISub, Op::IAdd) && is_left && cancels(inner.right)) return inner.left;
  if (is(Op::ISub, Op::IAdd) && is_left && cancels(inner.left)) return inner.right;
  // a - (a - b)
  if (is(Op::ISub, Op::ISub) && !is_left && cancels(inner.left)) return inner.right;
  return Id::none;
}

}  // namespace spvet::transform
