// How built-ins are declared. Their uses are searched only if some stage of the module must not
// have them, which is never so in an ordinary shader.
#include "passes/builtins/steps.h"
#include "passes/common/static_size.h"
#include "passes/framework/checker.h"

namespace spvet {
namespace {

using Target = DecorationTable::Target;

struct BuiltInBlock {
  Id id;
  BuiltInHolder* holders[3];  // in Input, Output and elsewhere; null until a pointer puts it there
};

class Declarations {
 public:
  explicit Declarations(Checker& checker)
      : checker_(checker),
        module_(checker.module),
        blocks_(checker.scratch),
        suspects_(checker.scratch),
        mistyped_(checker.scratch),
        depths_(checker.scratch) {}

  void run() {
    for (const Target& target : module_.decoration_table.targets) {
      if (target.own().may_have(Decoration::BuiltIn)) check_object(target);
      if (target.members().may_have(Decoration::BuiltIn)) check_struct(target);
    }
    if (!blocks_.empty()) follow_blocks();
    if (!suspects_.empty()) check_builtin_uses(checker_, suspects_.span());
    if (!mistyped_.empty()) check_types_outside_meshes(checker_, mistyped_.span());
    if (!depths_.empty()) check_depth_replacing(checker_, depths_.span());
    if (checker_.vulkan() && present_.has_any(ExecutionModel::MeshEXT))
      check_mesh_builtins(checker_);
    if (checker_.wants(Group::strict)) check_builtin_accesses(checker_);
  }

 private:
  BuiltInHolder* hold(Id target, StorageClass storage, Stages forbidden) {
    return checker_.scratch.filled(1, BuiltInHolder{target, storage, forbidden & present_}).data();
  }

  void check_object(const Target& target) {
    const Inst definition = module_.def(target.id);
    const bool is_variable = definition.is(Op::Variable, Op::UntypedVariableKHR);
    const StorageClass storage = is_variable ? definition.as<StorageClass>(3) : Type::kNoStorage;
    Stages forbidden;
    for (const Decorated& decorated : module_.decoration_table.list(target.own())) {
      if (decorated.kind != Decoration::BuiltIn) continue;
      const bool is_size = decorated.value == raw(BuiltIn::WorkgroupSize);
      if (is_size) check_workgroup_size_constant(checker_, definition);
      if (checker_.opencl() && is_variable) check_kernel_builtin(checker_, decorated);
      // Any other target is a mistake in the decoration itself.
      const bool is_fit = definition.is(Op::DecorationGroup) ||
                          (is_size ? module_.is_constant(target.id) : is_variable);
      if (!checker_.vulkan() || !is_fit) continue;
      const BuiltInRow* row = check_declaration(decorated, definition);
      if (row == nullptr) continue;
      if (is_variable) check_storage(decorated, *row, storage, definition.index);
      forbidden = forbidden | stages_forbidding(module_, decorated, *row) |
                  direction_ban(*row, storage).stages;
    }
    if (forbidden.has_any(present_))
      suspects_.push({definition.index, hold(target.id, storage, forbidden)});
  }

  void check_struct(const Target& target) {
    const Type& type = module_.type(target.id);
    if (!type.is_struct()) return;
    const Inst definition = module_.inst(type.inst);
    uint32_t count = 0;
    uint32_t last_member = Decorated::kNoMember;
    Stages forbidden;
    for (const Decorated& decorated : module_.decoration_table.list(target.members())) {
      if (decorated.kind != Decoration::BuiltIn || decorated.member >= type.count) continue;
      count += decorated.member != last_member ? 1 : 0;
      last_member = decorated.member;
      if (!checker_.vulkan()) continue;
      if (const BuiltInRow* row = check_declaration(decorated, definition))
        forbidden = forbidden | stages_forbidding(module_, decorated, *row);
    }
    if (count == 0) return;
    if (count != type.count)
      checker_.report(rule::builtin_members_mixed, definition, count, type.count, type);
    blocks_.push({.id = type.id});
    if (forbidden.has_any(present_))
      suspects_.push({type.inst, hold(type.id, Type::kNoStorage, forbidden)});
  }

  // Null if there are no further rules on the built-in.
  const BuiltInRow* check_declaration(const Decorated& decorated, Inst definition) {
    const BuiltIn builtin{decorated.value};
    const BuiltInRow* row = find_builtin_row(builtin);
    if (row == nullptr) {
      check_without_row(decorated, definition);
      return nullptr;
    }
    if (decorated.is_member() && !row->may_be_member)
      checker_.report(rule::builtin_not_allowed, definition, builtin, "as a member of a struct");
    const Type& type = type_of_builtin(module_, decorated);
    if (row->typing == Typing::fixed && !row->type->matches(type)) {
      checker_.report(rule::builtin_type, definition, row->type_vuid, builtin, decorated.target,
                      type, row->type->phrase);
    }
    if (row->typing == Typing::per_primitive &&
        !stages_with_other_type(module_, decorated, *row).empty()) {
      mistyped_.push(decorated);
    }
    if (builtin == BuiltIn::FragDepth) depths_.push(decorated.target);
    if (is_one_of(builtin, BuiltIn::TessLevelInner, BuiltIn::TessLevelOuter) &&
        !has_patch(decorated)) {
      checker_.report(rule::builtin_decoration_missing, definition,
                      vuid::StandaloneSpirv_TessLevelInner_10880, builtin, decorated.target,
                      Decoration::Patch);
    }
    return row;
  }

  bool has_patch(const Decorated& decorated) const {
    return decorated.is_member() ? module_.any_member_has(decorated.target, Decoration::Patch)
                                 : module_.has_decoration(decorated.target, Decoration::Patch);
  }

  void check_without_row(const Decorated& decorated, Inst definition) {
    const BuiltIn builtin{decorated.value};
    if (builtin == BuiltIn::VertexId)
      checker_.report(rule::builtin_not_allowed, definition, builtin, "at all; use VertexIndex");
    if (!is_one_of(builtin, BuiltIn::SamplerHeapEXT, BuiltIn::ResourceHeapEXT)) return;
    const auto storage = definition.as<StorageClass>(3);
    if (decorated.is_member()) {
      checker_.report(rule::builtin_not_allowed, definition, builtin, "as a member of a struct");
    } else if (definition.is(Op::UntypedVariableKHR) && storage != StorageClass::UniformConstant) {
      checker_.report(rule::builtin_storage, definition,
                      builtin == BuiltIn::SamplerHeapEXT
                          ? vuid::SamplerHeapEXT_SamplerHeapEXT_11239
                          : vuid::ResourceHeapEXT_ResourceHeapEXT_11241,
                      builtin, decorated.target, storage, StorageClass::UniformConstant);
    }
  }

  bool check_storage(const Decorated& decorated, const BuiltInRow& row, StorageClass storage,
                     InstIndex place) {
    if (storage == StorageClass::Input ? row.may_be_input
                                       : storage == StorageClass::Output && row.may_be_output)
      return true;
    const char* wanted = row.may_be_input ? "Input" : "Output";
    if (row.may_be_input && row.may_be_output) wanted = "Input or Output";
    return checker_.report(rule::builtin_storage, place, row.storage_vuid, row.builtin,
                           decorated.target, storage, wanted);
  }

  // A block gets its storage class from each pointer to it, or to a type that is made of it.
  void follow_blocks() {
    const Column<TypeIndex, BuiltInBlock*> block_in{
        checker_.scratch.zeroed<BuiltInBlock*>(module_.types.cells.size())};
    uint32_t first = ~0U;
    for (BuiltInBlock& block : blocks_) {
      const TypeIndex index = module_.index_of(module_.type(block.id));
      block_in[index] = &block;
      first = raw(index) < first ? raw(index) : first;
    }
    for (const Type& type : module_.types.cells.subspan(first + 1)) {
      BuiltInBlock* block = type.is_struct() ? block_among_members(type, block_in)
                                             : block_in[module_.index_of(type.element())];
      if (block == nullptr || type.is(Op::TypeFunction)) continue;
      BuiltInBlock*& own = block_in[module_.index_of(type)];
      if (own == nullptr) own = block;
      if (type.is(Op::TypePointer) && checker_.vulkan()) check_pointer(type, *block);
    }
  }

  BuiltInBlock* block_among_members(const Type& type, Column<TypeIndex, BuiltInBlock*> block_in) {
    if (!type.holds(kHoldsStruct | kHoldsPointer)) return nullptr;
    BuiltInBlock* found = nullptr;
    for (uint32_t index = 0; index < type.count; ++index) {
      const Type& member = module_.member(type, index);
      BuiltInBlock* block = block_in[module_.index_of(member)];
      if (block == nullptr) continue;
      if (block->id == member.id) {
        checker_.report(rule::builtin_struct_nested, type.inst, index, type, member);
      } else {
        found = block;
      }
    }
    return found;
  }

  void check_pointer(const Type& pointer, BuiltInBlock& block) {
    const StorageClass storage = pointer.storage;
    const uint32_t elsewhere = storage == StorageClass::Output ? 1 : 2;
    BuiltInHolder*& holder = block.holders[storage == StorageClass::Input ? 0 : elsewhere];
    if (holder == nullptr) {
      Stages forbidden;
      bool is_placed_well = true;
      for_each_builtin(module_, block.id, [&](const Decorated& decorated, const BuiltInRow& row) {
        is_placed_well = is_placed_well && check_storage(decorated, row, storage, pointer.inst);
        forbidden = forbidden | direction_ban(row, storage).stages;
      });
      holder = hold(block.id, storage, forbidden);
    }
    if (!holder->forbidden.empty()) suspects_.push({pointer.inst, holder});
  }

  Checker& checker_;
  const Module& module_;
  const Stages present_ = module_.entry_stages;
  Vec<BuiltInBlock> blocks_;
  Vec<Suspect> suspects_;
  Vec<Decorated> mistyped_;
  Vec<Id> depths_;
};

}  // namespace

void check_builtins(Checker& checker) { Declarations(checker).run(); }

}  // namespace spvet
