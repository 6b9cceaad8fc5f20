SPVET_RULE(pipe_access, "pipe-access", .spec = "SPIR-V 3.3.23, Pipe Instructions",
           .message = "{op} is given the {1} pipe {0}; expected {2}",
           .help =
               "A kernel either reads a pipe or writes it. Declare the pipe with the matching "
               "access qualifier.")

SPVET_SIGNATURE((Op::ReadPipe, Op::WritePipe), kInt32Scalar, type_class(Op::TypePipe),
                type_class(Op::TypePointer), kInt32Scalar, kInt32Scalar)
SPVET_SIGNATURE((Op::ReservedReadPipe, Op::ReservedWritePipe), kInt32Scalar,
                type_class(Op::TypePipe), type_class(Op::TypeReserveId), kInt32Scalar,
                type_class(Op::TypePointer), kInt32Scalar, kInt32Scalar)
SPVET_SIGNATURE((Op::ReserveReadPipePackets, Op::ReserveWritePipePackets),
                type_class(Op::TypeReserveId), type_class(Op::TypePipe), kInt32Scalar, kInt32Scalar,
                kInt32Scalar)
SPVET_SIGNATURE((Op::CommitReadPipe, Op::CommitWritePipe), kNoResult, type_class(Op::TypePipe),
                type_class(Op::TypeReserveId), kInt32Scalar, kInt32Scalar)
SPVET_SIGNATURE((Op::GroupReserveReadPipePackets, Op::GroupReserveWritePipePackets),
                type_class(Op::TypeReserveId), kAny, type_class(Op::TypePipe), kInt32Scalar,
                kInt32Scalar, kInt32Scalar)
SPVET_SIGNATURE((Op::GroupCommitReadPipe, Op::GroupCommitWritePipe), kNoResult, kAny,
                type_class(Op::TypePipe), type_class(Op::TypeReserveId), kInt32Scalar, kInt32Scalar)
SPVET_SIGNATURE((Op::IsValidReserveId), kBool.scalar(), type_class(Op::TypeReserveId))
SPVET_SIGNATURE((Op::GetNumPipePackets, Op::GetMaxPipePackets), kInt32Scalar,
                type_class(Op::TypePipe), kInt32Scalar, kInt32Scalar)
SPVET_SIGNATURE((Op::CreatePipeFromPipeStorage), type_class(Op::TypePipe))
SPVET_SIGNATURE((Op::ConstantPipeStorage), type_class(Op::TypePipeStorage))

SPVET_ON(check_pipe_reader, Op::ReadPipe, Op::ReservedReadPipe, Op::ReserveReadPipePackets,
         Op::CommitReadPipe, Op::GroupReserveReadPipePackets, Op::GroupCommitReadPipe)
SPVET_ON(check_pipe_writer, Op::WritePipe, Op::ReservedWritePipe, Op::ReserveWritePipePackets,
         Op::CommitWritePipe, Op::GroupReserveWritePipePackets, Op::GroupCommitWritePipe)
SPVET_ON(check_pipe_query, Op::GetNumPipePackets, Op::GetMaxPipePackets)
SPVET_ON(check_packet_pointer, Op::ReadPipe, Op::WritePipe, Op::ReservedReadPipe,
         Op::ReservedWritePipe)
