SPVET_RULE(raw_chain_robustness, "raw-chain-robustness",
           .spec = "SPV_NV_raw_access_chains, OpRawAccessChainNV",
           .message = "{op} asks for bounds checks {0}",
           .help = "Ask for at most one kind, on a bound buffer. Checks per element need a stride.")

SPVET_ON(check_raw_chain, Op::RawAccessChainNV)
