SPVET_ON(check_texel_pointer, Op::ImageTexelPointer, Op::UntypedImageTexelPointerEXT)

SPVET_VUID(StandaloneSpirv, OpImageTexelPointer, 04658, rule::image_unsuitable)
SPVET_VUID(StandaloneSpirv, OpUntypedImageTexelPointerEXT, 11416, rule::image_unsuitable)
