// Scans the globals and the functions. It stops at the first fault, since everything after a
// missing terminator or OpFunctionEnd would seem misplaced.
#include <algorithm>

#include "engine/base/tasks.h"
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

// No call is a label or an OpFunction.
size_t most_calls(const Module& module, const Piece& piece) {
  return only_if(module.uses(Op::FunctionCall),
                 piece.landmarks.size() - piece.own.blocks - piece.own.functions);
}

class FunctionScan {
 public:
  // Without a reporter it gives up at any fault, and writes only to the rows and ids of its pieces.
  FunctionScan(Module& module, const Index& found, Counts before, Call* calls, Reporter* reporter)
      : module_(module),
        found_(found),
        reporter_(reporter),
        next_call_(calls),
        function_(&module.functions[FunctionIndex{before.functions}]),
        block_{before.blocks} {}

  bool scan_globals() {
    scope_ = Scope::globals;
    for (const InstIndex index : found_.global_landmarks) {
      const Role role = placement(module_.insts.opcode[index]).role;
      if (role == Role::extended && !visit_extended(index)) return false;
    }
    return true;
  }

  bool scan_functions(std::span<const Piece> pieces) {
    scope_ = Scope::between_functions;
    // What lies between two landmarks is ordinary, and so must be in a block.
    InstIndex unvisited = pieces.front().insts().first;
    for (const Piece& piece : pieces) {
      for (const InstIndex index : piece.landmarks) {
        const Role role = placement(module_.insts.opcode[index]).role;
        if (scope_ == Scope::block) {
          if (role == Role::terminator) {
            module_.blocks[block_].terminator = index;
            scope_ = Scope::function;
          } else if (!visit(index, role)) {
            return false;
          }
        } else if (index != unvisited) {
          return misplaced(unvisited, "in a block");
        } else if (role == Role::label && scope_ == Scope::function) {
          block_ = next(block_);
          module_.blocks[block_] = {index, index, function_index()};
          scope_ = Scope::block;
        } else if (role == Role::graph && scope_ == Scope::between_functions) {
          return start_graphs(index);
        } else if (!visit(index, role)) {
          return false;
        }
        unvisited = next(index);
      }
    }
    if (scope_ != Scope::block && unvisited != pieces.back().insts().last)
      return misplaced(unvisited, "in a block");
    return scope_ == Scope::between_functions || unterminated_function(kWholeModule);
  }

 private:
  enum class Scope : uint8_t { globals, between_functions, function, block };

  bool start_graphs(InstIndex index) {
    if (reporter_ == nullptr) return false;
    module_.section_starts[raw(Section::graphs)] = index;
    return true;
  }

  // For a landmark that does not start or end a block.
  bool visit(InstIndex index, Role role) {
    switch (role) {
      case Role::declaration:
      case Role::type:
      case Role::graph:
        return report(rule::section_order, index,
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
        if (role == Role::call)
          *next_call_++ = {index, module_.function_index(Id{module_.real_inst(index).data[3]})};
        return true;
    }
  }

  bool visit_extended(InstIndex index) {
    const Inst inst = module_.inst(index);
    const InstructionSet set = module_.instruction_set(inst);
    const bool in_function = scope_ >= Scope::function;
    if (grammar::is_non_semantic(set)) record_of(index).flags = kIsNonSemantic;
    if (scope_ != Scope::block)
      record_of(index).row = raw(in_function ? nowhere() : BlockIndex::none);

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
    *++function_ = {.id = result_of(index),
                    .insts = {index, index},
                    .blocks = {next(block_), next(block_)},
                    .calls = {next_call_, next_call_}};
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
    function().calls = {function().calls.data(), next_call_};
    scope_ = Scope::between_functions;
    return !function().blocks.empty() || end_declaration(index);
  }

  bool end_declaration(InstIndex end) {
    for (const InstIndex index : function().insts) {
      if (module_.insts.opcode[index] == Op::FunctionParameter)
        record_of(index).row = raw(nowhere());
    }
    if (block_ == BlockIndex::none) return true;
    if (reporter_ == nullptr) return false;
    const Function& first_definition = module_.functions[module_.blocks[BlockIndex{1}].function];
    report(rule::declaration_after_definition, end, function().id, first_definition.insts.first);
    return true;
  }

  template <class... Args>
  bool report(const Rule& rule, InstIndex index, const Args&... args) {
    return reporter_ != nullptr && reporter_->report(rule, index, args...);
  }

  bool misplaced(InstIndex index, const char* wanted) {
    constexpr const char* kScopeNames[] = {"before the first function", "outside any function",
                                           "in a function but outside its blocks", "in a block"};
    return report(rule::misplaced_instruction, index, kScopeNames[raw(scope_)], wanted);
  }

  bool unterminated_block(InstIndex index) {
    return report(rule::unterminated, index, "block", module_.result(module_.blocks[block_].label),
                  "terminator");
  }

  bool unterminated_function(InstIndex index) {
    return report(
        rule::unterminated, index, "function", function().id,
        index == kWholeModule ? "OpFunctionEnd; the module looks truncated" : "OpFunctionEnd");
  }

  Function& function() const { return *function_; }
  FunctionIndex function_index() const {
    return FunctionIndex{static_cast<uint32_t>(function_ - module_.functions.cells.data())};
  }
  // The last block holds the ids of declarations, which no real block may use.
  BlockIndex nowhere() const {
    return BlockIndex{static_cast<uint32_t>(module_.blocks.cells.size() - 1)};
  }
  // Only for an instruction with a result type.
  Id result_of(InstIndex index) const {
    return Id{module_.words[module_.insts.first_word[index] + 2]};
  }
  IdRecord& record_of(InstIndex index) { return module_.ids.edit(result_of(index)); }

  Module& module_;
  const Index& found_;
  Reporter* reporter_;
  Call* next_call_;
  Function* function_;
  BlockIndex block_;
  Scope scope_ = Scope::globals;
};

SPVET_NOINLINE bool scan_on_threads(Module& module, const Index& found, Call* calls) {
  return share_out(found.executor, found.pieces.size(), [&](size_t index) {
    size_t first_call = 0;
    for (const Piece& earlier : found.pieces.first(index))
      first_call += most_calls(module, earlier);
    return FunctionScan(module, found, found.pieces[index].before, calls + first_call, nullptr)
        .scan_functions(found.pieces.subspan(index, 1));
  });
}

}  // namespace

bool find_functions(Module& module, const Index& found, Reporter& reporter) {
  const Counts all = found.pieces.back().up_to_end();
  module.blocks.cells = module.arena.uninitialized<Block>(all.blocks + 2);
  module.blocks.cells.front() = module.blocks.cells.back() = {};
  module.functions.cells = module.arena.uninitialized<Function>(all.functions + 1);
  module.functions.cells.front() = {};
  size_t call_count = 0;
  for (const Piece& piece : found.pieces) call_count += most_calls(module, piece);
  Call* const calls = module.arena.uninitialized<Call>(call_count).data();

  FunctionScan scan(module, found, {}, calls, &reporter);
  if (!scan.scan_globals()) return false;
  return (found.pieces.size() > 1 && scan_on_threads(module, found, calls)) ||
         scan.scan_functions(found.pieces);
}

}  // namespace spvet::decoding
