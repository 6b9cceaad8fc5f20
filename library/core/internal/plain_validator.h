// The core alone, for a caller with no cache, host or values, where a call's own cost counts.
#pragma once

#include <cstdint>
#include <span>

#include "library/core/validator.h"

namespace spvet::api {

class PlainValidator {
 public:
  Outcome validate(std::span<const uint32_t> words) {
    return core_.validate(std::as_bytes(words), options);
  }

  // Of the last module, while its words last.
  std::span<const Diagnostic> diagnostics() const { return core_.diagnostics(); }
  const Module& module() const { return core_.module(); }

  // Forgets the last module and frees everything, if more than `bytes` are held.
  void trim(size_t bytes) { core_.trim(bytes); }

  Options options;

 private:
  Validator core_;
};

}  // namespace spvet::api
