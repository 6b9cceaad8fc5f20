SPVET_RULE(location_missing, "location-missing",
           .spec = "Vulkan, Location and Component Assignment",
           .message = "the {0} variable {1} has no Location",
           .help =
               "Give it one (`layout(location = N)` in GLSL). Only a Block may leave locations to "
               "its members.")
SPVET_RULE(
    member_location_missing, "member-location-missing",
    .spec = "Vulkan, Location and Component Assignment",
    .message = "member {0} of the block {1} has no Location, and neither has the variable {2}",
    .help = "Give a Location to the variable, or to every member.")
SPVET_RULE(
    member_location_not_allowed, "member-location-not-allowed",
    .spec = "Vulkan, Location and Component Assignment",
    .message = "members of {0} have a Location, but {1} already places the whole struct",
    .help =
        "Put Location on the variable or on the top-level members of its block, and nowhere else.")
SPVET_RULE(location_type, "location-type", .spec = "Vulkan, User-Defined Variable Interface",
           .message = "the interface variable {0} holds {1}, which cannot occupy a location",
           .help = "Pass only numbers, and vectors, matrices, sized arrays and structs of them.")
SPVET_RULE(
    location_overlap, "location-overlap", .spec = "Vulkan, Location and Component Assignment",
    .message = "the {0} variable {1} takes component {2} of location {3}, which is already taken",
    .help = "Move it. Arrays, matrices, structs and wide 64-bit vectors take several locations.")
SPVET_RULE(
    location_hidden_overlap, "location-hidden-overlap", .group = Group::strict,
    .spec = "Vulkan, Location and Component Assignment",
    .message = "the {0} variable {1} takes component {2} of location {3}, which is already taken",
    .help =
        "Move it. Every element of an array takes locations, at any depth, and so do mesh outputs.")
SPVET_RULE(location_hidden_obstacle, "location-hidden-obstacle", .group = Group::strict,
           .spec = "Vulkan, Location and Component Assignment",
           .message = "an array in the interface variable {0} holds {1}, {2}",
           .help =
               "Pass only numbers, and put Location on the variable or on the top-level members of "
               "its block.")
SPVET_RULE(member_placed_twice, "member-placed-twice",
           .spec = "Vulkan, Location and Component Assignment",
           .message = "member {m0} of {id} has both {1} {2} and {1} {3}",
           .help = "Keep one of the two. One may come from a decoration group.")

SPVET_VUID(StandaloneSpirv, Location, 04916, rule::location_missing)
SPVET_VUID(StandaloneSpirv, Location, 04917, rule::location_missing)
SPVET_VUID(StandaloneSpirv, Location, 04918, rule::member_location_not_allowed)
SPVET_VUID(StandaloneSpirv, OpEntryPoint, 08721, rule::location_overlap,
           rule::location_hidden_overlap)
SPVET_VUID(StandaloneSpirv, OpEntryPoint, 08722, rule::location_overlap,
           rule::location_hidden_overlap)
SPVET_VUID(StandaloneSpirv, TileImageEXT, 08723, rule::location_missing, rule::location_overlap)

SPVET_ON_VARIABLE(check_tile_image_location, (StorageClass::TileImageEXT), Api::vulkan,
                  Capability::TileImageColorReadAccessEXT)
