// A physical pointer into a row-major matrix does not carry the layout, so it must not escape.
#include "passes/common/pointers.h"

#include "passes/memory/physical_matrices.rules.inc"

namespace spvet {
namespace {

bool enters_row_major_member(const Module& module, Inst chain) {
  const Type* reached = &chain_base_type(module, chain);
  for (const uint32_t index : chain.words(chain_words(chain.opcode).first_index)) {
    const std::optional<uint64_t> member = module.fixed_integer(Id{index});
    const Type& part = indexed_part(module, *reached, Id{index});
    if (reached->is_struct() && member && without_outer_array(part).is_matrix() &&
        module.member_decorations(reached->id, static_cast<uint32_t>(*member))
            .has(Decoration::RowMajor)) {
      return true;
    }
    reached = &part;
  }
  return false;
}

// The position at which an instruction may use such a pointer; 0 if nowhere.
uint32_t direct_use_word(Inst inst) {
  if (inst.is(Op::Load)) return 3;
  return inst.is(Op::Store) ? 1 : chain_words(inst.opcode).base;
}

}  // namespace

void check_row_major_pointers(Checker& checker) {
  const Module& module = checker.module;
  const Column<InstIndex, bool> in_matrix{checker.scratch.zeroed<bool>(module.insts.rows)};
  for (const InstIndex index : module.section(Section::functions)) {
    const Inst inst = module.inst(index);
    const uint32_t base = chain_words(inst.opcode).base;
    in_matrix[index] =
        base != 0 && module.result_type(inst).storage == StorageClass::PhysicalStorageBuffer &&
        (in_matrix[module.ids[inst.id(base)].inst] || enters_row_major_member(module, inst));
    if (inst.is(Op::ExtInst) && module.result_type(inst).is_void()) continue;  // debug information
    const auto is_in_matrix = [&](Id id) { return in_matrix[module.ids[id].inst]; };
    for_each_used_id_if(module, inst, is_in_matrix, [&](Id id, uint32_t word) {
      if (word != direct_use_word(inst)) {
        checker.report(rule::row_major_pointer_escapes, inst,
                       checker.if_vulkan(vuid::StandaloneSpirv_PhysicalStorageBuffer64_04709), id);
      }
    });
  }
}

}  // namespace spvet
