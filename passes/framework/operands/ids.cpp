// Which ids an operand may name, and where they must be defined.
#include "passes/framework/operands/operands.h"
#include "passes/framework/walk/dispatch.h"

#include "passes/framework/operands/ids.rules.inc"

namespace spvet {
namespace {

bool is_non_semantic_or_debug(InstructionSet set) {
  return grammar::is_non_semantic(set) || grammar::is_debug_info(set);
}

// Entry points, modes, names and annotations speak about ids without using their values.
bool only_mentions_ids(const Module& module, Inst inst) {
  return inst.index < module.section(Section::globals).first;
}

// The position at which an instruction takes a function; 0 if it takes none.
uint32_t function_word(Op opcode) {
  switch (opcode) {
    case Op::GraphEntryPointARM:
      return 1;
    case Op::FunctionCall:
    case Op::GetKernelWorkGroupSize:
    case Op::GetKernelPreferredWorkGroupSizeMultiple:
    case Op::ConstantFunctionPointerINTEL:
      return 3;
    case Op::GetKernelNDrangeSubGroupCount:
    case Op::GetKernelNDrangeMaxSubGroupSize:
    case Op::CooperativeMatrixPerElementOpEXT:
      return 4;
    case Op::CooperativeMatrixReduceEXT:
      return 5;
    case Op::EnqueueKernel:
      return 9;
    default:
      return 0;
  }
}

bool debug_info_may_refer_forward(const Module& module, Inst inst, uint32_t word) {
  const InstructionSet set = module.instruction_set(inst);
  if (!is_one_of(set, InstructionSet::DebugInfo, InstructionSet::OpenClDebugInfo)) return false;
  const auto instruction = inst.as<OpenClDebugInfo>(4);
  const uint32_t first_member = set == InstructionSet::DebugInfo ? 13 : 14;
  return (instruction == OpenClDebugInfo::DebugFunction && word == 14) ||
         (instruction == OpenClDebugInfo::DebugTypeComposite && word >= first_member);
}

// A pointer type may be named from its OpTypeForwardPointer on.
struct ForwardPointers {
  explicit ForwardPointers(Checker& checker) : first_mention(checker.kept) {
    for (const InstIndex index : checker.module.section(Section::globals)) {
      const Inst inst = checker.module.inst(index);
      if (!inst.is(Op::TypeForwardPointer)) continue;
      uint32_t& mention = first_mention[inst.word(1)];
      if (mention == 0) mention = raw(index);
    }
  }

  SparseMap first_mention;
};

bool may_refer_forward(Checker& checker, Inst inst, uint32_t word) {
  switch (inst.opcode) {
    case Op::Source:
      return false;
    case Op::GroupDecorate:
    case Op::GroupMemberDecorate:
    case Op::BranchConditional:
    case Op::Switch:
      return word > 1;
    case Op::Phi:
    case Op::Branch:
    case Op::SelectionMerge:
    case Op::LoopMerge:
    case Op::TypeForwardPointer:
    case Op::ExtInstWithForwardRefsKHR:
      return true;
    case Op::ExtInst:
      return debug_info_may_refer_forward(checker.module, inst, word);
    case Op::CooperativeMatrixLoadTensorNV:
      return word > 7;
    case Op::AliasDomainDeclINTEL:
    case Op::AliasScopeDeclINTEL:
    case Op::AliasScopeListDeclINTEL:
      return false;
    default:
      break;
  }
  if (grammar::declares_type(inst.opcode)) {
    const uint32_t mention = checker.memo<ForwardPointers>().first_mention.find(inst.word(word));
    return mention != 0 && mention < raw(inst.index);
  }
  return only_mentions_ids(checker.module, inst) || word == function_word(inst.opcode);
}

bool may_name_types(const Module& module, Inst inst) {
  using enum Op;
  const Op opcode = inst.is(SpecConstantOp) ? static_cast<Op>(inst.word(3)) : inst.opcode;
  return grammar::declares_type(opcode) || is_non_semantic_or_debug(module.instruction_set(inst)) ||
         is_one_of(opcode, Line, Function, SizeOf, ConstantSizeOfEXT, UntypedVariableKHR,
                   UntypedAccessChainKHR, UntypedInBoundsAccessChainKHR, UntypedPtrAccessChainKHR,
                   UntypedInBoundsPtrAccessChainKHR, UntypedArrayLengthKHR,
                   UntypedImageTexelPointerEXT, BufferPointerEXT, CooperativeMatrixLengthKHR,
                   CooperativeMatrixLengthNV, AbortKHR, AsmINTEL);
}

bool may_name_labels(const Module& module, Inst inst) {
  using enum Op;
  return inst.is(Phi, Branch, BranchConditional, Switch, SelectionMerge, LoopMerge, ExtInst,
                 ExtInstWithForwardRefsKHR) ||
         may_name_types(module, inst);
}

bool wrong_kind(Checker& checker, Inst inst, uint32_t word, const char* wanted) {
  return checker.report(rule::id_kind, inst, OperandName{inst, word}, inst.id(word),
                        checker.module.opcode_of(inst.id(word)), wanted);
}

bool check_kind(Checker& checker, Inst inst, uint32_t word, const IdRecord& record) {
  const Module& module = checker.module;
  if (record.has(kIsType)) {
    return may_name_types(module, inst) || wrong_kind(checker, inst, word, "a value");
  }
  if (is_one_of(record.opcode, Op::Label, Op::DecorationGroup, Op::AsmTargetINTEL)) {
    return may_name_labels(module, inst) || wrong_kind(checker, inst, word, "a value");
  }
  if (record.has(kIsNonSemantic) && !grammar::is_non_semantic(module.instruction_set(inst))) {
    checker.report(rule::non_semantic_use, inst, inst.id(word));
  }
  // A result type that is no type was reported at the definition.
  return record.type != TypeIndex::none ||
         (grammar::shape(record.opcode).traits & grammar::kHasResultType) == 0;
}

bool check_defined(Checker& checker, Inst inst, Id id, bool in_time) {
  const InstIndex definition = checker.module.ids[id].inst;
  if (definition == InstIndex::none) return checker.report(rule::id_undefined, inst, id);
  return in_time || checker.report(rule::forward_reference, inst, id, definition);
}

}  // namespace

bool check_result_type_id(Checker& checker, Inst inst) {
  if (checker.module.insts.result_type[inst.index] != TypeIndex::none) return true;
  const Id id = inst.id(1);
  return check_defined(checker, inst, id, checker.module.ids[id].inst < inst.index) &&
         wrong_kind(checker, inst, 1, "a type");
}

bool check_id_use(Checker& checker, Inst inst, uint32_t word) {
  const Id id = inst.id(word);
  const IdRecord& record = checker.module.ids[id];
  const bool is_earlier = record.exists() && record.inst < inst.index;
  if (!is_earlier && !check_defined(checker, inst, id, may_refer_forward(checker, inst, word))) {
    return false;
  }
  if (only_mentions_ids(checker.module, inst)) return true;

  checker.walk.use_log.push_if(record.has(kIsGlobalVariable), {id, inst.index});
  if (!record.has(kIsPlainValue)) {
    if (is_earlier && !check_kind(checker, inst, word, record)) return false;
    if (is_one_of(record.opcode, Op::Function, Op::SampledImage))
      run_use_checks(checker, inst, word);
    if (record.has(kIsType) || is_one_of(record.opcode, Op::Function, Op::Label)) return true;
  }
  if (!checker.walk.in_dominating_block(record) && !inst.is(Op::Phi)) {
    check_dominance(checker, inst, id, checker.current.node());
  }
  return true;
}

void check_dominance(Checker& checker, Inst user, Id id, Node node) {
  const Module& module = checker.module;
  const BlockIndex home = module.block_of(id);
  if (node == kNoNode || home == BlockIndex::none) return;
  const Cfg& cfg = checker.current.cfg();
  const bool is_live = cfg.dominators().reachable(node);
  if (cfg.node(home) != kNoNode) {
    if (is_live && !cfg.dominators().dominates(cfg.node(home), node)) {
      checker.report(rule::use_not_dominated, user, id, cfg.label(cfg.node(home)), cfg.label(node));
    }
    return;
  }
  const Id owner = module.functions[module.function_containing(module.ids[id].inst)].id;
  if (owner == checker.current.function().id) return;  // debug information between the blocks
  // QUIRK(dead-foreign-use): spirv-val lets an unreachable block use the values of any function.
  const bool is_core = is_live || module.opcode_of(id) == Op::FunctionParameter;
  checker.report(is_core ? rule::use_in_other_function : rule::dead_use_in_other_function, user, id,
                 owner, checker.current.function().id);
}

void check_function_id_use(Checker& checker, Inst user, uint32_t word) {
  if (checker.module.opcode_of(user.id(word)) != Op::Function) return;
  const bool takes_functions =
      (function_word(user.opcode) != 0 && !user.is(Op::GraphEntryPointARM)) ||
      user.is(Op::GetKernelLocalSizeForSubgroupCount, Op::GetKernelMaxNumSubgroups,
              Op::CooperativeMatrixLoadTensorNV) ||
      is_non_semantic_or_debug(checker.module.instruction_set(user));
  if (!takes_functions) checker.report(rule::function_id_use, user, user.id(word));
}

void check_condition_is_no_function(Checker& checker, Inst inst) {
  check_function_id_use(checker, inst, 1);
}

}  // namespace spvet
