// For spvet's own tools, the shim and the layer: the engine's view of the public interface. They
// include nothing of library/core but this folder, and nothing of passes/.
#pragma once

#include <spvet/spvet.h>

#include <memory>
#include <span>

#include "engine/options.h"
#include "library/core/device.h"
#include "library/core/options.h"
#include "library/core/validator.h"

namespace spvet::api {

struct DestroyValidator {
  void operator()(spvet_validator* validator) const { spvet_validator_destroy(validator); }
};

using ValidatorHandle = std::unique_ptr<spvet_validator, DestroyValidator>;

// spvet_validator_create and spvet_validator_set_options, from the engine's form of the options.
// They throw std::bad_alloc, or std::invalid_argument for what the interface refuses. Setting the
// options that a validator has is cheap, so a caller may set them for each module. Devices and
// values are borrowed: set the options again after changing them.
ValidatorHandle create_validator(const Options& options, const spvet_host* host = nullptr);
void set_options(spvet_validator& validator, const Options& options);

struct DestroyDevice {
  void operator()(spvet_device* device) const { spvet_device_destroy(device); }
};

using DeviceHandle = std::unique_ptr<spvet_device, DestroyDevice>;

// It throws as those do.
DeviceHandle create_device(const spvet_device_info& info);
// With the device itself as `devices`.
inline const Options& options_of(const spvet_device& device) { return device.options; }

inline std::span<const Diagnostic> diagnostics_of(const spvet_validator& validator) {
  return validator.diagnostics;
}

// The last module, if it has diagnostics or was valid without a cache hit.
inline const Module& module_of(const spvet_validator& validator) { return validator.core.module(); }

// Of the last module, if the options have `summarizes`. Copy its words to keep it.
inline pipeline::Summary summary_of(const spvet_validator& validator) {
  return validator.core.summary();
}

// Under the validator's devices and levels. The findings last until its next call. They leave out
// what validation says of each module alone. Throws std::bad_alloc.
std::span<const pipeline::Finding> check_pipeline(spvet_validator& validator,
                                                  const pipeline::Pipeline& pipeline);

}  // namespace spvet::api
