#include "library/layer/parts.h"

#include <algorithm>

#include "library/core/internal/engine.h"
#include "library/layer/messengers.h"

namespace spvet::layer {
namespace {

// Such as "fragment stage, entry point main, instruction 12".
std::string name_site(const Parts& parts, pipeline::Site site) {
  const KeptStage& kept = parts.stages[site.stage];
  std::string text(name_of(pipeline::Enumeration::stage, kept.stage.bit));
  for (char& letter : text) {
    if (letter == '_') letter = ' ';
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  text += text.empty() ? "stage" : " stage";
  // Only there can several be of one kind.
  if (parts.kind == pipeline::Kind::ray_tracing)
    text.append(" ").append(std::to_string(site.stage));
  return text.append(", entry point ").append(printable(kept.entry)) + place_of(site.inst);
}

Finding put_in_words(const Parts& parts, const pipeline::Finding& found) {
  std::string place;
  if (found.here.stage != pipeline::Site::kNoStage)
    place.append(", ").append(name_site(parts, found.here));
  std::string message = found.message;
  if (found.there.stage != pipeline::Site::kNoStage) {
    message.append(" (").append(name_site(parts, found.there));
    if (found.there_note != nullptr) message.append(": ").append(found.there_note);
    message += ")";
  }
  return {found.level, *found.rule, found.vuid, place, message};
}

}  // namespace

KeptStage::KeptStage(const pipeline::Stage& given, std::shared_ptr<const Analysis> its_analysis)
    : stage(given), entry(given.entry), analysis(std::move(its_analysis)) {
  stage.entry = {};
}

pipeline::Stage KeptStage::view() const {
  pipeline::Stage whole = stage;
  whole.entry = entry;
  if (analysis) whole.summary = pipeline::Summary(analysis->summary);
  return whole;
}

void Parts::link(const Parts* library) {
  links_unknown |= library == nullptr || library->links_unknown;
  if (library == nullptr) return;
  stages.insert(stages.end(), library->stages.begin(), library->stages.end());
  if (library->attributes) attributes = library->attributes;
  if (library->topology) topology = library->topology;
  reported.add(library->reported);
}

bool Parts::has_stage(uint32_t any_of_bits) const {
  return std::ranges::any_of(
      stages, [&](const KeptStage& kept) { return (kept.stage.bit & any_of_bits) != 0; });
}

std::vector<Finding> check_parts(spvet_validator& validator, const Parts& parts) {
  std::vector<pipeline::Stage> stages(parts.stages.size());
  std::ranges::transform(parts.stages, stages.begin(), &KeptStage::view);
  pipeline::Pipeline whole{.kind = parts.kind,
                           .is_library = parts.is_library || parts.links_unknown,
                           .stages = stages,
                           .topology = parts.topology};
  if (parts.layout) whole.layout = parts.layout->view();
  if (parts.attributes) whole.attributes.emplace(*parts.attributes);
  std::vector<Finding> findings;
  for (const pipeline::Finding& found : api::check_pipeline(validator, whole))
    findings.push_back(put_in_words(parts, found));
  return findings;
}

}  // namespace spvet::layer
