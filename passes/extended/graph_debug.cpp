// NonSemantic.Graph.DebugInfo.
#include <algorithm>

#include "passes/extended/sets.h"

#include "passes/extended/graph_debug.rules.inc"

namespace spvet::extended {
namespace {

constexpr uint32_t kNameWord = kSecondOperand;
constexpr uint32_t kAfterName = kThirdOperand;

struct GraphFacts {
  explicit GraphFacts(Checker& checker) : ends(checker.kept), tensor_structs(checker.kept) {
    for (const InstIndex index : checker.module.section(Section::graphs)) {
      ends.push_if(checker.module.insts.opcode[index] == Op::GraphEndARM, index);
    }
  }

  Vec<InstIndex> ends;
  SparseMap tensor_structs;  // by id, 1 plus the number of tensors that the struct starts with
};

void check_operation(Checker& checker, Inst inst) {
  const Module& module = checker.module;
  if (!inst.has(kAfterName))
    checker.report(rule::operand_count, inst, "instructions", 0, "1 or more");
  const Inst described = module.def(inst.id(kFirstOperand));
  if (module.instruction_set(described) != InstructionSet::GraphDebugInfo ||
      described.as<GraphDebugInfo>(kNumberWord) != GraphDebugInfo::DebugGraph) {
    wrong_referent(checker, inst, kFirstOperand, "a DebugGraph");
    return;
  }
  const Id graph = described.id(kFirstOperand);
  if (module.opcode_of(graph) != Op::GraphARM) return;  // reported at the DebugGraph
  const Vec<InstIndex>& ends = checker.memo<GraphFacts>().ends;
  const InstIndex start = module.ids[graph].inst;
  const InstIndex* end = std::ranges::lower_bound(ends, start);
  const InstRange body{start, end == ends.end() ? start : *end};
  for (uint32_t word = kAfterName; word < inst.size; ++word) {
    if (body.contains(module.ids[inst.id(word)].inst)) continue;
    checker.report(rule::debug_outside_graph, inst, inst.id(word), graph);
    return;
  }
}

bool is_composite_of_tensors(Checker& checker, const Type& type) {
  if (!type.is_struct()) return type.is_array() && type.element().is(Op::TypeTensorARM);
  uint32_t& known = checker.memo<GraphFacts>().tensor_structs[raw(type.id)];
  if (known == 0) {
    while (checker.module.member(type, known).is(Op::TypeTensorARM)) ++known;
    ++known;
  }
  return known == type.count + 1;
}

void check_tensor(Checker& checker, Inst inst) {
  const Type& type = checker.type_of(inst, kFirstOperand);
  if (!inst.has(kAfterName)) {
    if (!type.is(Op::TypeTensorARM)) {
      checker.wrong_operand(inst, kFirstOperand, "a tensor, as there is no index");
    }
    return;
  }
  if (!is_composite_of_tensors(checker, type)) {
    checker.wrong_operand(inst, kFirstOperand,
                          "an array or struct of tensors, as there is an index");
  }
  if (!is_unsigned_constant(checker.module, inst.id(kAfterName))) {
    wrong_referent(checker, inst, kAfterName, kUnsignedConstantPhrase);
  }
}

}  // namespace

void check_graph_debug_info(Checker& checker, Inst inst) {
  checker.expect_result(inst, kVoid);
  switch (inst.as<GraphDebugInfo>(kNumberWord)) {
    case GraphDebugInfo::DebugGraph:
      checker.expect_definition(inst, kFirstOperand, Op::GraphARM);
      break;
    case GraphDebugInfo::DebugOperation:
      check_operation(checker, inst);
      break;
    case GraphDebugInfo::DebugTensor:
      check_tensor(checker, inst);
      break;
    default:
      return;
  }
  checker.expect_definition(inst, kNameWord, Op::String);
}

}  // namespace spvet::extended
