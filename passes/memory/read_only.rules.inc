SPVET_RULE(
    write_to_non_writable, "write-to-non-writable", .group = Group::suspicious,
    .spec = "SPIR-V 3.2.19, NonWritable",
    .message = "{op} writes through {0} to memory that is declared NonWritable at {1}",
    .help =
        "Remove the write, or the decoration. A driver may assume that the memory never changes.")

SPVET_ON_MODULE(check_writes_to_read_only_memory, Group::suspicious, Decoration::NonWritable)
