#include "passes/modes/mode_table.h"

namespace spvet {

ModeRow mode_row(ExecutionMode mode) {
  using enum ExecutionMode;
  constexpr Stages kGeometry = ExecutionModel::Geometry;
  constexpr Stages kFragment = ExecutionModel::Fragment;
  constexpr Stages kCompute = ExecutionModel::GLCompute;
  constexpr Stages kKernel = ExecutionModel::Kernel;
  switch (mode) {
    case Invocations:
      return {kGeometry};
    case InputPoints:
    case InputLines:
    case InputLinesAdjacency:
    case InputTrianglesAdjacency:
      return {kGeometry, ModeChoice::input_primitive};
    case Triangles:
      return {kGeometry | stages::kTessellation, ModeChoice::input_primitive};
    case Quads:
    case Isolines:
      return {stages::kTessellation, ModeChoice::input_primitive};
    case SpacingEqual:
    case SpacingFractionalEven:
    case SpacingFractionalOdd:
      return {stages::kTessellation, ModeChoice::spacing};
    case VertexOrderCw:
    case VertexOrderCcw:
      return {stages::kTessellation, ModeChoice::vertex_order};
    case PointMode:
      return {stages::kTessellation};
    case OutputPoints:
      return {kGeometry | stages::kMesh, ModeChoice::output_primitive};
    case OutputLineStrip:
    case OutputTriangleStrip:
      return {kGeometry, ModeChoice::output_primitive};
    case OutputLinesEXT:
    case OutputTrianglesEXT:
      return {stages::kMesh, ModeChoice::output_primitive};
    case OutputVertices:
      return {kGeometry | stages::kTessellation | stages::kMesh, ModeChoice::output_vertex_count};
    case OutputPrimitivesEXT:
      return {stages::kMesh, ModeChoice::output_primitive_count};
    case OriginUpperLeft:
    case OriginLowerLeft:
      return {kFragment, ModeChoice::origin};
    case DepthGreater:
    case DepthLess:
    case DepthUnchanged:
      return {kFragment, ModeChoice::depth_bound};
    case PixelInterlockOrderedEXT:
    case PixelInterlockUnorderedEXT:
    case SampleInterlockOrderedEXT:
    case SampleInterlockUnorderedEXT:
    case ShadingRateInterlockOrderedEXT:
    case ShadingRateInterlockUnorderedEXT:
      return {kFragment, ModeChoice::interlock};
    case StencilRefUnchangedFrontAMD:
    case StencilRefGreaterFrontAMD:
    case StencilRefLessFrontAMD:
      return {kFragment, ModeChoice::front_stencil_bound};
    case StencilRefUnchangedBackAMD:
    case StencilRefGreaterBackAMD:
    case StencilRefLessBackAMD:
      return {kFragment, ModeChoice::back_stencil_bound};
    case PixelCenterInteger:
    case EarlyFragmentTests:
    case DepthReplacing:
    case NonCoherentColorAttachmentReadEXT:
    case NonCoherentDepthAttachmentReadEXT:
    case NonCoherentStencilAttachmentReadEXT:
    case PostDepthCoverage:
    case EarlyAndLateFragmentTestsAMD:
    case StencilRefReplacingEXT:
    case RequireFullQuadsKHR:
      return {kFragment};
    case QuadDerivativesKHR:
      return {kFragment | kCompute};
    case LocalSize:
    case LocalSizeId:
      return {stages::kWorkgroupShaders | kKernel};
    case LocalSizeHint:
    case LocalSizeHintId:
    case VecTypeHint:
    case ContractionOff:
      return {kKernel};
    case DenormPreserve:
    case DenormFlushToZero:
    case SignedZeroInfNanPreserve:
    case RoundingModeRTE:
    case RoundingModeRTZ:
    case RoundingModeRTPINTEL:
    case RoundingModeRTNINTEL:
    case FloatingPointModeALTINTEL:
    case FloatingPointModeIEEEINTEL:
    case FPFastMathDefault:
      return {.per_operand = true};
    default:
      return {};
  }
}

}  // namespace spvet
