// Writes archives of pipelines, for tests and as seeds of the fuzzer.
#pragma once

#include <string>

#include "tools/input/fossilize_index.h"

namespace spvet::test {

struct ArchiveBuilder {
  std::string bytes{"\x81\x46OSSILIZEDB\0\0\0\x06", input::kArchiveHeaderBytes};

  ArchiveBuilder& raw(input::EntryTag tag, uint64_t hash, const std::string& payload) {
    bytes += "00000000" + input::hash_name(static_cast<uint64_t>(tag)) + input::hash_name(hash);
    for (const size_t field : {payload.size(), size_t{1}, size_t{0}, payload.size()}) {
      for (int shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(field >> shift);
    }
    bytes += payload;
    return *this;
  }

  ArchiveBuilder& add(input::EntryTag tag, uint64_t hash, const std::string& members) {
    constexpr const char* kKeys[] = {"",
                                     "",
                                     "setLayouts",
                                     "pipelineLayouts",
                                     "shaderModules",
                                     "",
                                     "graphicsPipelines",
                                     "computePipelines",
                                     "",
                                     "raytracingPipelines"};
    return raw(tag, hash,
               R"({"version":6,")" + std::string(kKeys[static_cast<size_t>(tag)]) + R"(":{")" +
                   input::hash_name(hash) + R"(":{)" + members + "}}}");
  }
};

}  // namespace spvet::test
