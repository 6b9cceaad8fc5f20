SPVET_RULE(
    chain_index, "chain-index", .fault = Fault::id, .spec = "SPIR-V 3.3.8, OpAccessChain",
    .message = "{op} uses {0} to index into {1}, {2}",
    .help = "Give one index for each level of the type, and choose struct members with constants.")
SPVET_RULE(chain_member_range, "chain-member-range", .fault = Fault::id,
           .spec = "SPIR-V 3.3.8, OpAccessChain",
           .message = "{op} selects member {0} of {1}, whose member count is {2}",
           .help = "Members count from 0. Check that no earlier index is missing.")
SPVET_RULE(chain_index_negative, "chain-index-negative", .fault = Fault::id,
           .spec = "SPIR-V 2.16.1, Logical Pointers",
           .message = "index {0} of {op} is {1}; a logical pointer cannot step backwards",
           .help = "Index from the start of the array.")
SPVET_RULE(
    chain_result_type, "chain-result-type", .fault = Fault::id,
    .spec = "SPIR-V 3.3.8, OpAccessChain",
    .message = "the indexes of {op} lead to {0}, but its result points to {1}",
    .help = "Correct the indexes or the result type. Types match only if they are the same id.")
SPVET_RULE(chain_element_type, "chain-element-type", .group = Group::strict,
           .spec = "SPIR-V 3.3.8, OpInBoundsPtrAccessChain",
           .message = "{op} steps by {0}, of type {1}; expected an integer scalar",
           .help = "Convert the Element operand to an integer first.")
SPVET_RULE(
    block_array_reinterpreted, "block-array-reinterpreted", .fault = Fault::id,
    .spec = "SPV_KHR_untyped_pointers, OpUntypedAccessChainKHR",
    .message = "{op} views {0}, which holds {1}, as {2}; an array of blocks has only its own type",
    .help = "Select one block using the variable's type, then reinterpret it with a second chain.")
SPVET_RULE(pointer_stride_missing, "pointer-stride-missing",
           .spec = "SPIR-V 3.3.8, OpPtrAccessChain",
           .message = "{op} steps from {0}, but its type {1} has no stride",
           .help = "Decorate the pointer type with ArrayStride.")

SPVET_ON_UNLESS(check_typed_chain, is_plain_chain, Op::AccessChain, Op::InBoundsAccessChain,
                Op::PtrAccessChain, Op::InBoundsPtrAccessChain)
SPVET_ON(check_untyped_chain, Op::UntypedAccessChainKHR, Op::UntypedInBoundsAccessChainKHR,
         Op::UntypedPtrAccessChainKHR, Op::UntypedInBoundsPtrAccessChainKHR)
SPVET_ON(check_chain_element, Op::PtrAccessChain, Op::UntypedPtrAccessChainKHR,
         Op::UntypedInBoundsPtrAccessChainKHR)
SPVET_ON(check_in_bounds_element, Op::InBoundsPtrAccessChain)

SPVET_VUID(StandaloneSpirv, Base, 07650, rule::pointer_storage_class)
SPVET_VUID(StandaloneSpirv, Base, 07651, rule::capability_missing)
SPVET_VUID(StandaloneSpirv, Base, 07652, rule::capability_missing)
