// Decorations that say how memory is accessed.
#include "passes/decorations/traits.h"
#include "passes/framework/checker.h"

#include "passes/decorations/access.rules.inc"

namespace spvet::decorations {
namespace {

constexpr uint32_t kFirstReadOnlyLocalsVersion = 4;

bool is_buffer_variable(const Module& module, Inst variable) {
  const Type& block = without_outer_array(data_type(module, variable));
  const auto storage = variable.as<StorageClass>(3);
  return (storage == StorageClass::Uniform && is_block(module, block)) ||
         (storage == StorageClass::StorageBuffer &&
          module.has_decoration(block.id, Decoration::Block));
}

// A parameter counts as a buffer if a buffer variable has its type.
struct BufferPointerTypes {
  explicit BufferPointerTypes(Checker& checker)
      : has{checker.kept.zeroed<bool>(checker.module.types.cells.size())} {
    const Module& module = checker.module;
    for (const InstIndex index : module.global_variables) {
      has[module.insts.result_type[index]] |= is_buffer_variable(module, module.inst(index));
    }
  }

  Column<TypeIndex, bool> has;
};

bool is_writable_resource(Checker& checker, Inst target) {
  const Module& module = checker.module;
  const Type& pointer = module.result_type(target);
  if (pointer.storage == StorageClass::TileAttachmentQCOM) return true;
  if (pointer.storage == StorageClass::UniformConstant) {
    const Type& resource = without_outer_array(pointer.pointee());
    return resource.is(Op::TypeTensorARM) ||
           (resource.is(Op::TypeImage) && module.inst(resource.inst).word(7) == 2);
  }
  return (target.is(Op::Variable) && is_buffer_variable(module, target)) ||
         checker.memo<BufferPointerTypes>().has[module.index_of(pointer)];
}

}  // namespace

void check_access_limit(Checker& checker, const Decorated& decorated) {
  if (decorated.is_member()) return;
  const Module& module = checker.module;
  const Inst target = module.def(decorated.target);
  const StorageClass storage = module.result_type(target).storage;
  const bool is_read_only = decorated.kind == Decoration::NonWritable;
  if (target.is(Op::BufferPointerEXT) && is_read_only && storage == StorageClass::Uniform) {
    return wrong_target(checker, decorated, "buffers that could be written");
  }
  if (target.is(Op::RawAccessChainNV, Op::BufferPointerEXT)) return;
  const bool takes_locals = is_read_only && module.version >= kFirstReadOnlyLocalsVersion;
  if (takes_locals && target.is(Op::Variable) &&
      is_one_of(storage, StorageClass::Function, StorageClass::Private)) {
    return;
  }
  if (target.is(Op::Variable, Op::UntypedVariableKHR, Op::FunctionParameter) &&
      is_writable_resource(checker, target)) {
    return;
  }
  wrong_target(checker, decorated,
               takes_locals ? "buffers, storage images, tensors, and Function or Private variables"
                            : "buffers, storage images and tensors");
}

void check_memory_model_allows(Checker& checker, const Decorated& decorated) {
  if (checker.module.memory_model != MemoryModel::Vulkan) return;
  checker.report(rule::decoration_memory_model, checker.module.ids[decorated.target].inst,
                 decorated.is_member() ? "a member of " : "", decorated.target, decorated.kind);
}

void check_coherent_target(Checker& checker, const Decorated& decorated) {
  using enum StorageClass;
  const Module& module = checker.module;
  const Inst target = module.def(decorated.target);
  const Type& pointer = module.result_type(target);
  if (!pointer.is_pointer()) return;
  if (is_one_of(pointer.storage, Uniform, StorageBuffer, PhysicalStorageBuffer)) return;
  // Handles and buffer addresses carry the decoration of what they lead to.
  const Type& type = checker.facts.types.innermost(data_type(module, target));
  if (!type.exists() || type.is_pointer() || type.is(Op::TypeImage, Op::TypeTensorARM)) return;
  meaningless(checker, decorated, "storage buffers and storage images");
}

}  // namespace spvet::decorations
