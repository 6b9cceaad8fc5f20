SPVET_ON(check_texel_pointer, Op::ImageTexelPointer, Op::UntypedImageTexelPointerEXT)
