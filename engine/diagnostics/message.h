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
