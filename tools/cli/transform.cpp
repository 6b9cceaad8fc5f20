#include <stdexcept>

#include "tools/cli/commands.h"

namespace spvet::cli {

int run(const Transform& /*command*/) { throw std::runtime_error("transform is not built"); }

}  // namespace spvet::cli
