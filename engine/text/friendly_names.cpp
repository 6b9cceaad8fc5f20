#include "engine/text/friendly_names.h"

#include <algorithm>

#include "engine/grammar/operand_reader.h"
#include "engine/text/id_facts.h"
#include "engine/text/lexer.h"
#include "engine/text/number_formatter.h"

namespace spvet::text {
namespace {

template <class Key>
struct Named {
  Key key;
  std::string_view name;
};

constexpr Named<BuiltIn> kBuiltInNames[] = {
    {BuiltIn::Position, "gl_Position"},
    {BuiltIn::PointSize, "gl_PointSize"},
    {BuiltIn::ClipDistance, "gl_ClipDistance"},
    {BuiltIn::CullDistance, "gl_CullDistance"},
    {BuiltIn::VertexId, "gl_VertexID"},
    {BuiltIn::InstanceId, "gl_InstanceID"},
    {BuiltIn::PrimitiveId, "gl_PrimitiveID"},
    {BuiltIn::InvocationId, "gl_InvocationID"},
    {BuiltIn::Layer, "gl_Layer"},
    {BuiltIn::ViewportIndex, "gl_ViewportIndex"},
    {BuiltIn::TessLevelOuter, "gl_TessLevelOuter"},
    {BuiltIn::TessLevelInner, "gl_TessLevelInner"},
    {BuiltIn::TessCoord, "gl_TessCoord"},
    {BuiltIn::PatchVertices, "gl_PatchVertices"},
    {BuiltIn::FragCoord, "gl_FragCoord"},
    {BuiltIn::PointCoord, "gl_PointCoord"},
    {BuiltIn::FrontFacing, "gl_FrontFacing"},
    {BuiltIn::SampleId, "gl_SampleID"},
    {BuiltIn::SamplePosition, "gl_SamplePosition"},
    {BuiltIn::SampleMask, "gl_SampleMask"},
    {BuiltIn::FragDepth, "gl_FragDepth"},
    {BuiltIn::HelperInvocation, "gl_HelperInvocation"},
    {BuiltIn::NumWorkgroups, "gl_NumWorkGroups"},
    {BuiltIn::WorkgroupSize, "gl_WorkGroupSize"},
    {BuiltIn::WorkgroupId, "gl_WorkGroupID"},
    {BuiltIn::LocalInvocationId, "gl_LocalInvocationID"},
    {BuiltIn::GlobalInvocationId, "gl_GlobalInvocationID"},
    {BuiltIn::LocalInvocationIndex, "gl_LocalInvocationIndex"},
    {BuiltIn::WorkDim, "WorkDim"},
    {BuiltIn::GlobalSize, "GlobalSize"},
    {BuiltIn::EnqueuedWorkgroupSize, "EnqueuedWorkgroupSize"},
    {BuiltIn::GlobalOffset, "GlobalOffset"},
    {BuiltIn::GlobalLinearId, "GlobalLinearId"},
    {BuiltIn::SubgroupSize, "SubgroupSize"},
    {BuiltIn::SubgroupMaxSize, "SubgroupMaxSize"},
    {BuiltIn::NumSubgroups, "NumSubgroups"},
    {BuiltIn::NumEnqueuedSubgroups, "NumEnqueuedSubgroups"},
    {BuiltIn::SubgroupId, "SubgroupId"},
    {BuiltIn::SubgroupLocalInvocationId, "SubgroupLocalInvocationId"},
    {BuiltIn::VertexIndex, "gl_VertexIndex"},
    {BuiltIn::InstanceIndex, "gl_InstanceIndex"},
    {BuiltIn::SubgroupEqMask, "SubgroupEqMaskKHR"},
    {BuiltIn::SubgroupGeMask, "SubgroupGeMaskKHR"},
    {BuiltIn::SubgroupGtMask, "SubgroupGtMaskKHR"},
    {BuiltIn::SubgroupLeMask, "SubgroupLeMaskKHR"},
    {BuiltIn::SubgroupLtMask, "SubgroupLtMaskKHR"},
    {BuiltIn::BaseInstance, "gl_BaseInstance"},
};

constexpr Named<Op> kFixedNames[] = {
    {Op::TypeVoid, "void"},
    {Op::TypeBool, "bool"},
    {Op::TypeEvent, "Event"},
    {Op::TypeDeviceEvent, "DeviceEvent"},
    {Op::TypeReserveId, "ReserveId"},
    {Op::TypeQueue, "Queue"},
    {Op::TypePipeStorage, "PipeStorage"},
    {Op::TypeNamedBarrier, "NamedBarrier"},
    {Op::ConstantTrue, "true"},
    {Op::ConstantFalse, "false"},
};

constexpr Named<uint32_t> kIntegerNames[] = {{8, "char"}, {16, "short"}, {32, "int"}, {64, "long"}};

// Empty if the key is not listed.
template <class Key, size_t Count>
std::string_view look_up(const Named<Key> (&rows)[Count], Key key) {
  for (const Named<Key>& row : rows) {
    if (row.key == key) return row.name;
  }
  return {};
}

bool is_number_like(std::string_view name) {
  return !name.empty() && name[0] >= '0' && name[0] <= '9';
}

std::string enumerant_name(OperandKind kind, uint32_t value) {
  const grammar::Entry* entry = grammar::table(kind).find(value);
  return entry == nullptr ? std::to_string(value) : entry->name();
}

std::string number_type_name(std::span<const uint32_t> declaration) {
  const NumberType type = declared_number_type(declaration);
  if (!type.is_integer() && declaration.size() == 4) {
    // The encoding gives the name even if the width is wrong for it.
    if (const FloatFormat* format = find_encoded_format(declaration[3])) return format->name;
  }
  const std::string width = std::to_string(type.width);
  if (!type.is_integer()) return type.format == nullptr ? "fp" + width : type.format->name;
  const std::string root(look_up(kIntegerNames, type.width));
  if (type.kind == NumberType::Kind::signed_integer) return root.empty() ? "i" + width : root;
  return "u" + (root.empty() ? width : root);
}

}  // namespace

FriendlyNames::FriendlyNames(std::span<const Instruction> instructions,
                             std::span<const IdName> given) {
  for (const IdName& one : given) give(one.id, one.name);
  // Most ids keep their number. It needs recording only while a name could still claim it.
  size_t contested = std::any_of(given.begin(), given.end(),
                                 [](const IdName& one) { return is_number_like(one.name); })
                         ? instructions.size()
                         : 0;
  for (size_t index = 0; index < instructions.size() && contested < instructions.size(); ++index) {
    const Words words = instructions[index].words;
    if (!is_one_of(opcode_of(words), Op::Name, Op::Decorate) || words.size() < 3) continue;
    contested = opcode_of(words) == Op::Name && is_number_like(literal_string(words.subspan(2)))
                    ? instructions.size()
                    : index;
  }
  for (size_t index = 0; index < instructions.size(); ++index)
    learn(instructions[index], index < contested);
}

std::string FriendlyNames::name(uint32_t id) const {
  const auto found = names_.find(id);
  return found == names_.end() ? std::to_string(id) : *found->second;
}

void FriendlyNames::learn(const Instruction& instruction, bool records_number) {
  const Words words = instruction.words;
  const Op opcode = opcode_of(words);
  const grammar::OpcodeShape shape = grammar::shape(opcode);
  if (!instruction.is_whole() || words.size() <= shape.too_few_words) return;
  if (opcode == Op::Name) give(words[1], literal_string(words.subspan(2)));
  if (opcode == Op::Decorate && words[2] == raw(Decoration::BuiltIn) && words.size() > 3) {
    name_built_in(words[1], BuiltIn{words[3]});
  }
  if ((shape.traits & grammar::kHasResult) == 0) return;

  const uint32_t id = words[(shape.traits & grammar::kHasResultType) != 0 ? 2 : 1];
  if (!records_number && !grammar::declares_type(opcode) && !grammar::declares_constant(opcode))
    return;
  if (names_.contains(id)) return;
  if (const std::string_view fixed = look_up(kFixedNames, opcode); !fixed.empty()) {
    give(id, fixed);
  } else if (opcode == Op::Constant) {
    name_constant(instruction);
  } else if (grammar::declares_type(opcode)) {
    name_type(words);
  }
  // Even a number can clash, with an OpName such as "7".
  give(id, std::to_string(id));
}

void FriendlyNames::name_built_in(uint32_t id, BuiltIn built_in) {
  const std::string_view wanted = look_up(kBuiltInNames, built_in);
  if (!wanted.empty()) give(id, wanted);
}

void FriendlyNames::name_type(Words words) {
  const uint32_t id = words[1];
  switch (opcode_of(words)) {
    case Op::TypeInt:
    case Op::TypeFloat:
      if (words.size() <= 4) give(id, number_type_name(words));
      return;
    case Op::TypeVector:
      return give_joined(id, {"v", std::to_string(words[3]), name(words[2])});
    case Op::TypeMatrix:
      return give_joined(id, {"mat", std::to_string(words[3]), name(words[2])});
    case Op::TypeArray:
      return give_joined(id, {"_arr_", name(words[2]), "_", name(words[3])});
    case Op::TypeRuntimeArray:
      return give_joined(id, {"_runtimearr_", name(words[2])});
    case Op::TypeNodePayloadArrayAMDX:
      return give_joined(id, {"_payloadarr_", name(words[2])});
    case Op::TypePointer:
      return give_joined(
          id, {"_ptr_", enumerant_name(OperandKind::StorageClass, words[2]), "_", name(words[3])});
    case Op::TypeUntypedPointerKHR:
      return give_joined(id, {"_ptr_", enumerant_name(OperandKind::StorageClass, words[2])});
    case Op::TypePipe:
      return give_joined(id, {"Pipe", enumerant_name(OperandKind::AccessQualifier, words[2])});
    case Op::TypeOpaque: {
      const std::string_view opaque_name = literal_string(words.subspan(2));
      return give_joined(id, {"Opaque_", opaque_name.empty() ? "_" : opaque_name});
    }
    case Op::TypeStruct:
      return give_joined(id, {"_struct_", std::to_string(id)});
    default:
      return;
  }
}

void FriendlyNames::name_constant(const Instruction& instruction) {
  const NumberType type = instruction.literal_type;
  const Words literal = instruction.words.subspan(3);
  if (!type.has_literals() || literal.size() != type.word_count()) return;
  std::string value = format_number(literal, type);
  for (char& c : value) c = c == '-' ? 'n' : c;
  give_joined(instruction.words[2], {name(instruction.words[1]), "_", value});
}

void FriendlyNames::give(uint32_t id, std::string_view wanted) {
  if (names_.contains(id)) return;
  const std::string number = std::to_string(id);
  // A type's name holds its operands' names, so with no limit it could double at each level.
  if (wanted.size() > kLongestIdName) wanted = number;
  std::string base(wanted.empty() ? "_" : wanted);
  for (char& c : base) c = is_name_character(c) ? c : '_';
  auto claim = next_suffix_.try_emplace(base, 0);
  for (uint32_t& suffix = claim.first->second; !claim.second;)
    claim = next_suffix_.try_emplace(base + "_" + std::to_string(suffix++), 0);
  names_.emplace(id, &claim.first->first);
}

void FriendlyNames::give_joined(uint32_t id, std::initializer_list<std::string_view> parts) {
  std::string wanted;
  for (const std::string_view text : parts) wanted += text;
  give(id, wanted);
}

}  // namespace spvet::text
