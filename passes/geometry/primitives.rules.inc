SPVET_SIGNATURE((Op::EmitStreamVertex, Op::EndStreamPrimitive), kNoResult, constant(kInt.scalar()))
SPVET_ON(check_primitive_stage, Op::EmitVertex, Op::EndPrimitive, Op::EmitStreamVertex,
         Op::EndStreamPrimitive)
