SPVET_RULE(tensor_view_permutation, "tensor-view-permutation", .fault = Fault::id,
           .spec = "SPV_NV_tensor_addressing, OpTypeTensorViewNV",
           .message = "the view orders {0} dimensions, but its list {1}",
           .help = "List each dimension exactly once, counting from 0.")

SPVET_SIGNATURE((Op::CreateTensorLayoutNV), type_class(Op::TypeTensorLayoutNV))
SPVET_SIGNATURE((Op::CreateTensorViewNV), type_class(Op::TypeTensorViewNV))
SPVET_ON(check_tensor_layout_type, Op::TypeTensorLayoutNV)
SPVET_ON(check_tensor_view_type, Op::TypeTensorViewNV)
SPVET_ON(check_tensor_layout_update, Op::TensorLayoutSetDimensionNV, Op::TensorLayoutSetStrideNV,
         Op::TensorLayoutSetBlockSizeNV, Op::TensorLayoutSliceNV, Op::TensorLayoutSetClampValueNV)
SPVET_ON(check_tensor_view_update, Op::TensorViewSetDimensionNV, Op::TensorViewSetStrideNV,
         Op::TensorViewSetClipNV)
