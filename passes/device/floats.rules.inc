SPVET_NEEDS(find_float_mode_needs,
            any_of(Capability::SignedZeroInfNanPreserve, Capability::DenormPreserve,
                   Capability::DenormFlushToZero, Capability::RoundingModeRTE,
                   Capability::RoundingModeRTZ, Capability::FloatControls2))
SPVET_ENTRY_NEEDS(find_float_independence_needs, Stages::all(),
                  any_of(Capability::DenormFlushToZero, Capability::RoundingModeRTZ))
SPVET_NEEDS(find_fast_math_needs, Decoration::FPFastMathMode)
SPVET_NEEDS(find_fma_needs, Op::FmaKHR)
SPVET_VUID(RuntimeSpirv, denormBehaviorIndependence, 06289, rule::device_float_controls)
SPVET_VUID(RuntimeSpirv, denormBehaviorIndependence, 06290, rule::device_float_controls)
SPVET_VUID(RuntimeSpirv, roundingModeIndependence, 06291, rule::device_float_controls)
SPVET_VUID(RuntimeSpirv, roundingModeIndependence, 06292, rule::device_float_controls)
SPVET_VUID(RuntimeSpirv, shaderSignedZeroInfNanPreserveFloat16, 06293, rule::device_feature)
SPVET_VUID(RuntimeSpirv, shaderSignedZeroInfNanPreserveFloat32, 06294, rule::device_feature)
SPVET_VUID(RuntimeSpirv, shaderSignedZeroInfNanPreserveFloat64, 06295, rule::device_feature)
SPVET_VUID(RuntimeSpirv, shaderDenormPreserveFloat16, 06296, rule::device_feature)
SPVET_VUID(RuntimeSpirv, shaderDenormPreserveFloat32, 06297, rule::device_feature)
SPVET_VUID(RuntimeSpirv, shaderDenormPreserveFloat64, 06298, rule::device_feature)
SPVET_VUID(RuntimeSpirv, shaderDenormFlushToZeroFloat16, 06299, rule::device_feature)
SPVET_VUID(RuntimeSpirv, shaderDenormFlushToZeroFloat32, 06300, rule::device_feature)
SPVET_VUID(RuntimeSpirv, shaderDenormFlushToZeroFloat64, 06301, rule::device_feature)
SPVET_VUID(RuntimeSpirv, shaderRoundingModeRTEFloat16, 06302, rule::device_feature)
SPVET_VUID(RuntimeSpirv, shaderRoundingModeRTEFloat32, 06303, rule::device_feature)
SPVET_VUID(RuntimeSpirv, shaderRoundingModeRTEFloat64, 06304, rule::device_feature)
SPVET_VUID(RuntimeSpirv, shaderRoundingModeRTZFloat16, 06305, rule::device_feature)
SPVET_VUID(RuntimeSpirv, shaderRoundingModeRTZFloat32, 06306, rule::device_feature)
SPVET_VUID(RuntimeSpirv, shaderRoundingModeRTZFloat64, 06307, rule::device_feature)
SPVET_VUID(RuntimeSpirv, shaderSignedZeroInfNanPreserveFloat16, 09559, rule::device_feature)
SPVET_VUID(RuntimeSpirv, shaderSignedZeroInfNanPreserveFloat16, 09560, rule::device_feature,
           rule::device_feature_strict)
SPVET_VUID(RuntimeSpirv, shaderSignedZeroInfNanPreserveFloat32, 09561, rule::device_feature)
SPVET_VUID(RuntimeSpirv, shaderSignedZeroInfNanPreserveFloat32, 09562, rule::device_feature,
           rule::device_feature_strict)
SPVET_VUID(RuntimeSpirv, shaderSignedZeroInfNanPreserveFloat64, 09563, rule::device_feature)
SPVET_VUID(RuntimeSpirv, shaderSignedZeroInfNanPreserveFloat64, 09564, rule::device_feature,
           rule::device_feature_strict)
SPVET_VUID(RuntimeSpirv, shaderFmaFloat16, 10977, rule::device_feature)
SPVET_VUID(RuntimeSpirv, shaderFmaFloat32, 10978, rule::device_feature)
SPVET_VUID(RuntimeSpirv, shaderFmaFloat64, 10979, rule::device_feature)
