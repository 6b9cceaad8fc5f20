SPVET_RULE(
    enqueued_function, "enqueued-function", .group = Group::strict, .fault = Fault::id,
    .spec = "SPIR-V 3.3.22, Device-Side Enqueue Instructions",
    .message =
        "{op} invokes {0}; expected a function without a result whose first parameter is a pointer",
    .help =
        "Pass the block's invoke function. It receives the block literal as a pointer to bytes.")

SPVET_ON(check_device_enqueue, Op::EnqueueMarker, Op::EnqueueKernel,
         Op::GetKernelNDrangeSubGroupCount, Op::GetKernelNDrangeMaxSubGroupSize,
         Op::GetKernelWorkGroupSize, Op::GetKernelPreferredWorkGroupSizeMultiple,
         Op::GetKernelLocalSizeForSubgroupCount, Op::GetKernelMaxNumSubgroups, Op::RetainEvent,
         Op::ReleaseEvent, Op::SetUserEventStatus, Op::CaptureEventProfilingInfo,
         Op::CreateUserEvent, Op::IsValidEvent, Op::GetDefaultQueue, Op::BuildNDRange)
