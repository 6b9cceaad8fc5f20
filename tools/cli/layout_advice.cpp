#include "tools/cli/layout_advice.h"

#include "library/core/internal/rules.h"
#include "tools/cli/engine.h"

namespace spvet::cli {
namespace {

template <class Visit>
void for_each_part(const Module& module, const Type& type, Visit visit) {
  if (type.is_array()) visit(type.element());
  if (!type.is_struct()) return;
  for (uint32_t index = 0; index < type.count; ++index) visit(module.member(type, index));
}

size_t row_of(const Module& module, Id type) { return raw(module.index_of(module.type(type))); }

// A type follows its parts, so one pass goes up to the blocks and one comes down again.
void spread_over_blocks(const Module& module, std::vector<bool>& faulty) {
  const auto is_faulty = [&](const Type& type) { return faulty[raw(module.index_of(type))]; };
  const std::span<const Type> types = module.all_types();
  for (const Type& type : types) {
    for_each_part(module, type, [&](const Type& part) {
      if (is_faulty(part)) is_faulty(type) = true;
    });
  }
  for (size_t row = types.size(); row > 0; --row) {
    const Type& type = types[row - 1];
    if (is_faulty(type))
      for_each_part(module, type, [&](const Type& part) { is_faulty(part) = true; });
  }
}

}  // namespace

LayoutAdvice::LayoutAdvice(const Module& module, const Options& options) : module_(module) {
  Engine engine;
  const std::string_view bytes(reinterpret_cast<const char*>(module.words.data()),
                               module.words.size_bytes());
  for (const Switch& relaxation : kSwitches) {
    if (!relaxation.relaxes_layout || options.*relaxation.field) continue;
    Options relaxed = options;
    relaxed.*relaxation.field = true;
    relaxed.levels = {};  // a block is not valid just because its errors are hidden
    Trial& trial = trials_.emplace_back(Trial{&relaxation});
    trial.still_faulty.resize(module.types.cells.size());
    for (const Diagnostic& diagnostic : engine.validate(bytes, relaxed)) {
      if (api::is_about_layout(diagnostic))
        trial.still_faulty[row_of(module, api::faulted_type(module, diagnostic))] = true;
    }
    spread_over_blocks(module, trial.still_faulty);
  }
}

std::string LayoutAdvice::for_type(Id type) const {
  for (const Trial& trial : trials_) {
    if (trial.still_faulty[row_of(module_, type)]) continue;
    return std::string(" Or, if the device enables ") + trial.relaxation->feature + ", pass --" +
           trial.relaxation->name + ": the block is valid under it.";
  }
  return {};
}

}  // namespace spvet::cli
