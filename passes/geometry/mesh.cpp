// The instructions of task and mesh shaders.
#include <algorithm>

#include "passes/framework/checker.h"

#include "passes/geometry/mesh.rules.inc"

namespace spvet {
namespace {

// For each function, the smallest maxima among the entry points that reach it.
struct MeshMaxima {
  struct Row {
    uint32_t vertices = UINT32_MAX;
    uint32_t primitives = UINT32_MAX;

    void narrow(Row other) {
      vertices = std::min(vertices, other.vertices);
      primitives = std::min(primitives, other.primitives);
    }
  };

  explicit MeshMaxima(Checker& checker)
      : rows{checker.kept.filled(checker.module.functions.cells.size(), Row{})} {
    const Module& module = checker.module;
    for (size_t left = module.callees_first.size(); left > 0; --left) {
      const FunctionIndex index = module.callees_first[left - 1];
      const Inst vertices = module.find_mode(index, ExecutionMode::OutputVertices);
      const Inst primitives = module.find_mode(index, ExecutionMode::OutputPrimitivesEXT);
      rows[index].narrow({vertices.exists() ? vertices.word(3) : UINT32_MAX,
                          primitives.exists() ? primitives.word(3) : UINT32_MAX});
      for (const Call& call : module.functions[index].calls) rows[call.callee].narrow(rows[index]);
    }
  }

  Column<FunctionIndex, Row> rows;
};

void check_count(Checker& checker, Inst inst, uint32_t word, uint32_t maximum, ExecutionMode mode) {
  const uint64_t count = checker.module.fixed_integer(inst.id(word)).value_or(0);
  if (count > maximum) {
    checker.report(rule::mesh_output_count, inst, OperandName{inst, word}, count, mode, maximum);
  }
}

}  // namespace

void check_emit_mesh_tasks(Checker& checker, Inst inst) {
  checker.expect_stages(inst, ExecutionModel::TaskEXT, inst.opcode);
  if (!inst.has(4) || !checker.expect_definition(inst, 4, Op::Variable)) return;
  if (checker.module.def(inst.id(4)).as<StorageClass>(3) != StorageClass::TaskPayloadWorkgroupEXT) {
    checker.wrong_operand(inst, 4, "a pointer into TaskPayloadWorkgroupEXT storage");
  }
}

void check_set_mesh_outputs(Checker& checker, Inst inst) {
  checker.expect_stages(inst, ExecutionModel::MeshEXT, inst.opcode);
  const MeshMaxima::Row maxima = checker.memo<MeshMaxima>().rows[checker.current.index()];
  check_count(checker, inst, 1, maxima.vertices, ExecutionMode::OutputVertices);
  check_count(checker, inst, 2, maxima.primitives, ExecutionMode::OutputPrimitivesEXT);
}

}  // namespace spvet
