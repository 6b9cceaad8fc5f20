// From Python's objects to sources, devices and choices. All of it needs the GIL.
#pragma once

#include <nanobind/nanobind.h>

#include "library/python/checks.h"

namespace spvet::python {

namespace nb = nanobind;

struct Device {
  std::shared_ptr<const LoadedDevices> loaded;
};

bool is_device(nb::handle value);
// Of a str, and as long as that lives.
std::string_view utf8_of(nb::handle text);

// A path, or a bytes-like object, which gets the name. The source borrows from `bytes`, and has a
// copy of any other buffer, since another thread could change that.
Source source_of(nb::handle module, nb::handle name);

// What --device takes, or the bytes of a file of profiles. `profile` may be None.
Device device_of(nb::handle source, nb::handle profile);

// Recent ones are remembered, unless they rest on a file.
std::shared_ptr<const Choices> choices_of(const nb::dict& options, Purpose purpose);

// The keywords that choices_of takes for validation.
std::vector<std::string> option_keywords();

// As os.fsdecode.
nb::str decoded(std::string_view path);

}  // namespace spvet::python
