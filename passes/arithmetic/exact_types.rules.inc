SPVET_RULE(inexact_result_type, "inexact-result-type", .group = Group::strict,
           .spec = "SPIR-V 3.3 or the extension, under the instruction",
           .message = "the result type of {op} is {0}; the specification asks for {1}",
           .help = "Give the instruction a result type that it allows, and convert afterwards.")
SPVET_RULE(inexact_operand_type, "inexact-operand-type", .group = Group::strict,
           .spec = "SPIR-V 3.3 or the extension, under the instruction",
           .message = "{0} of {op} is {1}, of type {2}; the specification asks for {3}",
           .help = "Convert the operand first.")

SPVET_ON(check_size_of, Op::SizeOf)
SPVET_ON(check_exact_signature, Op::FreezeKHR, Op::ArithmeticFenceEXT, Op::BFloat16MulAddQCOM,
         Op::ConvertFToBF16INTEL, Op::ConvertBF16ToFINTEL, Op::RoundFToTF32INTEL,
         Op::BitwiseFunctionINTEL, Op::UCountLeadingZerosINTEL, Op::UCountTrailingZerosINTEL,
         Op::AbsISubINTEL, Op::AbsUSubINTEL, Op::IAddSatINTEL, Op::UAddSatINTEL, Op::IAverageINTEL,
         Op::UAverageINTEL, Op::IAverageRoundedINTEL, Op::UAverageRoundedINTEL, Op::ISubSatINTEL,
         Op::USubSatINTEL, Op::IMul32x16INTEL, Op::UMul32x16INTEL, Op::ConvertUToImageNV,
         Op::ConvertUToSamplerNV, Op::ConvertUToSampledImageNV, Op::ConvertImageToUNV,
         Op::ConvertSamplerToUNV, Op::ConvertSampledImageToUNV)
