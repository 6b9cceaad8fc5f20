// What a stage needs for the built-ins that it writes or leaves out, and the streams it emits to.
#include "passes/framework/devices.h"

#include "passes/device/written_outputs.rules.inc"

namespace spvet {
namespace {

struct PointSizeNeeds {
  ExecutionMode points;
  Requirement if_written;
  Requirement if_unwritten;
};

constexpr PointSizeNeeds point_size_needs(ExecutionMode points, Vuid written, Vuid unwritten) {
  constexpr Key kFeature = Key::shaderTessellationAndGeometryPointSize;
  return {points,
          {&rule::device_feature,
           written,
           Test::any_of,
           "a write to PointSize in this stage",
           {kFeature}},
          {&rule::device_feature,
           unwritten,
           Test::any_of,
           "points whose PointSize is not written",
           {Key::maintenance5},
           {kFeature}}};
}

constexpr PointSizeNeeds kTessellatedPoints = point_size_needs(
    ExecutionMode::PointMode, vuid::VkGraphicsPipelineCreateInfo_TessellationEvaluation_07724,
    vuid::VkGraphicsPipelineCreateInfo_TessellationEvaluation_07723);
constexpr PointSizeNeeds kGeometryPoints = point_size_needs(
    ExecutionMode::OutputPoints, vuid::VkGraphicsPipelineCreateInfo_Geometry_07726,
    vuid::VkGraphicsPipelineCreateInfo_shaderTessellationAndGeometryPointSize_08776);

constexpr Requirement kRateWithViewportIndex{
    &rule::device_feature,
    vuid::VkGraphicsPipelineCreateInfo_primitiveFragmentShadingRateWithMultipleViewports_04504,
    Test::any_of,
    "writes to both PrimitiveShadingRateKHR and ViewportIndex",
    {Key::primitiveFragmentShadingRateWithMultipleViewports_KHR}};
constexpr Requirement kRateWithViewportMask{
    &rule::device_feature,
    vuid::VkGraphicsPipelineCreateInfo_primitiveFragmentShadingRateWithMultipleViewports_04505,
    Test::any_of,
    "writes to both PrimitiveShadingRateKHR and ViewportMaskNV",
    {Key::primitiveFragmentShadingRateWithMultipleViewports_KHR}};

constexpr Requirement kSeveralStreams{
    &rule::device_feature,
    vuid::RuntimeSpirv_transformFeedbackStreamsLinesTriangles_06311,
    Test::any_of,
    "lines or triangles in several vertex streams",
    {Key::transformFeedbackStreamsLinesTriangles_EXT},
    {Key::transformFeedback_EXT}};

}  // namespace

// Alone, an evaluation shader is taken to have no geometry shader after it.
void find_point_size_needs(Checker& /*checker*/, EntryFacts& entry, Needs& needs) {
  const bool is_geometry = entry.model() == ExecutionModel::Geometry;
  const PointSizeNeeds& row = is_geometry ? kGeometryPoints : kTessellatedPoints;
  const Inst points = entry.mode(row.points);
  if (!points.exists()) return;
  const OutputEffects& effects = entry.output_effects();
  if (const InstIndex write = effects.write_of(BuiltIn::PointSize); write != InstIndex::none) {
    needs.add(row.if_written, write);
  } else if (!is_geometry || effects.emit != InstIndex::none) {
    needs.add(row.if_unwritten, points);
  }
}

void find_shading_rate_viewport_needs(Checker& /*checker*/, EntryFacts& entry, Needs& needs) {
  const OutputEffects& effects = entry.output_effects();
  const InstIndex rate = effects.write_of(BuiltIn::PrimitiveShadingRateKHR);
  if (rate == InstIndex::none) return;
  if (effects.write_of(BuiltIn::ViewportIndex) != InstIndex::none)
    needs.add(kRateWithViewportIndex, rate);
  if (effects.write_of(BuiltIn::ViewportMaskNV) != InstIndex::none)
    needs.add(kRateWithViewportMask, rate);
}

void find_several_streams_needs(Checker& /*checker*/, EntryFacts& entry, Needs& needs) {
  if (entry.mode(ExecutionMode::OutputPoints).exists()) return;
  const InstIndex emit = entry.output_effects().other_stream_emit;
  if (emit != InstIndex::none) needs.add(kSeveralStreams, emit);
}

}  // namespace spvet
