// Usage: export_device_cases FOLDER
// Writes each corpus case that has a device, and each pipeline of a case, as a module and a
// profile, and prints a line of JSON about it, so that another validator can be asked.
#include <algorithm>
#include <fstream>
#include <iostream>
#include <nlohmann/json.hpp>

#include "passes/framework/registry.h"
#include "tests/support/corpus.h"
#include "tools/input/profile_writer.h"

namespace spvet::test {
namespace {

using nlohmann::json;
using pipeline::Enumeration;

json written(const std::string& stem, const Case& one, const CaseDevice& device) {
  std::ofstream(stem + ".spv", std::ios::binary)
      .write(reinterpret_cast<const char*>(one.bytes().data()), std::ssize(one.bytes()));
  std::ofstream(stem + ".json") << input::write_profile(device.device(),
                                                        {"VP_SPVET_case", "Case", one.name});
  json constants = json::object();
  for (const SpecValue& value : one.command.options.specialization)
    constants[std::to_string(value.id)] = value.bits;
  return {{"name", one.name},
          {"stem", stem},
          {"constants", constants},
          {"expected", one.expected},
          {"layer", one.layer_reports}};
}

json stage_names(uint32_t bits) {
  if (bits == pipeline::kAllStages) return {"ALL"};
  json names;
  for (; bits != 0; bits &= bits - 1) names.push_back(name_of(Enumeration::stage, bits & -bits));
  return names;
}

bool is_a_job(const CasePipeline& described) {
  return described.kind == pipeline::Kind::automatic && !described.is_library &&
         !described.is_excerpt && !described.needs_no_device &&
         std::ranges::count(described.stages, "?", &CasePipeline::Stage::entry) == 0 &&
         std::ranges::none_of(described.bindings, &pipeline::Binding::flags);
}

// As a line of a pipelines file, without the modules.
json job_of(const CasePipeline& described) {
  json job;
  for (const CasePipeline::Stage& stage : described.stages) {
    job["stages"].push_back(
        {{"entry", stage.entry}, {"flags", stage.flags}, {"subgroup_size", stage.subgroup_size}});
    if (stage.bit != 0) job["stages"].back()["stage"] = name_of(Enumeration::stage, stage.bit);
  }
  if (described.has_layout) job["layout"] = json::object();
  for (const pipeline::Binding& binding : described.bindings) {
    job["layout"]["bindings"].push_back(
        {{"set", binding.set},
         {"binding", binding.binding},
         {"type", name_of(Enumeration::descriptor_type, raw(binding.type))},
         {"count", binding.count},
         {"stages", stage_names(binding.stages)}});
  }
  for (const pipeline::PushRange& range : described.push_ranges) {
    job["layout"]["push_constants"].push_back(
        {{"offset", range.offset}, {"size", range.size}, {"stages", stage_names(range.stages)}});
  }
  if (described.attributes) {
    job["attributes"] = json::array();
    for (const pipeline::Attribute& attribute : *described.attributes) {
      job["attributes"].push_back(
          {{"location", attribute.location},
           {"format", name_of(Enumeration::format, raw(attribute.format))}});
    }
  }
  if (described.topology)
    job["topology"] = name_of(Enumeration::topology, raw(*described.topology));
  return job;
}

std::vector<std::string> expected_errors(const CasePipeline& described) {
  std::vector<std::string> errors;
  for (const std::string& line : described.expected) {
    const size_t code_end = line.find(' ');
    if (find_rule(line.substr(0, code_end))->group == Group::pipeline)
      errors.push_back("error: " + line.substr(0, line.find(' ', code_end + 1)));
  }
  return errors;
}

void export_all(const std::string& folder) {
  size_t number = 0;
  const auto next_stem = [&] { return folder + '/' + std::to_string(number++); };
  for (const Case& one : all_cases()) {
    if (one.device != nullptr) std::cout << written(next_stem(), one, *one.device) << '\n';
    for (const CasePipeline& described : one.pipelines) {
      if (!is_a_job(described)) continue;
      json line = written(next_stem(), one, CaseDevice(one.device_words_of(described)));
      line.update({{"name", one.name + ", line " + std::to_string(described.line)},
                   {"job", job_of(described)},
                   {"expected", expected_errors(described)},
                   {"layer", described.layer_reports}});
      std::cout << line << '\n';
    }
  }
}

}  // namespace
}  // namespace spvet::test

int main(int count, char** arguments) try {
  if (count != 2) return 2;
  spvet::test::export_all(arguments[1]);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
