SPVET_RULE(conversion_changes_nothing, "conversion-changes-nothing",
           .spec = "SPIR-V 3.3.11, Conversion Instructions",
           .message = "{op} goes from {0} to {1}, whose components have the same {2}",
           .help = "Use the operand as it is, or OpBitcast to change its signedness.")
SPVET_RULE(microscaling_conversion, "microscaling-conversion",
           .spec = "Vulkan, Standalone SPIR-V Validation",
           .message = "Vulkan has no {op} from {0} to {1}",
           .help =
               "A microscaling float can only be widened, with OpFConvert, to an IEEE 754, "
               "bfloat16 or float8 type.")

SPVET_ON(check_float_to_integer, Op::ConvertFToU, Op::ConvertFToS)
SPVET_ON(check_integer_to_float, Op::ConvertSToF, Op::ConvertUToF)
SPVET_ON(check_integer_resize, Op::UConvert, Op::SConvert)
SPVET_ON(check_float_conversion, Op::FConvert)
SPVET_ON(check_bitcast_extract, Op::BitcastExtractEXT)
SPVET_SIGNATURE((Op::QuantizeToF16), kFloat.bits(32), kResultType)
SPVET_SIGNATURE((Op::SatConvertSToU, Op::SatConvertUToS), kInt, like_result(kInt))

SPVET_VUID(StandaloneSpirv, OpConvertFToU, 12465, rule::microscaling_conversion)
SPVET_VUID(StandaloneSpirv, OpFConvert, 12466, rule::microscaling_conversion)
SPVET_VUID(StandaloneSpirv, Result, 12468, rule::result_type)
SPVET_VUID(StandaloneSpirv, Base, 12469, rule::operand_type)
