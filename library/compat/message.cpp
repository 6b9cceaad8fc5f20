#include <cstdio>
#include <new>

#include "library/compat/validation/failure.h"

namespace spvet::compat {

SPVET_EXPORT Message* spvDiagnosticCreate(const Position* position, const char* text) try {
  return make_message(*position, text, false);
} catch (const std::bad_alloc&) {
  return nullptr;
}

SPVET_EXPORT void spvDiagnosticDestroy(Message* message) {
  if (message != nullptr) delete[] message->text;
  delete message;
}

SPVET_EXPORT Result spvDiagnosticPrint(const Message* message) {
  if (message == nullptr) return Result::invalid_diagnostic;
  const Position& position = message->position;
  if (message->is_text_source) {
    std::fprintf(stderr, "error: %zu: %zu: %s\n", position.line + 1, position.column + 1,
                 message->text);
  } else if (position.index != 0) {
    std::fprintf(stderr, "error: %zu: %s\n", position.index, message->text);
  } else {
    std::fprintf(stderr, "error: %s\n", message->text);
  }
  return Result::success;
}

}  // namespace spvet::compat
