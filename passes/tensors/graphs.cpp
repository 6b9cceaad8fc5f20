// SPV_ARM_graph, but for the layout of its section, which the decoder checks.
#include <algorithm>
#include <tuple>

#include "engine/base/sort.h"
#include "passes/common/type_parts.h"

#include "passes/tensors/graphs.rules.inc"

namespace spvet {
namespace {

// In an OpTypeGraphARM, the inputs start here and the outputs follow them.
constexpr uint32_t kFirstPortWord = 3;

// An input or output, or one element of it, that an instruction names by constants.
struct PortUse {
  static constexpr uint64_t kWhole = 0;

  Op opcode;
  uint64_t port;
  uint64_t element;  // its index plus one, or kWhole
  InstIndex inst;
};

bool check_index(Checker& checker, Inst inst, uint32_t word) {
  if (!inst.has(word)) return true;
  if (!checker.expect_operand(inst, word, kInt32Scalar)) return false;
  return !checker.vulkan() ||
         checker.expect_constant(inst, word,
                                 inst.is(Op::GraphInputARM)
                                     ? vuid::StandaloneSpirv_OpGraphInputARM_09931
                                     : vuid::StandaloneSpirv_OpGraphSetOutputARM_09932);
}

// The type of the whole port or of its element; kNoType after a report.
const Type& select_element(Checker& checker, Inst inst, uint32_t word, const Type& port) {
  if (!inst.has(word)) return port;
  if (!port.is_array()) {
    checker.report(rule::operand_count, inst, "element indexes", inst.size - word,
                   "0 for a single tensor");
    return kNoType;
  }
  const uint64_t element = checker.module.fixed_integer(inst.id(word)).value_or(0);
  if (port.count != 0 && element >= port.count) {
    checker.report(rule::graph_index, inst, "element", element, "the array", port.count);
  }
  return port.element();
}

void check_port_use(Checker& checker, Inst inst, Inst graph_type, Vec<PortUse>& uses) {
  const Module& module = checker.module;
  const bool is_input = inst.is(Op::GraphInputARM);
  const uint32_t word = is_input ? 3 : 2;
  if (!check_index(checker, inst, word) || !check_index(checker, inst, word + 1)) return;
  const std::optional<uint64_t> index = module.fixed_integer(inst.id(word));
  if (!index || !graph_type.is(Op::TypeGraphARM)) return;
  const uint32_t ports = graph_type.size - kFirstPortWord;
  const uint32_t inputs = std::min(graph_type.word(2), ports);
  const uint32_t count = is_input ? inputs : ports - inputs;
  if (*index >= count) {
    checker.report(rule::graph_index, inst, is_input ? "input" : "output", *index, "the graph",
                   count);
    return;
  }
  const uint32_t port_word =
      kFirstPortWord + (is_input ? 0 : inputs) + static_cast<uint32_t>(*index);
  const Type& wanted =
      select_element(checker, inst, word + 1, module.type(graph_type.id(port_word)));
  if (!wanted.exists()) return;
  if (is_input) {
    checker.expect_result(inst, wanted);
  } else {
    checker.expect_operand(inst, 1, wanted);
  }
  if (!inst.has(word + 1)) {
    uses.push({inst.opcode, *index, PortUse::kWhole, inst.index});
  } else if (const std::optional<uint64_t> element = module.fixed_integer(inst.id(word + 1))) {
    uses.push({inst.opcode, *index, *element + 1, inst.index});
  }
}

void check_overlaps(Checker& checker, std::span<PortUse> uses) {
  const auto key = [](const PortUse& use) {
    return std::tuple(use.opcode, use.port, use.element, use.inst);
  };
  heap_sort(uses, [&](const PortUse& a, const PortUse& b) { return key(a) < key(b); });
  for (size_t row = 1; row < uses.size(); ++row) {
    const PortUse& a = uses[row - 1];
    const PortUse& b = uses[row];
    if (a.opcode == b.opcode && a.port == b.port &&
        is_one_of(a.element, PortUse::kWhole, b.element)) {
      checker.report(rule::graph_duplicate, std::max(a.inst, b.inst),
                     a.opcode == Op::GraphInputARM ? "input" : "output", a.port,
                     std::min(a.inst, b.inst));
    }
  }
}

void check_entry_point_names(Checker& checker, std::span<Inst> entry_points) {
  heap_sort(entry_points, [](Inst a, Inst b) {
    return std::pair(a.string(2), a.index) < std::pair(b.string(2), b.index);
  });
  for (size_t row = 1; row < entry_points.size(); ++row) {
    const Inst inst = entry_points[row];
    if (inst.string(2) != entry_points[row - 1].string(2)) continue;
    checker.report(rule::graph_duplicate, inst, "name", StringOperand{inst, 2},
                   entry_points[row - 1].index);
  }
}

struct GraphConstants {
  explicit GraphConstants(Checker& checker) : first_with_id(checker.kept) {
    for (const InstIndex index : checker.module.all_insts()) {
      if (checker.module.insts.opcode[index] != Op::GraphConstantARM) continue;
      uint32_t& first = first_with_id[checker.module.inst(index).word(3)];
      if (first == 0) first = raw(index);
    }
  }

  SparseMap first_with_id;
};

}  // namespace

void check_graph_type(Checker& checker, Inst inst) {
  const uint32_t ports = inst.size - kFirstPortWord;
  if (ports <= inst.word(2)) {
    checker.report(rule::operand_count, inst, "types", ports,
                   "one for each input, then at least one output");
  }
  for (uint32_t word = kFirstPortWord; word < inst.size; ++word) {
    const Type& type = checker.module.type(inst.id(word));
    if (!without_outer_array(type).is(Op::TypeTensorARM)) {
      wrong_part(checker, inst, word, "a tensor or an array of tensors");
    }
  }
}

void check_graph_constant(Checker& checker, Inst inst) {
  const InstIndex first{checker.memo<GraphConstants>().first_with_id.find(inst.word(3))};
  if (first != inst.index)
    checker.report(rule::graph_duplicate, inst, "constant id", inst.word(3), first);
}

void check_graph_entry_point(Checker& checker, Inst inst) {
  const Module& module = checker.module;
  if (!checker.expect_definition(inst, 1, Op::GraphARM)) return;
  const Inst type = module.inst(checker.type_of(inst, 1).inst);
  if (!type.is(Op::TypeGraphARM)) return;
  const uint32_t first = inst.after_string(2);
  if (inst.size - first != type.size - kFirstPortWord) {
    checker.report(rule::operand_count, inst, "interface variables", inst.size - first,
                   type.size - kFirstPortWord);
    return;
  }
  for (uint32_t word = first; word < inst.size; ++word) {
    if (!checker.expect_definition(inst, word, Op::Variable)) continue;
    const Type& pointer = checker.type_of(inst, word);
    const Type& port = module.type(type.id(kFirstPortWord + word - first));
    if (pointer.storage != StorageClass::UniformConstant || pointer.pointee() != port) {
      checker.wrong_shape(inst, word, "a UniformConstant pointer", "to ", port);
    }
  }
}

void check_graphs(Checker& checker) {
  const Module& module = checker.module;

  Vec<Inst> entry_points(checker.scratch);
  Vec<PortUse> uses(checker.scratch);
  Inst graph_type;
  for (const InstIndex index : module.section(Section::graphs)) {
    const Inst inst = module.inst(index);
    if (inst.is(Op::GraphEntryPointARM)) {
      entry_points.push(inst);
    } else if (inst.is(Op::GraphARM)) {
      graph_type = module.inst(module.result_type(inst).inst);
    } else if (inst.is(Op::GraphInputARM, Op::GraphSetOutputARM)) {
      check_port_use(checker, inst, graph_type, uses);
    } else if (inst.is(Op::GraphEndARM)) {
      check_overlaps(checker, uses.span());
      uses.truncate(0);
    }
  }
  check_entry_point_names(checker, entry_points.span());
}

}  // namespace spvet
