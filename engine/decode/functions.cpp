// Scans the globals and the functions. It stops at the first fault, since everything after a
// missing terminator or OpFunctionEnd would seem misplaced.
#include <algorithm>

#include "engine/decode/placement.h"
#include "engine/decode/steps.h"

#include "engine/decode/layout.rules.inc"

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

class FunctionScan {
 public:
  FunctionScan(Module& module, Index& found, Reporter& reporter)
      : module_(module),
        found_(found),
        reporter_(reporter),
        functions_(module.arena),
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
    const InstIndex end = module_.section(Section::globals).last;
    const size_t most =
        std::min<size_t>(found_.landmarks.size(), module_.section(Section::globals).size());
    Vec<InstIndex> variables(module_.arena, most + 1);
    Vec<InstIndex> types(module_.arena, most + 1);
    for (; !found_.landmarks.empty() && found_.landmarks.front() < end;
         found_.landmarks = found_.landmarks.subspan(1)) {
      const InstIndex index = found_.landmarks.front();
      const Role role = placement(module_.insts.opcode[index]).role;
      variables.push_if(role == Role::variable, index);
      types.push_if(role == Role::type, index);
      if (role == Role::extended && !visit_extended(index)) return false;
    }
    for (const InstIndex index : variables) record_of(index).flags |= kIsGlobalVariable;
    module_.global_variables = variables.span();
    found_.type_declarations = types.span();
    scope_ = Scope::between_functions;
    return true;
  }

  // What lies between two landmarks is ordinary, and so must be in a block.
  bool scan_functions() {
    const InstRange range = module_.section(Section::functions);
    InstIndex unvisited = range.first;
    for (const InstIndex index : found_.landmarks) {
      if (scope_ != Scope::block && index != unvisited) return misplaced(unvisited, "in a block");
      const Role role = placement(module_.insts.opcode[index]).role;
      if (role == Role::graph && scope_ == Scope::between_functions) {
        module_.section_starts[raw(Section::graphs)] = index;
        return true;
      }
      if (!visit(index, role)) return false;
      unvisited = next(index);
    }
    if (scope_ != Scope::block && unvisited != range.last)
      return misplaced(unvisited, "in a block");
    return scope_ == Scope::between_functions || unterminated_function(kWholeModule);
  }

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
        return start_block(index);
      default:
        if (scope_ != Scope::block) return misplaced(index, "in a block");
        visit_in_block(index, role);
        return true;
    }
  }

  void visit_in_block(InstIndex index, Role role) {
    if (role == Role::terminator) {
      module_.blocks[block_].terminator = index;
      scope_ = Scope::function;
    } else if (role == Role::variable) {
      ++function().variable_count;
    } else if (role == Role::call) {
      calls_.push({index, FunctionIndex::none});
    } else if (role == Role::sampled_image) {
      record_of(index).flags = 0;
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
    if (scope_ != Scope::function || !function().blocks.empty()) {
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

  bool start_block(InstIndex index) {
    if (scope_ == Scope::block) return unterminated_block(index);
    if (scope_ != Scope::function) return misplaced(index, "in a function");
    block_ = next(block_);
    module_.blocks[block_] = {index, index, FunctionIndex{functions_.size() - 1}};
    function().blocks.last = next(block_);
    scope_ = Scope::block;
    return true;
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
  Index& found_;
  Reporter& reporter_;
  Vec<Function> functions_;
  Vec<Call> calls_;
  uint32_t first_call_ = 0;
  Scope scope_ = Scope::globals;
  BlockIndex block_ = BlockIndex::none;
  BlockIndex nowhere_;
};

}  // namespace

bool find_functions(Module& module, Index& found, Reporter& reporter) {
  return FunctionScan(module, found, reporter).run();
}

}  // namespace spvet::decoding
