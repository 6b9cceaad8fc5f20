#include "tests/support/corpus_pipeline.h"

#include <iterator>
#include <map>
#include <sstream>
#include <stdexcept>

namespace spvet::test {
namespace {

using pipeline::Enumeration;
using Words = std::vector<std::string>;

uint32_t value_named(Enumeration enumeration, const std::string& name) {
  for (const device::Named& named : names_of(enumeration)) {
    if (name_of(enumeration, named.value) == name) return named.value;
  }
  throw std::runtime_error(name + " is no enumerant");
}

uint32_t number_at(const Words& words, size_t index, uint32_t otherwise = 0) {
  return index < words.size() ? static_cast<uint32_t>(std::stoul(words[index])) : otherwise;
}

uint32_t stages_from(const Words& words, size_t first) {
  uint32_t bits = first < words.size() ? 0U : pipeline::kAllStages;
  for (size_t index = first; index < words.size(); ++index)
    bits |= value_named(Enumeration::stage, words[index]);
  return bits;
}

void apply_clause(const Words& words, CasePipeline& to) {
  static const std::map<std::string, pipeline::Kind> kKinds{
      {"graphics", pipeline::Kind::graphics},
      {"compute", pipeline::Kind::compute},
      {"objects", pipeline::Kind::shader_objects}};
  const std::string& key = words.at(0);
  to.has_layout |= key == "layout" || key.ends_with("binding") || key == "push";
  if (kKinds.contains(key)) {
    to.kind = kKinds.at(key);
  } else if (key == "library") {
    to.is_library = true;
  } else if (key == "excerpt") {
    to.is_excerpt = true;
  } else if (key == "heap") {
    to.uses_heap = true;
  } else if (key == "as") {
    to.stages.back().bit = stages_from(words, 1);
  } else if (key == "flags") {
    to.stages.back().flags = number_at(words, 1);
  } else if (key == "subgroup") {
    to.stages.back().subgroup_size = number_at(words, 1);
  } else if (key == "binding" || key == "late-binding") {
    to.bindings.push_back(
        {number_at(words, 1), number_at(words, 2),
         pipeline::DescriptorType{value_named(Enumeration::descriptor_type, words.at(3))},
         number_at(words, 4, 1), stages_from(words, 5),
         key == "binding" ? 0U : pipeline::Binding::kUpdateAfterBind});
  } else if (key == "push") {
    to.push_ranges.push_back({stages_from(words, 3), number_at(words, 1), number_at(words, 2)});
  } else if (key == "attributes") {
    to.attributes.emplace();
    for (size_t index = 1; index < words.size(); index += 2) {
      to.attributes->push_back(
          {number_at(words, index),
           pipeline::Format{value_named(Enumeration::format, words.at(index + 1))}});
    }
  } else if (key == "topology") {
    to.topology = pipeline::Topology{value_named(Enumeration::topology, words.at(1))};
  } else if (key == "on") {
    to.device_words.assign(words.begin() + 1, words.end());
  } else if (key == "nowhere") {
    to.needs_no_device = true;
  } else if (key != "layout") {
    throw std::runtime_error(key + " is no clause of a pipeline");
  }
}

}  // namespace

CasePipeline::CasePipeline(size_t its_line, const std::string& clauses) : line(its_line) {
  std::istringstream stream(clauses);
  for (std::string clause; std::getline(stream, clause, ',');) {
    std::istringstream text(clause);
    const Words words{std::istream_iterator<std::string>(text), {}};
    if (!stages.empty()) {
      apply_clause(words, *this);
      continue;
    }
    for (const std::string& entry : words) stages.push_back({entry});
  }
}

pipeline::Pipeline CasePipeline::made_of(pipeline::Summary summary,
                                         std::vector<pipeline::Stage>& storage) const {
  storage.clear();
  for (const Stage& stage : stages) {
    // The module of such a stage is invalid, or not at hand.
    const bool is_unknown = stage.entry == "?";
    storage.push_back({is_unknown ? pipeline::Summary() : summary, stage.entry, stage.bit,
                       stage.flags, stage.subgroup_size});
  }
  pipeline::Pipeline made{.kind = kind,
                          .is_library = is_library,
                          .is_excerpt = is_excerpt,
                          .uses_heap = uses_heap,
                          .stages = storage,
                          .topology = topology};
  if (has_layout) made.layout = {bindings, push_ranges};
  if (attributes) made.attributes = *attributes;
  return made;
}

}  // namespace spvet::test
