#include "engine/decode/steps.h"

namespace spvet::decoding {
namespace {

// SPV_INTEL_function_variants puts a condition before the usual operands.
uint32_t first_operand(Inst inst) {
  return inst.is(Op::ConditionalCapabilityINTEL, Op::ConditionalExtensionINTEL) ? 2 : 1;
}

void read_capabilities(Module& module) {
  const auto level = static_cast<uint8_t>(module.version + 1);
  Vec<Capability> pending(module.arena);
  // Few capabilities imply more than one other.
  const auto add_with_first_implied = [&](Capability capability) {
    while (const grammar::Entry* entry =
               module.has(capability) ? nullptr : grammar::find(capability)) {
      module.capabilities.add(capability, module.arena);
      module.gate_levels[grammar::gate_of(capability)] = level;
      const std::span<const Capability> implied = entry->capabilities();
      if (implied.empty()) return;
      capability = implied.front();
      for (const Capability other : implied.subspan(1)) pending.push(other);
    }
  };
  for (const InstIndex index : module.section(Section::capabilities)) {
    const Inst inst = module.real_inst(index);
    add_with_first_implied(Capability{inst.data[first_operand(inst)]});
  }
  while (!pending.empty()) add_with_first_implied(pending.pop());
  module.gate_levels[grammar::kOpenGate] = level;
  module.gate_levels[grammar::kClosedGate] = 0;
}

void read_extensions(Module& module) {
  for (const InstIndex index : module.section(Section::extensions)) {
    const Inst inst = module.real_inst(index);
    Extension extension{};
    if (grammar::find_extension(inst.string(first_operand(inst)), extension)) {
      module.extensions.add(extension);
    }
  }
}

void read_imports(Module& module, Reporter& reporter) {
  const InstRange imports = module.section(Section::imports);
  if (imports.empty()) return;
  module.import_sets.cells = module.arena.filled(raw(imports.last), InstructionSet::Unknown);
  for (const InstIndex index : imports) {
    const Inst inst = module.real_inst(index);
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
  const Inst model = module.real_inst(module.section(Section::memory_model).first);
  module.addressing_model = model.as<AddressingModel>(1);
  module.memory_model = model.as<MemoryModel>(2);
  return !reporter.has_essential_error();
}

}  // namespace spvet::decoding
