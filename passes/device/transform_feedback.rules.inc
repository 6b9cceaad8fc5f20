SPVET_NEEDS(find_stream_instruction_needs, any_of(Op::EmitStreamVertex, Op::EndStreamPrimitive))
SPVET_NEEDS(find_stream_decoration_needs, any_of(Decoration::Stream, Decoration::XfbStride))
SPVET_ENTRY_NEEDS(find_capture_needs,
                  stages::kTessellation | ExecutionModel::Vertex | ExecutionModel::Geometry,
                  Decoration::XfbBuffer)
SPVET_VUID(RuntimeSpirv, Offset, 06308, rule::device_limit)
SPVET_VUID(RuntimeSpirv, XfbBuffer, 06309, rule::device_limit)
SPVET_VUID(RuntimeSpirv, OpEmitStreamVertex, 06310, rule::device_limit)
SPVET_VUID(RuntimeSpirv, Stream, 06312, rule::device_limit)
SPVET_VUID(RuntimeSpirv, XfbStride, 06313, rule::device_limit)
