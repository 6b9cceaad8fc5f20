#include "engine/decode/steps.h"

namespace spvet::decoding {
namespace {

// SPV_INTEL_function_variants puts a condition before the usual operands.
uint32_t first_operand(Inst inst) {
  return inst.is(Op::ConditionalCapabilityINTEL, Op::ConditionalExtensionINTEL) ? 2 : 1;
}

void read_capabilities(Module& module) {
  Vec<Capability> pending(module.arena, module.section(Section::capabilities).size() + 1);
  for (const InstIndex index : module.section(Section::capabilities)) {
    const Inst inst = module.inst(index);
    pending.push(inst.as<Capability>(first_operand(inst)));
  }
  while (!pending.empty()) {
    const Capability capability = pending.pop();
    const grammar::Entry* entry = module.has(capability) ? nullptr : grammar::find(capability);
    if (entry == nullptr) continue;
    module.capabilities.add(capability);
    for (const Capability implied : entry->capabilities()) pending.push(implied);
  }
}

void read_extensions(Module& module) {
  for (const InstIndex index : module.section(Section::extensions)) {
    const Inst inst = module.inst(index);
    Extension extension{};
    if (grammar::find_extension(inst.string(first_operand(inst)), extension)) {
      module.extensions.add(extension);
    }
  }
}

void read_imports(Module& module, Reporter& reporter) {
  const InstRange imports = module.section(Section::imports);
  module.import_sets.cells = module.arena.filled(raw(imports.last), InstructionSet::Unknown);
  for (const InstIndex index : imports) {
    const Inst inst = module.inst(index);
    module.import_sets[index] = grammar::find_set(inst.string(2));
    if (module.import_sets[index] == InstructionSet::Unknown) {
      reporter.report(rule::unknown_import, inst, StringOperand{inst, 2});
    }
  }
}

}  // namespace

bool read_features(Module& module, Reporter& reporter) {
  read_capabilities(module);
  read_extensions(module);
  read_imports(module, reporter);
  const Inst model = module.inst(module.section(Section::memory_model).first);
  module.addressing_model = model.as<AddressingModel>(1);
  module.memory_model = model.as<MemoryModel>(2);
  return !reporter.has_essential_error();
}

}  // namespace spvet::decoding
