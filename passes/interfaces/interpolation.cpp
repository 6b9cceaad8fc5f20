// Strict rules on how inputs and outputs are interpolated.
#include "engine/base/sort.h"
#include "passes/common/vuids.h"
#include "passes/framework/checker.h"
#include "passes/interfaces/steps.h"

#include "passes/interfaces/interpolation.rules.inc"

namespace spvet {
namespace {

void check_flat_parts(Checker& checker, const InterfaceVariable& variable,
                      const InterfaceSize& size) {
  const Qualifiers& qualifiers = variable.qualifiers;
  const Type& type = *variable.type;
  if (!size.needs_flat || qualifiers.has(Decoration::Flat, Decoration::BuiltIn) ||
      qualifiers.per_vertex || qualifiers.per_primitive)
    return;
  if (type.is_scalar() || kInt.matches(type)) return;  // a core rule has these
  if (checker.module.uses(Decoration::ExplicitInterpAMD)) return;
  checker.report(rule::flat_missing_in_composite, variable.inst, vuid::StandaloneSpirv_Flat_04744,
                 variable.id, type);
}

struct Packed {
  uint64_t first;
  uint64_t end;
  const InterfaceVariable* variable;
};

void check_shared_locations(Checker& checker, std::span<Packed> inputs) {
  heap_sort(inputs, [](const Packed& a, const Packed& b) {
    return a.first != b.first ? a.first < b.first : a.variable->inst < b.variable->inst;
  });
  const Packed* furthest = nullptr;
  for (const Packed& input : inputs) {
    if (furthest != nullptr && input.first < furthest->end) {
      const Qualifiers& earlier = furthest->variable->qualifiers;
      const Qualifiers& later = input.variable->qualifiers;
      if (((earlier.kinds ^ later.kinds) & kInterpolationMask) != 0 ||
          earlier.per_vertex != later.per_vertex) {
        checker.report(rule::interpolation_mixed, input.variable->inst,
                       vuid::StandaloneSpirv_Input_10604, furthest->variable->id,
                       input.variable->id, input.first);
      }
    }
    if (furthest == nullptr || input.end > furthest->end) furthest = &input;
  }
}

}  // namespace

void check_interface_interpolation(Checker& checker, const Interface& list) {
  const ExecutionModel model = list.entry.model;
  Vec<Packed> inputs(checker.scratch);
  for (const InterfaceVariable* variable : list.variables) {
    if (!variable->is_input() && !variable->is_output()) continue;
    const InterfaceSize& size =
        checker.facts.types.interface_size(type_per_vertex(*variable, model));
    if (size.nested_qualified_struct != Id::none) {
      checker.report(rule::interpolation_on_nested_member, variable->inst,
                     size.nested_qualified_struct, variable->storage, variable->id);
    }
    if (!checker.vulkan() || model != ExecutionModel::Fragment || !variable->is_input()) continue;
    check_flat_parts(checker, *variable, size);
    const uint64_t location = variable->qualifiers.location;
    inputs.push_if(variable->qualifiers.has(Decoration::Location),
                   {location, location + size.exact.count, variable});
  }
  check_shared_locations(checker, inputs.span());
}

}  // namespace spvet
