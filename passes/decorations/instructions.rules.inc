SPVET_RULE(decoration_form, "decoration-form", .fault = Fault::id,
           .spec = "SPIR-V 3.3.3, Annotation Instructions", .message = "{op} cannot apply {0}; {1}",
           .help =
               "OpDecorate takes literal parameters and OpDecorateId takes ids. The only id "
               "decoration for members is OffsetIdEXT.")
SPVET_RULE(string_decoration_form, "string-decoration-form", .group = Group::strict,
           .fault = Fault::id, .spec = "SPIR-V 3.3.3, OpDecorateString",
           .message = "{op} is for decorations that take only strings, so {0} is ignored here",
           .help = "Use OpDecorate or OpMemberDecorate.")
SPVET_RULE(decoration_parameter_order, "decoration-parameter-order", .fault = Fault::id,
           .spec = "SPIR-V 3.3.3, OpDecorateId",
           .message = "the parameter {0} of {1} must be defined before the target {2}",
           .help = "Move the parameter's definition up.")
SPVET_RULE(decoration_group_use, "decoration-group-use", .fault = Fault::id,
           .spec = "SPIR-V 3.3.3, OpDecorationGroup",
           .message = "the decoration group {0} is {1} {2}",
           .help =
               "Fill a group with OpDecorate, and apply it with OpGroupDecorate or "
               "OpGroupMemberDecorate. Groups are deprecated: decorating each target is simpler.")
SPVET_RULE(group_target_repeated, "group-target-repeated", .fault = Fault::id,
           .spec = "SPIR-V 3.3.3, OpGroupDecorate", .message = "{op} lists {0} more than once",
           .help = "List each target once.")
SPVET_RULE(
    decoration_after_group, "decoration-after-group", .group = Group::strict, .fault = Fault::id,
    .spec = "SPIR-V 3.3.3, OpDecorationGroup",
    .message = "{0} is put on the group {1} after its OpDecorationGroup",
    .help = "Move the decoration up. It does not reach the targets that already have the group.")

SPVET_ON(check_id_decoration, Op::DecorateId)
SPVET_ON(check_member_id_decoration, Op::MemberDecorateIdEXT)
SPVET_ON(check_string_decoration, Op::DecorateString, Op::MemberDecorateString)
SPVET_ON(check_group_decorate, Op::GroupDecorate)
SPVET_ON(check_group_member_decorate, Op::GroupMemberDecorate)
SPVET_ON_MODULE(check_decoration_group_uses, Op::DecorationGroup)
