// Hands out the last module's diagnostics.
#include <algorithm>

#include "engine/diagnostics/message.h"
#include "library/core/sized.h"
#include "library/core/validator.h"

using namespace spvet;

size_t spvet_diagnostic_count(const spvet_validator* validator) {
  return validator == nullptr ? 0 : validator->diagnostics.size();
}

spvet_status spvet_diagnostic_get(const spvet_validator* validator, size_t index,
                                  spvet_diagnostic* diagnostic) {
  if (index >= spvet_diagnostic_count(validator)) return SPVET_ERROR_ARGUMENT;
  const Diagnostic& found = validator->diagnostics[index];
  const InstTable& insts = validator->core.module().insts;
  const bool was_read = found.inst != kWholeModule && raw(found.inst) < insts.rows;
  return api::write_sized({.level = raw(found.level),
                           .instruction = raw(found.inst),
                           .word_offset = was_read ? insts.first_word[found.inst] : 0,
                           .rule = found.rule->code,
                           .vuid = found.vuid.text},
                          diagnostic);
}

size_t spvet_diagnostic_message(const spvet_validator* validator, size_t index, char* buffer,
                                size_t size) {
  if (buffer == nullptr) size = 0;
  struct Draft {
    char* text;
    size_t room;
    size_t length;
  } draft{buffer, size == 0 ? 0 : size - 1, 0};
  const auto write = [](void* user, std::string_view piece) {
    Draft& self = *static_cast<Draft*>(user);
    if (self.length < self.room) {
      std::copy_n(piece.data(), std::min(piece.size(), self.room - self.length),
                  self.text + self.length);
    }
    self.length += piece.size();
  };
  if (index < spvet_diagnostic_count(validator)) {
    render_message(validator->core.module(), validator->diagnostics[index], {&draft, write});
  }
  if (size != 0) buffer[std::min(draft.length, draft.room)] = '\0';
  return draft.length;
}
