// What a pointer that is chosen at run time may point to.
#include "passes/common/pointers.h"
#include "passes/memory/pointer_flow.h"

#include "passes/memory/variable_pointers.rules.inc"

namespace spvet {
namespace {

// Instructions that choose a pointer into a storage class where that is allowed at all.
Vec<InstIndex> find_choices(const Module& module, Arena& arena) {
  Vec<InstIndex> choices(arena);
  for (const InstIndex index : module.all_insts()) {
    const Type& type = module.types[module.insts.result_type[index]];
    if (type.is_pointer() && gives_variable_pointer(module.insts.opcode[index]) &&
        allows_variable_pointers(module, type.storage)) {
      choices.push(index);
    }
  }
  return choices;
}

bool indexes_into_matrix(const Module& module, Inst chain) {
  const Type* reached = &chain_base_type(module, chain);
  for (const uint32_t index : chain.words(chain_words(chain.opcode).first_index)) {
    if (reached->is_matrix()) return true;
    reached = &indexed_part(module, *reached, Id{index});
  }
  // No pointee type shows that an untyped chain ends at a matrix.
  return chain_words(chain.opcode).is_untyped() && reached->is_matrix();
}

bool is_block_array(const Module& module, const Type& type) {
  return type.is_array() && is_block_struct(module, type.element());
}

// What is wrong with a variable pointer to the type; null if nothing is.
const char* pointee_fault(const Module& module, const Type& pointee) {
  if (is_block_array(module, pointee)) return "an array of blocks";
  return pointee.holds(kHoldsMatrix) ? "data with a matrix" : nullptr;
}

class VariablePointers {
 public:
  VariablePointers(Checker& checker, std::span<const InstIndex> choices)
      : checker_(checker),
        module_(checker.module),
        choices_(choices),
        flow_(build_pointer_flow(module_, checker.scratch)),
        variable_(flow_, checker.scratch) {
    for (const InstIndex choice : choices) variable_.visit(raw(choice));
  }

  void check_pointees() {
    DepthFirstSearch sources(reversed(flow_, checker_.scratch), checker_.scratch);
    for (const InstIndex index : module_.all_insts()) {
      const Inst inst = module_.inst(index);
      check_use(inst);
      if (variable_.seen(raw(index)) && !inst.is(Op::Function)) sources.visit(raw(index));
    }
    for (const InstIndex index : module_.all_insts()) {
      const Inst inst = module_.inst(index);
      if (sources.seen(raw(index)) && chain_words(inst.opcode).base != 0 &&
          indexes_into_matrix(module_, inst)) {
        checker_.report(rule::variable_pointer_target, inst, inst.id(2), "a matrix or its parts");
      }
    }
  }

  // An untyped pointer points to its variable's array of blocks until an access chain retypes it.
  void check_untyped_block_arrays() {
    const std::span<bool> reached = checker_.scratch.zeroed<bool>(flow_.size());
    Vec<Node> pending(checker_.scratch);
    for (const InstIndex index : module_.global_variables) {
      pending.push_if(is_block_array(module_, variable_data_type(module_, module_.inst(index))),
                      raw(index));
    }
    while (!pending.empty()) {
      for (const Node node : flow_[pending.pop()]) {
        const Inst inst = node < module_.insts.rows ? module_.inst(InstIndex{node}) : Inst{};
        if (reached[node] || chain_words(inst.opcode).base != 0) continue;
        reached[node] = true;
        if (!variable_.seen(node) || !module_.result_type(inst).is(Op::TypeUntypedPointerKHR)) {
          pending.push(node);
        } else {
          checker_.report(rule::variable_pointer_target, inst, inst.id(2), "an array of blocks");
        }
      }
    }
  }

  // Each node learns of at most two of the variables that it may point into.
  void check_single_buffer() {
    struct Buffers {
      Id first;
      Id second;
    };
    const std::span<Buffers> buffers = checker_.scratch.zeroed<Buffers>(flow_.size());
    Vec<Node> pending(checker_.scratch);
    for (const InstIndex index : module_.global_variables) {
      const Inst variable = module_.inst(index);
      if (variable.as<StorageClass>(3) != StorageClass::StorageBuffer) continue;
      const auto reach = [&](Node node) {
        Buffers& known = buffers[node];
        if (known.first == variable.id(2) || known.second != Id::none) return;
        (known.first == Id::none ? known.first : known.second) = variable.id(2);
        pending.push(node);
      };
      reach(raw(index));
      while (!pending.empty()) {
        for (const Node derived : flow_[pending.pop()]) reach(derived);
      }
    }
    for (const InstIndex choice : choices_) {
      const Buffers& known = buffers[raw(choice)];
      if (known.second != Id::none && module_.inst(choice).is(Op::Select, Op::Phi)) {
        checker_.report(rule::variable_pointer_buffers, choice, known.first, known.second);
      }
    }
  }

 private:
  bool is_variable(Id pointer) const { return variable_.seen(raw(module_.ids[pointer].inst)); }

  void check_use(Inst inst) {
    if (inst.is(Op::ArrayLength, Op::UntypedArrayLengthKHR)) {
      const Id pointer = inst.id(inst.is(Op::ArrayLength) ? 3 : 4);
      if (is_variable(pointer)) checker_.report(rule::variable_pointer_length, inst, pointer);
    } else if (inst.is(Op::Load, Op::Store)) {
      const Id pointer = inst.id(inst.is(Op::Load) ? 3 : 1);
      if (module_.type_of(pointer).is(Op::TypeUntypedPointerKHR) && is_variable(pointer) &&
          module_.type_of(inst.id(2)).holds(kHoldsMatrix)) {
        checker_.report(rule::variable_pointer_target, inst, pointer, "data with a matrix");
      }
    }
    if (!variable_.seen(raw(inst.index)) || inst.is(Op::Function)) return;
    if (const char* fault = pointee_fault(module_, module_.result_type(inst).pointee())) {
      checker_.report(rule::variable_pointer_target, inst, inst.id(2), fault);
    }
  }

  Checker& checker_;
  const Module& module_;
  std::span<const InstIndex> choices_;
  Graph flow_;
  DepthFirstSearch variable_;  // has seen the variable pointers
};

}  // namespace

void check_variable_pointers(Checker& checker) {
  const Module& module = checker.module;
  if (!restricts_logical_pointers(checker)) return;
  const Vec<InstIndex> choices = find_choices(module, checker.scratch);
  if (choices.empty()) return;
  VariablePointers pointers(checker, choices.span());
  pointers.check_pointees();
  if (module.uses(Op::TypeUntypedPointerKHR)) pointers.check_untyped_block_arrays();
  if (!module.has(Capability::VariablePointers)) pointers.check_single_buffer();
}

}  // namespace spvet
