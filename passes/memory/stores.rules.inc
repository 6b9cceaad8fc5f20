SPVET_RULE(
    store_read_only, "store-read-only", .fault = Fault::id, .spec = "SPIR-V 3.2.6, Storage Class",
    .message = "{op} writes through {0}, but {1} storage is read-only{2}",
    .help = "Copy the value to a Function variable and change that, or use a storage buffer.")
SPVET_RULE(
    small_type_store, "small-type-store", .group = Group::strict,
    .spec = "SPIR-V 2.16.1, Universal Validation Rules",
    .message =
        "OpStore writes a whole {0}, with 8- or 16-bit parts that the module cannot compute with",
    .help = "Store each scalar or vector by itself, or declare Int8, Int16 or Float16.")
SPVET_RULE(
    relaxed_store_layout, "relaxed-store-layout", .group = Group::strict,
    .spec = "SPIR-V 3.3.8, OpStore",
    .message = "{op} writes a {0} over a {1}, and their last members differ in layout",
    .help =
        "--relax-struct-store is for structs of one layout. Rebuild the value member by member.")
SPVET_RULE(
    handle_stored, "handle-stored", .fault = Fault::id,
    .spec = "Vulkan, Standalone SPIR-V Validation",
    .message =
        "OpStore writes {0}, of type {1}; Vulkan cannot store images, samplers or acceleration "
        "structures",
    .help = "Load the handle from its descriptor wherever it is used. Legalize HLSL output first.")

SPVET_ON_UNLESS(check_store, is_plain_store, Op::Store)
SPVET_ON(check_predicated_store, Op::PredicatedStoreINTEL)

SPVET_VUID(StandaloneSpirv, OpTypeImage, 06924, rule::handle_stored)
