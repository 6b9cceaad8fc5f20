#include "passes/extended/debug_operands.h"

#include <algorithm>

namespace spvet::extended {
namespace {

using enum ShaderDebugInfo;

// A bit for each kind of definition: the debug instructions in order, then the core ones.
using Kinds = uint64_t;

constexpr Kinds kind_of_number(uint32_t number) {
  constexpr uint32_t kShared = raw(DebugSource) + 1;
  constexpr uint32_t kFirstOwn = raw(DebugFunctionDefinition);
  if (number < kShared) return Kinds{1} << number;
  const bool is_own = kFirstOwn <= number && number <= raw(DebugTypeCooperativeMatrixKHR);
  return is_own ? Kinds{1} << (number - kFirstOwn + kShared) : 0;
}

template <class... Instructions>
constexpr Kinds kinds(Instructions... instructions) {
  return (kind_of_number(raw(instructions)) | ...);
}

constexpr Kinds kString = Kinds{1} << 56;
constexpr Kinds kConstant = Kinds{1} << 57;
constexpr Kinds kOtherConstant = Kinds{1} << 58;
constexpr Kinds kVariable = Kinds{1} << 59;
constexpr Kinds kParameter = Kinds{1} << 60;
constexpr Kinds kFunction = Kinds{1} << 61;
constexpr Kinds kVoidType = Kinds{1} << 62;

constexpr Kinds kNone = kinds(DebugInfoNone);
constexpr Kinds kTypes =
    kNone | kinds(DebugTypeBasic, DebugTypePointer, DebugTypeQualifier, DebugTypeArray,
                  DebugTypeVector, DebugTypedef, DebugTypeFunction, DebugTypeEnum,
                  DebugTypeComposite, DebugTypeMember, DebugTypeInheritance, DebugTypePtrToMember,
                  DebugTypeTemplate, DebugTypeMatrix, DebugTypeVectorIdEXT,
                  DebugTypeCooperativeMatrixKHR);
constexpr Kinds kTemplateParameters =
    kinds(DebugTypeTemplateParameter, DebugTypeTemplateTemplateParameter);
constexpr Kinds kDebugVariables = kinds(DebugGlobalVariable, DebugLocalVariable);

Kinds kind_of_definition(const Module& module, Id id) {
  const IdRecord& record = module.ids[id];
  if (record.opcode == Op::String) return kString;
  if (is_one_of(record.opcode, Op::ExtInst, Op::ExtInstWithForwardRefsKHR)) {
    const Inst inst = module.inst(record.inst);
    const bool is_debug =
        is_one_of(module.imported_set(inst.id(kSetWord)), InstructionSet::ShaderDebugInfo,
                  InstructionSet::OpenClDebugInfo);
    return is_debug ? kind_of_number(inst.word(kNumberWord)) : 0;
  }
  switch (record.opcode) {
    case Op::Constant:
      return kConstant;
    case Op::ConstantTrue:
    case Op::ConstantFalse:
    case Op::ConstantComposite:
    case Op::ConstantSampler:
    case Op::ConstantNull:
    case Op::SpecConstantTrue:
    case Op::SpecConstantFalse:
    case Op::SpecConstant:
    case Op::SpecConstantComposite:
    case Op::SpecConstantOp:
      return kOtherConstant;
    case Op::Variable:
      return kVariable;
    case Op::FunctionParameter:
      return kParameter;
    case Op::Function:
      return kFunction;
    case Op::TypeVoid:
      return kVoidType;
    default:
      return 0;
  }
}

struct OperandRow {
  DebugOperand operand;
  Kinds kinds;  // 0 if `fits_by_value` decides
  const char* phrase;
};

using Is = DebugOperand;
constexpr OperandRow kOperandRows[] = {
    {Is::any, 0, nullptr},
    {Is::number, 0, kUnsignedConstantPhrase},
    {Is::string, kString, "an OpString"},
    {Is::constant, kConstant, "an OpConstant"},
    {Is::constant_or_none, kConstant | kNone, "an OpConstant or DebugInfoNone"},
    {Is::source, kinds(DebugSource), "a DebugSource"},
    {Is::unit, kinds(DebugCompilationUnit), "a DebugCompilationUnit"},
    {Is::scope, kinds(DebugCompilationUnit, DebugFunction, DebugLexicalBlock, DebugTypeComposite),
     "a DebugCompilationUnit, DebugFunction, DebugLexicalBlock or DebugTypeComposite"},
    {Is::type, kTypes, "a debug type"},
    {Is::type_or_parameter, kTypes | kTemplateParameters, "a debug type or template parameter"},
    {Is::return_type, kTypes | kTemplateParameters | kVoidType,
     "OpTypeVoid, a debug type or a template parameter"},
    {Is::basic_type, kinds(DebugTypeBasic), "a DebugTypeBasic"},
    {Is::vector_type, kinds(DebugTypeVector), "a DebugTypeVector"},
    {Is::function_type, kinds(DebugTypeFunction), "a DebugTypeFunction"},
    {Is::composite, kinds(DebugTypeComposite), "a DebugTypeComposite"},
    {Is::member, kinds(DebugTypeMember), "a DebugTypeMember"},
    {Is::composite_part, kinds(DebugTypeMember, DebugTypeInheritance, DebugFunction),
     "a DebugTypeMember, DebugTypeInheritance or DebugFunction"},
    {Is::template_target, kinds(DebugTypeComposite, DebugFunction),
     "a DebugTypeComposite or DebugFunction"},
    {Is::template_parameter, kTemplateParameters, "a template parameter"},
    {Is::declaration, kinds(DebugFunctionDeclaration), "a DebugFunctionDeclaration"},
    {Is::function, kinds(DebugFunction), "a DebugFunction"},
    {Is::code, kFunction, "an OpFunction"},
    {Is::code_or_none, kFunction | kNone, "an OpFunction or DebugInfoNone"},
    {Is::inlined_at, kinds(DebugInlinedAt), "a DebugInlinedAt"},
    {Is::local_variable, kinds(DebugLocalVariable), "a DebugLocalVariable"},
    {Is::storage, kVariable | kParameter, "an OpVariable or OpFunctionParameter"},
    {Is::global_storage, kVariable | kConstant | kOtherConstant | kNone,
     "an OpVariable, a constant or DebugInfoNone"},
    {Is::expression, kinds(DebugExpression), "a DebugExpression"},
    {Is::operation, kinds(DebugOperation), "a DebugOperation"},
    {Is::macro, kinds(DebugMacroDef), "a DebugMacroDef"},
    {Is::file, kString | kinds(DebugSource), "an OpString or DebugSource"},
    {Is::array_length, 0,
     "a length: an integer constant or an unsigned debug variable, 32 or 64 bits wide"},
    {Is::value_index, 0, "an OpConstant or a debug variable, of an integer type"},
    {Is::integer, 0, "an integer scalar"},
    {Is::boolean, 0, "a boolean constant"},
    {Is::enum_size, 0, "an integer OpConstant other than 0"},
    {Is::dimension, 0, "a 32-bit unsigned constant, specialized or not"},
    {Is::base_class, 0, "a DebugTypeComposite that is a class or structure"},
};

static_assert(std::ranges::all_of(kOperandRows, [](const OperandRow& row) {
  return &row == &kOperandRows[raw(row.operand)];
}));

bool is_integer_constant(const Module& module, Id id) {
  return module.opcode_of(id) == Op::Constant && kInt.scalar().matches(module.type_of(id));
}

using Encoding = ShaderDebugInfoDebugBaseTypeAttributeEncoding;

// The DebugTypeBasic of a debug variable, if it has one.
Inst basic_type_of(const Module& module, Id variable) {
  if ((kind_of_definition(module, variable) & kDebugVariables) == 0) return {};
  const Inst type = module.def(module.def(variable).id(kSecondOperand));
  return is_debug_instruction(module, type, DebugTypeBasic) ? type : Inst{};
}

Encoding encoding_of(const Module& module, Inst basic_type) {
  return Encoding{debug_number(module, basic_type, kThirdOperand)};
}

bool is_unsigned_variable(const Module& module, Id id) {
  const Inst type = basic_type_of(module, id);
  const Id size = type.id(kSecondOperand);
  return encoding_of(module, type) == Encoding::Unsigned && is_integer_constant(module, size) &&
         is_one_of(constant_word(module, size), 32U, 64U);
}

bool is_constant_with_value(const Module& module, Id id) {
  return module.opcode_of(id) == Op::Constant || module.is_spec_constant(id);
}

// Only the shader set has a way to describe a runtime array: a length of 0.
bool is_array_length(const Module& module, InstructionSet set, Id id) {
  if (!kInt.scalar().bits(32, 64).matches(module.type_of(id))) {
    return is_unsigned_variable(module, id);
  }
  if (set == InstructionSet::ShaderDebugInfo) return is_constant_with_value(module, id);
  return module.opcode_of(id) == Op::Constant && constant_word(module, id) != 0;
}

bool is_base_class(const Module& module, Id id) {
  using Tag = ShaderDebugInfoDebugCompositeType;
  const Inst type = module.def(id);
  return is_debug_instruction(module, type, DebugTypeComposite) &&
         is_one_of(Tag{debug_number(module, type, kSecondOperand)}, Tag::Class, Tag::Structure);
}

bool fits_by_value(const Module& module, InstructionSet set, Id id, DebugOperand wanted) {
  switch (wanted) {
    case Is::number:
      return set != InstructionSet::ShaderDebugInfo || is_unsigned_constant(module, id);
    case Is::array_length:
      return is_array_length(module, set, id);
    case Is::value_index:
      return is_integer_constant(module, id) ||
             is_one_of(encoding_of(module, basic_type_of(module, id)), Encoding::Signed,
                       Encoding::Unsigned);
    case Is::integer:
      return kInt.scalar().matches(module.type_of(id));
    case Is::boolean:
      return module.is_constant(id) && kBool.scalar().matches(module.type_of(id));
    case Is::enum_size:
      return is_integer_constant(module, id) && constant_word(module, id) != 0;
    case Is::dimension:
      return is_constant_with_value(module, id) && kUnsigned32Scalar.matches(module.type_of(id));
    case Is::base_class:
      return is_base_class(module, id);
    default:
      return true;
  }
}

}  // namespace

const char* debug_operand_mismatch(const Module& module, InstructionSet set, Id id,
                                   DebugOperand wanted) {
  const OperandRow& row = kOperandRows[raw(wanted)];
  const bool fits = row.kinds != 0 ? (kind_of_definition(module, id) & row.kinds) != 0
                                   : fits_by_value(module, set, id, wanted);
  return fits ? nullptr : row.phrase;
}

}  // namespace spvet::extended
