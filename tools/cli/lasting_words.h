// Words a diagnostic without the module's ids, which change with each compilation.
#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>

#include "engine/diagnostics/diagnostic.h"
#include "engine/module/module.h"
#include "engine/text/explainer.h"
#include "engine/text/id_name.h"
#include "tools/cli/report.h"

namespace spvet::cli {

// For a name that a disassembler may have made up: `12` gives `?`, and `_struct_12` `_struct`.
std::string_view without_id(std::string_view name);

// An id goes by its name, else by its value, built-in, binding, location or SpecId, else by `?`.
class LastingWords {
 public:
  LastingWords(const Module& module, const text::Explainer& explainer,
               std::span<const text::IdName> assembly_names);

  Wording of(const Diagnostic& diagnostic) const;

 private:
  struct Draft;

  void write_id(Id id, Draft& draft) const;

  const Module& module_;
  const text::Explainer& explainer_;
  std::map<Id, std::string_view> names_;
};

}  // namespace spvet::cli
