// The index types of a module, and the view through which instructions are read.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "engine/base/column.h"
#include "engine/base/compiler.h"
#include "engine/grammar/grammar.h"
#include "engine/grammar/operand_reader.h"

namespace spvet {

// An id as the module spells it: untrusted, and only usable through a checked lookup.
enum class Id : uint32_t { none = 0 };

// Row 0 of every table is a sentinel, so instructions count from 1, as they do in messages.
enum class InstIndex : uint32_t { none = 0 };
enum class TypeIndex : uint32_t { none = 0 };
enum class BlockIndex : uint32_t { none = 0 };
enum class FunctionIndex : uint32_t { none = 0 };

using InstRange = IndexRange<InstIndex>;

// Operands are addressed by word, with the opcode at 0. A word past the end reads as 0.
// Its functions are inlined even in cold code, or their `this` would keep it out of registers.
struct Inst {
  const uint32_t* data = nullptr;
  InstIndex index = InstIndex::none;
  uint16_t size = 0;  // in words
  Op opcode = Op::Nop;

  SPVET_ALWAYS_INLINE static Inst at(const uint32_t* data, InstIndex index) {
    return {data, index, static_cast<uint16_t>(data[0] >> 16), static_cast<Op>(data[0])};
  }

  SPVET_ALWAYS_INLINE bool exists() const { return index != InstIndex::none; }
  SPVET_ALWAYS_INLINE bool has(uint32_t position) const { return position < size; }
  SPVET_ALWAYS_INLINE uint32_t word(uint32_t position) const {
    return has(position) ? data[position] : 0;
  }
  SPVET_ALWAYS_INLINE Id id(uint32_t position) const { return Id{word(position)}; }

  template <class Enum>
  SPVET_ALWAYS_INLINE Enum as(uint32_t position) const {
    return Enum{word(position)};
  }

  SPVET_ALWAYS_INLINE std::span<const uint32_t> words(uint32_t from = 0) const {
    return has(from) ? std::span(data + from, size - from) : std::span<const uint32_t>();
  }

  SPVET_ALWAYS_INLINE std::string_view string(uint32_t position) const {
    return literal_string(words(position));
  }

  // The position of the operand that follows a literal string.
  SPVET_ALWAYS_INLINE uint32_t after_string(uint32_t position) const {
    const uint32_t count = string_word_count(words(position));
    return count == 0 ? size : position + count;
  }

  template <class... Ops>
  SPVET_ALWAYS_INLINE bool is(Ops... opcodes) const {
    return is_one_of(opcode, opcodes...);
  }
};

}  // namespace spvet
