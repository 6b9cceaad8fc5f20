// Imports and exports.
#include "passes/decorations/traits.h"

#include "passes/decorations/linkage.rules.inc"

namespace spvet {
namespace {

bool is_import(const Module& module, const Decorated& decorated) {
  const Inst inst = module.inst(decorated.inst);
  return decorated.kind == Decoration::LinkageAttributes &&
         inst.as<LinkageType>(inst.size - 1U) == LinkageType::Import;
}

}  // namespace

void decorations::check_linkage(Checker& checker, const Decorated& decorated) {
  const Module& module = checker.module;
  const Inst target = module.def(decorated.target);
  const Function& function = module.functions[module.function_index(decorated.target)];
  const StringOperand name{module.inst(decorated.inst), 3};
  if (target.is(Op::Function) && !function.own_stages.empty()) {
    checker.report(rule::entry_point_linkage, target, decorated.target, name);
    return;
  }
  if (!is_import(module, decorated)) return;
  if (target.is(Op::Function) && !function.blocks.empty()) {
    checker.report(rule::import_defined, target, decorated.target, name, "a body");
  } else if (target.is(Op::Variable) && target.has(4) &&
             module.ids[decorated.target].has(kIsGlobalVariable)) {
    checker.report(rule::import_defined, target, decorated.target, name, "an initializer");
  }
}

void decorations::check_on_global(Checker& checker, const Decorated& decorated) {
  const IdRecord& target = checker.module.ids[decorated.target];
  const bool takes_functions = decorated.kind == Decoration::LinkageAttributes;
  if (target.has(kIsGlobalVariable) || (takes_functions && target.opcode == Op::Function)) return;
  meaningless(checker, decorated,
              takes_functions ? "functions and global variables" : "global variables");
}

void check_declarations_imported(Checker& checker) {
  const Module& module = checker.module;
  if (!module.declares_functions && checker.options.fast_paths) return;
  for (const FunctionIndex index : module.all_functions()) {
    const Function& function = module.functions[index];
    if (!function.blocks.empty()) continue;
    bool is_imported = false;
    for (const Decorated& decorated : module.decorations(function.id)) {
      is_imported |= is_import(module, decorated);
    }
    if (!is_imported) {
      checker.report(rule::declaration_not_imported, function.insts.first, function.id);
    }
  }
}

// QUIRK(init-mode): spirv-val cannot read the operand. A rule of its own lets users allow it.
void decorations::check_init_mode(Checker& checker, const Decorated& decorated) {
  if (!is_direct(checker.module, decorated)) return;
  checker.report(rule::init_mode_unreadable, decorated.inst, decorated.kind);
}

}  // namespace spvet
