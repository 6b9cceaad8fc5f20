// Computes the value of every constant, in one pass over the global instructions.
#pragma once

#include <cstdint>
#include <span>

#include "engine/analysis/scalar_folding.h"
#include "engine/analysis/value_store.h"
#include "engine/module/module.h"
#include "engine/options.h"

namespace spvet::folding {

// The first component of an instruction that has no defined result.
struct Fault {
  InstIndex inst;
  Hazard hazard;
  uint64_t second_operand;
  bool is_dropped = false;  // some operation did not pass it on, as a Select may
};

// The caller's value for the constant, if there is one.
const SpecValue* given_value(const Module& module, std::span<const SpecValue> values, Id constant);

// It takes any operands, since rules may be off. What makes no sense is unknown.
class Folder {
 public:
  Folder(const Module& module, std::span<const SpecValue> given, Arena& arena);

  const ValueStore& store() const { return store_; }
  // Unknown for what is no constant.
  ValueIndex value_of(Id id) const;
  // What Type::count becomes.
  uint32_t count_of(const Type& type) const;
  // By FaultIndex, so the first is blank.
  std::span<const Fault> faults() const { return faults_.span(); }

  // Operations on vectors with differing components can outgrow the module, so there is a limit to
  // the components of all together. Those past it are counted and left unknown.
  uint64_t components() const { return components_; }
  uint64_t component_limit() const;

 private:
  ValueIndex evaluate(Inst inst);
  ValueIndex literal(Inst inst);
  ValueIndex construct(Inst inst);
  ValueIndex unpack(Inst inst);
  ValueIndex operate(Inst inst);
  ValueIndex insert(Inst inst);
  ValueIndex shuffle(Inst inst);
  ValueIndex per_component(Inst inst, uint32_t operands);
  ValueIndex component(Inst inst, ValueIndex a, ValueIndex b, ValueIndex c);
  ValueIndex keep(ValueIndex kept, ValueIndex dropped);

  const Module& module_;
  std::span<const SpecValue> given_;
  Arena& arena_;
  ValueStore store_;
  std::span<ValueIndex> of_global_;
  Vec<Fault> faults_;
  Vec<ValueIndex> path_;
  uint64_t components_ = 0;
};

}  // namespace spvet::folding
