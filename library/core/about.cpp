// What the library says about itself.
#include <spvet/spvet.h>

#include <cstring>
#include <iterator>

#include "library/core/hash.h"

const char* spvet_version() { return SPVET_VERSION; }

void spvet_fingerprint(uint8_t fingerprint[SPVET_FINGERPRINT_SIZE]) {
  if (fingerprint == nullptr) return;
  std::memcpy(fingerprint, spvet::api::kFingerprint.data(), SPVET_FINGERPRINT_SIZE);
}

const char* spvet_status_text(spvet_status status) {
  // In the order of spvet_status.
  static constexpr const char* kTexts[] = {
      "success",
      "the buffer took only a part",
      "out of memory",
      "a null pointer, a bad index or size, or fields that conflict",
      "a flag, limit, level or field that this release does not know",
      "no target has that name",
      "no rule, VUID or group has that name",
      "an essential rule is always an error",
      "the data is not a blob of this kind",
      "the blob is damaged",
      "the blob is from another version of the rules or the format",
      "the validator has not just summarized a valid module"};
  static_assert(std::size(kTexts) == SPVET_ERROR_NO_SUMMARY + 1);
  return static_cast<size_t>(status) < std::size(kTexts) ? kTexts[status] : "unknown status";
}
