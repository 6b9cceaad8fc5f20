// Scope operands. `word` is the position of the scope's id. Checks return false after a report.
#pragma once

#include <cstdint>
#include <optional>

#include "passes/framework/checker.h"

#include "passes/common/scope.rules.inc"

namespace spvet {

// The stages that have workgroups in Vulkan.
inline constexpr Stages kWorkgroupStages =
    stages::kTask | stages::kMesh |
    Stages{ExecutionModel::TessellationControl, ExecutionModel::GLCompute};

// Nothing unless the operand is a constant that names a scope.
std::optional<Scope> known_scope(const Checker& checker, Inst inst, uint32_t word);

// For a scope or memory semantics that no OpConstant gives, which shaders restrict.
bool check_unknown_value(Checker& checker, Inst inst, uint32_t word);

// Only that the operand is a well-formed scope.
bool check_scope(Checker& checker, Inst inst, uint32_t word);

// Also what the environment and the stages that reach the current function allow.
bool check_execution_scope(Checker& checker, Inst inst, uint32_t word);
bool check_memory_scope(Checker& checker, Inst inst, uint32_t word);

}  // namespace spvet
