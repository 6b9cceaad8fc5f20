// Tells of a diagnostic in the terms of the source: with the module's names, and at its line.
#include "engine/diagnostics/source_places.h"
#include "library/core/draft.h"
#include "library/core/id_names.h"
#include "library/core/sized.h"
#include "library/core/validator.h"

namespace spvet::api {

struct Explanations {
  Explanations(const Module& module, Arena& arena)
      : names(module, arena), places(module.words, arena) {}

  IdNames names;
  SourcePlaces places;
};

namespace {

constexpr size_t kLongestFileName = 4096;

// Null if they do not fit in memory. One try serves all diagnostics of a module.
const Explanations* explanations_of(spvet_validator& validator) {
  if (!validator.explanations)
    validator.explanations = validator.core.derive<Explanations>(validator.core.module());
  return *validator.explanations;
}

struct NamingDraft {
  Draft& draft;
  const IdNames& names;

  void append(std::string_view piece) { draft.append(piece); }
  void write_id(uint32_t id) { names.write(id, TextWriter(sink_into(draft))); }
  std::string_view member_name(uint32_t structure, uint32_t index) const {
    return names.of_member(structure, index);
  }
};

SourcePlace place_of(const Module& module, const SourcePlaces& places, const Diagnostic& found) {
  SourcePlace place;
  if (const std::optional<MemberOf> member = first_member_of(module, found)) {
    place = places.of_member(raw(member->structure), member->index);
  } else if (raw(found.inst) < module.insts.rows) {
    place = places.of_array(raw(module.result(found.inst)));
  }
  if (!place.exists()) place = places.of_instruction(raw(found.inst));
  if (module.function_containing(found.inst) != FunctionIndex::none) return place;
  // An entry point or an execution mode has no line, but what it is faulted for may.
  for (const Arg& arg : found.args) {
    const auto word = static_cast<uint32_t>(arg.number);
    if (place.exists()) break;
    if (arg.kind == Arg::Kind::instruction) place = places.of_instruction(word);
    if (arg.kind == Arg::Kind::id) place = places.of_instruction(raw(module.ids[Id{word}].inst));
  }
  return place;
}

}  // namespace
}  // namespace spvet::api

using namespace spvet;
using namespace spvet::api;

size_t spvet_diagnostic_named_message(spvet_validator* validator, size_t index, char* buffer,
                                      size_t size) {
  const bool is_of_module = validator != nullptr && index < validator->diagnostics.size();
  const Explanations* known = is_of_module ? explanations_of(*validator) : nullptr;
  if (known == nullptr) return spvet_diagnostic_message(validator, index, buffer, size);
  Draft draft(buffer, size);
  NamingDraft naming{draft, known->names};
  render_message(validator->core.module(), validator->diagnostics[index], sink_into(naming));
  return draft.finish();
}

spvet_status spvet_diagnostic_source(spvet_validator* validator, size_t index,
                                     spvet_source* source) {
  if (index >= spvet_diagnostic_count(validator)) return SPVET_ERROR_ARGUMENT;
  if (index >= validator->diagnostics.size()) return write_sized(spvet_source{}, source);
  const Explanations* known = explanations_of(*validator);
  if (known == nullptr) return SPVET_ERROR_NO_MEMORY;
  const SourcePlace place =
      place_of(validator->core.module(), known->places, validator->diagnostics[index]);
  if (!place.exists()) return write_sized(spvet_source{}, source);
  const std::string_view file = known->places.reader.string(place.file, kLongestFileName);
  return write_sized({.line = place.line,
                      .column = place.column,
                      .file_size = static_cast<uint32_t>(file.size()),
                      .file = file.data()},
                     source);
}
