SPVET_RULE(part_out_of_range, "part-out-of-range", .spec = "SPIR-V 3.3.12, Composite Instructions",
           .message = "{op} asks for part {0} of {1}; expected an index below {2}",
           .help = "Indexes count from 0, and are literal numbers, not ids.")
SPVET_RULE(long_vector_index, "long-vector-index", .group = Group::strict,
           .spec = "SPIR-V 3.3.12, Composite Instructions",
           .message = "{op} asks for component {0} of {1}, which has only {2}",
           .help = "Indexes count from 0, and are literal numbers, not ids.")
SPVET_RULE(
    part_of_non_composite, "part-of-non-composite",
    .spec = "SPIR-V 3.3.12, OpCompositeExtract and OpCompositeInsert",
    .message = "{op} asks for part {0} of {1}, which has no parts",
    .help = "Drop the surplus indexes. To reach through a pointer, use OpAccessChain and OpLoad.")

SPVET_ON_UNLESS(check_composite_extract, extracts_plain_component, Op::CompositeExtract)
SPVET_ON(check_composite_insert, Op::CompositeInsert)
SPVET_ON(check_vector_extract_dynamic, Op::VectorExtractDynamic)
SPVET_ON(check_vector_insert_dynamic, Op::VectorInsertDynamic)
SPVET_ON_UNLESS(check_vector_shuffle, is_short_shuffle, Op::VectorShuffle)
SPVET_ON(check_transpose, Op::Transpose)
