#include "library/core/internal/rules.h"

#include "library/core/internal/all_rules.h"

namespace spvet::api {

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

std::optional<uint32_t> member_in_the_way(const Diagnostic& diagnostic) {
  if (diagnostic.rule != &rule::members_overlap) return {};
  return static_cast<uint32_t>(diagnostic.args[3].number);
}

bool is_other_variable(const Diagnostic& diagnostic, uint32_t position) {
  // The rules' messages leave this argument to a note.
  return position == 4 &&
         is_one_of(diagnostic.rule, &rule::location_overlap, &rule::location_hidden_overlap);
}

bool is_about_a_declaration(const Diagnostic& diagnostic) {
  using namespace rule;
  return is_one_of(diagnostic.rule, &device_version, &device_capability, &device_extension,
                   &capability_not_in_vulkan, &extension_not_in_vulkan);
}

bool is_about_a_values_size(const Diagnostic& diagnostic) {
  return diagnostic.rule == &rule::spec_value_size;
}

}  // namespace spvet::api
