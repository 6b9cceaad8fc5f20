// A pipeline, a library or linked shader objects, as far as the rules ask. It owns what it needs,
// since the modules and layouts of a library may be gone when it is linked.
#pragma once

#include <spvet/spvet.h>

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/pipeline/pipeline.h"
#include "library/layer/findings.h"
#include "library/layer/layouts.h"

namespace spvet::layer {

struct KeptStage {
  KeptStage(const pipeline::Stage& given, std::shared_ptr<const Analysis> its_analysis);
  pipeline::Stage view() const;

  pipeline::Stage stage;  // without what it would borrow
  std::string entry;
  std::shared_ptr<const Analysis> analysis;  // null if the code is not at hand
};

struct Parts {
  // Takes all but its layout. Null stands for a library that the layer does not know.
  void link(const Parts* library);
  bool has_stage(uint32_t any_of_bits) const;

  pipeline::Kind kind{};
  bool is_library = false;
  bool links_unknown = false;  // such as a library made from binaries
  std::vector<KeptStage> stages;
  std::shared_ptr<const Layout> layout;
  std::optional<std::vector<pipeline::Attribute>> attributes;
  std::optional<pipeline::Topology> topology;
  Reported reported;
};

// Under the validator's options. Throws std::bad_alloc.
std::vector<Finding> check_parts(spvet_validator& validator, const Parts& parts);

}  // namespace spvet::layer
