SPVET_ON(check_tile_read_stage, Op::ColorAttachmentReadEXT, Op::DepthAttachmentReadEXT,
         Op::StencilAttachmentReadEXT)
SPVET_ON(check_color_attachment_read, Op::ColorAttachmentReadEXT)
SPVET_SIGNATURE((Op::DepthAttachmentReadEXT), kFloat32Scalar, kInt32Scalar)
SPVET_SIGNATURE((Op::StencilAttachmentReadEXT), kInt32Scalar, kInt32Scalar)
