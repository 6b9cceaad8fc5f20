#include "engine/device/need_text.h"

namespace spvet::device {

void describe_remedies(const Remedies& remedies, const TextWriter& out) {
  for (uint32_t position = 0; position < remedies.count; ++position) {
    const Enabler& remedy = remedies.items[position];
    out.separator(position, remedies.count);
    if (remedy.bits != 0) out << enumerant_name(row_of(remedy.key).kind, remedy.bits) << " in ";
    out << row_of(remedy.key).name.view();
  }
}

}  // namespace spvet::device
