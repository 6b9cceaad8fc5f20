SPVET_VUID(CullPrimitiveEXT, CullPrimitiveEXT, 07036, rule::builtin_type,
           rule::builtin_struct_not_block)
SPVET_VUID(CullPrimitiveEXT, CullPrimitiveEXT, 07038, rule::builtin_decoration_missing)
SPVET_VUID(Layer, Layer, 07039, rule::builtin_decoration_missing)
SPVET_VUID(PrimitiveId, PrimitiveId, 07040, rule::builtin_decoration_missing)
SPVET_VUID(PrimitivePointIndicesEXT, PrimitivePointIndicesEXT, 07042, rule::builtin_mode_missing)
SPVET_VUID(PrimitivePointIndicesEXT, PrimitivePointIndicesEXT, 07046, rule::builtin_array_length)
SPVET_VUID(PrimitiveLineIndicesEXT, PrimitiveLineIndicesEXT, 07048, rule::builtin_mode_missing)
SPVET_VUID(PrimitiveLineIndicesEXT, PrimitiveLineIndicesEXT, 07052, rule::builtin_array_length)
SPVET_VUID(PrimitiveTriangleIndicesEXT, PrimitiveTriangleIndicesEXT, 07054,
           rule::builtin_mode_missing)
SPVET_VUID(PrimitiveTriangleIndicesEXT, PrimitiveTriangleIndicesEXT, 07058,
           rule::builtin_array_length)
SPVET_VUID(PrimitiveShadingRateKHR, PrimitiveShadingRateKHR, 07059,
           rule::builtin_decoration_missing)
SPVET_VUID(ViewportIndex, ViewportIndex, 07060, rule::builtin_decoration_missing)
SPVET_VUID(CullPrimitiveEXT, CullPrimitiveEXT, 10589, rule::builtin_array_length)
SPVET_VUID(CullPrimitiveEXT, CullPrimitiveEXT, 10590, rule::builtin_array_length)
SPVET_VUID(Layer, Layer, 10592, rule::builtin_type, rule::builtin_struct_not_block)
SPVET_VUID(Layer, Layer, 10593, rule::builtin_array_length)
SPVET_VUID(Layer, Layer, 10594, rule::builtin_array_length)
SPVET_VUID(PrimitiveShadingRateKHR, PrimitiveShadingRateKHR, 10598, rule::builtin_type,
           rule::builtin_struct_not_block)
SPVET_VUID(PrimitiveShadingRateKHR, PrimitiveShadingRateKHR, 10599, rule::builtin_array_length)
SPVET_VUID(PrimitiveShadingRateKHR, PrimitiveShadingRateKHR, 10600, rule::builtin_array_length)
SPVET_VUID(ViewportIndex, ViewportIndex, 10601, rule::builtin_type, rule::builtin_struct_not_block)
SPVET_VUID(ViewportIndex, ViewportIndex, 10602, rule::builtin_array_length)
SPVET_VUID(ViewportIndex, ViewportIndex, 10603, rule::builtin_array_length)
