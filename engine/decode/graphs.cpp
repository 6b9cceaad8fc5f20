// The layout of the section that SPV_ARM_graph adds after the functions.
#include "engine/decode/placement.h"
#include "engine/decode/steps.h"

namespace spvet::decoding {
namespace {

enum class Part : uint8_t { outside, inputs, body, outputs };

constexpr const char* kPartNames[] = {"outside any graph", "at the start of a graph",
                                      "in the body of a graph", "after the outputs of a graph"};

struct Step {
  Op opcode;
  Part earliest;
  Part latest;
  Part then;
  const char* wanted;
};

constexpr const char* kInBody = "in a graph, before its outputs";
constexpr Step kSteps[] = {
    {Op::GraphEntryPointARM, Part::outside, Part::outside, Part::outside, "outside any graph"},
    {Op::GraphARM, Part::outside, Part::outside, Part::inputs, "outside any graph"},
    {Op::GraphInputARM, Part::inputs, Part::inputs, Part::inputs, "at the start of a graph"},
    {Op::ExtInst, Part::inputs, Part::body, Part::body, kInBody},
    {Op::ExtInstWithForwardRefsKHR, Part::inputs, Part::body, Part::body, kInBody},
    {Op::CompositeExtract, Part::inputs, Part::body, Part::body, kInBody},
    {Op::GraphSetOutputARM, Part::inputs, Part::outputs, Part::outputs, "in a graph"},
    {Op::GraphEndARM, Part::outputs, Part::outputs, Part::outside, "after an OpGraphSetOutputARM"},
};

const Step* find_step(Op opcode) {
  for (const Step& step : kSteps) {
    if (step.opcode == opcode) return &step;
  }
  return nullptr;
}

}  // namespace

bool check_graph_layout(Module& module, Reporter& reporter) {
  Part part = Part::outside;
  Id graph = Id::none;
  for (const InstIndex index : module.section(Section::graphs)) {
    const Inst inst = module.inst(index);
    const Step* step = find_step(inst.opcode);
    if (step == nullptr) {
      return reporter.report(rule::section_order, inst, describe(placement(inst.opcode).section),
                             describe(Section::graphs));
    }
    const bool non_semantic = grammar::is_non_semantic(module.instruction_set(inst));
    if (const Id result = module.result(inst); result != Id::none) {
      IdRecord& record = module.ids.edit(result);
      record.row = raw(BlockIndex::none);
      if (non_semantic) record.flags = kIsNonSemantic;
    }
    if (non_semantic) continue;
    if (part < step->earliest || part > step->latest) {
      return reporter.report(rule::misplaced_instruction, inst, kPartNames[raw(part)],
                             step->wanted);
    }
    if (inst.is(Op::GraphARM)) graph = module.result(inst);
    part = step->then;
  }
  return part == Part::outside ||
         reporter.report(rule::unterminated, kWholeModule, "graph", graph, "OpGraphEndARM");
}

}  // namespace spvet::decoding
