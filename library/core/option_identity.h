// Whether two sets of options are the same. Both answers cover every field of Options.
#pragma once

#include "engine/options.h"
#include "library/core/hash.h"

namespace spvet::api {

// Cheap enough to ask for each module. Devices are the same if they are the same objects.
bool are_same(const Options& a, const Options& b);

// Of the fingerprint and the options. It holds no address, so it can be stored.
Hash hash_options(const Options& options);

// Its steps. The first leaves out the devices and the values, which change from module to module.
// The others are cheap, and return the hash as it is if there is nothing to add.
Hash hash_settings(const Options& options);
Hash add_devices(const Hash& hash, std::span<const device::Device* const> devices);
Hash add_values(const Hash& hash, std::span<const SpecValue> values);

}  // namespace spvet::api
