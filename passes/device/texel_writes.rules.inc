SPVET_NEEDS(find_short_texel_needs, Op::ImageWrite)
