// The nodes of execution graphs. Vulkan's rules speak of output variables, which the extension has
// replaced with allocations, so each payload array type that a node allocates counts as one.
#include <algorithm>
#include <utility>

#include "passes/framework/devices.h"

#include "passes/device/node_payloads.rules.inc"

namespace spvet {
namespace {

constexpr Requirement node_limit(Vuid vuid, const char* what, Key key) {
  return {&rule::device_limit_strict, vuid, Test::at_most, what, {key}};
}

constexpr Requirement kNodeStage{
    &rule::no_device_strict, vuid::RuntimeSpirv_ShaderEnqueueAMDX_09191, Test::never,
    "the capability ShaderEnqueueAMDX outside GLCompute and MeshEXT shaders"};
constexpr Requirement kNodePayloadStage{&rule::no_device_strict,
                                        vuid::RuntimeSpirv_NodePayloadAMDX_09192, Test::never,
                                        "a node payload outside GLCompute and MeshEXT shaders"};
constexpr Requirement kNodeInputBytes =
    node_limit(vuid::RuntimeSpirv_maxExecutionGraphShaderPayloadSize_09193,
               "bytes of input payloads", Key::maxExecutionGraphShaderPayloadSize_AMDX);
constexpr Requirement kNodeOutputBytes =
    node_limit(vuid::RuntimeSpirv_maxExecutionGraphShaderPayloadSize_09194,
               "bytes of payloads for one output", Key::maxExecutionGraphShaderPayloadSize_AMDX);
constexpr Requirement kNodeBytes =
    node_limit(vuid::RuntimeSpirv_maxExecutionGraphShaderPayloadSize_09195,
               "bytes of input and output payloads", Key::maxExecutionGraphShaderPayloadSize_AMDX);
constexpr Requirement kNodePayloadCount =
    node_limit(vuid::RuntimeSpirv_maxExecutionGraphShaderPayloadCount_09196, "output payloads",
               Key::maxExecutionGraphShaderPayloadCount_AMDX);
constexpr Requirement kNodeOutputs =
    node_limit(vuid::RuntimeSpirv_maxExecutionGraphShaderOutputNodes_09197, "output nodes",
               Key::maxExecutionGraphShaderOutputNodes_AMDX);

// Adds up the payloads of one entry point after another.
class NodePayloads {
 public:
  explicit NodePayloads(Checker& checker)
      : checker_(checker),
        module_(checker.module),
        functions_{checker.kept.zeroed<uint32_t>(module_.functions.cells.size())},
        outputs_{checker.kept.zeroed<uint32_t>(module_.types.cells.size())},
        budgets_{checker.kept.zeroed<uint32_t>(module_.types.cells.size())},
        pending_(checker.kept) {}

  void add_needs(EntryFacts& entry, Needs& needs) {
    ++round_;
    sums_ = {};
    for (const InstIndex index : entry.used_variables()) {
      const Inst variable = module_.inst(index);
      if (variable.as<StorageClass>(3) != StorageClass::NodePayloadAMDX) continue;
      const int64_t bytes = bytes_of(data_type(module_, variable));
      needs.add(kNodeInputBytes, variable, bytes);
      add_to(sums_.bytes, bytes);
    }
    reach(entry.point().function);
    while (!pending_.empty()) visit(module_.functions[pending_.pop()], needs);
    if (sums_.outputs == 0) return;
    needs.add(kNodeBytes, entry.inst(), sums_.bytes);
    needs.add(kNodePayloadCount, entry.inst(), sums_.payloads);
    needs.add(kNodeOutputs, entry.inst(), sums_.outputs);
  }

 private:
  struct Sums {
    int64_t bytes;
    int64_t payloads;
    int64_t outputs;
  };

  static void add_to(int64_t& sum, int64_t more) { sum += std::min(more, INT64_MAX - sum); }

  bool is_new(uint32_t& mark) const { return std::exchange(mark, round_) != round_; }

  void reach(FunctionIndex function) { pending_.push_if(is_new(functions_[function]), function); }

  void visit(const Function& function, Needs& needs) {
    if (round_ > 1) checker_.spend(function.insts.size());
    for (const Call& call : function.calls) reach(call.callee);
    for (const InstIndex index : function.insts) {
      if (module_.insts.opcode[index] != Op::AllocateNodePayloadsAMDX) continue;
      const Type& array = module_.result_type(module_.inst(index)).pointee();
      if (!is_new(outputs_[module_.index_of(array)])) continue;
      ++sums_.outputs;
      needs.add(kNodeOutputBytes, index, bytes_of(array));
      const Decorated* shared =
          module_.find_decoration(array.id, Decoration::NodeSharesPayloadLimitsWithAMDX);
      const Type& budget = shared == nullptr ? array : module_.type(Id{shared->value});
      if (!is_new(budgets_[module_.index_of(budget)])) continue;
      add_to(sums_.bytes, bytes_of(budget));
      add_to(sums_.payloads, count_of(budget));
    }
  }

  int64_t count_of(const Type& array) const {
    const Decorated* most = module_.find_decoration(array.id, Decoration::NodeMaxPayloadsAMDX);
    const uint64_t count =
        most == nullptr ? 1 : module_.constant_value(Id{most->value}).value_or(1);
    return static_cast<int64_t>(std::min<uint64_t>(count, INT32_MAX));
  }

  int64_t bytes_of(const Type& array) const {
    const Type& payload = array.is(Op::TypeNodePayloadArrayAMDX) ? array.element() : array;
    return count_of(array) * checker_.facts.types.layouts().extent_of(payload).size;
  }

  Checker& checker_;
  const Module& module_;
  // The last round in which each was counted.
  Column<FunctionIndex, uint32_t> functions_;
  Column<TypeIndex, uint32_t> outputs_;
  Column<TypeIndex, uint32_t> budgets_;
  uint32_t round_ = 0;
  Vec<FunctionIndex> pending_;
  Sums sums_ = {};
};

}  // namespace

void find_node_needs(Checker& checker, EntryFacts& entry, Needs& needs) {
  if (is_one_of(entry.model(), ExecutionModel::GLCompute, ExecutionModel::MeshEXT)) {
    return checker.memo<NodePayloads>().add_needs(entry, needs);
  }
  needs.add(kNodeStage, entry.inst());
  for (const InstIndex index : entry.used_variables()) {
    if (checker.module.inst(index).as<StorageClass>(3) == StorageClass::NodePayloadAMDX) {
      needs.add(kNodePayloadStage, index);
    }
  }
}

}  // namespace spvet
