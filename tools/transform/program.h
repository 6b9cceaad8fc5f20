// A module that can be edited. Blocks are taken apart; all else stays as the source has it.
#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <span>
#include <vector>

#include "engine/cfg/dominators.h"
#include "tools/transform/source.h"

namespace spvet::transform {

struct BasicBlock;
struct Body;

struct Instruction {
  std::vector<uint32_t> words;
  BasicBlock* block = nullptr;
  uint32_t index = 0;  // in the block

  Op opcode() const { return static_cast<Op>(words[0] & 0xFFFF); }
  Inst view() const {
    return {words.data(), InstIndex::none, static_cast<uint16_t>(words.size()), opcode()};
  }
  Id result() const {
    const uint32_t word = grammar::shape(opcode()).result_word;
    return word == 0 ? Id::none : Id{words[word]};
  }
  template <class... Ops>
  bool is(Ops... opcodes) const {
    return is_one_of(opcode(), opcodes...);
  }
};

struct BasicBlock {
  Body* body = nullptr;
  Node node = 0;                           // its place in the body
  std::span<const uint32_t> preamble;      // the source's words since the block before
  std::vector<Instruction*> instructions;  // from the label to the terminator
  std::vector<BasicBlock*> successors;     // each once, as are the predecessors
  std::vector<BasicBlock*> predecessors;
  uint32_t nesting_depth = 0;
  bool is_merge_or_continue = false;

  // Steps turn a source block into a chain of blocks with detours, laid out in order, that is
  // entered at its top and left at its end. So the source's dominator tree never goes stale.
  Dominators::Interval origin{};             // of that source block
  const BasicBlock* detour = nullptr;        // the first block of the innermost detour around it
  const BasicBlock* outer_detour = nullptr;  // for such a first block, that of the next detour out

  bool is_reachable() const { return origin.size != 0; }
  bool dominates(const BasicBlock& other) const;
  Id label() const { return instructions.front()->result(); }
  Instruction& terminator() const { return *instructions.back(); }
  // What stands before the terminator, which is where a merge instruction would.
  const Instruction& penultimate() const { return *instructions[instructions.size() - 2]; }
  bool heads_loop() const { return penultimate().is(Op::LoopMerge, Op::LoopControlINTEL); }
  std::vector<Instruction*> phis() const;
};

// The blocks of a function.
struct Body {
  std::vector<BasicBlock*> blocks;
  // The instructions that use an id, or once did, but for annotations.
  std::map<Id, std::vector<Instruction*>> users;
};

// An id that new instructions may take as an operand.
struct Value {
  const Type* type;
  Traits traits;
  const Body* body = nullptr;  // null at module scope
};

// Tables by id are ordered, since a module could choose ids that all fall in one hash bucket.
class Program {
 public:
  // The source must outlive this.
  explicit Program(const Source& source);

  const Source& source() const { return source_; }
  // In the source's byte order.
  std::vector<uint32_t> words() const;

  // The instructions of all blocks: the source's, then the added ones.
  const std::deque<Instruction>& instructions() const { return instructions_; }
  // These give null if there is none. Only what stands in a block has a `definition`.
  Instruction* definition(Id id) const;
  BasicBlock* block(Id label) const;
  const Value* value(Id id) const;

  const Type& type(Id type_id) const;
  const Type& type_of(Id id) const;
  bool is_original(Id id) const { return source_.module().def(id).exists(); }
  bool is_constant(Id id) const;
  // Unused, and within the limit on the id bound.
  bool is_fresh(Id id) const;
  // Id::none if the module lacks it.
  Id bool_type() const { return bool_type_.id; }
  Id bool_constant(bool value) const { return bool_constants_[value ? 1 : 0]; }

  // The words that hold plain id operands: not scopes, memory semantics or a switch's targets.
  std::vector<uint32_t> id_words(const Instruction& instruction) const;
  // Whether `id` is a `value` that an instruction just before `place` could use.
  bool is_available(Id id, const Instruction& place) const;

  void declare_bool_type(Id id);
  void declare_bool_constant(Id id, bool value);
  // `operands` start with the result type and the result, if the opcode has them.
  void insert(BasicBlock& block, uint32_t index, Op opcode, std::span<const Id> operands);
  // Inserts an instruction whose result is a new value.
  void insert_value(const Instruction& before, Op opcode, const Type& type, Id result,
                    std::span<const Id> operands, bool is_definite);
  void rewrite(Instruction& instruction, Op opcode, std::span<const Id> operands);
  // A block with only a label, which continues the chain after `previous`. The caller joins it up.
  BasicBlock& add_block(BasicBlock& previous, Id label);
  // Moves `first` and all after it to the end of another block.
  static void move_tail(const Instruction& first, BasicBlock& to);
  static void set_operand(Instruction& instruction, uint32_t word, Id id);

 private:
  void load_function(const Function& function, Scratch& scratch);
  void load_block(const Block& block, Body& body);
  void load_value(Inst inst, const Body* body);
  void note_ids(Instruction& instruction);
  void declare(Op opcode, std::span<const Id> operands);

  const Source& source_;
  uint32_t bound_;
  std::span<const uint32_t> head_;  // up to the end of the globals
  std::vector<uint32_t> added_globals_;
  std::span<const uint32_t> tail_;  // after the last block

  std::deque<Instruction> instructions_;
  std::deque<BasicBlock> blocks_;
  std::deque<Body> bodies_;
  std::map<Id, Instruction*> definitions_;
  std::map<Id, Value> values_;
  Type bool_type_ = kNoType;
  Id bool_constants_[2] = {};
};

}  // namespace spvet::transform
