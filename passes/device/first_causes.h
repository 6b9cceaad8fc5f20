// For needs that a module may have thousands of times.
#pragma once

#include "passes/framework/devices.h"

namespace spvet {

// Passes on only the first cause of each requirement and amount, so that a device has few needs to
// compare. It searches those that it has passed on, so amounts must come from a small set.
class FirstCauses {
 public:
  explicit FirstCauses(Needs& needs) : needs_(needs), first_(needs.all().size()) {}

  void add(const Requirement& requirement, Place cause, int64_t amount = 0) {
    for (const Need& need : needs_.all().subspan(first_)) {
      if (need.requirement == &requirement && need.amount == amount) return;
    }
    needs_.add(requirement, cause, amount);
  }

 private:
  Needs& needs_;
  size_t first_;
};

}  // namespace spvet
