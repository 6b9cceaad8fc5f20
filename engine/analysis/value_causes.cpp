#include "engine/analysis/value_causes.h"

#include <algorithm>

#include "engine/analysis/constant_parts.h"
#include "engine/analysis/folder.h"

namespace spvet {

void Causes::add(uint32_t key) {
  // Sinks the key to its place, and carries on with what it displaces.
  for (uint32_t position = 0; position < size_; ++position) {
    if (keys_[position] == key) return;
    if (keys_[position] > key) std::swap(keys_[position], key);
  }
  if (size_ == kMost) {
    has_more_ = true;
  } else {
    keys_[size_++] = key;
  }
}

void Causes::add(const Causes& other) {
  for (uint32_t position = 0; position < other.size_; ++position) add(other.keys_[position]);
  has_more_ |= other.has_more_;
}

void ValueCauses::trace() {
  rows_ = arena_.filled(module_.section(Section::globals).size(), Row{});
  for (const InstIndex index : module_.section(Section::globals)) {
    Causes& causes = row_of(index)->causes;
    causes = follow(module_.real_inst(index));
    of_module_.add(causes);
  }
  for (const InstIndex index : module_.variables_but_interface) {
    if (module_.real_inst(index).as<StorageClass>(3) == StorageClass::Workgroup) {
      of_shared_memory_.add(row_of(index)->causes);
    }
  }
  for (const InstIndex index : module_.section(Section::names)) {
    const Inst name = module_.real_inst(index);
    Row* row = name.is(Op::Name) ? row_of(module_.ids[name.id(1)].inst) : nullptr;
    if (row != nullptr && row->name == InstIndex::none) row->name = index;
  }
}

Causes ValueCauses::of(Id id) const {
  const Row* row = row_of(module_.ids[id].inst);
  if (row == nullptr) row = row_of(module_.type_of(id).inst);
  return row != nullptr ? row->causes : Causes{};
}

Causes ValueCauses::of(Inst inst) const {
  constexpr uint32_t kMostOperandWords = 64;
  if (const Row* row = row_of(inst.index)) return row->causes;
  return inst.exists() ? of_operands(inst, kMostOperandWords) : Causes{};
}

std::string_view ValueCauses::name(InstIndex constant) const {
  constexpr size_t kMostNameWords = 32;
  const std::span<const uint32_t> words = module_.inst(row_of(constant)->name).words(2);
  return literal_string(words.first(std::min(words.size(), kMostNameWords)));
}

ValueCauses::Row* ValueCauses::row_of(InstIndex inst) const {
  const uint32_t row = raw(inst) - raw(module_.section(Section::globals).first);
  return row < rows_.size() ? &rows_[row] : nullptr;
}

Causes ValueCauses::follow(Inst inst) const {
  Causes causes;
  if (inst.is(Op::SpecConstant, Op::SpecConstantTrue, Op::SpecConstantFalse)) {
    if (module_.result_type(inst).is(Op::TypeInt, Op::TypeBool)) {
      causes.add(inst.index, folding::given_value(module_, given_, inst.id(2)) == nullptr);
    }
    return causes;
  }
  const Op operation = inst.is(Op::SpecConstantOp) ? static_cast<Op>(inst.word(3)) : Op::Nop;
  if (operation == Op::CompositeExtract) {
    Id source = inst.id(4);
    causes = of(module_.type_of(source).id);
    for (const uint32_t index : inst.words(5)) {
      const Id part = listed_part(module_, source, index);
      if (part == Id::none) break;
      source = part;
    }
    causes.add(of(source));
    return causes;
  }
  if (operation == Op::Select) {
    if (const std::optional<uint64_t> condition = module_.constant_value(inst.id(4))) {
      causes = of(inst.id(4));
      causes.add(of(inst.id(*condition != 0 ? 5 : 6)));
      return causes;
    }
  }
  causes = of_operands(inst, inst.size);
  // An offset or a stride may be a constant too.
  if (module_.uses(Decoration::OffsetIdEXT, Decoration::ArrayStrideIdEXT)) {
    const Id result = module_.result(inst);
    const std::span<const Decorated> own = module_.decorations(result);
    for (const std::span<const Decorated> list : {own, module_.member_decorations(result)}) {
      for (const Decorated& decorated : list) {
        if (is_one_of(decorated.kind, Decoration::OffsetIdEXT, Decoration::ArrayStrideIdEXT)) {
          causes.add(of(Id{decorated.value}));
        }
      }
    }
  }
  return causes;
}

Causes ValueCauses::of_operands(Inst inst, uint32_t most_words) const {
  Causes causes = of(module_.result_type(inst).id);
  inst.size = static_cast<uint16_t>(std::min<uint32_t>(inst.size, most_words));
  for_each_used_id(module_, inst, [&](Id id, uint32_t /*word*/) { causes.add(of(id)); });
  return causes;
}

}  // namespace spvet
