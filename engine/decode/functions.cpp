// Scans the globals and the functions. It stops at the first fault, since everything after a
// missing terminator or OpFunctionEnd would seem misplaced.
#include <algorithm>

#include "engine/decode/placement.h"
#include "engine/decode/steps.h"

namespace spvet::decoding {
namespace {

// Debug information about code, as opposed to declarations.
bool is_local_debug_info(InstructionSet set, uint32_t number) {
  using enum ShaderDebugInfo;
  // The three debug sets agree on the numbers of the instructions they share.
  const ShaderDebugInfo instruction{number};
  return is_one_of(instruction, DebugScope, DebugNoScope, DebugDeclare, DebugValue) ||
         (set == InstructionSet::ShaderDebugInfo &&
          is_one_of(instruction, DebugLine, DebugNoLine, DebugFunctionDefinition));
}

// Whether the module imports a set whose instructions may stand elsewhere than ordinary ones.
bool has_special_sets(const Module& module) {
  bool found = false;
  for (const InstIndex import : module.section(Section::imports)) {
    const InstructionSet set = module.import_sets[import];
    found |= grammar::is_non_semantic(set) || grammar::is_debug_info(set);
  }
  return found;
}

class FunctionScan {
 public:
  FunctionScan(Module& module, const Index& found, Reporter& reporter)
      : module_(module),
        found_(found),
        reporter_(reporter),
        functions_(module.arena, 4),
        calls_(module.arena) {
    // One more block holds the ids of declarations, which no real block may use.
    module.blocks.cells = module.arena.zeroed<Block>(found.blocks + 2);
    nowhere_ = BlockIndex{found.blocks + 1};
    functions_.push({});
  }

  bool run() {
    if (!scan_globals() || !scan_functions()) return false;
    module_.functions.cells = functions_.span();
    return true;
  }

 private:
  enum class Scope : uint8_t { globals, between_functions, function, block };

  bool scan_globals() {
    if (found_.has_global_extended || !found_.fast_paths) {
      for (const InstIndex index : found_.global_landmarks) {
        const Role role = placement(module_.insts.opcode[index]).role;
        if (role == Role::extended && !visit_extended(index)) return false;
      }
    }
    scope_ = Scope::between_functions;
    return true;
  }

  // What lies between two landmarks is ordinary, and so must be in a block.
  bool scan_functions() {
    const InstRange range = module_.section(Section::functions);
    const bool has_special = has_special_sets(module_) || !found_.fast_paths;
    InstIndex unvisited = range.first;
    for (const InstIndex index : found_.function_landmarks) {
      const Role role = placement(module_.insts.opcode[index]).role;
      if (scope_ == Scope::block) {
        if (role == Role::terminator) {
          module_.blocks[block_].terminator = index;
          scope_ = Scope::function;
        } else if ((role != Role::extended || has_special) && !visit(index, role)) {
          return false;
        }
      } else if (index != unvisited) {
        return misplaced(unvisited, "in a block");
      } else if (role == Role::label && scope_ == Scope::function) {
        block_ = next(block_);
        module_.blocks[block_] = {index, index, FunctionIndex{functions_.size() - 1}};
        scope_ = Scope::block;
      } else if (role == Role::graph && scope_ == Scope::between_functions) {
        module_.section_starts[raw(Section::graphs)] = index;
        return true;
      } else if (!visit(index, role)) {
        return false;
      }
      unvisited = next(index);
    }
    if (scope_ != Scope::block && unvisited != range.last)
      return misplaced(unvisited, "in a block");
    return scope_ == Scope::between_functions || unterminated_function(kWholeModule);
  }

  // For a landmark that does not start or end a block.
  bool visit(InstIndex index, Role role) {
    switch (role) {
      case Role::declaration:
      case Role::type:
      case Role::graph:
        return reporter_.report(rule::section_order, index,
                                describe(placement(module_.insts.opcode[index]).section),
                                describe(Section::functions));
      case Role::line:
        return true;
      case Role::extended:
        return visit_extended(index);
      case Role::function:
        return start_function(index);
      case Role::parameter:
        return add_parameter(index);
      case Role::function_end:
        return end_function(index);
      case Role::label:
        return scope_ == Scope::block ? unterminated_block(index)
                                      : misplaced(index, "in a function");
      default:
        if (scope_ != Scope::block) return misplaced(index, "in a block");
        if (role == Role::call) calls_.push({index, FunctionIndex::none});
        if (role == Role::sampled_image) record_of(index).flags = 0;
        return true;
    }
  }

  bool visit_extended(InstIndex index) {
    const Inst inst = module_.inst(index);
    const InstructionSet set = module_.instruction_set(inst);
    const bool in_function = scope_ >= Scope::function;
    if (grammar::is_non_semantic(set)) record_of(index).flags = kIsNonSemantic;
    if (scope_ != Scope::block)
      record_of(index).row = raw(in_function ? nowhere_ : BlockIndex::none);

    if (set == InstructionSet::Unknown) return true;  // its operands are at fault
    if (grammar::is_debug_info(set)) {
      if (is_local_debug_info(set, inst.word(4))) {
        return in_function || misplaced(index, "in a function");
      }
      return scope_ == Scope::globals || misplaced(index, "before the first function");
    }
    if (grammar::is_non_semantic(set)) {
      return scope_ != Scope::function || misplaced(index, "in a block or outside functions");
    }
    return scope_ == Scope::block || misplaced(index, "in a block");
  }

  bool start_function(InstIndex index) {
    if (scope_ != Scope::between_functions) return unterminated_function(index);
    IdRecord& record = record_of(index);
    record.row = functions_.size();
    record.flags = 0;
    functions_.push({.id = module_.result(index),
                     .insts = {index, index},
                     .blocks = {next(block_), next(block_)}});
    first_call_ = calls_.size();
    scope_ = Scope::function;
    return true;
  }

  bool add_parameter(InstIndex index) {
    if (scope_ != Scope::function || block_ >= function().blocks.first) {
      return misplaced(index, "between OpFunction and the first block");
    }
    ++function().parameter_count;
    record_of(index).row = raw(function().blocks.first);
    return true;
  }

  bool end_function(InstIndex index) {
    if (scope_ == Scope::block) return unterminated_block(index);
    if (scope_ != Scope::function) return misplaced(index, "at the end of a function");
    function().insts.last = next(index);
    function().blocks.last = next(block_);
    function().calls = calls_.span().subspan(first_call_);
    if (function().blocks.empty()) end_declaration(index);
    scope_ = Scope::between_functions;
    return true;
  }

  void end_declaration(InstIndex end) {
    for (const InstIndex index : function().insts) {
      if (module_.insts.opcode[index] == Op::FunctionParameter)
        record_of(index).row = raw(nowhere_);
    }
    if (block_ != BlockIndex::none) {
      const Function& first_definition = functions_[raw(module_.blocks[BlockIndex{1}].function)];
      reporter_.report(rule::declaration_after_definition, end, function().id,
                       first_definition.insts.first);
    }
  }

  bool misplaced(InstIndex index, const char* wanted) {
    constexpr const char* kScopeNames[] = {"before the first function", "outside any function",
                                           "in a function but outside its blocks", "in a block"};
    return reporter_.report(rule::misplaced_instruction, index, kScopeNames[raw(scope_)], wanted);
  }

  bool unterminated_block(InstIndex index) {
    return reporter_.report(rule::unterminated, index, "block",
                            module_.result(module_.blocks[block_].label), "terminator");
  }

  bool unterminated_function(InstIndex index) {
    return reporter_.report(
        rule::unterminated, index, "function", function().id,
        index == kWholeModule ? "OpFunctionEnd; the module looks truncated" : "OpFunctionEnd");
  }

  Function& function() { return functions_.back(); }
  // Only for an instruction with a result type.
  IdRecord& record_of(InstIndex index) {
    return module_.ids.edit(Id{module_.words[module_.insts.first_word[index] + 2]});
  }

  Module& module_;
  const Index& found_;
  Reporter& reporter_;
  Vec<Function> functions_;
  Vec<Call> calls_;
  uint32_t first_call_ = 0;
  Scope scope_ = Scope::globals;
  BlockIndex block_ = BlockIndex::none;
  BlockIndex nowhere_;
};

}  // namespace

bool find_functions(Module& module, const Index& found, Reporter& reporter) {
  return FunctionScan(module, found, reporter).run();
}

}  // namespace spvet::decoding
