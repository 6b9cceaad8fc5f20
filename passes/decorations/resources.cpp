// The decorations that Vulkan needs on resource variables.
#include "passes/framework/checker.h"

#include "passes/decorations/resources.rules.inc"

namespace spvet {
namespace {

// The global variables that some entry point reaches, by their instruction.
struct ReachedVariables {
  explicit ReachedVariables(Checker& checker)
      : has{checker.kept.zeroed<bool>(checker.module.insts.rows)} {
    const Module& module = checker.module;
    for (const FunctionIndex function : module.all_functions()) {
      if (module.functions[function].stages.empty()) continue;
      for (const VariableUse& use : checker.facts.variable_uses[function]) {
        has[module.ids[use.variable].inst] = true;
      }
    }
  }

  Column<InstIndex, bool> has;
};

}  // namespace

void check_block_decoration(Checker& checker, Inst variable) {
  const auto storage = variable.as<StorageClass>(3);
  const Module& module = checker.module;
  const Type& type = without_outer_array(data_type(module, variable));
  const bool is_uniform = storage == StorageClass::Uniform;
  if (!type.is_struct() ||
      (is_uniform ? is_block(module, type) : module.has_decoration(type.id, Decoration::Block)))
    return;

  const TypeFacts& facts = checker.facts.types[type];
  const Id id = module.result(variable);
  const Vuid vuid =
      is_uniform ? vuid::StandaloneSpirv_Uniform_06676 : vuid::StandaloneSpirv_PushConstant_06675;
  const bool has_buffer_block = facts.has_or_wraps(Decoration::BufferBlock);
  if (storage == StorageClass::StorageBuffer && has_buffer_block) {
    checker.report(rule::block_missing, variable, vuid, type.id, storage, id,
                   "Block in place of BufferBlock");
  } else if (facts.has_or_wraps(Decoration::Block) || (is_uniform && has_buffer_block)) {
    checker.report(rule::block_not_outermost, type.inst, vuid, type.id, storage, id,
                   facts.nested_block);
  } else {
    checker.report(rule::block_missing, type.inst, vuid, type.id, storage, id,
                   is_uniform ? "Block or BufferBlock" : "Block");
  }
}

void check_binding(Checker& checker, Inst variable) {
  const auto storage = variable.as<StorageClass>(3);
  const Id id = variable.id(2);
  const DecorationTable& table = checker.module.decoration_table;
  const DecorationTable::Run& own = table.of_definition(variable.index).own();
  const bool has_set = table.has(own, Decoration::DescriptorSet);
  const bool has_binding = table.has(own, Decoration::Binding);
  if ((has_set && has_binding) || is_descriptor_heap(checker.module, variable)) return;
  // Legalization removes the resources that nothing uses.
  if (checker.options.before_hlsl_legalization && storage != StorageClass::TileAttachmentQCOM &&
      !checker.memo<ReachedVariables>().has[variable.index]) {
    return;
  }
  const char* other = has_binding ? "DescriptorSet" : "DescriptorSet and no Binding";
  checker.report(rule::binding_missing, variable,
                 storage == StorageClass::TileAttachmentQCOM
                     ? checker.if_vulkan(vuid::StandaloneSpirv_TileAttachmentQCOM_10695)
                     : vuid::StandaloneSpirv_UniformConstant_06677,
                 storage, id, has_set ? "Binding" : other);
}

// QUIRK(tile-attachment-binding): spirv-val asks for it in every environment.
void check_tile_attachment_binding(Checker& checker, Inst variable) {
  check_binding(checker, variable);
}

}  // namespace spvet
