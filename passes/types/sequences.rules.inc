SPVET_RULE(type_size, "type-size", .spec = "SPIR-V 3.3.6, Type-Declaration Instructions",
           .message = "{0} of {op} is {1}; expected {2}",
           .help = "Choose a size that this kind of type allows. No type may have a size of zero.")

SPVET_ON(check_vector_type, Op::TypeVector)
SPVET_ON(check_vector_id_type, Op::TypeVectorIdEXT)
SPVET_ON(check_matrix_type, Op::TypeMatrix)
SPVET_ON(check_array_type, Op::TypeArray, Op::TypeRuntimeArray)

SPVET_VUID(StandaloneSpirv, None, 12295, rule::type_size)
