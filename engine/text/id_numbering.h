// Gives each id name in assembly text its number.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string_view>
#include <vector>

#include "engine/text/id_name.h"

namespace spvet::text {

// Names are numbered from 1 in order of first use. They must outlive it.
class IdNumbering {
 public:
  // Makes every numeric name in the source stand for that number.
  void preserve_numeric_names(std::string_view source);

  // The name has no `%`.
  uint32_t number(std::string_view name);
  uint32_t bound() const { return bound_; }
  std::vector<IdName> names() const;

 private:
  // Ordered, since a text could choose names that all have one hash.
  std::map<std::string_view, uint32_t> numbers_;
  std::set<uint32_t> preserved_;
  uint32_t next_ = 1;
  uint32_t bound_ = 1;
};

}  // namespace spvet::text
