// How a caller learns why a call failed.
#pragma once

#include <string>
#include <string_view>

#include "library/compat/api.h"

namespace spvet::compat {

struct Failure {
  Result result;
  Position position;
  std::string text;
  bool is_text_source = false;
};

// With a NUL, for `delete[]`. All three throw std::bad_alloc.
char* copy_text(std::string_view text);
Message* make_message(const Position& position, std::string_view text, bool is_text_source);

// Into `message`, or without one to the context's consumer. Returns the failure's result.
Result deliver(const Failure& failure, const Context* context, Message** message);
// Whether `deliver` would reach anyone.
bool has_listener(const Context* context, Message** message);

}  // namespace spvet::compat
