#include "engine/text/source_map.h"

#include <new>
#include <set>
#include <string>

namespace spvet::text {

SourceMap::SourceMap(std::span<const uint32_t> words) {
  if (!heap_.guard([&] { places_ = arena_.make<SourcePlaces>(words, arena_); }))
    throw std::bad_alloc();
  for (const Inst inst : places_->reader.insts()) {
    if (inst.is(Op::String)) file_of_string_.try_emplace(inst.word(1), files.add(inst.string(2)));
  }
  read_texts();
}

void SourceMap::read_texts() {
  const DebugReader& reader = places_->reader;
  // Each string is used once, or a small module could spell out a huge text.
  std::set<uint32_t> used;
  const auto fresh_string = [&](uint32_t id) {
    return used.insert(id).second ? reader.string(id) : "";
  };
  auto file = file_of_string_.end();
  std::string text;
  const auto finish = [&] {
    if (file != file_of_string_.end() && !text.empty())
      files.set_text(file->second, std::move(text));
  };
  const auto start = [&](uint32_t name_id, std::string_view first_part) {
    finish();
    file = file_of_string_.find(name_id);
    text = first_part;
  };
  for (const Inst inst : reader.insts()) {
    if (inst.is(Op::Source)) {
      start(inst.word(3), inst.string(4));
    } else if (reader.is(inst, ShaderDebugInfo::DebugSource)) {
      start(inst.word(5), fresh_string(inst.word(6)));
    } else if (inst.is(Op::SourceContinued)) {
      text += inst.string(1);
    } else if (reader.is(inst, ShaderDebugInfo::DebugSourceContinued)) {
      text += fresh_string(inst.word(5));
    }
  }
  finish();
}

SourcePlace SourceMap::with_file_number(SourcePlace place) const {
  if (place.exists()) place.file = file_of_string_.at(place.file);
  return place;
}

SourcePlace SourceMap::of_instruction(uint32_t number) const {
  return with_file_number(places_->of_instruction(number));
}

SourcePlace SourceMap::of_member(uint32_t struct_id, uint32_t member) const {
  return with_file_number(places_->of_member(struct_id, member));
}

}  // namespace spvet::text
