// What Vulkan requires of each built-in.
#pragma once

#include <cstdint>

#include "engine/diagnostics/rule.h"
#include "engine/module/stages.h"
#include "engine/module/type_class.h"

namespace spvet {

struct BuiltInType {
  const char* phrase;
  TypeClass element;
  Op container = Op::Nop;  // an array or matrix of the element, or the element itself
  uint32_t length = 0;     // of the container; 0 for any

  bool matches(const Type& type) const {
    if (container == Op::Nop) return element.matches(type);
    return type.opcode == container && (length == 0 || type.count == length) &&
           element.matches(type.element());
  }
};

// The type of a per-vertex or per-primitive built-in depends on the stage, so it is checked only
// where the built-in is used. In MeshEXT, per-primitive ones have the rules of mesh.cpp instead.
enum class Typing : uint8_t { fixed, per_vertex, per_primitive };

struct StageBan {
  Stages stages;
  Vuid vuid = Vuid::none;
};

struct BuiltInRow {
  BuiltIn builtin;
  const BuiltInType* type;
  Stages stages;
  Vuid stage_vuid;
  Vuid storage_vuid;
  Vuid type_vuid;
  bool may_be_input = true;
  bool may_be_output = true;
  bool may_be_member = true;
  Typing typing = Typing::fixed;
  Stages arrayed;  // where a variable may hold an array of the type
  StageBan as_input = {};
  StageBan as_output = {};
};

// Null for a built-in on which there are no rules.
const BuiltInRow* find_builtin_row(BuiltIn builtin);

}  // namespace spvet
