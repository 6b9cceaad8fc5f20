// Hands out the diagnostics of the last module or pipeline.
#include <algorithm>

#include "engine/diagnostics/message.h"
#include "library/core/sized.h"
#include "library/core/validator.h"

using namespace spvet;

namespace {

static_assert(pipeline::Site::kNoStage == SPVET_NO_STAGE);

// Text in the caller's buffer, as snprintf leaves it.
class Draft {
 public:
  Draft(char* buffer, size_t size)
      : text_(size != 0 ? buffer : nullptr), room_(text_ != nullptr ? size - 1 : 0) {}

  void add(std::string_view piece) {
    if (length_ < room_)
      std::copy_n(piece.data(), std::min(piece.size(), room_ - length_), text_ + length_);
    length_ += piece.size();
  }
  MessageSink sink() {
    return {this,
            [](void* self, std::string_view piece) { static_cast<Draft*>(self)->add(piece); }};
  }
  size_t finish() {
    if (text_ != nullptr) text_[std::min(length_, room_)] = '\0';
    return length_;
  }

 private:
  char* text_;
  size_t room_;
  size_t length_ = 0;
};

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
  Draft draft(buffer, size);
  if (const pipeline::Finding* finding = finding_at(validator, index)) {
    draft.add(finding->message);
  } else if (index < spvet_diagnostic_count(validator)) {
    render_message(validator->core.module(), validator->diagnostics[index], draft.sink());
  }
  return draft.finish();
}

size_t spvet_diagnostic_note(const spvet_validator* validator, size_t index, char* buffer,
                             size_t size) {
  Draft draft(buffer, size);
  const pipeline::Finding* finding = finding_at(validator, index);
  if (finding != nullptr && finding->there_note != nullptr) draft.add(finding->there_note);
  return draft.finish();
}
