// The SPIR-V grammar: every instruction and enumerant, with its operands and requirements.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "engine/base/compiler.h"
#include "engine/grammar/enums.h"

namespace spvet {

inline constexpr uint32_t kMagicNumber = 0x07230203;
inline constexpr uint32_t kHeaderWords = 5;

// The number behind an enum.
template <class Enum>
constexpr uint32_t raw(Enum value) {
  return static_cast<uint32_t>(value);
}

// Whether a mask operand has the given bit.
template <class Mask>
constexpr bool has_bit(uint32_t word, Mask bit) {
  return (word & raw(bit)) != 0;
}

// A set of enumerants below 64, and whether it has a value of any size.
template <class... Enums>
constexpr uint64_t bits_of(Enums... values) {
  return ((uint64_t{1} << raw(values)) | ...);
}
template <class Enum>
SPVET_ALWAYS_INLINE constexpr bool is_among(Enum value, uint64_t bits) {
  return raw(value) < 64 && (bits >> raw(value) & 1) != 0;
}

template <class T, class... Choices>
SPVET_ALWAYS_INLINE constexpr bool is_one_of(T value, Choices... choices) {
  return ((value == choices) || ...);
}

namespace grammar {

// Compilers seldom emit an opcode from here on.
inline constexpr uint32_t kCommonOpcodes = 256;
inline constexpr uint8_t kNoVersion = 0xFF;
inline constexpr uint32_t kDirectValues = 96;

// One number for what most entries need besides their first version: nothing, or one of the first
// capabilities. Any other entry has the gate that is always closed.
inline constexpr uint32_t kClosedGate = 0;
inline constexpr uint32_t kOpenGate = 1;
inline constexpr uint32_t kGates = 96;
constexpr uint32_t gate_of(Capability capability) {
  return raw(capability) < kGates - 2 ? raw(capability) + 2 : kClosedGate;
}

enum class Quantifier : uint8_t { one, optional, repeated };
enum class Category : uint8_t { id, literal, pair, value_enum, bit_enum };

enum OpcodeTrait : uint8_t {
  kDeclaresType = 1,
  kHasResultType = 2,
  kHasResult = 4,
  kDeclaresConstant = 8,  // specialization constants too
  kDeclaresSpecConstant = 16,
};

struct Slice {
  uint16_t first;
  uint16_t count;

  template <class T>
  std::span<const T> of(const T* pool) const {
    return {pool + first, count};
  }
};

struct OperandSpec {
  OperandKind kind;
  Quantifier quantifier;
  uint16_t name_offset;

  // As in the specification, such as "Pointer". May be empty.
  const char* name() const;
};

// An instruction or an enumerant.
struct Entry {
  uint32_t value;
  uint32_t name_offset : 24;
  uint32_t gate : 8;
  uint16_t first_operand;
  uint16_t first_capability;
  uint16_t first_extension;
  uint8_t operand_count;
  uint8_t capability_count;
  uint8_t extension_count;
  uint8_t first_version;  // minor version; kNoVersion if no core version has it
  uint8_t last_version;   // kNoVersion if it was never removed
  uint8_t required_operands : 6;
  bool has_only_ids : 1;      // every operand is one id, and required
  bool has_only_numbers : 1;  // every operand is one literal word, and required

  const char* name() const;
  std::span<const OperandSpec> operands() const;
  // Any one of these enables it. For a capability, these are the ones it implies.
  std::span<const Capability> capabilities() const;
  std::span<const Extension> extensions() const;
};

// An instruction set or an operand kind.
struct Table {
  Slice name_slice;
  Slice entry_slice;     // sorted by value
  Slice spelling_slice;  // names and aliases, sorted
  Category category;
  uint8_t direct_rows[kDirectValues];  // for small values, the row plus one

  // For an extended set, its import name; a trailing dot stands for a version.
  const char* name() const;
  std::span<const Entry> entries() const;
  const Entry* find(uint32_t value) const;
  const Entry* find(std::string_view name_or_alias) const;
  uint32_t row_of(const Entry& entry) const;

 private:
  const Entry* search(uint32_t value) const;
};

struct Spelling {
  uint32_t name_offset;
  uint16_t entry;
};

// What the decoder needs of an opcode.
struct OpcodeShape {
  static constexpr uint16_t kUnknown = 0xFFFF;

  uint16_t row = 0;
  uint16_t too_few_words = kUnknown;  // one less than it needs
  uint8_t traits = 0;                 // of OpcodeTrait
  uint8_t result_word = 0;

  constexpr bool has(OpcodeTrait trait) const { return (traits & trait) != 0; }
};

namespace tables {
extern const Table kSets[];
extern const Table kKinds[];
extern const Entry kEntries[];
// An open hash table of the entries from kDirectValues up: the row plus one, or 0 for none.
extern const uint16_t kHashedRows[];
extern const Spelling kSpellings[];
extern const OpcodeShape kOpcodes[];
extern const OperandSpec kOperands[];
extern const Capability kCapabilities[];
extern const Extension kExtensions[];
extern const Slice kExtensionNames[];
extern const char kText[];
// The names of tables and extensions, which a slice can address.
extern const char kShortText[];
extern const char kOperandText[];
// Apart from the rest, since only the assembler needs it.
extern const char kSpellingText[];
}  // namespace tables

inline const char* OperandSpec::name() const { return tables::kOperandText + name_offset; }
inline const char* Entry::name() const { return tables::kText + name_offset; }
inline const char* Table::name() const { return tables::kShortText + name_slice.first; }

inline std::span<const OperandSpec> Entry::operands() const {
  return {tables::kOperands + first_operand, operand_count};
}
inline std::span<const Capability> Entry::capabilities() const {
  return {tables::kCapabilities + first_capability, capability_count};
}
inline std::span<const Extension> Entry::extensions() const {
  return {tables::kExtensions + first_extension, extension_count};
}
inline std::span<const Entry> Table::entries() const { return entry_slice.of(tables::kEntries); }

inline const Entry* Table::find(uint32_t value) const {
  if (value >= kDirectValues) return search(value);
  const uint32_t row = direct_rows[value];
  return row == 0 ? nullptr : &tables::kEntries[entry_slice.first + row - 1];
}

inline uint32_t Table::row_of(const Entry& entry) const {
  return static_cast<uint32_t>(&entry - entries().data());
}

inline const Table& table(OperandKind kind) { return tables::kKinds[raw(kind)]; }
inline const Table& table(InstructionSet set) { return tables::kSets[raw(set)]; }

// A number below kOpcodeSlots, for tables by opcode. Unknown opcodes may share one.
constexpr uint32_t slot(Op opcode) {
  static_assert(kOpcodePages[kCommonOpcodes / kOpcodesPerPage] * kOpcodesPerPage == kCommonOpcodes);
  if (raw(opcode) < kCommonOpcodes) [[likely]] {
    return raw(opcode);
  }
  constexpr uint32_t kLastPage = sizeof kOpcodePages - 1;
  const uint32_t page = raw(opcode) / kOpcodesPerPage;
  return kOpcodePages[page < kLastPage ? page : kLastPage] * kOpcodesPerPage +
         raw(opcode) % kOpcodesPerPage;
}

inline OpcodeShape shape(Op opcode) { return tables::kOpcodes[slot(opcode)]; }

// Null for an unknown opcode.
inline const Entry* find(Op opcode) {
  const OpcodeShape found = shape(opcode);
  return found.too_few_words == OpcodeShape::kUnknown ? nullptr : &tables::kEntries[found.row];
}

// Null for an unknown enumerant.
template <class Enum>
const Entry* find(Enum value) {
  return table(kind_of(value)).find(raw(value));
}

inline bool declares_type(Op opcode) { return (shape(opcode).traits & kDeclaresType) != 0; }
inline bool declares_constant(Op opcode) { return (shape(opcode).traits & kDeclaresConstant) != 0; }
inline bool declares_spec_constant(Op opcode) {
  return (shape(opcode).traits & kDeclaresSpecConstant) != 0;
}

inline const char* name(Extension extension) {
  return tables::kShortText + tables::kExtensionNames[raw(extension)].first;
}

// False for an extension that the grammar does not know.
bool find_extension(std::string_view name, Extension& found);

// The set that an OpExtInstImport names: OtherNonSemantic or Unknown if it has no grammar.
InstructionSet find_set(std::string_view import_name);

constexpr bool is_non_semantic(InstructionSet set) {
  using enum InstructionSet;
  return is_one_of(set, ShaderDebugInfo, GraphDebugInfo, ClspvReflection, VkspReflection,
                   DebugPrintf, DebugBreak, OtherNonSemantic);
}

constexpr bool is_debug_info(InstructionSet set) {
  using enum InstructionSet;
  return is_one_of(set, DebugInfo, OpenClDebugInfo, ShaderDebugInfo);
}

}  // namespace grammar
}  // namespace spvet
