SPVET_NEEDS(find_wait_queue_needs, Capability::MultipleWaitQueuesQCOM)
SPVET_VUID(RuntimeSpirv, maxShaderWaitQueues, 12426, rule::device_limit_strict)
