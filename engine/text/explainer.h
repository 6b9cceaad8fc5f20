// Puts diagnostics into words, with the module's own names for its ids.
#pragma once

#include <map>
#include <string>
#include <utility>

#include "engine/diagnostics/diagnostic.h"
#include "engine/module/module.h"
#include "engine/text/disassembler.h"

namespace spvet::text {

// Every string it makes is one line of printable ASCII.
class Explainer {
 public:
  Explainer(const Module& module, IdStyle style, std::span<const IdName> names = {});

  std::string message(const Diagnostic& diagnostic) const;
  // Shortened if long. Both are empty where there is nothing to show.
  std::string instruction(InstIndex index) const;
  std::string function_name(InstIndex index) const;
  // Without the `%`.
  std::string name(Id id) const { return disassembler_.name(raw(id)); }
  // Such as `2 ("tint": vec4<f32>)`.
  std::string member(Id structure, uint32_t index) const;
  // As the module spells it, so it may hold any bytes. Empty if there is none.
  std::string_view member_name(uint32_t structure, uint32_t index) const;

 private:
  struct Draft;

  const Module& module_;
  Disassembler disassembler_;
  std::map<std::pair<uint32_t, uint32_t>, std::string_view> member_names_;
  // A long instruction can have an error in each operand.
  mutable std::map<InstIndex, std::string> shortened_;
};

}  // namespace spvet::text
