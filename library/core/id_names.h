// The names that a module's OpName and OpMemberName give, spelled as the disassembler spells them.
#pragma once

#include <cstdint>
#include <string_view>

#include "engine/base/sparse_map.h"
#include "engine/base/vec.h"
#include "engine/diagnostics/text_writer.h"
#include "engine/module/module.h"

namespace spvet::api {

class IdNames {
 public:
  // The module need not have been decoded to its end.
  IdNames(const Module& module, Arena& arena);

  // Its number, if it has no name. No two ids read alike.
  void write(uint32_t id, const TextWriter& out) const;
  std::string_view of_member(uint32_t structure, uint32_t index) const;

 private:
  struct Name {
    std::string_view text;
    uint32_t order;
    uint32_t id;
    uint32_t suffix = 0;  // plus one, if an earlier id has the same text
  };

  void add(Inst inst, Arena& arena);
  void tell_apart();
  bool is_taken(std::string_view text, uint32_t suffix) const;

  Vec<Name> names_;
  SparseMap name_of_id_;  // its index plus one
  Vec<std::string_view> member_names_;
  SparseMap name_of_member_;  // likewise
};

}  // namespace spvet::api
