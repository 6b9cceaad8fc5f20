// ViewportRelativeNV, which adds the viewport's index to the layer.
#include "engine/analysis/global_uses.h"
#include "passes/framework/checker.h"

#include "passes/builtins/viewport_relative.rules.inc"

namespace spvet {
namespace {

enum Role : uint8_t { kRelative = 1, kLayer = 2, kViewport = 4 };

uint8_t role_of(const Decorated& decorated) {
  if (decorated.kind == Decoration::ViewportRelativeNV) return kRelative;
  if (decorated.kind != Decoration::BuiltIn) return 0;
  const BuiltIn builtin{decorated.value};
  if (builtin == BuiltIn::Layer) return kLayer;
  return is_one_of(builtin, BuiltIn::ViewportIndex, BuiltIn::ViewportMaskNV) ? kViewport : 0;
}

void check_entry_point(Checker& checker, const EntryPoint& entry, GlobalColumn<uint8_t> roles) {
  using enum ExecutionModel;
  const Module& module = checker.module;
  const auto roles_of = [&](Id variable) {
    return roles.get(module.ids[variable].inst) |
           roles.get(without_outer_array(module.type_of(variable).pointee()).inst);
  };
  const auto listed = module.inst(entry.inst).words(entry.interface_word);
  bool has_viewport = false;
  for (const uint32_t id : listed) has_viewport |= (roles_of(Id{id}) & kViewport) != 0;
  for (const uint32_t id : listed) {
    const Id variable{id};
    const auto report = [&](Vuid vuid, const char* fault) {
      checker.report(rule::viewport_relative_misused, module.ids[variable].inst, vuid, variable,
                     fault);
    };
    if ((roles_of(variable) & kRelative) == 0) continue;
    if ((roles_of(variable) & kLayer) == 0) {
      report(vuid::StandaloneSpirv_ViewportRelativeNV_04672, "is not the built-in Layer");
    } else if (!is_one_of(entry.model, Vertex, TessellationEvaluation, Geometry)) {
      report(vuid::StandaloneSpirv_ViewportRelativeNV_04672,
             "an entry point of the wrong stage lists it");
    } else if (!has_viewport) {
      report(vuid::StandaloneSpirv_ViewportRelativeNV_04673,
             "its entry point lists neither ViewportIndex nor ViewportMaskNV");
    }
  }
}

}  // namespace

void check_viewport_relative(Checker& checker) {
  const Module& module = checker.module;

  // A struct stands for its members.
  const GlobalColumn<uint8_t> roles(module, checker.scratch);
  for (const Decorated& decorated : module.decoration_table.rows) {
    if (uint8_t* cell = roles.find(module.ids[decorated.target].inst)) *cell |= role_of(decorated);
  }
  for (const EntryPoint& entry : module.entry_points) check_entry_point(checker, entry, roles);
}

}  // namespace spvet
