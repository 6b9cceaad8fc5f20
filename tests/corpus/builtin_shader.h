// Writes a Vulkan shader that uses one built-in, in the format of the corpus.
#pragma once

#include <string>

#include "passes/common/builtin_table.h"

namespace spvet::test {

enum class Line : uint8_t { block, definition, use };

struct BuiltInShader {
  const BuiltInRow* row;
  ExecutionModel stage;
  StorageClass storage;
  bool has_wrong_type = false;
  bool is_used = true;

  // The rest is for MeshEXT.
  enum class Holder : uint8_t { variable, block, plain_struct };
  static constexpr uint32_t kPrimitives = 3;
  uint32_t length = kPrimitives;
  Holder holder = Holder::variable;
  bool is_per_primitive = false;
  ExecutionMode topology = ExecutionMode::OutputPoints;

  // With `comment` at the end of that line.
  std::string source(Line line, const std::string& comment) const;
};

}  // namespace spvet::test
