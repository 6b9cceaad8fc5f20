// What the rules on interfaces need to know of variables and their structs, each read once however
// many entry points list them.
#pragma once

#include "engine/base/enum_set.h"
#include "passes/framework/checker.h"
#include "passes/interfaces/global_uses.h"

namespace spvet {

// The decorations of a variable or a member.
struct Qualifiers {
  explicit Qualifiers(std::span<const Decorated> decorations) {
    uint32_t values[kLowDecorations];
    values[raw(Decoration::Location)] = values[raw(Decoration::Component)] = 0;
    values[raw(Decoration::Index)] = values[raw(Decoration::Stream)] = 0;
    values[raw(Decoration::BuiltIn)] = 0;
    for (const Decorated& decorated : decorations) {
      if (raw(decorated.kind) < kLowDecorations) {
        kinds |= bits_of(decorated.kind);
        values[raw(decorated.kind)] = decorated.value;
      } else {
        per_vertex |= decorated.kind == Decoration::PerVertexKHR;
        per_primitive |= decorated.kind == Decoration::PerPrimitiveEXT;
      }
    }
    location = values[raw(Decoration::Location)];
    component = values[raw(Decoration::Component)];
    index = values[raw(Decoration::Index)];
    stream = values[raw(Decoration::Stream)];
    builtin = BuiltIn{values[raw(Decoration::BuiltIn)]};
  }

  // `has` takes only decorations with lower values.
  static constexpr uint32_t kLowDecorations = 64;

  template <class... Kinds>
  bool has(Kinds... any) const {
    return (kinds & bits_of(any...)) != 0;
  }

  uint64_t kinds = 0;
  uint32_t location = 0;
  uint32_t component = 0;
  uint32_t index = 0;
  uint32_t stream = 0;
  BuiltIn builtin{};
  bool per_vertex = false;
  bool per_primitive = false;
};

inline constexpr Decoration kInterpolations[] = {Decoration::Flat, Decoration::NoPerspective,
                                                 Decoration::Centroid, Decoration::Sample};
inline constexpr uint64_t kInterpolationMask =
    bits_of(Decoration::Flat, Decoration::NoPerspective, Decoration::Centroid, Decoration::Sample);

// QUIRK(located-stages): the stages whose locations spirv-val checks.
inline constexpr Stages kLocatedStages =
    stages::kTessellation |
    Stages{ExecutionModel::Vertex, ExecutionModel::Geometry, ExecutionModel::Fragment};

struct Footprint;
struct Captures;

struct StructFacts {
  bool is_block;
  bool has_offsets;
  // Of its members, up to the first repeat.
  std::span<const BuiltIn> builtins;
  // Filled on first use: by the rules on locations, for each Counting, and on transform feedback.
  const Footprint* member_footprints[2];
  const Captures* captures;
};

struct InterfaceVariable {
  Id id;
  InstIndex inst;
  StorageClass storage;
  InstIndex last_lister;   // the latest OpEntryPoint that was seen to list it
  const Type* type;        // of what it holds
  StructFacts* structure;  // null unless it holds a struct
  Qualifiers qualifiers;
  bool holds_builtins = any_holds(qualifiers.has(Decoration::BuiltIn),
                                  structure != nullptr && !structure->builtins.empty());

  bool has_capture_overlap = false;  // reported already

  bool is_input() const { return storage == StorageClass::Input; }
  bool is_output() const { return storage == StorageClass::Output; }
  bool is_input_or_output() const { return any_holds(is_input(), is_output()); }
};

// The global variables that one entry point lists. Only those with built-ins may repeat.
struct Interface {
  const EntryPoint& entry;
  std::span<InterfaceVariable* const> variables;
  Stages common_stages;  // those that every entry point of the module has
};

// In kept memory, since scratch memory is taken back after each entry point.
class InterfaceFacts {
 public:
  explicit InterfaceFacts(Checker& checker)
      : checker_(checker), known_(checker.module, checker.kept) {}

  // Null unless the id is a global variable.
  InterfaceVariable* variable(Id id);
  // Null unless the type is a struct.
  StructFacts* structure(const Type& type) {
    return type.is_struct() ? read_struct(type) : nullptr;
  }

 private:
  StructFacts* read_struct(const Type& type);

  Checker& checker_;
  GlobalColumn<void*> known_;
};

// A set of built-ins, in which unknown values are never found.
class BuiltInSet {
 public:
  // False if it was there already.
  bool insert(BuiltIn builtin) {
    const grammar::Entry* entry = grammar::find(builtin);
    if (entry == nullptr) return true;
    const uint32_t row = grammar::table(OperandKind::BuiltIn).row_of(*entry);
    const bool is_new = !rows_.has(row);
    rows_.add(row);
    return is_new;
  }

 private:
  EnumSet<uint32_t, 256> rows_;
};

// What one vertex or primitive gets of a variable: some stages see an array of those.
const Type& type_per_vertex(const InterfaceVariable& variable, ExecutionModel model);

}  // namespace spvet
