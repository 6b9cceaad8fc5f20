// A sort that adds little code for each kind of item, and does not recurse.
#pragma once

#include <algorithm>
#include <functional>

namespace spvet {

template <class Items, class Less = std::ranges::less, class Key = std::identity>
void heap_sort(Items&& items, Less less = {}, Key key = {}) {
  if (std::ranges::is_sorted(items, less, key)) return;
  std::ranges::make_heap(items, less, key);
  std::ranges::sort_heap(items, less, key);
}

}  // namespace spvet
