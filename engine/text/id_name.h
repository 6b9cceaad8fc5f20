// A name that an id has outside the module.
#pragma once

#include <cstdint>
#include <string>

namespace spvet::text {

struct IdName {
  uint32_t id;
  std::string name;  // without the `%`
};

}  // namespace spvet::text
