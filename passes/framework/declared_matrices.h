// The first KHR cooperative matrix type of each scope, as a memo. Vulkan's rules count it for every
// entry point.
#pragma once

#include "passes/framework/checker.h"

namespace spvet {

struct DeclaredMatrices {
  explicit DeclaredMatrices(const Checker& checker) {
    const Module& module = checker.module;
    const auto note = [](InstIndex& first, const Type& type) {
      if (first == InstIndex::none) first = type.inst;
    };
    for (const Type& type : module.all_types()) {
      if (!type.is(Op::TypeCooperativeMatrixKHR)) continue;
      const std::optional<uint64_t> scope = module.constant_value(module.inst(type.inst).id(3));
      if (scope == raw(Scope::Subgroup)) note(of_subgroup, type);
      if (scope == raw(Scope::Workgroup)) note(of_workgroup, type);
      if (module.version < 6) note(before_1_6, type);
    }
  }

  InstIndex of_subgroup = InstIndex::none;
  InstIndex of_workgroup = InstIndex::none;
  InstIndex before_1_6 = InstIndex::none;  // of any scope; its stage must require full subgroups
};

}  // namespace spvet
