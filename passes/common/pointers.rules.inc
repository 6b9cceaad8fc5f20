SPVET_RULE(pointer_not_logical, "pointer-not-logical", .fault = Fault::id,
           .spec = "SPIR-V 2.16.1, Logical Pointers",
           .message =
               "{op} goes through {0}, an {1}, which the Logical addressing model cannot trace to "
               "a variable",
           .help =
               "Use a variable, a parameter or an access chain. Pointers chosen at run time need "
               "VariablePointers or VariablePointersStorageBuffer.")
SPVET_RULE(pointer_storage_class, "pointer-storage-class", .fault = Fault::id,
           .spec = "SPIR-V 3.3.8, under the instruction",
           .message = "{0} points into {1} storage; {2} needs {3}",
           .help = "Move the data to a storage class that the instruction can work on.")
SPVET_RULE(pointee_mismatch, "pointee-mismatch", .fault = Fault::id,
           .spec = "SPIR-V 3.3.8, under the instruction",
           .message = "{op} moves a value of type {0}, but {1} points to {2}",
           .help =
               "Types match only if they are the same id. Convert the value; OpCopyLogical "
               "converts between aggregates that differ only in layout.")
