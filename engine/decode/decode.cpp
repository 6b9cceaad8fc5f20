#include "engine/decode/decode.h"

#include <bit>
#include <memory>

#include "engine/base/compiler.h"
#include "engine/decode/steps.h"

namespace spvet {

void forget(Module& module) {
  module.ids.clear();
  module.arena.reset();
  std::construct_at(static_cast<ModuleTables*>(&module));
}

bool decode(std::span<const std::byte> bytes, const Options& options, Module& module,
            Reporter& reporter, const Executor& executor) {
  using namespace decoding;
  constexpr size_t kCacheLine = 64;
  // A prefetch may pass the end, but a pointer may not.
  const auto address = reinterpret_cast<uintptr_t>(bytes.data());
  SPVET_UNROLL(16)
  for (size_t byte = 0; byte < kPrefetchedBytes; byte += kCacheLine) {
    SPVET_PREFETCH(std::bit_cast<const void*>(address + byte));
  }
  forget(module);
  Index index{.fast_paths = options.fast_paths, .executor = executor};
  if (!read_header(bytes, options, module, reporter)) return false;
  if (!index_instructions(module, index, reporter)) return false;
  if (!find_sections(module, index, reporter) || !read_features(module, reporter)) return false;
  if (!find_functions(module, index, reporter) || !check_graph_layout(module, reporter)) {
    module.functions = {};  // not all are filled
    return false;
  }
  if (ConstantColumn::is_needed(module) || !options.fast_paths) {
    module.constants = {module, module.arena};
  }
  build_types(module, index);
  if (!build_decorations(module, index, reporter)) return false;
  build_call_graph(module, index);
  return true;
}

}  // namespace spvet
