SPVET_NEEDS(find_early_test_needs, any_of(Extension::SPV_AMD_shader_early_and_late_fragment_tests,
                                          Capability::StencilExportEXT))
SPVET_VUID(RuntimeSpirv, shaderEarlyAndLateFragmentTests, 06767, rule::device_feature_strict)
SPVET_VUID(RuntimeSpirv, shaderEarlyAndLateFragmentTests, 06768, rule::device_feature_strict)
SPVET_VUID(RuntimeSpirv, shaderEarlyAndLateFragmentTests, 06769, rule::device_feature_strict)
SPVET_VUID(RuntimeSpirv, shaderEarlyAndLateFragmentTests, 06770, rule::device_feature_strict)
SPVET_VUID(RuntimeSpirv, shaderEarlyAndLateFragmentTests, 06771, rule::device_feature_strict)
SPVET_VUID(RuntimeSpirv, shaderEarlyAndLateFragmentTests, 06772, rule::device_feature_strict)
SPVET_VUID(RuntimeSpirv, shaderEarlyAndLateFragmentTests, 06773, rule::device_feature_strict)
