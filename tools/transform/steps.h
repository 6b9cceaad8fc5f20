// The transformations. Each is a small value, and `apply` requires that it `is_applicable`.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <variant>
#include <vector>

#include "tools/transform/facts.h"
#include "tools/transform/position.h"
#include "tools/transform/program.h"

namespace spvet::transform {

// A module on its way from the source.
struct Variant {
  explicit Variant(const Source& source) : program(source) {}

  Program program;
  Facts facts;
};

// Moves the instruction `at` and all after it to the block `fresh`.
struct SplitBlock {
  Position at;
  Id fresh{};

  bool is_applicable(const Variant& variant) const;
  void apply(Variant& variant) const;
  std::vector<Id> fresh_ids() const { return {fresh}; }
};

// Turns the OpBranch `at` into a selection on a constant, whose other side is the block `fresh`.
struct DeadBlock {
  Position at;
  Id fresh{};
  bool condition = true;
  // Used only if the module lacks the type or the constant, so that no step depends on another.
  Id fresh_type{};
  Id fresh_constant{};

  bool is_applicable(const Variant& variant) const;
  void apply(Variant& variant) const;
  std::vector<Id> fresh_ids() const { return {fresh, fresh_type, fresh_constant}; }
};

// Inserts a copy of `id` before `at`.
struct CopyObject {
  Position at;
  Id fresh{};
  Id id{};

  bool is_applicable(const Variant& variant) const;
  void apply(Variant& variant) const;
  std::vector<Id> fresh_ids() const { return {fresh}; }
};

// Inserts `%fresh = opcode %type operands…` before `at`.
struct Equation {
  Position at;
  Id fresh{};
  Op opcode{};
  Id type{};
  std::vector<Id> operands;

  // False for an opcode that no fact can describe.
  static bool suits(const Source& source, Op opcode, const Type& result, const Type& operand);
  bool is_applicable(const Variant& variant) const;
  void apply(Variant& variant) const;
  std::vector<Id> fresh_ids() const { return {fresh}; }
};

// Opens `block` with an OpPhi of synonyms.
struct PhiSynonym {
  struct Incoming {
    Id predecessor{};
    Id id{};
  };

  Id block{};
  Id fresh{};
  std::vector<Incoming> incoming;

  bool is_applicable(const Variant& variant) const;
  void apply(Variant& variant) const;
  std::vector<Id> fresh_ids() const { return {fresh}; }
};

// Replaces `id`, which is the given word of the instruction `at`.
struct UseSynonym {
  Position at;
  uint32_t word = 0;
  Id id{};
  Id synonym{};

  bool is_applicable(const Variant& variant) const;
  void apply(Variant& variant) const;
  static std::vector<Id> fresh_ids() { return {}; }
};

// These three list the kinds in one order.
using Step = std::variant<SplitBlock, DeadBlock, CopyObject, Equation, PhiSynonym, UseSynonym>;
enum class Kind : uint8_t {
  split_block,
  dead_block,
  copy_object,
  equation,
  phi_synonym,
  use_synonym
};
inline constexpr std::array<std::string_view, std::variant_size_v<Step>> kKindNames = {
    "split-block", "dead-block", "copy-object", "equation", "phi-synonym", "use-synonym"};

// Throws std::runtime_error, which lists the kinds, for any other name.
Kind kind_named(std::string_view name);

// False, with nothing changed, if the step is not applicable.
bool try_apply(const Step& step, Variant& variant);

// Skips the steps that are not applicable, and returns the others.
std::vector<Step> replay(std::span<const Step> steps, Variant& variant);

}  // namespace spvet::transform
