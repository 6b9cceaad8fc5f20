#include "passes/common/type_parts.h"
#include "passes/common/vuids.h"
#include "passes/framework/checker.h"

#include "passes/types/structs.rules.inc"

namespace spvet {
namespace {

// The word of the first member with any of the contents whose facts match; 0 if there is none.
template <class Matches>
uint32_t find_member(Checker& checker, Inst inst, uint32_t contents, Matches matches) {
  for (uint32_t word = 2; word < inst.size; ++word) {
    const Type& member = checker.module.type(inst.id(word));
    if (member.holds(contents) && matches(checker.facts.types[member])) return word;
  }
  return 0;
}

void check_runtime_array_members(Checker& checker, Inst inst) {
  for (uint32_t word = 2; word < inst.size; ++word) {
    if (checker.module.opcode_of(inst.id(word)) != Op::TypeRuntimeArray) continue;
    const bool is_last = word + 1 == inst.size;
    if (is_last && is_block_struct(checker.module, checker.module.type(inst.id(1)))) return;
    checker.report(
        rule::runtime_array_member, inst, vuid::StandaloneSpirv_OpTypeRuntimeArray_04680, word - 2,
        inst.id(1),
        is_last ? "the struct is neither a Block nor a BufferBlock" : "it is not the last");
    return;
  }
}

// Spares most modules from following all their types.
bool may_nest_blocks(const Module& module, const Type& outer) {
  for (uint32_t index = 0; index < outer.count; ++index) {
    const Type& inner = without_outer_array(module.member(outer, index));
    if (!inner.holds(kHoldsStruct)) continue;
    if (!inner.is_struct() || inner.holds(kHoldsInnerStruct) || is_block_struct(module, inner))
      return true;
  }
  return false;
}

constexpr uint32_t kMayBeOpaque =
    kHoldsImageOrSampler | kHoldsAccelerationStructure | kHoldsOtherOpaque | kHoldsPointer;

void check_opaque_members(Checker& checker, Inst inst) {
  const Module& module = checker.module;
  const bool has_heap = module.has(Capability::DescriptorHeapEXT);
  const auto forbid = [&](const Rule& broken, uint32_t nested) {
    const uint32_t word = find_member(checker, inst, kMayBeOpaque, [=](const TypeFacts& facts) {
      return (facts.opaque & nested) != 0;
    });
    if (word == 0) return true;
    return checker.report(
        broken, inst,
        has_heap ? vuid::StandaloneSpirv_DescriptorHeapEXT_11482 : vuid::StandaloneSpirv_None_04667,
        word - 2, inst.id(1), module.type(inst.id(word)));
  };
  uint32_t opaque = TypeFacts::kKernelObject;
  if (!module.has(Capability::BindlessTextureNV))
    opaque |= TypeFacts::kSampledImage | (has_heap ? 0 : TypeFacts::kImageOrSampler);
  if (forbid(rule::opaque_member, opaque) && checker.wants(Group::strict)) {
    forbid(rule::opaque_extension_member,
           TypeFacts::kRayState | (has_heap ? 0 : TypeFacts::kOtherDescriptor));
  }
}

}  // namespace

void check_struct_type(Checker& checker, Inst inst) {
  const Module& module = checker.module;
  const Type& type = module.type(inst.id(1));
  for (uint32_t word = 2; type.holds(kHoldsNoValue) && word < inst.size; ++word) {
    if (module.type(inst.id(word)).is(Op::Nop, Op::TypeVoid, Op::TypeFunction))
      expect_part_with_values(checker, inst, word);
  }
  if (type.holds(kHoldsInnerStruct) && is_block_struct(module, type) &&
      (!checker.options.fast_paths || may_nest_blocks(module, type))) {
    const uint32_t word = find_member(checker, inst, kHoldsStruct, [](const TypeFacts& facts) {
      return facts.block != Id::none;
    });
    if (word != 0) checker.report(rule::block_in_block, inst, word - 2, type.id);
  }
  if (!checker.vulkan()) return;
  if (type.holds(kHoldsRuntimeArray)) check_runtime_array_members(checker, inst);
  if (type.holds(kMayBeOpaque) && !checker.options.before_hlsl_legalization) {
    check_opaque_members(checker, inst);
  }
}

}  // namespace spvet
