SPVET_ON(check_size_of, Op::SizeOf)
SPVET_ON(check_exact_signature, Op::FreezeKHR, Op::ArithmeticFenceEXT, Op::BFloat16MulAddQCOM,
         Op::ConvertFToBF16INTEL, Op::ConvertBF16ToFINTEL, Op::RoundFToTF32INTEL,
         Op::BitwiseFunctionINTEL, Op::UCountLeadingZerosINTEL, Op::UCountTrailingZerosINTEL,
         Op::AbsISubINTEL, Op::AbsUSubINTEL, Op::IAddSatINTEL, Op::UAddSatINTEL, Op::IAverageINTEL,
         Op::UAverageINTEL, Op::IAverageRoundedINTEL, Op::UAverageRoundedINTEL, Op::ISubSatINTEL,
         Op::USubSatINTEL, Op::IMul32x16INTEL, Op::UMul32x16INTEL, Op::ConvertUToImageNV,
         Op::ConvertUToSamplerNV, Op::ConvertUToSampledImageNV, Op::ConvertImageToUNV,
         Op::ConvertSamplerToUNV, Op::ConvertSampledImageToUNV)
