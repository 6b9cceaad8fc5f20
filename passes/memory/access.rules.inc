SPVET_RULE(
    small_type_access, "small-type-access", .fault = Fault::id,
    .spec = "SPIR-V 2.16.1, Universal Validation Rules",
    .message = "{op} moves a whole {0}, with 8- or 16-bit parts that the module can only store",
    .help = "Load and store each scalar or vector by itself, or declare Int8, Int16 or Float16.")
SPVET_RULE(
    read_only_written, "read-only-written", .group = Group::strict,
    .spec = "SPIR-V 3.2.6, Storage Class",
    .message = "the target of {op} is {0}, but {1} storage is read-only{2}",
    .help = "The target is the first operand. Write to a Function variable or a storage buffer.")

SPVET_VUID(StandaloneSpirv, HitAttributeKHR, 04703, rule::read_only_written, rule::store_read_only)
SPVET_VUID(StandaloneSpirv, Uniform, 06925, rule::read_only_written, rule::store_read_only)
