// A view of a cooperative matrix type.
#pragma once

#include <cstdint>
#include <optional>

#include "passes/framework/checker.h"

namespace spvet {

// Each property is absent if specialization decides it, or the type does not have it.
struct CooperativeMatrix {
  using Property = std::optional<uint64_t>;

  CooperativeMatrix(const Module& module, const Type& type)
      : CooperativeMatrix(module, type.is_cooperative_matrix() ? module.inst(type.inst) : Inst{}) {}

  CooperativeMatrix(const Module& module, Inst declaration)
      : scope(module.fixed_integer(declaration.id(3))),
        rows(size(module, declaration.id(4))),
        columns(size(module, declaration.id(5))),
        use(module.fixed_integer(declaration.id(6))) {}

  bool is(CooperativeMatrixUse wanted) const { return use == raw(wanted); }

  Property scope;
  Property rows;
  Property columns;
  Property use;

 private:
  static Property size(const Module& module, Id constant) {
    return module.type_of(constant).width == 32 ? module.fixed_integer(constant) : std::nullopt;
  }
};

inline constexpr TypeClass kCooperativeMatrixKhr = type_class(Op::TypeCooperativeMatrixKHR);

// That two properties are equal, if both are known. Returns false after a report.
bool expect_agreement(Checker& checker, Inst inst, const char* first_name,
                      CooperativeMatrix::Property first, const char* second_name,
                      CooperativeMatrix::Property second);

}  // namespace spvet
