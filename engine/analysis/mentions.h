// Finds the few instructions that name certain ids, by one scan of the module's words.
#pragma once

#include "engine/module/module.h"

namespace spvet {

// Calls `visit(inst)`, in order, for each instruction that defines or uses an id whose record
// `is_wanted`. It may also visit others, such as one with a literal of the same value.
template <class IsWanted, class Visit>
void for_each_mention(const Module& module, bool fast_paths, IsWanted is_wanted, Visit visit) {
  const std::span<const IdRecord> records = module.ids.dense();
  if (!fast_paths || records.size() < module.bound) {
    for (const InstIndex index : module.all_insts()) visit(module.real_inst(index));
    return;
  }
  const InstIndex last = previous(module.all_insts().last);
  InstIndex index = module.all_insts().first;
  for (size_t word = kHeaderWords; word < module.words.size();) {
    const uint32_t id = module.words[word];
    if (!is_wanted(records[only_if(id < records.size(), id)])) [[likely]] {
      ++word;
      continue;
    }
    while (index != last && module.insts.first_word[next(index)] <= word) index = next(index);
    const Inst inst = module.real_inst(index);
    visit(inst);
    word = module.insts.first_word[index] + size_t{inst.size};
  }
}

}  // namespace spvet
