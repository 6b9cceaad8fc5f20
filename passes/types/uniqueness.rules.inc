SPVET_RULE(
    duplicate_type, "duplicate-type", .spec = "SPIR-V 2.8, Types and Variables",
    .message = "{0} declares {1} again, after {2}",
    .help = "Use the first declaration. Only structs, arrays and pointers may be declared twice.")

SPVET_ON_MODULE(check_type_uniqueness, unless(Extension::SPV_VALIDATOR_ignore_type_decl_unique))
