// Hands out the diagnostics of the last module or pipeline.
#include "engine/diagnostics/message.h"
#include "library/core/draft.h"
#include "library/core/sized.h"
#include "library/core/validator.h"

using namespace spvet;

namespace {

static_assert(pipeline::Site::kNoStage == SPVET_NO_STAGE);

const pipeline::Finding* finding_at(const spvet_validator* validator, size_t index) {
  if (validator == nullptr || index >= validator->findings.size()) return nullptr;
  return &validator->findings[index];
}

}  // namespace

size_t spvet_diagnostic_count(const spvet_validator* validator) {
  // One of the two is empty.
  return validator == nullptr ? 0 : validator->diagnostics.size() + validator->findings.size();
}

spvet_status spvet_diagnostic_get(const spvet_validator* validator, size_t index,
                                  spvet_diagnostic* diagnostic) {
  if (index >= spvet_diagnostic_count(validator)) return SPVET_ERROR_ARGUMENT;
  if (const pipeline::Finding* finding = finding_at(validator, index)) {
    return api::write_sized({.level = raw(finding->level),
                             .instruction = raw(finding->here.inst),
                             .rule = finding->rule->code,
                             .vuid = finding->vuid.text,
                             .stage = finding->here.stage,
                             .other_stage = finding->there.stage,
                             .other_instruction = raw(finding->there.inst)},
                            diagnostic);
  }
  const Diagnostic& found = validator->diagnostics[index];
  const InstTable& insts = validator->core.module().insts;
  const bool was_read = found.inst != kWholeModule && raw(found.inst) < insts.rows;
  return api::write_sized({.level = raw(found.level),
                           .instruction = raw(found.inst),
                           .word_offset = was_read ? insts.first_word[found.inst] : 0,
                           .rule = found.rule->code,
                           .vuid = found.vuid.text,
                           .stage = SPVET_NO_STAGE,
                           .other_stage = SPVET_NO_STAGE},
                          diagnostic);
}

size_t spvet_diagnostic_message(const spvet_validator* validator, size_t index, char* buffer,
                                size_t size) {
  api::Draft draft(buffer, size);
  if (const pipeline::Finding* finding = finding_at(validator, index)) {
    draft.append(finding->message);
  } else if (index < spvet_diagnostic_count(validator)) {
    render_message(validator->core.module(), validator->diagnostics[index], sink_into(draft));
  }
  return draft.finish();
}

size_t spvet_diagnostic_note(const spvet_validator* validator, size_t index, char* buffer,
                             size_t size) {
  api::Draft draft(buffer, size);
  const pipeline::Finding* finding = finding_at(validator, index);
  if (finding != nullptr && finding->there_note != nullptr) draft.append(finding->there_note);
  return draft.finish();
}

size_t spvet_diagnostic_help(const spvet_validator* validator, size_t index, char* buffer,
                             size_t size) {
  api::Draft draft(buffer, size);
  if (const pipeline::Finding* finding = finding_at(validator, index)) {
    draft.append(finding->rule->help);
  } else if (index < spvet_diagnostic_count(validator)) {
    draft.append(validator->diagnostics[index].rule->help);
  }
  return draft.finish();
}
