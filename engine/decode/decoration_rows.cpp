#include "engine/decode/decoration_rows.h"

#include "engine/base/sort.h"

namespace spvet::decoding {

RowSorter::RowSorter(Module& module) : module_(module) {
  DecorationTable& table = module.decoration_table;
  uint32_t rows = 0;
  for (DecorationTable::Target& target : table.targets) {
    for (DecorationTable::Run& run : target.runs) {
      run.end = rows;
      rows += run.count;
    }
  }
  table.rows = module.arena.uninitialized<Decorated>(rows);
}

void RowSorter::place(const Decorated& row) const {
  const DecorationTable& table = module_.decoration_table;
  DecorationTable::Target& target =
      table.targets[table.target_of_definition[module_.ids[row.target].inst]];
  table.rows[target.runs[one_if(row.is_member())].end++] = row;
}

void RowSorter::finish() const {
  const DecorationTable& table = module_.decoration_table;
  for (const DecorationTable::Target& target : table.targets) {
    const DecorationTable::Run& run = target.members();
    if (run.count < 2) continue;
    heap_sort(table.rows.subspan(run.end - run.count, run.count),
              [](const Decorated& a, const Decorated& b) {
                return a.member != b.member ? a.member < b.member : a.inst < b.inst;
              });
  }
}

}  // namespace spvet::decoding
