#include "engine/decode/placement.h"

#include <initializer_list>

#include "engine/grammar/common_shapes.h"

namespace spvet::decoding {
namespace {

constexpr uint16_t kStop = grammar::OpcodeShape::kUnknown;
constexpr uint8_t kHighHalf = 32;
constexpr uint8_t kNeitherHalf = 63;

constexpr PreambleRecipe make_preamble_recipe(uint32_t opcode, Placement place) {
  const grammar::OpcodeShape shape = grammar::kCommonShapes[opcode];
  const bool is_plain = place.section < Section::globals && shape.result_word == 0;
  return {is_plain ? shape.too_few_words : kStop, static_cast<uint16_t>(place.section)};
}

constexpr Recipe make_recipe(Phase phase, uint32_t opcode, grammar::OpcodeShape shape,
                             Placement place) {
  const bool is_global = phase == Phase::globals;
  const bool is_type = is_global && shape.has(grammar::kDeclaresType);
  const bool is_value = shape.has(grammar::kHasResultType);
  const bool is_plain =
      is_value && !is_one_of(static_cast<Op>(opcode), Op::Function, Op::SampledImage);
  return {
      .no_type_mask = only_if<int64_t>(!is_value, -1),
      .counts = one_if(is_global ? is_type : place.role == Role::label) |
                only_if(place.role == Role::function, kOneFunction),
      .result_mask = only_if(shape.result_word != 0, ~0U),
      .opcode = static_cast<Op>(opcode),
      .flags = static_cast<uint16_t>(
          only_if(is_type, raw(kIsType)) | only_if(is_plain, raw(kIsPlainValue)) |
          only_if(is_global && place.role == Role::variable, raw(kIsGlobalVariable))),
      .too_few_words = is_global && place.section != Section::globals ? kStop : shape.too_few_words,
      .result_word = shape.result_word,
      .is_landmark = only_if<uint8_t>(is_landmark(phase, place.role), 1),
      .row_shift =
          place.role == Role::function ? kHighHalf : only_if(is_global && !is_type, kNeitherHalf)};
}

constexpr PlacementTable make_placements() {
  using enum Op;
  PlacementTable table{};
  for (Placement& unlisted : table.of_slot) unlisted = {Section::functions, Role::ordinary};
  const auto place = [&](Section section, Role role, std::initializer_list<Op> opcodes) {
    for (const Op opcode : opcodes) table.of_slot[grammar::slot(opcode)] = {section, role};
  };
  const auto declare = [&](Section section, std::initializer_list<Op> opcodes) {
    place(section, Role::declaration, opcodes);
  };

  declare(Section::capabilities, {Capability, ConditionalCapabilityINTEL});
  declare(Section::extensions, {Extension, ConditionalExtensionINTEL});
  declare(Section::imports, {ExtInstImport});
  declare(Section::memory_model, {MemoryModel});
  declare(Section::sampler_addressing, {SamplerImageAddressingModeNV});
  declare(Section::entry_points, {EntryPoint, ConditionalEntryPointINTEL});
  declare(Section::execution_modes, {ExecutionMode, ExecutionModeId});
  declare(Section::sources, {String, Source, SourceContinued, SourceExtension});
  declare(Section::names, {Name, MemberName});
  declare(Section::processes, {ModuleProcessed});
  declare(Section::annotations,
          {Decorate, DecorateId, DecorateString, MemberDecorate, MemberDecorateIdEXT,
           MemberDecorateString, DecorationGroup, GroupDecorate, GroupMemberDecorate,
           AliasDomainDeclINTEL, AliasScopeDeclINTEL, AliasScopeListDeclINTEL});

  // QUIRK(module-scope-opcodes): only the types and constants that spirv-val takes as such.
  place(Section::globals, Role::type,
        {TypeVoid, TypeBool, TypeInt, TypeFloat, TypeVector, TypeMatrix, TypeImage, TypeSampler,
         TypeSampledImage, TypeArray, TypeRuntimeArray, TypeStruct, TypeOpaque, TypeFunction,
         TypeEvent, TypeDeviceEvent, TypeReserveId, TypeQueue, TypePipe});
  place(Section::globals, Role::type,
        {TypePipeStorage, TypeNamedBarrier, TypeTensorARM, TypeGraphARM, TypeCooperativeMatrixKHR,
         TypeRayQueryKHR, TypeBufferEXT, TypeNodePayloadArrayAMDX, TypeHitObjectNV, TypeVectorIdEXT,
         TypeHitObjectEXT, TypeAccelerationStructureKHR, TypeCooperativeMatrixNV,
         TypeTensorLayoutNV, TypeTensorViewNV, TypeTaskSequenceALTERA});
  place(Section::globals, Role::type, {TypePointer, TypeUntypedPointerKHR});
  declare(Section::globals, {TypeForwardPointer});
  declare(Section::globals,
          {ConstantTrue, ConstantFalse, Constant, ConstantComposite, ConstantSampler, ConstantNull,
           ConstantCompositeReplicateEXT, ConstantStringAMDX, ConstantSizeOfEXT, ConstantDataKHR,
           ConstantFunctionPointerINTEL, GraphConstantARM, AsmTargetINTEL, AsmINTEL});
  declare(Section::globals,
          {SpecConstantTrue, SpecConstantFalse, SpecConstant, SpecConstantComposite, SpecConstantOp,
           SpecConstantCompositeReplicateEXT, SpecConstantStringAMDX, SpecConstantDataKHR,
           SpecConstantTargetINTEL, SpecConstantArchitectureINTEL, SpecConstantCapabilitiesINTEL});
  place(Section::globals, Role::line, {Line, NoLine});
  place(Section::globals, Role::undef, {Undef, PoisonKHR});
  place(Section::globals, Role::variable, {Variable, UntypedVariableKHR});
  place(Section::globals, Role::extended, {ExtInst, ExtInstWithForwardRefsKHR});

  place(Section::functions, Role::function, {Function});
  place(Section::functions, Role::parameter, {FunctionParameter});
  place(Section::functions, Role::function_end, {FunctionEnd});
  place(Section::functions, Role::label, {Label});
  place(Section::functions, Role::call, {FunctionCall});
  place(Section::functions, Role::terminator,
        {Branch, BranchConditional, Switch, Return, ReturnValue, Kill, Unreachable,
         TerminateInvocation, IgnoreIntersectionKHR, TerminateRayKHR, EmitMeshTasksEXT, AbortKHR});

  place(Section::graphs, Role::graph,
        {GraphEntryPointARM, GraphARM, GraphInputARM, GraphSetOutputARM, GraphEndARM});

  for (uint32_t opcode = 0; opcode < grammar::kCommonOpcodes; ++opcode) {
    table.preamble[opcode] = make_preamble_recipe(opcode, table.of_slot[opcode]);
    for (const Phase phase : {Phase::globals, Phase::functions}) {
      table.recipes[raw(phase)][opcode] =
          make_recipe(phase, opcode, grammar::kCommonShapes[opcode], table.of_slot[opcode]);
    }
  }
  return table;
}

constexpr const char* kSectionNames[] = {
    "capabilities",
    "extensions",
    "imports",
    "memory model",
    "sampler addressing mode",
    "entry points",
    "execution modes",
    "strings and sources",
    "names",
    "OpModuleProcessed instructions",
    "annotations",
    "types, constants and global variables",
    "functions",
    "graphs",
};

}  // namespace

constinit const PlacementTable kPlacements = make_placements();

Recipe recipe_for(Phase phase, Op opcode) {
  return make_recipe(phase, raw(opcode), grammar::shape(opcode), placement(opcode));
}

const char* describe(Section section) { return kSectionNames[raw(section)]; }

}  // namespace spvet::decoding
