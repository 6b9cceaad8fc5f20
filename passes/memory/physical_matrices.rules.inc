SPVET_RULE(
    row_major_pointer_escapes, "row-major-pointer-escapes", .group = Group::strict,
    .spec = "SPIR-V 2.16.1, Universal Validation Rules",
    .message = "{op} takes {0}, a physical pointer into a RowMajor matrix, and loses its layout",
    .help = "Only load and store through it. Pass on a pointer to the enclosing struct instead.")

SPVET_ON_MODULE(check_row_major_pointers, Group::strict, Decoration::RowMajor,
                AddressingModel::PhysicalStorageBuffer64)

SPVET_VUID(StandaloneSpirv, PhysicalStorageBuffer64, 04709, rule::row_major_pointer_escapes)
