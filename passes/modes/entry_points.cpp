// What an entry point's function and name must be, and which entry points may share a module.
#include "engine/base/sort.h"
#include "passes/framework/checker.h"
#include "passes/modes/mode_sets.h"

#include "passes/modes/entry_points.rules.inc"

namespace spvet {
namespace {

void check_signature(Checker& checker, const EntryPoint& entry) {
  const Module& module = checker.module;
  if (entry.function == FunctionIndex::none) {
    const Inst inst = module.inst(entry.inst);
    if (module.def(inst.id(2)).exists()) checker.wrong_definition(inst, 2, Op::Function);
    return;
  }
  const Function& function = module.functions[entry.function];
  const Inst definition = module.inst(function.insts.first);
  const Type& returned = module.result_type(definition);
  if (returned.exists() && !returned.is_void()) {
    checker.report(rule::entry_point_signature, entry.inst,
                   checker.if_vulkan(vuid::StandaloneSpirv_None_04633), function.id, "returns",
                   returned, "void");
  }
  const Type& signature = module.type(definition.id(4));
  if (signature.count != 0 && signature.is(Op::TypeFunction) &&
      entry.model != ExecutionModel::Kernel) {
    checker.report(rule::entry_point_signature, entry.inst,
                   checker.if_vulkan(vuid::StandaloneSpirv_None_04633), function.id,
                   "has a parameter count of", signature.count, 0);
  }
}

void check_names(Checker& checker) {
  struct Named {
    ExecutionModel model;
    std::string_view name;
    InstIndex inst;
  };
  Vec<Named> all(checker.scratch);
  for (const EntryPoint& entry : checker.module.entry_points) {
    const Inst inst = checker.module.inst(entry.inst);
    all.push_if(inst.is(Op::EntryPoint), {entry.model, inst.string(entry.name_word), entry.inst});
  }
  heap_sort(all, [](const Named& a, const Named& b) {
    if (a.model != b.model) return a.model < b.model;
    const int order = a.name.compare(b.name);
    return order != 0 ? order < 0 : a.inst < b.inst;
  });
  for (uint32_t index = 1; index < all.size(); ++index) {
    const Named& earlier = all[index - 1];
    const Named& later = all[index];
    if (earlier.model != later.model || earlier.name != later.name) continue;
    checker.report(rule::entry_point_name_repeated, earlier.inst,
                   StringOperand{checker.module.inst(earlier.inst), 3}, later.model, later.inst);
  }
}

void check_mesh_models(Checker& checker) {
  Stages present;
  for (const EntryPoint& entry : checker.module.entry_points) present = present | entry.model;
  const Stages nv = present & Stages{ExecutionModel::TaskNV, ExecutionModel::MeshNV};
  const Stages ext = present & Stages{ExecutionModel::TaskEXT, ExecutionModel::MeshEXT};
  if (nv.empty() || ext.empty()) return;
  checker.report(rule::mesh_models_mixed, kWholeModule,
                 checker.if_vulkan(vuid::StandaloneSpirv_MeshEXT_07102), nv.first(), ext.first());
}

void check_never_called(Checker& checker) {
  const Module& module = checker.module;
  for (const Function& caller : module.functions.cells) {
    for (const Call& call : caller.calls) {
      const Function& callee = module.functions[call.callee];
      if (callee.own_stages.empty()) continue;
      checker.report(rule::entry_point_called, callee.insts.first, callee.id, call.inst);
    }
  }
}

}  // namespace

void check_entry_points(Checker& checker) {
  const Module& module = checker.module;

  // Many entry points may name one function.
  const Column<FunctionIndex, ModeSet*> modes{
      checker.scratch.zeroed<ModeSet*>(module.functions.cells.size())};
  for (const EntryPoint& entry : module.entry_points) {
    if (module.insts.opcode[entry.inst] != Op::EntryPoint) continue;
    check_signature(checker, entry);
    if (entry.function == FunctionIndex::none) continue;
    ModeSet*& set = modes[entry.function];
    if (set == nullptr) set = read_mode_set(checker, module.functions[entry.function]);
    check_mode_set(checker, entry, *set);
  }
  if (module.entry_points.size() > 1) {
    check_names(checker);
    check_mesh_models(checker);
  }
  if (module.calls_entry_point || !checker.options.fast_paths) check_never_called(checker);
}

}  // namespace spvet
