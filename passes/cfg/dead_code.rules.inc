SPVET_RULE(dead_block, "dead-block", .group = Group::webgpu, .fault = Fault::cfg,
           .spec = "WebGPU's former SPIR-V environment", .message = "the unreachable block {0} {1}",
           .help =
               "Remove dead code. Keep only the merge blocks and continue targets that reachable "
               "headers name.")
SPVET_RULE(dead_block_contents, "dead-block-contents", .group = Group::webgpu, .fault = Fault::cfg,
           .spec = "WebGPU's former SPIR-V environment",
           .message = "the unreachable {0} {1} must hold only {2}",
           .help = "Empty the block: nothing in it can run.")

SPVET_ON_FUNCTION(check_dead_code, Group::webgpu)
