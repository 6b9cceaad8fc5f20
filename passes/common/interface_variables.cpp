#include "passes/common/interface_variables.h"

#include "engine/analysis/stage_interface.h"

namespace spvet {

InterfaceVariable* InterfaceFacts::variable(Id id) {
  const Module& module = checker_.module;
  const IdRecord& record = module.ids[id];
  if (!record.has(kIsGlobalVariable)) return nullptr;
  void** known = &known_[record.inst];
  if (*known == nullptr) {
    const Inst inst = module.real_inst(record.inst);
    const Type& type = data_type(module, inst);
    const DecorationTable& table = module.decoration_table;
    const DecorationList decorations = table.list(table.of_definition(inst.index).own());
    *known = new (checker_.kept.uninitialized<InterfaceVariable>(1).data())
        InterfaceVariable{id,    record.inst,     StorageClass{inst.data[3]}, InstIndex::none,
                          &type, structure(type), Qualifiers(decorations)};
  }
  return static_cast<InterfaceVariable*>(*known);
}

StructFacts* InterfaceFacts::read_struct(const Type& type) {
  void** known = known_.find(type.inst);
  if (known == nullptr) return nullptr;
  if (*known != nullptr) return static_cast<StructFacts*>(*known);
  const Module& module = checker_.module;
  StructFacts& facts = checker_.kept.zeroed<StructFacts>(1)[0];
  facts.is_block = module.has_decoration(type.id, Decoration::Block);
  facts.has_offsets = module.any_member_has(type.id, Decoration::Offset);
  *known = &facts;
  if (!module.any_member_has(type.id, Decoration::BuiltIn)) return &facts;
  Vec<BuiltIn> builtins(checker_.kept);
  BuiltInSet seen;

  for (const Decorated& decorated : module.member_decorations(type.id)) {
    if (decorated.kind != Decoration::BuiltIn) continue;
    const BuiltIn builtin{decorated.value};
    builtins.push(builtin);
    if (!seen.insert(builtin) || grammar::find(builtin) == nullptr) break;
  }
  facts.builtins = builtins.span();
  return &facts;
}

const Type& type_per_vertex(const InterfaceVariable& variable, ExecutionModel model) {
  const Type& type = *variable.type;
  return type.is_array() && is_arrayed(model, variable.storage, variable.qualifiers)
             ? type.element()
             : type;
}

}  // namespace spvet
