// Whether two sets of options are the same. Both answers cover every field of Options.
#pragma once

#include "engine/options.h"
#include "library/core/hash.h"

namespace spvet::api {

// Cheap enough to ask for each module.
bool are_same(const Options& a, const Options& b);

// Of the fingerprint and the options. It holds no address, so it can be stored.
Hash hash_options(const Options& options);

}  // namespace spvet::api
