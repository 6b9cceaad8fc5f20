#include "tools/transform/source.h"

#include <cstring>
#include <stdexcept>

#include "engine/decode/decode.h"
#include "engine/module/type_class.h"

namespace spvet::transform {
namespace {

// These say something about how a value is made, or about the memory behind it. Others, such as
// NonUniform and RelaxedPrecision, also speak to the instructions that use the id.
bool is_lost_harmlessly(Decoration kind) {
  using enum Decoration;
  return is_one_of(kind, SpecId, NoContraction, FPFastMathMode, NoSignedWrap, NoUnsignedWrap,
                   Binding, DescriptorSet, NonWritable, NonReadable, Restrict, Aliased);
}

bool is_scalar_constant(Inst inst) {
  return inst.is(Op::Constant, Op::ConstantTrue, Op::ConstantFalse, Op::SpecConstant,
                 Op::SpecConstantTrue, Op::SpecConstantFalse);
}

// Only there can a pointer become a variable pointer, or depend on a matrix's layout.
bool is_shared_memory(StorageClass storage) {
  using enum StorageClass;
  return is_one_of(storage, Workgroup, Uniform, PushConstant, StorageBuffer, PhysicalStorageBuffer);
}

const Type& indexed_part(const Module& module, const Type& type, Id index) {
  if (!type.is_struct()) return type.element();
  return module.member(type, static_cast<uint32_t>(module.fixed_integer(index).value_or(0)));
}

}  // namespace

Source::Source(std::span<const std::byte> bytes, const Options& options) : limits_(options.limits) {
  bool is_decoded = false;
  scratch_.run([&] {
    Reporter reporter(scratch_.arena, {});
    is_decoded = decode(bytes, options, module_, reporter);
  });
  if (!is_decoded) throw std::runtime_error("the structure of the module is broken");
  is_byte_swapped_ = std::memcmp(bytes.data(), &kMagicNumber, sizeof kMagicNumber) != 0;

  traits_.resize(module_.insts.rows, {.is_operand = false});
  for (const InstIndex index : module_.all_insts()) {
    const Inst inst = module_.inst(index);
    if (module_.result_type(inst).exists()) traits_[raw(index)] = find_traits(inst);
  }
}

bool Source::is_annotation(Inst inst) const {
  const InstructionSet set = module_.instruction_set(inst);
  return grammar::is_non_semantic(set) || grammar::is_debug_info(set);
}

// Without their arithmetic capability, 8-bit and 16-bit types are for storage only.
bool Source::is_data(const Type& type) const {
  const uint32_t allowed = kHoldsBool | kHolds64Bit | kHoldsMatrix | kHoldsArray |
                           kHoldsRuntimeArray | kHoldsStruct | kHoldsInnerStruct |
                           (module_.has(Capability::Int8) ? kHoldsInt8 : 0U) |
                           (module_.has(Capability::Int16) ? kHoldsInt16 : 0U) |
                           (module_.has(Capability::Float16) ? kHoldsFloat16 : 0U);
  return (type.shape != 0 || type.is_array() || type.is_struct()) && !type.holds(~allowed);
}

bool Source::is_number(const Type& type) const {
  return kNumeric.bits(8, 16, 32, 64).matches(type) && is_data(type);
}

bool Source::is_data_pointer(const Type& type) const {
  using enum StorageClass;
  return is_data(type.pointee()) &&
         (is_shared_memory(type.storage) ||
          is_one_of(type.storage, Function, Private, CrossWorkgroup, Generic));
}

bool Source::is_descriptor_array(const Type& type) const {
  const Type* element = &type;
  while (element->is_array()) element = &element->element();
  return type.is_array() && (module_.has_decoration(element->id, Decoration::Block) ||
                             module_.has_decoration(element->id, Decoration::BufferBlock));
}

const Type& Source::indexed_type(Inst chain, const Type& base, uint32_t word) const {
  const Type* reached = &base.pointee();
  for (uint32_t index = first_index_word(chain.opcode); index < word; ++index) {
    reached = &indexed_part(module_, *reached, chain.id(index));
  }
  return *reached;
}

Traits Source::find_traits(Inst inst) const {
  const Type& type = module_.result_type(inst);
  const DecorationList decorations = module_.decorations(inst.id(2));
  Traits found;
  if (type.is_pointer()) {
    found.may_be_in_matrix = may_be_in_matrix(inst);
    const bool meets_matrix = found.may_be_in_matrix || type.pointee().holds(kHoldsMatrix);
    found.is_operand = is_data_pointer(type) && !(meets_matrix && is_shared_memory(type.storage));
  } else {
    found.is_operand = is_data(type) && !type.holds(kHoldsRuntimeArray);
  }
  // A shader's explicitly rounded value may only be stored, and a conditional id may vanish.
  if (inst.is(Op::Undef, Op::PoisonKHR, Op::Function) || is_annotation(inst) ||
      decorations.has(Decoration::FPRoundingMode) ||
      decorations.has(Decoration::ConditionalINTEL)) {
    found.is_operand = false;
  }
  for (const Decorated& decorated : decorations) {
    found.is_replaceable &= is_lost_harmlessly(decorated.kind);
  }
  found.is_definite = is_definite(inst) && (decorations.empty() || is_scalar_constant(inst));
  // A composite constant may be, or hold, the built-in WorkgroupSize.
  found.needs_prior_use = !is_scalar_constant(inst) || !found.is_replaceable;
  return found;
}

// OpUndef is one source of undefined values among many: so are a variable that was never written,
// a long shift and a parameter. Hence this lists what is safe.
bool Source::is_definite(Inst inst) const {
  switch (inst.opcode) {
    using enum Op;
    case ConstantNull:
      return true;
    case Load:
      return is_one_of(module_.type_of(inst.id(3)).storage, StorageClass::Uniform,
                       StorageClass::PushConstant, StorageClass::StorageBuffer);
    case ConstantComposite:
    case CompositeConstruct:
    case CompositeExtract:
    case CopyObject:
    case IAdd:
    case ISub:
    case IMul:
    case SNegate:
    case Not:
    case BitwiseAnd:
    case BitwiseOr:
    case BitwiseXor: {
      bool all = true;
      for_each_used_id(module_, inst, [&](Id id, uint32_t) { all &= traits(id).is_definite; });
      return all;
    }
    default:
      return is_scalar_constant(inst);
  }
}

bool Source::may_be_in_matrix(Inst inst) const {
  if (!module_.uses(Op::TypeMatrix) || inst.is(Op::Variable)) return false;
  const uint32_t first_index = first_index_word(inst.opcode);
  if (first_index == 0 || traits(inst.id(3)).may_be_in_matrix) return true;
  const Type* reached = &module_.type_of(inst.id(3)).pointee();
  for (const uint32_t index : inst.words(first_index)) {
    if (reached->is_matrix()) return true;
    reached = &indexed_part(module_, *reached, Id{index});
  }
  return false;
}

}  // namespace spvet::transform
