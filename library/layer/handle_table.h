// What the layer knows of each living object of one type. For any number of threads.
#pragma once

#include <concepts>
#include <map>
#include <memory>
#include <mutex>
#include <shared_mutex>

namespace spvet::layer {

// A driver may give one handle to objects that are the same to it, and the handle then lives until
// it was destroyed as often as made. Where their records can differ, it has none.
template <class Handle, class Record>
class HandleTable {
 public:
  // Null stands for an object of which nothing is known.
  using Shared = std::shared_ptr<Record>;

  void add(Handle handle, Shared record) {
    const std::lock_guard lock(mutex_);
    Row& row = rows_[handle];
    if constexpr (std::equality_comparable<Record>) {
      if (row.count != 0 && !(row.record && record && *row.record == *record)) record.reset();
    }
    row = {std::move(record), row.count + 1};
  }

  // Call it before the driver can give the handle out again.
  void remove(Handle handle) {
    const std::lock_guard lock(mutex_);
    const auto found = rows_.find(handle);
    if (found != rows_.end() && --found->second.count == 0) rows_.erase(found);
  }

  Shared find(Handle handle) const {
    const std::shared_lock lock(mutex_);
    const auto found = rows_.find(handle);
    return found != rows_.end() ? found->second.record : nullptr;
  }

 private:
  struct Row {
    Shared record;
    size_t count = 0;
  };

  mutable std::shared_mutex mutex_;
  std::map<Handle, Row> rows_;
};

}  // namespace spvet::layer
