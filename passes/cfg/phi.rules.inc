SPVET_RULE(phi_parents, "phi-parents", .fault = Fault::id, .spec = "SPIR-V 3.3.17, OpPhi",
           .message = "OpPhi {0} {1}, {2} of block {3}",
           .help = "List each block that branches to this one exactly once, and no other.")

SPVET_ON(check_phi, Op::Phi)
