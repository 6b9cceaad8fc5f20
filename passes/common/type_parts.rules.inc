SPVET_RULE(type_part, "type-part", .fault = Fault::id,
           .spec = "SPIR-V 3.3.6, Type-Declaration Instructions",
           .message = "{0} of {op} is {1}; expected {2}",
           .help =
               "Build the type from parts that its kind allows. A struct or an array takes the "
               "most kinds.")
SPVET_RULE(
    function_type_use, "function-type-use", .fault = Fault::id,
    .spec = "SPIR-V 3.3.6, OpTypeFunction",
    .message = "{op} uses the function type {0}, which is only for OpFunction",
    .help = "Functions are not values. Call one directly, or select among calls with OpSwitch.")
