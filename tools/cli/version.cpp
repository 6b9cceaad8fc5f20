#include <fmt/core.h>
#include <spvet/spvet.h>

#include "engine/grammar/grammar.h"
#include "tools/cli/commands.h"

namespace spvet::cli {

int run(const ShowVersion& /*command*/) {
  uint8_t fingerprint[SPVET_FINGERPRINT_SIZE];
  spvet_fingerprint(fingerprint);
  fmt::print("spvet {}, SPIR-V {}, rules ", spvet_version(), kGrammarRevision);
  for (const uint8_t byte : fingerprint) fmt::print("{:02x}", byte);
  fmt::print("\n");
  return kAllValid;
}

}  // namespace spvet::cli
