// Shared libraries that only some runs need. Not on Windows, where the program holds all that it
// needs.
#pragma once

#include <initializer_list>

namespace spvet::platform {

// Stays loaded until the process ends.
class Library {
 public:
  // Loads the first that it can. In a path, $ORIGIN stands for the program's folder.
  explicit Library(std::initializer_list<const char*> places);

  // Null if there is no such function, or no library.
  template <class Function>
  Function* find(const char* name) const {
    return reinterpret_cast<Function*>(address_of(name));
  }

 private:
  void* address_of(const char* name) const;

  void* handle_ = nullptr;
};

}  // namespace spvet::platform
