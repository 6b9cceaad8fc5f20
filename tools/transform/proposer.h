// Guesses at steps. Whether one is applicable is for the step to say.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <random>
#include <vector>

#include "tools/transform/steps.h"

namespace spvet::transform {

// The standard fixes this engine's output, but not that of its distributions. For the same reason,
// no two draws stand among the arguments of one call.
class Random {
 public:
  explicit Random(uint64_t seed) : engine_(seed) {}

  size_t below(size_t count) { return static_cast<size_t>(engine_() % count); }
  bool one_in(size_t count) { return below(count) == 0; }
  template <class Items>
  const auto& among(const Items& items) {
    return items[below(std::size(items))];
  }

 private:
  std::mt19937_64 engine_;
};

class Proposer {
 public:
  Proposer(const Variant& variant, Random& random);

  std::optional<Step> propose(Kind kind);
  // The step's fresh ids are not proposed again, even those that it left unused.
  void note_applied(const Step& step);

 private:
  Id next_fresh();
  const Instruction& some_instruction_from(const Instruction& first);
  Id some_id_named_by(const Instruction& instruction);
  Id some_value(const Instruction& place);
  Id some_synonym(Id id, const Instruction& place);
  Id some_type(Op opcode, const Type& operand);

  Equation new_equation(const Instruction& place);
  Equation inverse_equation(const Facts::Equation& known);
  std::optional<Step> phi_synonym(const Instruction& place);
  std::optional<Step> use_synonym();

  const Program& program_;
  const Facts& facts_;
  Random& random_;
  size_t original_count_;
  std::vector<Id> constants_;
  std::vector<const Type*> number_types_;
  std::array<Id, 3> fresh_{};  // Id::none once ids have run out
  uint32_t ids_tried_ = 0;
};

}  // namespace spvet::transform
