// Names ids after their OpName, built-in, type or constant value.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <map>
#include <span>
#include <string>
#include <string_view>

#include "engine/text/id_name.h"
#include "engine/text/instruction_list.h"

namespace spvet::text {

class FriendlyNames {
 public:
  // With no instructions, every id is named by its number. Given names come first.
  FriendlyNames(std::span<const Instruction> instructions, std::span<const IdName> given);
  FriendlyNames(const FriendlyNames&) = delete;
  FriendlyNames& operator=(const FriendlyNames&) = delete;

  // Letters, digits and underscores.
  std::string name(uint32_t id) const;

 private:
  using Words = std::span<const uint32_t>;

  void learn(const Instruction& instruction, bool records_number);
  void name_built_in(uint32_t id, BuiltIn built_in);
  void name_type(Words words);
  void name_constant(const Instruction& instruction);

  // The first name given to an id stays. One that is too long gives way to the number.
  void give(uint32_t id, std::string_view wanted);
  void give_joined(uint32_t id, std::initializer_list<std::string_view> parts);

  std::map<uint32_t, const std::string*> names_;  // keys of `next_suffix_`
  // Each name in use, with the next suffix to try for another id that wants it. Ordered, since a
  // module could choose names that all have one hash.
  std::map<std::string, uint32_t> next_suffix_;
};

}  // namespace spvet::text
