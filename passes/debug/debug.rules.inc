SPVET_RULE(string_padding, "string-padding", .group = Group::strict, .fault = Fault::binary,
           .spec = "SPIR-V 2.2.1, Literal",
           .message = "the last word of {0} in {op} is {1}; the bytes after the NUL must be 0",
           .help = "Clear the whole last word before copying the string into it.")
SPVET_RULE(source_file_not_string, "source-file-not-string", .group = Group::strict,
           .fault = Fault::id, .spec = "SPIR-V 3.3.2, OpSource",
           .message = "the file of OpSource is {0}, an {1}; expected an OpString",
           .help = "Declare the file's name with OpString first.")

SPVET_ON(check_member_name, Op::MemberName)
SPVET_ON(check_line_file, Op::Line)
SPVET_ON(check_source_file, Op::Source)
SPVET_ON_MODULE(check_string_padding, Group::strict)
