// Turns a module's tables into those of the specialized module. Its words stay as they are.
#pragma once

#include <span>

#include "engine/analysis/folder.h"
#include "engine/analysis/value_causes.h"
#include "engine/module/module.h"
#include "engine/options.h"

namespace spvet {

// It lives in the module's arena, and `module.constants` points to it.
class Specialization {
 public:
  // Fixes every constant whose value can be told, and the lengths that follow. The module must
  // have specialization constants.
  Specialization(Module& module, std::span<const SpecValue> given);

  const folding::Folder& folder() const { return folder_; }
  ValueCauses& causes() const { return *causes_; }

 private:
  folding::Folder folder_;
  ValueCauses* causes_;
};

}  // namespace spvet
