// Holds a run's devices. Each is loaded once, and has a name that no other has.
#pragma once

#include <deque>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "tools/cli/device_files.h"
#include "tools/cli/device_set.h"

namespace spvet::cli {

class DeviceShelf {
 public:
  // As load_devices.
  const std::vector<const device::Device*>& load(const std::string& spelling,
                                                 const std::string& base);
  // For those that the spelling has given before.
  std::vector<const device::Device*> add(const std::vector<SharedDevice>& loaded,
                                         const std::string& spelling);
  // Without repeats. Null if there is no device. Throws BadValue if there are too many.
  const DeviceSet* set_of(const std::vector<const device::Device*>& devices);

  // Whatever the spellings may have named.
  const std::vector<std::string>& files() const { return files_; }

 private:
  struct Held {
    SharedDevice loaded;
    SharedDevice named;
  };

  const device::Device* hold(const SharedDevice& loaded, const std::string& label);
  void add_files(const std::string& spelling, const std::string& base);

  std::map<std::pair<std::string, std::string>, std::vector<const device::Device*>> by_spelling_;
  std::map<std::string, std::vector<Held>> by_own_name_;
  std::set<std::string> names_;
  std::deque<DeviceSet> sets_;
  std::vector<std::string> files_;
};

}  // namespace spvet::cli
