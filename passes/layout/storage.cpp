// Finds the types that Vulkan wants laid out explicitly, and those that it wants bare.
#include "passes/framework/checker.h"
#include "passes/layout/placement.h"

#include "passes/layout/storage.rules.inc"

namespace spvet {
namespace {

using layout::Packing;

// Earlier versions may lay out Function and Private variables.
constexpr uint32_t kFirstBareVersion = 5;

bool is_buffer(StorageClass storage) {
  using enum StorageClass;
  return is_one_of(storage, Uniform, StorageBuffer, PushConstant, PhysicalStorageBuffer);
}

class LayoutUses {
 public:
  explicit LayoutUses(Checker& checker)
      : checker_(checker),
        module_(checker.module),
        measures_(checker.facts.types.layouts()),
        placement_(checker) {}

  void check_variable(Inst variable) {
    const Type& type = data_type(module_, variable);
    const StorageClass storage{variable.data[3]};
    if (is_buffer(storage)) {
      // A type without layout decorations is no block, and was reported for that.
      const Type& block = without_outer_array(type);
      if (measures_.of(block).decoration != nullptr) require(block, storage);
    } else if (storage == StorageClass::Workgroup && variable.is(Op::UntypedVariableKHR)) {
      check_untyped_workgroup(variable, type);
    } else if ((storage == StorageClass::UniformConstant && variable.is(Op::UntypedVariableKHR)) ||
               (storage == StorageClass::Workgroup &&
                module_.has_decoration(type.id, Decoration::Block))) {
      require(type, storage);
    } else if (const Decorated* found = layout_decoration(type, storage);
               found != nullptr && must_be_bare(storage)) {
      checker_.report(rule::layout_forbidden, variable, vuid::StandaloneSpirv_None_10684,
                      module_.result(variable), storage, found->target, found->kind);
    }
  }

  // QUIRK(descriptor-array-offset): on an array of descriptors, spirv-val sees only a stride.
  const Decorated* layout_decoration(const Type& type, StorageClass storage) const {
    const bool is_skipped = storage == StorageClass::UniformConstant && type.is_array() &&
                            !measures_.of(type).stride.is_given;
    return measures_.of(is_skipped ? type.element() : type).decoration;
  }

  void check_instructions() {
    if (checker_.options.fast_paths && !matters_elsewhere()) return;
    const InstIndex first_function = module_.section(Section::functions).first;
    const bool has_untyped = module_.uses(Op::TypeUntypedPointerKHR);
    for (const InstIndex index :
         InstRange{module_.section(Section::globals).first, module_.all_insts().last}) {
      const Type& result = module_.types[module_.insts.result_type[index]];
      if (result.storage == StorageClass::PhysicalStorageBuffer) {
        require(result.pointee(), result.storage);
      }
      const Op opcode = module_.insts.opcode[index];
      if (is_one_of(opcode, Op::Variable, Op::UntypedVariableKHR)) {
        if (index > first_function) check_local_variable(module_.inst(index));
      } else if (opcode == Op::AbortKHR) {
        require(module_.type(module_.inst(index).id(1)), Packing::scalar);
      } else if (has_untyped) {
        check_untyped_access(module_.inst(index));
      }
    }
  }

 private:
  // Whether anything but a global variable can break a rule.
  bool matters_elsewhere() const {
    if (module_.uses(Op::TypeUntypedPointerKHR) || module_.uses(Op::AbortKHR)) return true;
    if (module_.version < kFirstBareVersion &&
        !module_.pointer_storages.may_have(StorageClass::PhysicalStorageBuffer)) {
      return false;
    }
    for (const Type& type : module_.all_types()) {
      const Type& pointee = type.element();
      if (type.storage == StorageClass::PhysicalStorageBuffer &&
          (pointee.is_struct() || pointee.is_array())) {
        return true;
      }
      if (type.storage == StorageClass::Function && module_.version >= kFirstBareVersion &&
          measures_.of(pointee).decoration != nullptr) {
        return true;
      }
    }
    return false;
  }

  // Any other storage class is an error already.
  void check_local_variable(Inst variable) {
    if (variable.as<StorageClass>(3) == StorageClass::Function &&
        module_.result_type(variable).storage == StorageClass::Function) {
      check_variable(variable);
    }
  }

  // An array of blocks is an array of descriptors, and has no layout of its own.
  const Type& without_descriptor_array(const Type& type) const {
    return type.is_array() && is_block(module_, type.element()) ? type.element() : type;
  }

  void check_untyped_workgroup(Inst variable, const Type& type) {
    const Type& block = without_descriptor_array(type);
    if (module_.has_decoration(block.id, Decoration::Block)) {
      return require(block, StorageClass::Workgroup);
    }
    checker_.report(rule::untyped_workgroup_layout, variable, vuid::StandaloneSpirv_None_10684,
                    module_.result(variable), type);
  }

  bool must_be_bare(StorageClass storage) const {
    using enum StorageClass;
    return is_one_of(storage, Workgroup, UniformConstant) ||
           (is_one_of(storage, Function, Private) && module_.version >= kFirstBareVersion);
  }

  // With an untyped pointer, each instruction brings its own view of the memory.
  void check_untyped_access(Inst inst) {
    const Type& result = module_.result_type(inst);
    switch (inst.opcode) {
      case Op::UntypedAccessChainKHR:
      case Op::UntypedInBoundsAccessChainKHR:
      case Op::UntypedPtrAccessChainKHR:
      case Op::UntypedInBoundsPtrAccessChainKHR:
        return require_view(module_.type(inst.id(3)), result);
      case Op::UntypedArrayLengthKHR:
        return require(module_.type(inst.id(3)), checker_.type_of(inst, 4).storage);
      case Op::Load:
        return require_view(result, checker_.type_of(inst, 3));
      case Op::Store:
        return require_view(checker_.type_of(inst, 2), checker_.type_of(inst, 1));
      case Op::BufferPointerEXT:
        return require(result.pointee(), result.storage);
      default:
        return;
    }
  }

  void require_view(const Type& type, const Type& pointer) {
    if (pointer.is(Op::TypeUntypedPointerKHR))
      require(without_descriptor_array(type), pointer.storage);
  }

  void require(const Type& type, StorageClass storage) { require(type, packing_of(type, storage)); }

  void require(const Type& type, Packing packing) {
    if (!checker_.options.skip_block_layout) placement_.check(type, packing);
  }

  Packing packing_of(const Type& type, StorageClass storage) const {
    const Options& options = checker_.options;
    if (storage == StorageClass::Workgroup ? options.workgroup_scalar_block_layout
                                           : options.scalar_block_layout) {
      return Packing::scalar;
    }
    const bool is_uniform_buffer = storage == StorageClass::Uniform &&
                                   !module_.has_decoration(type.id, Decoration::BufferBlock);
    return is_uniform_buffer && !options.uniform_buffer_standard_layout ? Packing::extended
                                                                        : Packing::base;
  }

  Checker& checker_;
  const Module& module_;
  const layout::Measures& measures_;
  layout::PlacementCheck placement_;
};

}  // namespace

void check_variable_layout(Checker& checker, Inst variable) {
  checker.memo<LayoutUses>().check_variable(variable);
}

void check_instruction_layouts(Checker& checker) {
  checker.memo<LayoutUses>().check_instructions();
}

// In every environment, for the variables that an entry point lists.
void check_untyped_workgroup_interfaces(Checker& checker) {
  const Module& module = checker.module;
  for (const EntryPoint& entry : module.entry_points) {
    for (const uint32_t listed : module.inst(entry.inst).words(entry.interface_word)) {
      const Inst variable = module.def(Id{listed});
      if (!variable.is(Op::UntypedVariableKHR) ||
          variable.as<StorageClass>(3) != StorageClass::Workgroup)
        continue;
      const Type& type = data_type(module, variable);
      if (!type.exists() || checker.facts.types[type].has_or_wraps(Decoration::Block)) continue;
      checker.report(rule::untyped_workgroup_layout, variable,
                     checker.if_vulkan(vuid::StandaloneSpirv_None_10684), Id{listed}, type);
    }
  }
}

}  // namespace spvet
