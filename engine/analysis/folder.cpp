#include "engine/analysis/folder.h"

#include <algorithm>

namespace spvet::folding {
namespace {

constexpr uint32_t kOperationWord = 3;
constexpr uint32_t kOperandWord = 4;
constexpr uint64_t kFreeComponents = 16384;
constexpr uint64_t kComponentsPerWord = 4;

Op operation_of(Inst inst) { return static_cast<Op>(inst.word(kOperationWord)); }

}  // namespace

const SpecValue* given_value(const Module& module, std::span<const SpecValue> values, Id constant) {
  const Decorated* spec_id = module.find_decoration(constant, Decoration::SpecId);
  if (spec_id == nullptr) return nullptr;
  const auto found = std::ranges::lower_bound(values, spec_id->value, {}, &SpecValue::id);
  return found != values.end() && found->id == spec_id->value ? &*found : nullptr;
}

Folder::Folder(const Module& module, std::span<const SpecValue> given, Arena& arena)
    : module_(module),
      given_(given),
      arena_(arena),
      store_(arena),
      of_global_(arena.zeroed<ValueIndex>(module.section(Section::globals).size())),
      faults_(arena),
      path_(arena) {
  faults_.push({});
  ValueIndex* value = of_global_.data();
  for (const InstIndex index : module.section(Section::globals)) {
    *value++ = evaluate(module.real_inst(index));
  }
}

ValueIndex Folder::value_of(Id id) const {
  const uint32_t row = raw(module_.ids[id].inst) - raw(module_.section(Section::globals).first);
  return row < of_global_.size() ? of_global_[row] : ValueIndex::unknown;
}

uint32_t Folder::count_of(const Type& type) const {
  if (type.count != 0 || !type.is(Op::TypeArray, Op::TypeVectorIdEXT)) return type.count;
  const Id length = module_.inst(type.inst).id(3);
  if (!module_.type_of(length).is(Op::TypeInt)) return 0;
  const uint64_t count = store_.bits(value_of(length)).value_or(0);
  return static_cast<uint32_t>(std::min<uint64_t>(count, UINT32_MAX));
}

uint64_t Folder::component_limit() const {
  return kFreeComponents + kComponentsPerWord * module_.words.size();
}

ValueIndex Folder::evaluate(Inst inst) {
  switch (inst.opcode) {
    using enum Op;
    case ConstantNull:
      return ValueIndex::zero;
    case Constant:
    case ConstantTrue:
    case ConstantFalse:
    case SpecConstant:
    case SpecConstantTrue:
    case SpecConstantFalse:
      return literal(inst);
    case ConstantComposite:
    case SpecConstantComposite:
    case ConstantCompositeReplicateEXT:
    case SpecConstantCompositeReplicateEXT:
      return construct(inst);
    case ConstantDataKHR:
    case SpecConstantDataKHR:
      return unpack(inst);
    case SpecConstantOp:
      return operate(inst);
    default:
      return ValueIndex::unknown;
  }
}

ValueIndex Folder::literal(Inst inst) {
  const Type& type = module_.result_type(inst);
  if (!is_foldable(type)) return ValueIndex::unknown;
  uint64_t bits = inst.is(Op::ConstantTrue, Op::SpecConstantTrue)
                      ? 1
                      : uint64_t{inst.word(4)} << 32 | inst.word(3);
  if (grammar::declares_spec_constant(inst.opcode)) {
    if (const SpecValue* given = given_value(module_, given_, inst.id(2))) bits = given->bits;
  }
  if (type.scalar == kBoolBit && bits != 0) bits = 1;
  return store_.number(truncated(bits, bit_count(type)));
}

ValueIndex Folder::construct(Inst inst) {
  if (inst.is(Op::ConstantCompositeReplicateEXT, Op::SpecConstantCompositeReplicateEXT) ||
      module_.result_type(inst).is_cooperative_matrix()) {
    const ValueIndex part = value_of(inst.id(3));
    return store_.is_composite(part) ? store_.composite({}, part) : part;
  }
  const std::span<const uint32_t> ids = inst.words(3);
  const std::span<ValueIndex> parts = arena_.uninitialized<ValueIndex>(ids.size());
  for (size_t index = 0; index < ids.size(); ++index) parts[index] = value_of(Id{ids[index]});
  return store_.composite(parts);
}

ValueIndex Folder::unpack(Inst inst) {
  const uint32_t width = module_.result_type(inst).width;
  if (!is_one_of(width, 8U, 16U, 32U, 64U) || given_value(module_, given_, inst.id(2)) != nullptr) {
    return ValueIndex::unknown;
  }
  const std::span<ValueIndex> parts =
      arena_.uninitialized<ValueIndex>(inst.words(3).size() * 32 / width);
  for (uint32_t index = 0; index < parts.size(); ++index) {
    const uint32_t word = 3 + index * width / 32;
    const uint64_t bits = uint64_t{inst.word(word + 1)} << 32 | inst.word(word);
    parts[index] = store_.number(truncated(bits >> index * width % 32, width));
  }
  return store_.composite(parts);
}

ValueIndex Folder::operate(Inst inst) {
  switch (operation_of(inst)) {
    case Op::CompositeExtract: {
      ValueIndex part = value_of(inst.id(kOperandWord));
      for (const uint32_t index : inst.words(kOperandWord + 1)) part = store_.part(part, index);
      return keep(part, value_of(inst.id(kOperandWord)));
    }
    case Op::CompositeInsert:
      return insert(inst);
    case Op::VectorShuffle:
      return shuffle(inst);
    case Op::Select:
      return per_component(inst, 1);
    default:
      const uint32_t operands = operand_count(operation_of(inst));
      return operands == 0 ? ValueIndex::unknown : per_component(inst, operands);
  }
}

ValueIndex Folder::insert(Inst inst) {
  const std::span<const uint32_t> indexes = inst.words(kOperandWord + 2);
  ValueIndex whole = value_of(inst.id(kOperandWord + 1));
  for (const uint32_t index : indexes) {
    path_.push(whole);
    whole = store_.part(whole, index);
  }
  ValueIndex part = keep(value_of(inst.id(kOperandWord)), whole);
  while (!path_.empty()) {
    whole = path_.pop();
    part = store_.with_part(whole, indexes[path_.size()], part);
  }
  return part;
}

ValueIndex Folder::shuffle(Inst inst) {
  const Id first = inst.id(kOperandWord);
  const Id second = inst.id(kOperandWord + 1);
  const uint32_t count = count_of(module_.type_of(first));
  if (count == 0) return ValueIndex::unknown;
  const std::span<const uint32_t> picks = inst.words(kOperandWord + 2);
  const std::span<ValueIndex> parts = arena_.zeroed<ValueIndex>(picks.size());
  for (size_t index = 0; index < picks.size(); ++index) {
    const uint32_t pick = picks[index];
    if (pick == UINT32_MAX) continue;
    parts[index] = pick < count ? store_.part(value_of(first), pick)
                                : store_.part(value_of(second), pick - count);
  }
  return keep(keep(store_.composite(parts), value_of(first)), value_of(second));
}

// Once for all components, if each of the first `operands` is the same in all.
ValueIndex Folder::per_component(Inst inst, uint32_t operands) {
  const ValueIndex a = value_of(inst.id(kOperandWord));
  const ValueIndex b = value_of(inst.id(kOperandWord + 1));
  const ValueIndex c = value_of(inst.id(kOperandWord + 2));
  if (!store_.is_composite(a) && (operands == 1 || !store_.is_composite(b))) {
    return component(inst, a, b, c);
  }
  const Type& type = module_.result_type(inst);
  if (!type.is_vector()) return ValueIndex::unknown;
  const uint32_t count = count_of(type);
  components_ += count;
  if (components_ > component_limit()) return ValueIndex::unknown;
  const std::span<ValueIndex> parts = arena_.uninitialized<ValueIndex>(count);
  for (uint32_t index = 0; index < count; ++index) {
    parts[index] =
        component(inst, store_.part(a, index), store_.part(b, index), store_.part(c, index));
  }
  return store_.composite(parts);
}

ValueIndex Folder::component(Inst inst, ValueIndex a, ValueIndex b, ValueIndex c) {
  const Op operation = operation_of(inst);
  const std::optional<uint64_t> first = store_.bits(a);
  if (operation == Op::Select) {
    if (!first) return keep(keep(a, b), c);
    return *first != 0 ? keep(b, c) : keep(c, b);
  }
  if (operand_count(operation) == 1) b = ValueIndex::zero;
  const std::optional<uint64_t> second = store_.bits(b);
  // Compilers turn `n != 0 && m / n > 1` into these, and either side may decide alone.
  if (is_one_of(operation, Op::LogicalAnd, Op::LogicalOr)) {
    const uint64_t deciding = operation == Op::LogicalOr ? 1 : 0;
    if (first == deciding) return keep(a, b);
    if (second == deciding) return keep(b, a);
  }
  if (!first || !second) {
    if (store_.fault(a) != FaultIndex::none) return keep(a, b);
    return store_.fault(b) != FaultIndex::none ? b : ValueIndex::unknown;
  }

  const Type& result = module_.result_type(inst);
  const Type& operand = module_.type_of(inst.id(kOperandWord));
  if (!is_foldable(result) || !is_foldable(operand)) return ValueIndex::unknown;
  const std::optional<Folded> folded =
      fold_scalars(operation, result, operand, truncated(*first, bit_count(operand)), *second);
  if (!folded) return ValueIndex::unknown;
  if (folded->hazard == Hazard::none) return store_.number(folded->bits);
  if (faults_.back().inst != inst.index) faults_.push({inst.index, folded->hazard, *second});
  return store_.undefined(FaultIndex{faults_.size() - 1});
}

ValueIndex Folder::keep(ValueIndex kept, ValueIndex dropped) {
  if (store_.fault(dropped) != store_.fault(kept)) {
    faults_[raw(store_.fault(dropped))].is_dropped = true;
  }
  return kept;
}

}  // namespace spvet::folding
