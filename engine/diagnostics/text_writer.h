// The small pieces that messages are made of.
#pragma once

#include <cstdint>
#include <string_view>

#include "engine/diagnostics/message.h"

namespace spvet {

class TextWriter {
 public:
  static constexpr size_t kLongestQuote = 200;

  explicit TextWriter(const MessageSink& sink) : sink_(sink) {}

  const TextWriter& operator<<(std::string_view text) const;
  const TextWriter& operator<<(uint64_t number) const;
  const TextWriter& operator<<(Id id) const;
  const TextWriter& operator<<(Hex number) const;
  const TextWriter& operator<<(Op opcode) const;

  // With commas between the thousands.
  void grouped(int64_t number) const;
  void quoted(std::string_view untrusted) const;
  // A name, the names of a mask's bits, or the number if the grammar has no name for it.
  void enumerant(OperandKind kind, uint32_t value) const;
  // What goes before an item in "a, b or c".
  void separator(size_t position, size_t count) const;

 private:
  const MessageSink& sink_;
};

// Such as "vec4<f32>" or "ptr<Uniform, struct %Scene>".
void describe_type(const Type& type, const TextWriter& out);
// Such as "a 32-bit integer scalar".
void describe_class(TypeClass wanted, const TextWriter& out);

}  // namespace spvet
