// Renders a diagnostic's message.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "engine/diagnostics/diagnostic.h"
#include "engine/module/module.h"

namespace spvet {

// Takes a message piece by piece.
struct MessageSink {
  void* user;
  void (*write)(void* user, std::string_view text);
  // Writes how an id is named, without the `%`. If null, ids appear as numbers.
  void (*write_id)(void* user, uint32_t id) = nullptr;
  // A struct member's name, or nothing. If null, members appear by index and type.
  std::string_view (*member_name)(void* user, uint32_t structure, uint32_t index) = nullptr;
};

// Into anything with `append`, such as a string. If it has the two naming methods, they are used.
template <class Text>
MessageSink sink_into(Text& text) {
  MessageSink sink{&text,
                   [](void* to, std::string_view piece) { static_cast<Text*>(to)->append(piece); }};
  if constexpr (requires { &Text::write_id; }) {
    sink.write_id = [](void* to, uint32_t id) { static_cast<Text*>(to)->write_id(id); };
    sink.member_name = [](void* to, uint32_t structure, uint32_t index) {
      return static_cast<Text*>(to)->member_name(structure, index);
    };
  }
  return sink;
}
MessageSink sink_into(Vec<char>& text);

// `module` is the one that was validated. Its strings are escaped: the text is printable ASCII.
void render_message(const Module& module, const Diagnostic& diagnostic, const MessageSink& sink);
struct MemberOf {
  Id structure;
  uint32_t index;
};
// The first that the message names.
std::optional<MemberOf> first_member_of(const Module& module, const Diagnostic& diagnostic);
// A member's index, name and type, as they appear in messages.
void render_member(const Module& module, Id structure, uint32_t index, const MessageSink& sink);

}  // namespace spvet
