// All that spvet's own tools and the shim may know of the rules: the lists and names that
// rule_names.h gives, and these questions about particular ones.
#pragma once

#include <cstdint>
#include <optional>

#include "engine/diagnostics/diagnostic.h"
#include "engine/module/module.h"
#include "library/core/rule_names.h"

namespace spvet::api {

// Whether it is about the offsets or strides in a block.
bool is_about_layout(const Diagnostic& diagnostic);
// The struct or array that such a diagnostic finds fault with.
Id faulted_type(const Module& module, const Diagnostic& diagnostic);
// The index of the member that the faulted one overlaps, if that is the fault.
std::optional<uint32_t> member_in_the_way(const Diagnostic& diagnostic);

// Whether that argument is the other of two variables at one location.
bool is_other_variable(const Diagnostic& diagnostic, uint32_t position);

// Whether a device lacks the module's version, or a capability or extension that it declares.
bool is_about_a_declaration(const Diagnostic& diagnostic);
bool is_about_a_values_size(const Diagnostic& diagnostic);

}  // namespace spvet::api
