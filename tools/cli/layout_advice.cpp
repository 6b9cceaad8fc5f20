#include "tools/cli/layout_advice.h"

#include "tools/cli/engine.h"

namespace spvet::cli {
namespace {

struct Relaxation {
  bool Options::*field;
  const char* flag;
  const char* feature;
};

constexpr Relaxation kRelaxations[] = {
    {&Options::relax_block_layout, "--relax-block-layout", "VK_KHR_relaxed_block_layout"},
    {&Options::uniform_buffer_standard_layout, "--uniform-buffer-standard-layout",
     "uniformBufferStandardLayout"},
    {&Options::scalar_block_layout, "--scalar-block-layout", "scalarBlockLayout"},
    {&Options::workgroup_scalar_block_layout, "--workgroup-scalar-block-layout",
     "workgroupMemoryExplicitLayoutScalarBlockLayout"},
};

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

bool is_about_layout(const Diagnostic& diagnostic) {
  using namespace rule;
  return is_one_of(diagnostic.rule, &layout_missing, &array_stride_missing, &offset_misaligned,
                   &members_overlap, &vector_straddles, &stride_misaligned, &stride_too_small,
                   &matrix_stride, &member_after_runtime_array);
}

Id faulted_type(const Module& module, const Diagnostic& diagnostic) {
  if (diagnostic.rule == &rule::matrix_stride)
    return Id{static_cast<uint32_t>(diagnostic.args[1].number)};
  return module.result(diagnostic.inst);
}

LayoutAdvice::LayoutAdvice(const Module& module, const Options& options) : module_(module) {
  Engine engine;
  const std::string_view bytes(reinterpret_cast<const char*>(module.words.data()),
                               module.words.size_bytes());
  for (const Relaxation& relaxation : kRelaxations) {
    if (options.*relaxation.field) continue;
    Options relaxed = options;
    relaxed.*relaxation.field = true;
    relaxed.levels = {};  // a block is not valid just because its errors are hidden
    Trial& trial = trials_.emplace_back(Trial{relaxation.flag, relaxation.feature});
    trial.still_faulty.resize(module.types.cells.size());
    for (const Diagnostic& diagnostic : engine.validate(bytes, relaxed)) {
      if (is_about_layout(diagnostic))
        trial.still_faulty[row_of(module, faulted_type(module, diagnostic))] = true;
    }
    spread_over_blocks(module, trial.still_faulty);
  }
}

std::string LayoutAdvice::for_type(Id type) const {
  for (const Trial& trial : trials_) {
    if (trial.still_faulty[row_of(module_, type)]) continue;
    return std::string(" Or, if the device enables ") + trial.feature + ", pass " + trial.flag +
           ": the block is valid under it.";
  }
  return {};
}

}  // namespace spvet::cli
