// Which operands a synonym may replace.
#include <algorithm>

#include "tools/transform/steps.h"

namespace spvet::transform {
namespace {

constexpr bool is_between(Op opcode, Op first, Op last) {
  return first <= opcode && opcode <= last;
}

bool is_atomic(Op opcode) { return is_between(opcode, Op::AtomicLoad, Op::AtomicXor); }

// Calls, debug information and many others need the variable itself.
bool takes_any_pointer(const Program& program, Inst user, uint32_t word) {
  if (user.is(Op::Store, Op::AtomicStore)) return word == 1;
  if (user.is(Op::Load) || is_atomic(user.opcode)) return word == 3;
  // A pointer that OpArrayLength could take must not come to depend on an OpPhi.
  const Type& reached = program.type(user.id(1)).pointee();
  return user.is(Op::AccessChain, Op::InBoundsAccessChain) && word == 3 &&
         !(reached.is_struct() && reached.holds(kHoldsRuntimeArray));
}

// Members need constant indexes. So do descriptors and interface variables, on some devices.
bool takes_any_index(const Program& program, Inst chain, uint32_t word) {
  const Source& source = program.source();
  const Type& base = program.type_of(chain.id(3));
  const Type& indexed = source.indexed_type(chain, base, word);
  return word >= first_index_word(chain.opcode) && source.is_data_pointer(base) &&
         !indexed.is_struct() && !source.is_descriptor_array(indexed);
}

// Operands that must be constants are scattered over the extensions, so this lists the others.
bool takes_non_constant(const Program& program, Inst user, uint32_t word) {
  using enum Op;
  const Module& module = program.source().module();
  if (first_index_word(user.opcode) != 0) return takes_any_index(program, user, word);
  // An imported function may be a compiler's intrinsic.
  if (user.is(FunctionCall)) {
    return !module.functions[module.function_index(user.id(3))].blocks.empty();
  }
  constexpr uint32_t kCoordinateWord = 4;
  if (is_between(user.opcode, ImageSampleImplicitLod, ImageDrefGather)) {
    return word == kCoordinateWord;
  }
  return user.is(Store, Phi, BranchConditional, Switch, ReturnValue) ||
         is_between(user.opcode, VectorExtractDynamic, Transpose) ||
         is_between(user.opcode, ConvertFToU, BitCount) || is_atomic(user.opcode) ||
         is_one_of(module.instruction_set(user), InstructionSet::GlslStd450,
                   InstructionSet::OpenClStd);
}

// Before legalization, HLSL passes an OpLoad there, which stands for its pointer.
bool is_interpolant(const Module& module, Inst user, uint32_t word) {
  using enum GlslStd450;
  return module.instruction_set(user) == InstructionSet::GlslStd450 && word == 5 &&
         is_one_of(user.as<GlslStd450>(4), InterpolateAtCentroid, InterpolateAtSample,
                   InterpolateAtOffset);
}

bool takes_synonym(const Program& program, Inst user, uint32_t word) {
  const Source& source = program.source();
  if (source.is_annotation(user) || is_interpolant(source.module(), user, word)) return false;
  if (program.type_of(user.id(word)).is_pointer()) return takes_any_pointer(program, user, word);
  return !program.is_constant(user.id(word)) || takes_non_constant(program, user, word);
}

bool is_replaceable(const Program& program, Id id) {
  const Value* value = program.value(id);
  return value != nullptr && value->traits.is_replaceable;
}

}  // namespace

bool UseSynonym::is_applicable(const Variant& variant) const {
  const Program& program = variant.program;
  const Instruction* instruction = at.find(program);
  if (instruction == nullptr || id == synonym || !variant.facts.are_synonyms(id, synonym) ||
      !is_replaceable(program, id) || !is_replaceable(program, synonym)) {
    return false;
  }
  const Inst user = instruction->view();
  if (user.id(word) != id || std::ranges::count(program.id_words(*instruction), word) == 0 ||
      !takes_synonym(program, user, word)) {
    return false;
  }
  if (!user.is(Op::Phi)) return program.is_available(synonym, *instruction);
  const BasicBlock* parent = program.block(user.id(word + 1));
  return parent != nullptr && program.is_available(synonym, parent->terminator());
}

void UseSynonym::apply(Variant& variant) const {
  Program::set_operand(*at.find(variant.program), word, synonym);
}

}  // namespace spvet::transform
