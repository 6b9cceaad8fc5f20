#include "engine/analysis/output_effects.h"

#include <algorithm>

#include "engine/analysis/declarations.h"

namespace spvet {
namespace {

constexpr size_t kTrackedOutputs = std::size(OutputEffects::kTracked);

// kTrackedOutputs for any other.
size_t tracked_row(BuiltIn builtin) {
  return static_cast<size_t>(std::ranges::find(OutputEffects::kTracked, builtin) -
                             OutputEffects::kTracked);
}

// A bit for each row of kTracked.
uint8_t tracked_bits(const Decorated* builtin) {
  if (builtin == nullptr || builtin->kind != Decoration::BuiltIn) return 0;
  const size_t row = tracked_row(BuiltIn{builtin->value});
  return row < kTrackedOutputs ? static_cast<uint8_t>(1U << row) : uint8_t{0};
}

void keep_first(InstIndex& known, InstIndex more) {
  if (known == InstIndex::none) known = more;
}

void add_stream_emit(OutputEffects& effects, InstIndex emit, uint64_t stream) {
  if (effects.stream_emit == InstIndex::none) {
    effects.stream_emit = emit;
    effects.stream = stream;
  } else if (stream != effects.stream) {
    keep_first(effects.other_stream_emit, emit);
  }
}

void add_callee_effects(OutputEffects& caller, const OutputEffects& callee) {
  for (size_t row = 0; row < kTrackedOutputs; ++row) {
    keep_first(caller.writes[row], callee.writes[row]);
  }
  keep_first(caller.emit, callee.emit);
  keep_first(caller.other_stream_emit, callee.other_stream_emit);
  if (callee.stream_emit != InstIndex::none)
    add_stream_emit(caller, callee.stream_emit, callee.stream);
}

// Pointers to outputs cannot be passed, selected or stored, so one pass in order follows them.
class OutputTracer {
 public:
  OutputTracer(const Module& module, Arena& arena, Reporter& budget)
      : module_(module), covered_{arena.zeroed<uint8_t>(module.insts.rows)} {
    for (const InstIndex index : module.global_variables) {
      const Inst variable = module.inst(index);
      if (variable.as<StorageClass>(3) != StorageClass::Output) continue;
      covered_[index] = tracked_bits(module.find_decoration(variable.id(2), Decoration::BuiltIn));
      const Type& block = without_outer_array(data_type(module, variable));
      if (!module.any_member_has(block.id, Decoration::BuiltIn)) continue;
      const std::span<const Decorated> members = module.member_decorations(block.id);
      budget.spend(members.size());
      for (const Decorated& member : members) covered_[index] |= tracked_bits(&member);
    }
  }

  void trace(Inst inst, OutputEffects& effects) {
    switch (inst.opcode) {
      case Op::AccessChain:
      case Op::InBoundsAccessChain:
      case Op::CopyObject:
        covered_[inst.index] = covered_by_part(inst);
        break;
      case Op::Store:
      case Op::CopyMemory:
      case Op::CopyMemorySized:
        write(inst, inst.id(1), effects);
        break;
      case Op::ExtInst:  // Modf and Frexp
        if (module_.instruction_set(inst) == InstructionSet::GlslStd450)
          write(inst, inst.id(6), effects);
        break;
      case Op::EmitStreamVertex:
        if (const auto stream = module_.constant_value(inst.id(1)))
          add_stream_emit(effects, inst.index, *stream);
        [[fallthrough]];
      case Op::EmitVertex:
        keep_first(effects.emit, inst.index);
        break;
      default:
        break;
    }
  }

 private:
  uint8_t covered_by(Id pointer) const { return covered_[module_.ids[pointer].inst]; }

  uint8_t covered_by_part(Inst chain) const {
    const uint8_t whole = covered_by(chain.id(3));
    if (whole == 0) return 0;
    const Type* type = &module_.type_of(chain.id(3)).pointee();
    for (const uint32_t index : chain.words(4)) {
      if (type->is_struct()) {
        const auto member = static_cast<uint32_t>(module_.constant_value(Id{index}).value_or(0));
        return tracked_bits(module_.member_decorations(type->id, member).find(Decoration::BuiltIn));
      }
      type = &type->element();
    }
    return whole;
  }

  void write(Inst inst, Id pointer, OutputEffects& effects) const {
    const uint8_t covered = covered_by(pointer);
    for (size_t row = 0; row < kTrackedOutputs; ++row) {
      if ((covered >> row & 1) != 0) keep_first(effects.writes[row], inst.index);
    }
  }

  const Module& module_;
  Column<InstIndex, uint8_t> covered_;  // the tracked built-ins that a pointer points to
};

}  // namespace

InstIndex OutputEffects::write_of(BuiltIn builtin) const { return writes[tracked_row(builtin)]; }

Column<FunctionIndex, OutputEffects> find_output_effects(const Module& module, Arena& arena,
                                                         Reporter& budget) {
  const Column<FunctionIndex, OutputEffects> all{
      arena.zeroed<OutputEffects>(module.functions.cells.size())};
  OutputTracer tracer(module, arena, budget);
  for (const FunctionIndex index : module.callees_first) {
    const Function& function = module.functions[index];
    for (const InstIndex inst : function.insts) tracer.trace(module.real_inst(inst), all[index]);
    for (const Call& call : function.calls) add_callee_effects(all[index], all[call.callee]);
  }
  return all;
}

}  // namespace spvet
