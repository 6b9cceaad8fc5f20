// One execution mode on its own: its form, its stages, its operands and its environments.
#include <bit>

#include "passes/common/vuids.h"
#include "passes/framework/checker.h"
#include "passes/modes/mode_table.h"

#include "passes/modes/modes.rules.inc"

namespace spvet {
namespace {

bool takes_ids(ExecutionMode mode) {
  const grammar::Entry* entry = grammar::find(mode);
  return entry != nullptr && !entry->operands().empty() &&
         entry->operands()[0].kind == OperandKind::IdRef;
}

void check_fast_math_default(Checker& checker, Inst inst) {
  using enum FPFastMathMode;
  constexpr uint32_t kTransformNeeds = raw(AllowContract) | raw(AllowReassoc);

  const Module& module = checker.module;
  if (!kFloat.scalar().matches(module.type(inst.id(3)))) {
    checker.wrong_definition(inst, 3, "a floating-point scalar type");
  }
  const std::optional<uint64_t> value = module.fixed_integer(inst.id(4));
  if (!value || checker.type_of(inst, 4).width != 32) {
    checker.wrong_definition(inst, 4, "a 32-bit integer constant that cannot be specialized");
    return;
  }
  const auto flags = static_cast<uint32_t>(*value);
  if (flags >= raw(AllowTransform) << 1) {
    checker.report(rule::fast_math_default, inst, Hex{flags}, "of which some have no meaning");
  } else if (has_bit(flags, Fast)) {
    checker.report(rule::fast_math_default, inst, Hex{flags}, "which include the deprecated Fast");
  } else if (has_bit(flags, AllowTransform) && (flags & kTransformNeeds) != kTransformNeeds) {
    checker.report(rule::fast_math_default, inst, Hex{flags},
                   "where AllowTransform lacks AllowContract or AllowReassoc");
  }
}

void check_id_operands(Checker& checker, Inst inst, ExecutionMode mode) {
  const Module& module = checker.module;
  if (mode == ExecutionMode::FPFastMathDefault) {
    check_fast_math_default(checker, inst);
  } else if (mode == ExecutionMode::OpacityMicromapIdKHR) {
    if (module.is_constant(inst.id(3))) {
      checker.expect_operand(inst, 3, kBool.scalar());
    } else {
      checker.expect_constant(inst, 3);
    }
  } else if (mode == ExecutionMode::MaximumRegistersIdINTEL) {
    // QUIRK(register-count-operand): spirv-val takes any id.
    if (!module.is_constant(inst.id(3)))
      checker.report(rule::mode_operand_not_constant, inst, mode, inst.id(3));
  } else {
    for (uint32_t word = 3; word < inst.size; ++word) {
      const bool is_node_name = is_one_of(module.opcode_of(inst.id(word)), Op::ConstantStringAMDX,
                                          Op::SpecConstantStringAMDX);
      if (!is_node_name) checker.expect_constant(inst, word);
    }
  }
}

void check_vulkan_mode(Checker& checker, Inst inst, ExecutionMode mode) {
  switch (mode) {
    case ExecutionMode::OriginLowerLeft:
      checker.report(rule::mode_not_allowed, inst, vuid::StandaloneSpirv_OriginLowerLeft_04653,
                     mode, "use OriginUpperLeft");
      break;
    case ExecutionMode::PixelCenterInteger:
      checker.report(rule::mode_not_allowed, inst, vuid::StandaloneSpirv_PixelCenterInteger_04654,
                     mode, "subtract 0.5 from FragCoord instead");
      break;
    case ExecutionMode::LocalSizeId:
      if (checker.options.target.api_version >= 13 || checker.options.allow_localsizeid) break;
      checker.report(
          rule::mode_not_allowed, inst,
          checker.options.devices.empty() ? Vuid::none : vuid::RuntimeSpirv_LocalSizeId_06434, mode,
          "target Vulkan 1.3, or enable maintenance4 and pass --allow-localsizeid");
      break;
    case ExecutionMode::OutputVertices:
    case ExecutionMode::OutputPrimitivesEXT:
      if (inst.word(3) != 0 || !checker.module.has(Capability::MeshShadingEXT)) break;
      checker.wrong_value(inst, 3, 0, "at least 1",
                          mode == ExecutionMode::OutputVertices
                              ? vuid::StandaloneSpirv_MeshEXT_07330
                              : vuid::StandaloneSpirv_MeshEXT_07331);
      break;
    case ExecutionMode::TileShadingRateQCOM:
      for (const uint32_t word : {3U, 4U}) {
        if (std::popcount(inst.word(word)) > 1)
          checker.wrong_value(inst, word, inst.word(word), "a power of two");
      }
      break;
    default:
      break;
  }
}

}  // namespace

void check_execution_mode(Checker& checker, Inst inst) {
  const Module& module = checker.module;
  const auto mode = inst.as<ExecutionMode>(2);
  const Stages given = module.functions[module.function_index(inst.id(1))].own_stages;
  const Stages allowed = mode_row(mode).stages;
  if (given.empty()) {
    checker.report(rule::mode_without_entry_point, inst, mode, inst.id(1));
  } else if (const Stages wrong = given - allowed; !wrong.empty()) {
    checker.report(rule::mode_stage, inst, mode, wrong.first(), allowed);
  }

  const Op form = inst.has(3) && takes_ids(mode) ? Op::ExecutionModeId : Op::ExecutionMode;
  if (inst.opcode != form) {
    // QUIRK(id-modes-in-either-form): spirv-val takes these two in OpExecutionMode as well.
    const bool is_taken = is_one_of(mode, ExecutionMode::MaximumRegistersIdINTEL,
                                    ExecutionMode::OpacityMicromapIdKHR);
    checker.report(is_taken ? rule::id_mode_form : rule::mode_form, inst, mode, form);
  } else if (form == Op::ExecutionModeId) {
    check_id_operands(checker, inst, mode);
  }
  if (checker.vulkan()) check_vulkan_mode(checker, inst, mode);
}

}  // namespace spvet
