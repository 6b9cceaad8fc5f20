// Typed and untyped access chains.
#include "passes/common/pointers.h"
#include "passes/framework/checker.h"
#include "passes/memory/variables.h"

#include "passes/memory/access_chains.rules.inc"

namespace spvet {
namespace {

SPVET_COLD void report_bad_index(Checker& checker, Inst inst, uint32_t word,
                                 const Type& composite) {
  const Id index = inst.id(word);
  if (!composite.is_struct()) {
    checker.report(rule::chain_index, inst, index, composite, "which has no parts");
  } else if (const auto member = checker.module.fixed_signed_integer(index)) {
    checker.report(rule::chain_member_range, inst, *member, composite, composite.count);
  } else {
    checker.report(rule::chain_index, inst, index, composite, "which needs an OpConstant");
  }
}

SPVET_COLD void check_negative_index(Checker& checker, Inst inst, Id index) {
  const int64_t value = checker.module.fixed_signed_integer(index).value_or(0);
  if (value < 0 && restricts_logical_pointers(checker) &&
      is_logical_pointer(checker.result_type(inst))) {
    checker.report(rule::chain_index_negative, inst, index, value);
  }
}

// The type that the indexes lead to; null after a report.
const Type* follow_indexes(Checker& checker, Inst inst, uint32_t first, const Type& base) {
  const Module& module = checker.module;
  const uint32_t limit = checker.options.limits.access_chain_indexes;
  // QUIRK(untyped-index-count): spirv-val counts the Base Type of an untyped chain as an index.
  const bool has_base_type = chain_words(inst.opcode).is_untyped();
  if (const uint32_t count = inst.size - first + one_if(has_base_type); count > limit) {
    checker.report(rule::limit_exceeded, inst,
                   has_base_type ? "number of indexes plus one" : "number of indexes", count,
                   limit);
  }
  const Type* reached = &base;
  for (uint32_t word = first; word < inst.size; ++word) {
    const IdRecord& index = module.ids[inst.id(word)];
    const Type& index_type = module.types[index.type];
    if (!index_type.is(Op::TypeInt)) {
      checker.wrong_operand(inst, word, kInt.scalar());
      return nullptr;
    }
    const Type& part = indexed_part(module, *reached, inst.id(word));
    if (!part.exists()) {
      report_bad_index(checker, inst, word, *reached);
      return nullptr;
    }
    // The sign is in the last word, whatever the width.
    const Inst constant = index.opcode == Op::Constant ? module.inst(index.inst) : Inst{};
    const bool may_be_negative =
        constant.word(constant.size - 1U) >> 31 != 0 || module.constants.has_negative();
    if (may_be_negative && index_type.scalar == kSignedBit) {
      check_negative_index(checker, inst, inst.id(word));
    }
    reached = &part;
  }
  return reached;
}

bool check_same_storage(Checker& checker, Inst inst, const Type& base) {
  const StorageClass storage = checker.result_type(inst).storage;
  return storage == base.storage ||
         checker.report(rule::storage_class_mismatch, inst, storage, "base", base.storage);
}

void check_block_array_view(Checker& checker, Inst inst, const Type& viewed) {
  const Type& held = variable_data_type(checker.module, origin_past_copies(checker, inst.id(4)));
  if (!held.exists() || held == viewed) return;
  const auto is_block_array = [&](const Type& type) {
    return type.is(Op::TypeArray) && checker.facts.types[type].block != Id::none;
  };
  if (is_block_array(held) || is_block_array(viewed)) {
    checker.report(rule::block_array_reinterpreted, inst, inst.id(4), held, viewed);
  }
}

bool has_explicit_layout(const Module& module, StorageClass storage) {
  using enum StorageClass;
  if (storage == Workgroup) return module.has(Capability::WorkgroupMemoryExplicitLayoutKHR);
  return is_one_of(storage, Uniform, StorageBuffer, PhysicalStorageBuffer, PushConstant);
}

void check_vulkan_element_base(Checker& checker, Inst inst) {
  const StorageClass storage = checker.type_of(inst, 3).storage;
  if (!is_one_of(storage, StorageClass::Workgroup, StorageClass::StorageBuffer,
                 StorageClass::PhysicalStorageBuffer)) {
    checker.report(rule::pointer_storage_class, inst, vuid::StandaloneSpirv_Base_07650, inst.id(3),
                   storage, inst.opcode, "Workgroup, StorageBuffer or PhysicalStorageBuffer");
  } else if (storage == StorageClass::Workgroup) {
    checker.expect_capability(inst, Capability::VariablePointers, "stepping a Workgroup pointer",
                              vuid::StandaloneSpirv_Base_07651);
  } else if (storage == StorageClass::StorageBuffer) {
    checker.expect_capability(inst, Capability::VariablePointersStorageBuffer,
                              "stepping a StorageBuffer pointer", vuid::StandaloneSpirv_Base_07652);
  }
}

}  // namespace

SPVET_NOINLINE void check_typed_chain(Checker& checker, Inst inst) {
  const Type& result = checker.result_type(inst);
  const Type& base = checker.type_of(inst, 3);
  if (!result.is(Op::TypePointer)) {
    checker.wrong_result(inst, Op::TypePointer);
    return;
  }
  if (!base.is(Op::TypePointer)) {
    checker.wrong_operand(inst, 3, "a typed pointer");
    return;
  }
  check_same_storage(checker, inst, base);
  const Type* reached =
      follow_indexes(checker, inst, chain_words(inst.opcode).first_index, base.element());
  if (reached != nullptr && *reached != result.element()) {
    checker.report(rule::chain_result_type, inst, *reached, result.element());
  }
}

// The common case: 32-bit indexes without the sign bit lead to the result's pointee.
bool is_plain_chain(const Checker& checker, Inst inst) {
  const Module& module = checker.module;
  const Type& result = checker.result_type(inst);
  const Type& base = checker.type_of(inst, 3);
  const uint32_t first = chain_words(inst.opcode).first_index;
  if (!result.is(Op::TypePointer) || !base.is(Op::TypePointer) || result.storage != base.storage ||
      inst.size - first > checker.options.limits.access_chain_indexes ||
      module.constants.has_negative()) {
    return false;
  }
  const Type* reached = &base.element();
  for (uint32_t word = first; word < inst.size; ++word) {
    const IdRecord& index = module.ids[Id{inst.data[word]}];
    if (!module.types[index.type].is(Op::TypeInt)) return false;
    // The last word of a constant has its sign. Any other index is taken for the largest.
    const uint32_t* definition = &module.words[module.insts.first_word[index.inst]];
    const uint32_t size = definition[0] >> 16;
    const uint32_t value = choose(index.opcode == Op::Constant, definition[size - 1], 0x7FFFFFFFU);
    if (value >> 31 != 0) return false;
    if (reached->is_struct()) {
      if (size != 4 || value >= reached->count) return false;
      reached = &module.member(*reached, value);
    } else {
      if (!any_holds(reached->shape > kScalarBit, reached->is_array())) return false;
      reached = &reached->element();
    }
  }
  return reached == &result.element() && reached->exists();
}

void check_untyped_chain(Checker& checker, Inst inst) {
  if (!checker.expect_result(inst, type_class(Op::TypeUntypedPointerKHR))) return;
  const Type& viewed = checker.module.type(inst.id(3));
  const Type& base = checker.type_of(inst, 4);
  if (!viewed.exists() || viewed.is_pointer()) {
    checker.wrong_definition(inst, 3, "a type other than a pointer");
  } else if (!base.is_pointer()) {
    checker.wrong_operand(inst, 4, "a pointer");
  } else {
    check_block_array_view(checker, inst, viewed);
    check_same_storage(checker, inst, base);
    follow_indexes(checker, inst, chain_words(inst.opcode).first_index, viewed);
  }
}

void check_chain_element(Checker& checker, Inst inst) {
  const Module& module = checker.module;
  const ChainWords words = chain_words(inst.opcode);
  const Type& base = checker.type_of(inst, words.base);
  const uint32_t element = words.base + 1;
  if (!base.is_pointer() || !checker.expect_operand(inst, element, kInt.scalar())) return;
  const uint64_t steps = module.fixed_integer(inst.id(element)).value_or(0);
  if (steps != 0 && is_block_struct(module, chain_base_type(module, inst))) {
    checker.wrong_value(inst, element, steps, "0, as blocks do not lie next to each other");
  }
  if (module.has(Capability::Shader) && has_explicit_layout(module, base.storage) &&
      !module.has_decoration(base.id, Decoration::ArrayStride) &&
      !module.has_decoration(base.id, Decoration::ArrayStrideIdEXT)) {
    checker.report(rule::pointer_stride_missing, inst, inst.id(words.base), base.id);
  }
  if (checker.vulkan() && !words.is_untyped()) check_vulkan_element_base(checker, inst);
}

void check_in_bounds_element(Checker& checker, Inst inst) {
  const Id element = inst.id(4);
  const Type& type = checker.module.type_of(element);
  if (!type.is(Op::TypeInt)) checker.report(rule::chain_element_type, inst, element, type);
}

}  // namespace spvet
