// One pass over the decorations of each id: their targets, repeats and conflicts.
#include <array>

#include "passes/common/members.h"
#include "passes/decorations/traits.h"

#include "passes/decorations/targets.rules.inc"

namespace spvet::decorations {
namespace {

// Its own namespace keeps the enumerators from hiding the types of the same names.
namespace table {

using enum Decoration;

constexpr Traits kTraits[] = {
    // The first row stands for every decoration that is not listed.
    {Decoration{~0U}, kAnything},
    {RelaxedPrecision, kAnything, check_relaxed_precision},
    {SpecId, {kSpecScalar, "scalar specialization constants"}},
    {Decoration::Block, kStructs, check_block},
    {BufferBlock, kStructs, check_block},
    {RowMajor, kMembers, nullptr, 0, check_on_matrix},
    {ColMajor, kMembers, nullptr, 0, check_on_matrix},
    {ArrayStride, {kArrayType | kPointerType, "array and pointer types"}, check_array_stride},
    {MatrixStride, kMembers, nullptr, 0, check_on_matrix},
    {GLSLShared, kStructs, check_glsl_packing},
    {GLSLPacked, kStructs, check_glsl_packing},
    {CPacked, kStructs},
    {Decoration::BuiltIn,
     {kVariable | kMember | kConstant, "variables, struct members and constants"},
     check_built_in_target},
    {NoPerspective, kObjectsOrMembers, check_vulkan_storage, 0, check_interface_storage},
    {Flat, kObjectsOrMembers, check_vulkan_storage, 0, check_interface_storage},
    {Patch, kObjectsOrMembers, nullptr, 0, check_interface_storage},
    {Centroid, kObjectsOrMembers, check_vulkan_storage, 0, check_interface_storage},
    {Sample, kObjectsOrMembers, check_vulkan_storage, 0, check_interface_storage},
    {Invariant, kVariablesOrMembers},
    {Restrict, kObjectsOrMembers},
    {Aliased, kObjects},
    {Volatile, kObjectsOrMembers, check_memory_model_allows},
    {Constant, kVariables, nullptr, 0, check_on_global},
    {Coherent, kObjectsOrMembers, check_memory_model_allows, 0, check_coherent_target},
    {NonWritable, kObjectsOrMembers, check_access_limit},
    {NonReadable, kObjectsOrMembers, check_access_limit},
    {Uniform, kIds, check_uniform},
    {UniformId, kIds, check_uniform, kTakesIds},
    {SaturatedConversion, kIds, nullptr, 0, check_saturated},
    {Stream, kObjectsOrMembers, nullptr, 0, check_interface_storage},
    {Location, kVariablesOrMembers, check_location_target},
    {Component, kObjectsOrMembers, check_component},
    {Index, kVariables, check_vulkan_storage, 0, check_interface_storage},
    {Binding, kVariables, check_vulkan_storage},
    {DescriptorSet, kVariables, check_vulkan_storage},
    {Offset, kAnything, nullptr, 0, check_offset_target},
    {XfbBuffer, kObjectsOrMembers},
    {XfbStride, kObjectsOrMembers},
    {FuncParamAttr, kIds, nullptr, kRepeatable},
    {Decoration::FPRoundingMode, kIds, check_rounding_mode},
    {Decoration::FPFastMathMode, kIds, check_fast_math, 0, check_on_value},
    {LinkageAttributes, kIds, check_linkage, 0, check_on_global},
    {NoContraction, kIds, nullptr, 0, check_on_value},
    {InputAttachmentIndex, kVariables, check_vulkan_storage, 0, check_input_attachment},
    {Alignment, kIds, nullptr, 0, check_on_pointer},
    {MaxByteOffset, kIds, nullptr, 0, check_on_pointer},
    {AlignmentId, kIds, nullptr, kTakesIds, check_on_pointer},
    {MaxByteOffsetId, kIds, nullptr, kTakesIds, check_on_pointer},
    {NoSignedWrap, kIds, check_no_wrap},
    {NoUnsignedWrap, kIds, check_no_wrap},
    {NodeSharesPayloadLimitsWithAMDX, kAnything, nullptr, kTakesIds},
    {NodeMaxPayloadsAMDX, kAnything, nullptr, kTakesIds},
    {PayloadNodeNameAMDX, kAnything, nullptr, kTakesIds},
    {PayloadNodeBaseIndexAMDX, kAnything, nullptr, kTakesIds},
    {PayloadNodeArraySizeAMDX, kAnything, nullptr, kTakesIds},
    {ArrayStrideIdEXT, {kArrayType, "array types"}, check_array_stride, kTakesIds},
    {OffsetIdEXT, kMembers, nullptr, kTakesIds},
    {UTFEncodedKHR, {kArrayType | kMember, "arrays of 8-bit integers"}, check_utf_encoded},
    {PerPrimitiveEXT, kObjectsOrMembers},
    {PerVertexKHR, kAnything, check_vulkan_storage},
    {NonUniform, kIds, nullptr, 0, check_on_value},
    {RestrictPointer, kObjects},
    {AliasedPointer, kObjects},
    {CooperativeMatrixTransposeEXT,
     {kMatrixConversion | kMember, "conversions of cooperative matrices"}},
    {CounterBuffer, kIds, nullptr, kTakesIds},
    {UserSemantic, kAnything, nullptr, kRepeatable},
    {AliasScopeINTEL, kAnything, nullptr, kTakesIds},
    {NoAliasINTEL, kAnything, nullptr, kTakesIds},
    {InitModeALTERA, kAnything, check_init_mode},
};

struct Conflict {
  Decoration one;
  Decoration other;
  // QUIRK(decoration-rivals): where spirv-val rejects the pair; elsewhere the rule is strict.
  uint16_t enforced_on;
};

constexpr Conflict kConflicts[] = {
    {Decoration::Block, BufferBlock, kAnyId},
    {Restrict, Aliased, kAnyId},
    {RestrictPointer, AliasedPointer, kAnyId},
    {Decoration::FPFastMathMode, NoContraction, kAnyId},
    {RowMajor, ColMajor, kMember},
    {Offset, OffsetIdEXT, kMember},
    {ArrayStride, ArrayStrideIdEXT, 0},
    {Flat, NoPerspective, 0},
    {Patch, Centroid, 0},
    {Patch, Sample, 0},
    {Centroid, Sample, 0},
};

}  // namespace table

using table::Conflict;
using table::kConflicts;
using table::kTraits;

constexpr uint32_t search_row(Decoration kind) {
  uint32_t row = std::size(kTraits) - 1;
  while (row != 0 && kTraits[row].kind != kind) --row;
  return row;
}

// What the loop over all rows needs of a decoration.
struct Summary {
  uint64_t clashes;        // the filter bits of itself and its rivals
  uint16_t usual_targets;  // none if it takes ids
  uint8_t row;
};

constexpr Summary summarize(Decoration kind) {
  const uint32_t row = search_row(kind);
  Summary summary{DecorationTable::filter_bit(kind),
                  only_if((kTraits[row].flags & kTakesIds) == 0, kTraits[row].targets.bits),
                  static_cast<uint8_t>(row)};
  for (const Conflict& pair : kConflicts) {
    if (pair.one == kind) summary.clashes |= DecorationTable::filter_bit(pair.other);
    if (pair.other == kind) summary.clashes |= DecorationTable::filter_bit(pair.one);
  }
  return summary;
}

constexpr auto kCoreSummaries = [] {
  std::array<Summary, raw(Decoration::MaxByteOffsetId) + 1> all{};
  for (uint32_t kind = 0; kind < all.size(); ++kind) all[kind] = summarize(Decoration{kind});
  return all;
}();

SPVET_NOINLINE Summary summarize_rare(Decoration kind) { return summarize(kind); }

Summary summary_of(Decoration kind) {
  return raw(kind) < kCoreSummaries.size() ? kCoreSummaries[raw(kind)] : summarize_rare(kind);
}

constexpr uint32_t kVariableBits = kAnyId | kVariable | kMemoryObject;
constexpr uint32_t kStructBits = kAnyId | kStructType;

uint32_t other_target_bits(const Module& module, Id id) {
  const Op opcode = module.opcode_of(id);
  switch (opcode) {
    case Op::UntypedVariableKHR:
      return kVariableBits;
    case Op::FunctionParameter:
    case Op::RawAccessChainNV:
    case Op::BufferPointerEXT:
      return module.type_of(id).is_pointer() ? kAnyId | kMemoryObject : raw(kAnyId);
    case Op::TypeArray:
    case Op::TypeRuntimeArray:
      return kAnyId | kArrayType;
    case Op::TypePointer:
    case Op::TypeUntypedPointerKHR:
      return kAnyId | kPointerType;
    case Op::SpecConstant:
    case Op::SpecConstantTrue:
    case Op::SpecConstantFalse:
    case Op::SpecConstantDataKHR:
      return kAnyId | kConstant | kSpecScalar;
    case Op::DecorationGroup:
      return kEveryId;
    case Op::ConvertFToU:
    case Op::ConvertFToS:
    case Op::ConvertSToF:
    case Op::ConvertUToF:
    case Op::UConvert:
    case Op::SConvert:
    case Op::FConvert:
    case Op::CooperativeMatrixConvertUseEXT:
      return module.type_of(id).is_cooperative_matrix() ? kAnyId | kMatrixConversion : raw(kAnyId);
    default:
      return grammar::declares_constant(opcode) ? kAnyId | kConstant : raw(kAnyId);
  }
}

// Zero for a member that does not exist.
uint32_t target_bits(const Module& module, const Decorated& decorated) {
  const IdRecord& record = module.ids[decorated.target];
  if (decorated.is_member()) {
    const bool exists = record.opcode == Op::TypeStruct &&
                        decorated.member < module.types[TypeIndex{record.row}].count;
    return exists ? raw(kMember) : 0;
  }
  if (record.opcode == Op::Variable) return kVariableBits;
  return record.opcode == Op::TypeStruct ? kStructBits
                                         : other_target_bits(module, decorated.target);
}

void report_target(Checker& checker, const Rule& broken, Place place, const Decorated& decorated,
                   const char* wanted) {
  checker.report(broken, place, decorated.kind, decorated.is_member() ? "a member of " : "",
                 decorated.target, checker.module.opcode_of(decorated.target), wanted);
}

// QUIRK(decoration-clash-in-group): spirv-val compares only what these instructions apply without a
// group.
bool is_plainly_applied(const Module& module, const Decorated& decorated) {
  return module.inst(decorated.inst)
             .is(Op::Decorate, Op::MemberDecorate, Op::MemberDecorateIdEXT) &&
         is_direct(module, decorated);
}

void report_clash(Checker& checker, const Decorated& earlier, const Decorated& later,
                  uint32_t enforced_on) {
  const Module& module = checker.module;
  const char* part = later.is_member() ? "a member of " : "";
  const InstIndex definition = module.ids[later.target].inst;
  const bool is_math = later.kind != earlier.kind &&
                       is_one_of(later.kind, Decoration::FPFastMathMode, Decoration::NoContraction);
  const bool is_enforced =
      (enforced_on & (later.is_member() ? kMember : kAnyId)) != 0 &&
      (is_math ? is_direct(module, earlier) || is_direct(module, later)
               : is_plainly_applied(module, earlier) && is_plainly_applied(module, later));
  if (!is_enforced) {
    checker.report(rule::decoration_ambiguous, definition, part, later.target, earlier.kind,
                   earlier.inst, later.kind, later.inst);
  } else if (earlier.kind == later.kind) {
    checker.report(rule::decoration_repeated, definition, part, later.target, later.kind,
                   earlier.inst, later.inst);
  } else {
    checker.report(rule::decoration_conflict, is_math ? later.inst : definition, part, later.target,
                   earlier.kind, later.kind);
  }
}

// Stops at the nearest decoration of the same kind, so long lists stay linear.
SPVET_COLD void check_clashes(Checker& checker, const Decorated& later) {
  const Decorated* first = checker.module.decoration_table.rows.data();
  for (const Decorated* earlier = &later; earlier-- != first;) {
    if (earlier->target != later.target || earlier->member != later.member) return;
    if (earlier->kind == later.kind) {
      if (traits_of(later.kind).has(kRepeatable)) return;
      return report_clash(checker, *earlier, later, kAnyId | kMember);
    }
    for (const Conflict& pair : kConflicts) {
      if (is_one_of(pair.one, earlier->kind, later.kind) &&
          is_one_of(pair.other, earlier->kind, later.kind)) {
        report_clash(checker, *earlier, later, pair.enforced_on);
      }
    }
  }
}

// Returns whether the decoration's own rule should still run.
SPVET_COLD bool check_unusual(Checker& checker, const Decorated& decorated, uint32_t bits) {
  const Module& module = checker.module;
  const Traits& traits = traits_of(decorated.kind);
  const Inst inst = module.inst(decorated.inst);
  if (inst.is(Op::DecorateString, Op::MemberDecorateString, Op::MemberDecorateIdEXT)) return false;
  if (inst.is(Op::DecorateId) && !traits.has(kTakesIds)) return false;
  if (inst.is(Op::Decorate) && traits.has(kTakesIds)) {
    return wrong_decoration_form(checker, inst, "use OpDecorateId");
  }
  if (!is_direct(module, decorated)) {
    if (decorated.is_member() && bits == 0) return false;
    // A decoration with a strict rule of its own is reported there.
    if ((traits.targets.bits & bits) == 0 && traits.strict_check == nullptr)
      meaningless(checker, decorated, traits.targets.phrase);
    return true;
  }
  if (decorated.is_member() && bits == 0) return wrong_member(checker, inst, 1);
  if ((traits.targets.bits & bits) != 0) return true;
  misplaced(checker, decorated, traits.targets.phrase);
  // Vulkan bans these two whatever their target.
  return is_one_of(decorated.kind, Decoration::GLSLShared, Decoration::GLSLPacked);
}

// One loop over all rows, since most ids have only one or two.
SPVET_NOINLINE void check_rows(Checker& checker) {
  const Module& module = checker.module;
  const bool is_strict = checker.wants(Group::strict);
  uint64_t last_run = 0;
  uint64_t seen = 0;
  for (const Decorated& decorated : module.decoration_table.rows) {
    const uint64_t run = uint64_t{decorated.member} << 32 | raw(decorated.target);
    const Summary summary = summary_of(decorated.kind);
    const Traits& traits = kTraits[summary.row];
    seen = only_if(run == last_run, seen);
    if ((seen & summary.clashes) != 0) check_clashes(checker, decorated);
    seen |= DecorationTable::filter_bit(decorated.kind);
    last_run = run;

    const uint32_t kinds = target_bits(module, decorated);
    const bool is_usual =
        (summary.usual_targets & kinds) != 0 &&
        is_one_of(module.insts.opcode[decorated.inst], Op::Decorate, Op::MemberDecorate);
    if (!is_usual && !check_unusual(checker, decorated, kinds)) continue;
    if (traits.check != nullptr) traits.check(checker, decorated);
    if (is_strict && traits.strict_check != nullptr && kinds != kEveryId) {
      traits.strict_check(checker, decorated);
    }
  }
}

}  // namespace

const Traits& traits_of(Decoration kind) { return kTraits[summary_of(kind).row]; }

void misplaced(Checker& checker, const Decorated& decorated, const char* wanted) {
  if (!is_direct(checker.module, decorated)) return;
  if (checker.module.opcode_of(decorated.target) == Op::DecorationGroup) return;
  report_target(checker, rule::decoration_target, decorated.inst, decorated, wanted);
}

void wrong_target(Checker& checker, const Decorated& decorated, const char* wanted) {
  const IdRecord& target = checker.module.ids[decorated.target];
  if (target.opcode == Op::DecorationGroup) return;
  report_target(checker, rule::decoration_target, target.inst, decorated, wanted);
}

void meaningless(Checker& checker, const Decorated& decorated, const char* wanted) {
  report_target(checker, rule::decoration_meaningless, decorated.inst, decorated, wanted);
}

}  // namespace spvet::decorations

namespace spvet {

void check_decoration_targets(Checker& checker) { decorations::check_rows(checker); }

}  // namespace spvet
