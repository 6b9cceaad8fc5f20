#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "library/compat/api.h"

namespace spvet::compat {

SPVET_EXPORT Message* spvDiagnosticCreate(const Position* position, const char* text) {
  const size_t size = std::strlen(text) + 1;
  auto* message = static_cast<Message*>(std::malloc(sizeof(Message) + size));
  if (message == nullptr) return nullptr;
  *message = {*position, static_cast<char*>(std::memcpy(message + 1, text, size)), false};
  return message;
}

SPVET_EXPORT void spvDiagnosticDestroy(Message* message) { std::free(message); }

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
