#include "library/core/internal/stage_findings.h"

#include <algorithm>

namespace spvet::api {

bool holds_in(const pipeline::Pipeline& pipeline, const pipeline::Stage& stage, Vuid vuid) {
  if (is_one_of(vuid.number(), "00732", "00734", "02785")) return false;
  if (is_one_of(vuid.number(), "08987", "10169")) return stage.subgroup_size == 0;
  if (!is_one_of(vuid.number(), "07723", "07724")) return true;
  return std::ranges::none_of(pipeline.stages, [](const pipeline::Stage& one) {
    const pipeline::Entry* entry = one.summary.find_entry(one.entry, one.bit);
    return entry != nullptr ? entry->model == ExecutionModel::Geometry
                            : one.bit == pipeline::kGeometry;
  });
}

}  // namespace spvet::api
