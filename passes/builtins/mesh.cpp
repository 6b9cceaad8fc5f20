// The built-ins with which a MeshEXT entry point describes its primitives.
#include "engine/analysis/global_uses.h"
#include "passes/builtins/mesh_table.h"
#include "passes/builtins/steps.h"
#include "passes/framework/checker.h"

#include "passes/builtins/mesh.rules.inc"
#include "passes/common/builtin_blocks.rules.inc"

namespace spvet {
namespace {

// The built-ins of one variable or block, by row.
struct Declared {
  const Decorated* attributes[std::size(kMeshAttributes)];
  const Decorated* indices[std::size(kMeshIndices)];
  bool is_per_primitive;
};

struct Output {
  uint32_t primitives;
  bool has_topology[std::size(kMeshIndices)];
};

class MeshBuiltIns {
 public:
  explicit MeshBuiltIns(Checker& checker)
      : checker_(checker),
        module_(checker.module),
        first_use_(
            first_uses(checker.module, checker.facts.variable_uses,
                       functions_of(checker.module, ExecutionModel::MeshEXT, checker.scratch),
                       Through::variable_operands, checker.scratch)),
        declared_(module_, checker.scratch),
        outputs_{checker.scratch.zeroed<const Output*>(module_.functions.cells.size())} {}

  void check(const EntryPoint& entry) {
    entry_ = &entry;
    const Decorated* culling = nullptr;
    for (const uint32_t word : module_.inst(entry.inst).words(entry.interface_word)) {
      const Id variable{word};
      const Type& type = module_.type_of(variable).pointee();
      const Type& element = checker_.facts.types.innermost(type);
      const Declared* declared = find(
          element.is_struct() && !module_.has_decoration(variable, Decoration::BuiltIn) ? element.id
                                                                                        : variable);
      if (declared == nullptr) continue;
      if (const Decorated* more = declared->attributes[std::size(kMeshAttributes) - 1]) {
        // The rule on all built-ins does not look into arrays of blocks.
        if (culling != nullptr && (culling->is_member() || more->is_member())) {
          checker_.report(rule::builtin_repeated, place(more->is_member() ? *more : *culling),
                          vuid::CullPrimitiveEXT_CullPrimitiveEXT_10591, variable, name(),
                          BuiltIn::CullPrimitiveEXT, StorageClass::Output);
        }
        culling = more;
      }
      if (first_use_.get(module_.ids[variable].inst) != InstIndex::none)
        check_variable(*declared, type);
    }
  }

 private:
  InstIndex place(const Decorated& decorated) const { return module_.ids[decorated.target].inst; }
  StringOperand name() const { return {module_.inst(entry_->inst), entry_->name_word}; }

  const Declared* find(Id target) {
    const Declared** known = declared_.find(module_.ids[target].inst);
    if (known == nullptr || *known != nullptr) return known == nullptr ? nullptr : *known;
    Declared& declared = checker_.scratch.zeroed<Declared>(1)[0];
    declared.is_per_primitive = module_.type(target).is_struct()
                                    ? module_.any_member_has(target, Decoration::PerPrimitiveEXT)
                                    : module_.has_decoration(target, Decoration::PerPrimitiveEXT);
    for_each_builtin(module_, target, [&](const Decorated& decorated, const BuiltInRow& row) {
      for (size_t index = 0; index < std::size(kMeshAttributes); ++index) {
        if (kMeshAttributes[index].builtin == row.builtin) declared.attributes[index] = &decorated;
      }
      for (size_t index = 0; index < std::size(kMeshIndices); ++index) {
        if (kMeshIndices[index].builtin == row.builtin) declared.indices[index] = &decorated;
      }
    });
    return *known = &declared;
  }

  const Output& output() {
    const FunctionIndex function = entry_->function;
    if (outputs_[function] == nullptr) {
      Output& read = checker_.scratch.zeroed<Output>(1)[0];
      read.primitives = module_.find_mode(function, ExecutionMode::OutputPrimitivesEXT).word(3);
      for (size_t index = 0; index < std::size(kMeshIndices); ++index) {
        read.has_topology[index] =
            module_.find_mode(function, kMeshIndices[index].topology).exists();
      }
      outputs_[function] = &read;
    }
    return *outputs_[function];
  }

  void check_variable(const Declared& declared, const Type& type) {
    for (size_t index = 0; index < std::size(kMeshAttributes); ++index) {
      const Decorated* decorated = declared.attributes[index];
      if (decorated == nullptr) continue;
      const MeshAttributeRow& row = kMeshAttributes[index];
      if (!declared.is_per_primitive) {
        checker_.report(rule::builtin_decoration_missing, place(*decorated), row.per_primitive,
                        row.builtin, decorated->target, Decoration::PerPrimitiveEXT);
      }
      check_attribute(*decorated, row, type);
    }
    for (size_t index = 0; index < std::size(kMeshIndices); ++index) {
      const Decorated* decorated = declared.indices[index];
      if (decorated == nullptr) continue;
      const MeshIndicesRow& row = kMeshIndices[index];
      if (!output().has_topology[index]) {
        checker_.report(rule::builtin_mode_missing, place(*decorated), row.wrong_topology,
                        row.builtin, decorated->target, row.topology);
      }
      check_length(*decorated, type_of_builtin(module_, *decorated), row.length);
    }
  }

  void check_attribute(const Decorated& decorated, const MeshAttributeRow& row,
                       const Type& variable_type) {
    const bool is_flag = row.builtin == BuiltIn::CullPrimitiveEXT;
    const TypeClass wanted = is_flag ? kBool.scalar() : kInt.scalar();
    const Type& type = type_of_builtin(module_, decorated);
    const bool has_length = variable_type.is(Op::TypeArray) && variable_type.count != 0;
    if (has_length && type.is(Op::TypeArray) && type.count != 0 && wanted.matches(type.element())) {
      check_length(decorated, variable_type, row.length);
    } else if (has_length && decorated.is_member() && wanted.matches(type)) {
      if (!module_.has_decoration(decorated.target, Decoration::Block)) {
        checker_.report(rule::builtin_struct_not_block, place(decorated), row.type,
                        decorated.target);
      }
      check_length(decorated, variable_type, row.block_length);
    } else {
      checker_.report(rule::builtin_type, place(decorated), row.type, row.builtin, decorated.target,
                      type,
                      is_flag ? "a bool for each primitive, in an array of fixed length"
                              : "an integer for each primitive, in an array of fixed length");
    }
  }

  void check_length(const Decorated& decorated, const Type& array, Vuid vuid) {
    const uint32_t primitives = output().primitives;
    if (!array.is(Op::TypeArray) || array.count == 0 || primitives == 0 ||
        array.count == primitives)
      return;
    checker_.report(rule::builtin_array_length, place(decorated), vuid, BuiltIn{decorated.value},
                    decorated.target, array.count, name(), primitives);
  }

  Checker& checker_;
  const Module& module_;
  GlobalColumn<InstIndex> first_use_;
  GlobalColumn<const Declared*> declared_;
  Column<FunctionIndex, const Output*> outputs_;
  const EntryPoint* entry_ = nullptr;
};

}  // namespace

void check_mesh_builtins(Checker& checker) {
  MeshBuiltIns builtins(checker);
  for (const EntryPoint& entry : checker.module.entry_points) {
    if (entry.model == ExecutionModel::MeshEXT && entry.function != FunctionIndex::none)
      builtins.check(entry);
  }
}

}  // namespace spvet
