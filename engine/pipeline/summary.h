// What pipelines need to know of a module. It holds no pointer, so a copy of its words outlives the
// module and can be stored.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <type_traits>

#include "engine/module/inst.h"
#include "engine/pipeline/enumerants.h"

namespace spvet::pipeline {

// Adjacent rows of one of a summary's tables.
template <class Row>
struct Run {
  uint32_t first = 0;
  uint32_t count = 0;
};

// As the module spells it, so untrusted. Empty if the module names nothing.
using Name = Run<char>;

// A type is a run of these, each before its element or members.
struct TypePart {
  Op opcode = Op::Nop;
  uint8_t scalar = 0;  // a ScalarBit
  uint8_t width = 0;   // of the scalar
  uint32_t count = 0;  // components, columns, elements or members; a float's encoding

  bool operator==(const TypePart&) const = default;
};

// An input or an output. A struct gives one for each member.
struct Port {
  enum Flag : uint32_t {
    kBuiltIn = 1U << 0,
    kMember = 1U << 1,
    kArrayed = 1U << 2,  // `type` lacks the level with an element per vertex or primitive
    kPatch = 1U << 3,
    kPerPrimitive = 1U << 4,
    kUsed = 1U << 6,      // its variable is, statically
    kCaptured = 1U << 7,  // by transform feedback
  };

  InstIndex inst;  // of the variable
  Name name;
  Name member_name;
  Run<TypePart> type;
  uint32_t flags;
  uint32_t member;    // its index
  uint32_t location;  // or the BuiltIn
  uint32_t component;

  bool is(uint32_t any_of_flags) const { return (flags & any_of_flags) != 0; }
};

// What a port takes of one location.
struct Slot {
  // No device has so many. Beyond them, only whole ports are compared.
  static constexpr uint32_t kLocations = 256;

  uint32_t port;  // among those of its side
  uint8_t location;
  uint8_t components;  // a bit for each; the upper four are those of a vector that goes on
  uint8_t scalar;      // a ScalarBit
  uint8_t width;
};

// The inputs or the outputs.
struct Side {
  Run<Port> ports;  // by location and component, and then the built-ins as declared
  Run<Slot> slots;  // by location
};

struct Descriptor {
  enum Flag : uint32_t {
    kArray = 1U << 0,
  };

  InstIndex inst;
  Name name;
  Name block_name;
  uint32_t set;
  uint32_t binding;
  DescriptorType type;  // the plainest that fits
  uint32_t count;       // 0 for a runtime array
  uint32_t flags;
  uint32_t bytes;  // of a block, without a runtime array at its end
};

// A member of a block of push constants.
struct Field {
  Name name;
  Run<TypePart> type;
  uint32_t offset;
};

struct PushBlock {
  InstIndex inst = InstIndex::none;  // none if there is no block
  Name name;
  Name block_name;
  uint32_t offset = 0;  // of its first byte in use
  uint32_t end = 0;
  Run<Field> fields;
};

struct SpecConstant {
  InstIndex inst;
  Name name;
  uint32_t id;
  TypePart type;
  uint32_t default_bits[2];  // the low word first
};

// What an entry point may declare or do, with the meaning of its value.
enum class Trait : uint8_t {
  workgroup_size,
  subdivision,   // an ExecutionMode
  patch_size,    // vertices
  spacing,       // an ExecutionMode
  vertex_order,  // an ExecutionMode
  point_mode,
  input_primitive,  // an ExecutionMode
  passthrough,
  point_size_write,
  descriptor_heap,   // it uses one
  payload,           // its bytes, if a task shader declares it or a mesh shader uses it
  subgroup_matrix,   // a cooperative matrix of that scope
  workgroup_matrix,  // the same
  old_matrix,        // one of any scope, before SPIR-V 1.6
  count,
};

struct Mark {
  InstIndex inst = InstIndex::none;
  uint32_t value = 0;

  bool exists() const { return inst != InstIndex::none; }
};

struct Entry {
  InstIndex inst;
  Name name;
  ExecutionModel model;
  uint32_t workgroup_size[3];  // if it has that trait
  Side inputs;
  Side outputs;
  Run<Descriptor> descriptors;  // those that it uses statically, by set and binding
  PushBlock push_constants;     // likewise
  Mark marks[raw(Trait::count)];

  const Mark& operator[](Trait trait) const { return marks[raw(trait)]; }
};

// A view of words that someone else keeps. Any words will do: a run outside its table is empty.
class Summary {
 public:
  // The words start with these, and the tables follow.
  struct Header {
    uint32_t is_too_large;    // so that it has no entries; docs/limits.md has the limit
    Run<uint32_t> tables[9];  // in words, from the start
  };

  template <class Row>
  static constexpr uint32_t table_of() {
    constexpr bool kIsRow[] = {std::is_same_v<Row, Entry>,        std::is_same_v<Row, Port>,
                               std::is_same_v<Row, Slot>,         std::is_same_v<Row, TypePart>,
                               std::is_same_v<Row, Descriptor>,   std::is_same_v<Row, Field>,
                               std::is_same_v<Row, SpecConstant>, std::is_same_v<Row, InstIndex>,
                               std::is_same_v<Row, char>};
    static_assert(std::has_unique_object_representations_v<Row>);
    uint32_t index = 0;
    while (!kIsRow[index]) ++index;
    return index;
  }

  Summary() = default;
  explicit Summary(std::span<const uint32_t> words) : words_(words) {}

  // False for a module that is invalid or not at hand.
  bool exists() const { return words_.size_bytes() >= sizeof(Header); }
  bool is_too_large() const { return exists() && header().is_too_large != 0; }
  std::span<const uint32_t> words() const { return words_; }

  std::span<const Entry> entries() const { return all<Entry>(); }
  std::span<const SpecConstant> spec_constants() const { return all<SpecConstant>(); }
  // Every instruction that a row names, sorted: where a finding may point.
  std::span<const InstIndex> cited() const { return all<InstIndex>(); }

  template <class Row>
  std::span<const Row> operator[](Run<Row> run) const {
    return part_of(all<Row>(), run.first, run.count);
  }
  std::string_view text(Name name) const { return {(*this)[name].data(), (*this)[name].size()}; }

  // The first that fits, or null. An empty name and a stage of 0 fit any.
  const Entry* find_entry(std::string_view name, uint32_t vulkan_stage) const;

 private:
  template <class Row>
  static std::span<const Row> part_of(std::span<const Row> rows, size_t first, size_t count) {
    if (first > rows.size() || count > rows.size() - first) return {};
    return rows.subspan(first, count);
  }

  const Header& header() const { return *reinterpret_cast<const Header*>(words_.data()); }

  template <class Row>
  std::span<const Row> all() const {
    if (!exists()) return {};
    constexpr uint32_t kTable = table_of<Row>();
    const Run<uint32_t> place = header().tables[kTable];
    const std::span<const uint32_t> table = part_of(words_, place.first, place.count);
    return {reinterpret_cast<const Row*>(table.data()), table.size_bytes() / sizeof(Row)};
  }

  std::span<const uint32_t> words_;
};

}  // namespace spvet::pipeline
