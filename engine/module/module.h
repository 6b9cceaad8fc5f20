// A decoded module: flat tables that point into the caller's words. Rules only read it.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "engine/analysis/constants.h"
#include "engine/base/arena.h"
#include "engine/base/branchless.h"
#include "engine/base/column.h"
#include "engine/base/compiler.h"
#include "engine/base/enum_set.h"
#include "engine/module/decorations.h"
#include "engine/module/id_table.h"
#include "engine/module/inst.h"
#include "engine/module/stages.h"
#include "engine/module/type.h"
#include "engine/module/used_opcodes.h"

namespace spvet {

// The sections of the logical layout, in order.
enum class Section : uint8_t {
  capabilities,
  extensions,
  imports,
  memory_model,
  sampler_addressing,
  entry_points,
  execution_modes,
  sources,
  names,
  processes,
  annotations,
  globals,  // types, constants and global variables
  functions,
  graphs,
  end,
};

struct InstTable {
  Column<InstIndex, Op> opcode;
  Column<InstIndex, uint32_t> first_word;
  Column<InstIndex, TypeIndex> result_type;
  uint32_t rows = 0;  // with the sentinel; a blank one follows, for loops that read ahead
};

struct Block {
  InstIndex label;
  InstIndex terminator;
  FunctionIndex function;
};

struct Call {
  InstIndex inst;
  FunctionIndex callee;  // none if the operand is no function
};

struct Function {
  Id id;
  InstRange insts;                // from OpFunction to OpFunctionEnd
  IndexRange<BlockIndex> blocks;  // empty for a declaration
  uint32_t parameter_count;
  Stages own_stages;  // of the entry points that name it
  Stages stages;      // of the entry points that reach it
  bool reaches_recursion;
  std::span<Call> calls;
  std::span<InstIndex> modes;  // the OpExecutionMode and OpExecutionModeId that name it
};

struct EntryPoint {
  InstIndex inst;
  ExecutionModel model;
  FunctionIndex function;  // none if the operand is no function
  uint32_t name_word;      // positions in the instruction
  uint32_t interface_word;
};

// Everything but the id table, so that one step forgets the last module.
struct ModuleTables {
  std::span<const uint32_t> words;  // in host byte order
  uint32_t version = 0;             // the minor version: SPIR-V 1.`version`
  uint32_t bound = 0;
  AddressingModel addressing_model{};
  MemoryModel memory_model{};
  SparseEnumSet<Capability, kCapabilityLimit> capabilities;  // with the implied ones
  uint8_t gate_levels[grammar::kGates] = {};  // the version plus one, if the gate is open
  EnumSet<Extension, kExtensionCount> extensions;
  UsedOpcodes opcodes;

  InstTable insts;
  InstIndex section_starts[raw(Section::end) + 1] = {};
  Column<InstIndex, InstructionSet> import_sets;  // up to the end of the imports
  ConstantColumn constants;
  Column<TypeIndex, Type> types;
  std::span<const TypeIndex> types_but_pointers;
  bool may_repeat_types = false;   // false only if no two that must be unique are declared alike
  uint32_t declared_contents = 0;  // of all types together
  StorageFilter pointer_storages;
  Column<BlockIndex, Block> blocks;
  Column<FunctionIndex, Function> functions;
  std::span<FunctionIndex> callees_first;  // every function; exact if there is no recursion
  bool declares_functions = false;         // some have no body
  bool calls_entry_point = false;
  std::span<EntryPoint> entry_points;
  Stages entry_stages;  // of all entry points that name a function
  std::span<InstIndex> global_variables;
  std::span<InstIndex> variables_but_interface;  // those outside Input and Output storage
  DecorationTable decoration_table;
};

// Accessors that take an Id are total: for an undefined id, or one of the wrong kind, they give a
// sentinel that fails every predicate.
class Module : public ModuleTables {
 public:
  explicit Module(Heap& heap) : arena(heap), ids(heap, arena) {}

  Arena arena;
  IdTable ids;

  // Features.
  template <class... More>
  bool has(Capability capability, More... or_these) const {
    return capabilities.has(capability) || (has(or_these) || ...);
  }
  template <class... More>
  bool has(Extension extension, More... or_these) const {
    return extensions.has(extension) || (has(or_these) || ...);
  }
  // Whether any instruction has the opcode, or any id or member the decoration.
  bool uses(Op opcode) const { return opcodes.has(opcode); }
  SPVET_ALWAYS_INLINE bool uses(Decoration kind) const {
    return DecorationTable::has_own_bit(kind)
               ? (decoration_table.filter & DecorationTable::filter_bit(kind)) != 0
               : decoration_table.rare_kinds.has(kind);
  }

  template <class... More>
  SPVET_ALWAYS_INLINE bool uses(Decoration kind, Decoration other, More... or_these) const {
    return uses(kind) || uses(other, or_these...);
  }

  // Instructions.
  Inst inst(InstIndex index) const {
    const uint32_t* data = words.data() + insts.first_word[index];
    const uint32_t size = index == InstIndex::none ? 0 : data[0] >> 16;
    return {data, index, static_cast<uint16_t>(size), insts.opcode[index]};
  }
  // The same, for an index that is not `none`.
  SPVET_ALWAYS_INLINE Inst real_inst(InstIndex index) const {
    return Inst::at(words.data() + insts.first_word[index], index);
  }
  InstRange all_insts() const { return {InstIndex{1}, InstIndex{insts.rows}}; }
  InstRange section(Section which) const {
    return {section_starts[raw(which)], section_starts[raw(which) + 1]};
  }
  Id result(Inst of) const {
    const uint32_t word = grammar::shape(insts.opcode[of.index]).result_word;
    return word == 0 ? Id::none : of.id(word);
  }
  Id result(InstIndex of) const { return result(inst(of)); }
  Inst def(Id id) const { return inst(ids[id].inst); }
  Op opcode_of(Id id) const { return ids[id].opcode; }

  // The set of an OpExtInstImport's id, and of an extended instruction; else Unknown.
  InstructionSet imported_set(Id import) const {
    const InstIndex definition = ids[import].inst;
    return raw(definition) < import_sets.cells.size() ? import_sets[definition]
                                                      : InstructionSet::Unknown;
  }
  InstructionSet instruction_set(Inst of) const {
    return of.is(Op::ExtInst, Op::ExtInstWithForwardRefsKHR) ? imported_set(of.id(3))
                                                             : InstructionSet::Unknown;
  }
  OperandContext operand_context(Inst of) const;
  OperandReader operands(Inst of) const {
    return {of.words(), *grammar::find(of.opcode), operand_context(of)};
  }

  // Types.
  const Type& type(Id type_id) const {
    const IdRecord& record = ids[type_id];
    return types[TypeIndex{only_if(record.has(kIsType), record.row)}];
  }
  const Type& type_of(Id value) const { return types[ids[value].type]; }
  const Type& result_type(Inst of) const { return types[insts.result_type[of.index]]; }
  // A struct's member, or a function type's parameter.
  const Type& member(const Type& of, uint32_t index) const {
    if (index >= of.count || !of.is(Op::TypeStruct, Op::TypeFunction)) return kNoType;
    return type(Id{words[of.first_member_word + index]});
  }
  // In order of declaration, so a type follows its parts, but for forward pointers.
  std::span<const Type> all_types() const { return types.cells.subspan(1); }
  TypeIndex index_of(const Type& of) const {
    return TypeIndex{of.exists() ? static_cast<uint32_t>(&of - types.cells.data()) : 0};
  }

  // Constants.
  bool is_constant(Id id) const { return grammar::declares_constant(opcode_of(id)); }
  bool is_spec_constant(Id id) const { return grammar::declares_spec_constant(opcode_of(id)); }
  // The bits of a scalar constant. Before specialization, a default counts and nothing is folded.
  std::optional<uint64_t> constant_value(Id id) const {
    const ConstantCell cell = constants.of(*this, ids[id].inst);
    return cell.has_value && type_of(id).is_scalar() ? std::optional(cell.bits) : std::nullopt;
  }
  // Whether it is written as a constant that no specialization can change.
  bool is_fixed(Id id) const { return is_constant(id) && !is_spec_constant(id); }
  // What most rules ask: the value of an integer that is fixed, as its bits or sign-extended.
  // Specialization fixes every constant whose value it can tell.
  SPVET_ALWAYS_INLINE std::optional<uint64_t> fixed_integer(Id id) const {
    const Integer found = find_fixed_integer(id);
    return found.exists ? std::optional(found.value) : std::nullopt;
  }
  std::optional<int64_t> fixed_signed_integer(Id id) const;

  // Decorations.
  DecorationList decorations(Id id) const {
    return decoration_table.list(decoration_target(id).own());
  }
  // Of all members, sorted by member.
  std::span<const Decorated> member_decorations(Id structure) const {
    return decoration_table.list(decoration_target(structure).members());
  }
  DecorationList member_decorations(Id structure, uint32_t member_index) const;
  const Decorated* find_decoration(Id id, Decoration kind) const {
    const DecorationTable::Run& own = decoration_target(id).own();
    return own.may_have(kind) ? decoration_table.list(own).find(kind) : nullptr;
  }
  bool has_decoration(Id id, Decoration kind) const {
    return decoration_table.has(decoration_target(id).own(), kind);
  }
  bool any_member_has(Id structure, Decoration kind) const {
    return decoration_table.has(decoration_target(structure).members(), kind);
  }

  // Functions and blocks.
  IndexRange<FunctionIndex> all_functions() const {
    return {FunctionIndex{1}, FunctionIndex{static_cast<uint32_t>(functions.cells.size())}};
  }
  FunctionIndex function_index(Id function_id) const {
    const IdRecord& record = ids[function_id];
    return FunctionIndex{record.opcode == Op::Function ? record.row : 0};
  }
  // The block that defines an id; none at module scope.
  BlockIndex block_of(Id id) const {
    const IdRecord& record = ids[id];
    return BlockIndex{record.has(kIsType) || record.opcode == Op::Function ? 0 : record.row};
  }
  // By binary search; none outside functions.
  FunctionIndex function_containing(InstIndex index) const;
  // The first instruction that gives an entry point's function the mode.
  Inst find_mode(FunctionIndex function, ExecutionMode mode) const;

 private:
  // A std::optional would come back through the stack, in pieces that stall the read.
  struct Integer {
    uint64_t value;
    bool exists;
  };

  Integer find_fixed_integer(Id id) const;
  const DecorationTable::Target& decoration_target(Id id) const {
    return decoration_table.of_definition(ids[id].inst);
  }
};

// Calls `visit(id, word)` for each id that an instruction uses, but for its result type.
template <class Visit>
void for_each_used_id(const Module& module, Inst inst, Visit visit) {
  OperandReader reader = module.operands(inst);
  for (Operand operand{}; reader.next(operand);) {
    if (is_one_of(operand.kind, OperandKind::IdRef, OperandKind::IdScope,
                  OperandKind::IdMemorySemantics)) {
      visit(inst.id(operand.word), operand.word);
    }
  }
}

// The same for the few ids that `is_wanted`, without decoding an instruction that has none.
template <class IsWanted, class Visit>
void for_each_used_id_if(const Module& module, Inst inst, IsWanted is_wanted, Visit visit) {
  bool may_have = false;
  for (const uint32_t word : inst.words(grammar::shape(inst.opcode).result_word + 1U)) {
    may_have |= is_wanted(Id{word});
  }
  if (!may_have) return;
  for_each_used_id(module, inst, [&](Id id, uint32_t word) {
    if (is_wanted(id)) visit(id, word);
  });
}

}  // namespace spvet
