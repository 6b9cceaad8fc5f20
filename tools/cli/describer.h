// Turns a module's diagnostics into findings: the words, the source lines and the related places.
#pragma once

#include <map>
#include <optional>

#include "engine/text/explainer.h"
#include "tools/cli/lasting_words.h"
#include "tools/cli/layout_advice.h"
#include "tools/cli/locator.h"
#include "tools/cli/report.h"

namespace spvet::cli {

// After a set-up that is linear in the module, each finding takes a bounded time.
class Describer {
 public:
  Describer(const Module& module, const Options& options, const Origin& origin);

  Finding describe(const Diagnostic& diagnostic);
  Location locate(InstIndex inst);
  bool has_source(InstIndex inst) { return locator_.of_instruction(raw(inst)).has_value(); }
  std::string message(const Diagnostic& diagnostic) const { return explainer_.message(diagnostic); }

 private:
  struct Member {
    Id structure;
    uint32_t index;
  };

  void add_notes(const Diagnostic& diagnostic, Finding& finding);
  std::optional<Note> note_on_id(const Diagnostic& diagnostic, uint32_t position);
  void describe_layout(const Diagnostic& diagnostic, Finding& finding);
  Note note_on_member(const Member& member, const char* role);
  const Member* first_holder(Id array);

  const Module& module_;
  const Options& options_;
  text::Explainer explainer_;
  Locator locator_;
  std::optional<LastingWords> lasting_;
  std::optional<LayoutAdvice> advice_;
  std::optional<std::map<Id, Member>> holders_;
};

}  // namespace spvet::cli
