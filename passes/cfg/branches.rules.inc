SPVET_RULE(target_not_a_block, "target-not-a-block", .group = Group::essential, .fault = Fault::id,
           .spec = "SPIR-V 2.16.1, Control Flow",
           .message = "{0} of {op} is {1}, which is no block of function {2}",
           .help = "Name an OpLabel of the same function.")
SPVET_RULE(same_targets, "same-targets", .fault = Fault::id,
           .spec = "SPIR-V 3.3.17, OpBranchConditional and OpLoopMerge",
           .message = "{0} are both {1}; they must differ{2}",
           .help =
               "Use OpBranch where both ways lead to one block. Give a loop its own merge block "
               "and continue target.")
SPVET_RULE(
    loop_control, "loop-control", .spec = "SPIR-V 3.2.22, Loop Control",
    .message = "the loop control {0} {1}",
    .help = "Keep one of the conflicting controls, and give IterationMultiple a positive value.")
SPVET_RULE(return_without_value, "return-without-value", .fault = Fault::cfg,
           .spec = "SPIR-V 3.3.17, OpReturn",
           .message = "OpReturn gives no value, but function {0} returns {1}",
           .help = "Use OpReturnValue.")
SPVET_RULE(
    pointer_returned, "pointer-returned", .fault = Fault::id,
    .spec = "SPIR-V 2.16.1, Logical Pointers",
    .message = "the function returns {0}, a pointer under the Logical addressing model",
    .help = "Inline the function, or declare VariablePointers or VariablePointersStorageBuffer.")
SPVET_RULE(
    branch_weights_zero, "branch-weights-zero", .group = Group::strict,
    .spec = "SPIR-V 3.3.17, OpBranchConditional",
    .message = "the branch weights are {0} and {1}; their sum must be above 0 and fit in 32 bits",
    .help = "Scale the weights, or leave them out.")
SPVET_RULE(duplicate_case, "duplicate-case", .group = Group::strict,
           .spec = "SPIR-V 3.3.17, OpSwitch",
           .message = "OpSwitch lists the literal {0} more than once",
           .help = "Keep one case for each value.")

SPVET_ON(check_branch, Op::Branch)
SPVET_ON(check_branch_conditional, Op::BranchConditional)
SPVET_ON(check_switch, Op::Switch)
SPVET_ON(check_selection_merge, Op::SelectionMerge)
SPVET_ON(check_loop_merge, Op::LoopMerge)
SPVET_ON(check_return, Op::Return)
SPVET_ON(check_return_value, Op::ReturnValue)
SPVET_ON(check_terminator_stage, Op::Kill, Op::TerminateInvocation, Op::IgnoreIntersectionKHR,
         Op::TerminateRayKHR)
