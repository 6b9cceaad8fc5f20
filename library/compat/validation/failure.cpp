#include "library/compat/validation/failure.h"

#include <memory>

#include "library/compat/validation/objects.h"

namespace spvet::compat {

char* copy_text(std::string_view text) {
  char* copy = new char[text.size() + 1];
  copy[text.copy(copy, text.size())] = '\0';
  return copy;
}

Message* make_message(const Position& position, std::string_view text, bool is_text_source) {
  auto message = std::make_unique<Message>(Message{position, nullptr, is_text_source});
  message->text = copy_text(text);
  return message.release();
}

bool has_listener(const Context* context, Message** message) {
  if (message != nullptr) return true;
  const Consumer* consumer = consumer_of(context);
  return consumer != nullptr && *consumer;
}

Result deliver(const Failure& failure, const Context* context, Message** message) {
  if (message != nullptr) {
    *message = make_message(failure.position, failure.text, failure.is_text_source);
  } else if (has_listener(context, message)) {
    const MessageLevel level =
        failure.result == Result::internal ? MessageLevel::internal_error : MessageLevel::error;
    (*consumer_of(context))(level, "input", failure.position, failure.text.c_str());
  }
  return failure.result;
}

}  // namespace spvet::compat
