// What the rules on interfaces need to know of variables and their structs, each read once however
// many entry points list them.
#pragma once

#include "engine/analysis/global_uses.h"
#include "engine/analysis/qualifiers.h"
#include "engine/base/enum_set.h"
#include "passes/framework/checker.h"

namespace spvet {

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
