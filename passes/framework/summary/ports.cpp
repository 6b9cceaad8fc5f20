// An entry point's inputs and outputs, and the slots that they take.
#include <algorithm>

#include "engine/analysis/stage_interface.h"
#include "engine/base/sort.h"
#include "passes/framework/summary/builder.h"

namespace spvet::pipeline {
namespace {

constexpr uint32_t kComponents = InterfaceSide::kComponentsPerLocation;

uint32_t flags_of(const Qualifiers& qualifiers) {
  return only_if<uint32_t>(qualifiers.has(Decoration::BuiltIn), Port::kBuiltIn) |
         only_if<uint32_t>(qualifiers.has(Decoration::Patch), Port::kPatch) |
         only_if<uint32_t>(qualifiers.has(Decoration::Offset), Port::kCaptured) |
         only_if<uint32_t>(qualifiers.per_primitive, Port::kPerPrimitive);
}

// It is reused from one entry point to the next.
class PortLister {
 public:
  explicit PortLister(Checker& checker)
      : module_(checker.module),
        types_(checker.facts.types),
        last_users_(module_, checker.kept),
        ports_(checker.kept),
        open_(checker.kept) {}

  void list(SummaryBuilder& builder, EntryFacts& facts, Entry& entry) {
    builder_ = &builder;
    for (const InstIndex variable : facts.used_variables()) last_users_[variable] = entry.inst;
    entry.inputs = list_side(facts, StorageClass::Input);
    entry.outputs = list_side(facts, StorageClass::Output);
  }

 private:
  struct TypedPort {
    Port port;
    const Type* type;
  };

  // A composite, and how many of its parts have their slots.
  struct Open {
    const Type* type;
    uint32_t done;
  };

  Side list_side(const EntryFacts& facts, StorageClass storage) {
    ports_.truncate(0);
    for (const uint32_t listed : facts.interface()) {
      const Inst variable = module_.def(Id{listed});
      if (variable.as<StorageClass>(3) == storage && !builder_->is_too_large())
        add_variable(variable, facts.point());
    }
    const auto place_of = [](const TypedPort& one) {
      const Port& port = one.port;
      return std::tuple(port.is(Port::kBuiltIn), port.is(Port::kBuiltIn) ? 0 : port.location,
                        port.component, port.inst, port.member);
    };
    heap_sort(ports_.span(), {}, place_of);

    const uint32_t first_port = builder_->table<Port>().size();
    const uint32_t first_slot = builder_->table<Slot>().size();
    for (uint32_t index = 0; index < ports_.size(); ++index) {
      // Before SPIR-V 1.4, an entry point may list a variable twice.
      if (index != 0 && place_of(ports_[index - 1]) == place_of(ports_[index])) continue;
      const auto& [port, type] = ports_[index];
      if (!port.is(Port::kBuiltIn))
        add_slots(port, *type, builder_->rows_since<Port>(first_port).count);
      builder_->table<Port>().push(port);
    }
    heap_sort(builder_->table<Slot>().span().subspan(first_slot), {},
              [](const Slot& slot) { return std::pair(slot.location, slot.port); });
    return {builder_->rows_since<Port>(first_port), builder_->rows_since<Slot>(first_slot)};
  }

  void add_variable(Inst variable, const EntryPoint& entry) {
    const Qualifiers qualifiers(module_.decorations(variable.id(2)));
    const Type& type = type_per_vertex(module_, entry.model, variable, qualifiers);
    const Port whole{
        .inst = builder_->cite(variable.index),
        .name = builder_->name_of(variable.id(2)),
        .flags = flags_of(qualifiers) |
                 only_if<uint32_t>(type != data_type(module_, variable), Port::kArrayed) |
                 only_if<uint32_t>(last_users_[variable.index] == entry.inst, Port::kUsed),
        .location = qualifiers.location};
    if (!type.is_struct()) {
      if (qualifiers.has(Decoration::BuiltIn, Decoration::Location)) add(whole, qualifiers, type);
      return;
    }
    Port member = whole;
    if (member.name.count == 0) member.name = builder_->name_of(type.id);
    bool is_placed = qualifiers.has(Decoration::Location);
    for (; member.member < type.count && !builder_->is_too_large(); ++member.member) {
      const DecorationList decorations = module_.member_decorations(type.id, member.member);
      builder_->charge(sizeof(uint32_t) * (1 + decorations.size()));
      const Qualifiers own(decorations);
      const Type& part = module_.member(type, member.member);
      if (own.has(Decoration::Location)) member.location = own.location;
      is_placed |= own.has(Decoration::Location);
      member.flags = whole.flags | flags_of(own) | Port::kMember;
      member.member_name = builder_->name_of(type.id, member.member);
      if (is_placed || own.has(Decoration::BuiltIn)) add(member, own, part);
      if (is_placed) member.location += locations_of(types_, part);
    }
  }

  void add(Port port, const Qualifiers& qualifiers, const Type& type) {
    if (qualifiers.has(Decoration::BuiltIn)) port.location = raw(qualifiers.builtin);
    port.component = qualifiers.component;
    port.type = builder_->parts_of(type);
    builder_->charge(sizeof port);
    ports_.push({port, &type});
  }

  void add_slots(const Port& port, const Type& type, uint32_t index) {
    uint32_t location = port.location;
    open_.truncate(0);
    open_.push({&type, 0});
    while (!open_.empty() && location < Slot::kLocations && !builder_->is_too_large()) {
      builder_->charge(1);
      Open& top = open_.back();
      const Type& next = *top.type;
      if (!next.is(Op::TypeStruct, Op::TypeArray, Op::TypeMatrix)) {
        location = add_leaf(next, location, port.component, index);
        open_.pop();
      } else if (top.done == next.count) {
        open_.pop();
      } else {
        const uint32_t part = top.done++;
        open_.push({next.is_struct() ? &module_.member(next, part) : &next.element(), 0});
      }
    }
  }

  // Returns the next location. An address takes as much as a 64-bit scalar.
  uint32_t add_leaf(const Type& type, uint32_t location, uint32_t component, uint32_t port) {
    const uint32_t count = type.is_pointer() ? 2 : std::min(component_count(type), 2 * kComponents);
    const auto width = static_cast<uint8_t>(type.is_pointer() ? 64 : type.width);
    uint32_t taken = ((1U << count) - 1) << component % kComponents;
    for (; taken != 0 && location < Slot::kLocations; taken >>= kComponents) {
      builder_->add(Slot{port, static_cast<uint8_t>(location++), static_cast<uint8_t>(taken),
                         type.scalar, width});
    }
    return location;
  }

  const Module& module_;
  TypeTable& types_;
  SummaryBuilder* builder_ = nullptr;
  GlobalColumn<InstIndex> last_users_;  // an OpEntryPoint
  Vec<TypedPort> ports_;
  Vec<Open> open_;
};

}  // namespace

void add_ports(SummaryBuilder& builder, EntryFacts& facts, Entry& entry) {
  builder.checker.memo<PortLister>().list(builder, facts, entry);
}

}  // namespace spvet::pipeline
