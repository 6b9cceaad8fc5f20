// Diagnostics are fixed-size records. Text is made from them only on request.
#pragma once

#include <bit>
#include <concepts>
#include <cstdint>
#include <initializer_list>

#include "engine/base/compiler.h"
#include "engine/base/vec.h"
#include "engine/diagnostics/rule.h"
#include "engine/grammar/grammar.h"
#include "engine/module/inst.h"
#include "engine/module/stages.h"
#include "engine/module/type.h"
#include "engine/module/type_class.h"
#include "engine/options.h"

namespace spvet {

namespace device {
struct Remedies;
}

// Arguments that render as a whole phrase for an operand, such as "operand 'Coordinate'" or "the
// result type"; as a literal string of the module; as a hexadecimal number; and as the capabilities
// or extensions that enable an entry.
struct OperandName {
  Inst inst;
  uint32_t word;
};
struct StringOperand {
  Inst inst;
  uint32_t word;
};
struct Hex {
  uint32_t value;
};
struct CapabilitiesOf {
  const grammar::Entry* entry;
};
struct ExtensionsOf {
  const grammar::Entry* entry;
};
// A number with commas between its thousands, and the ways to meet a need.
struct Grouped {
  int64_t value;
};
struct RemediesOf {
  const device::Remedies* remedies;
};

// One argument of a message. Its C++ type decides how it is rendered.
struct Arg {
  enum class Kind : uint8_t {
    number,
    signed_number,
    hex,
    text,
    id,
    type,
    type_class,
    instruction,
    opcode,
    enumerant,
    extension,
    stages,
    operand_name,
    string_operand,
    capabilities,
    extensions,
    grouped,
    remedies,
  };

  Kind kind = Kind::number;
  uint32_t detail = 0;
  uint64_t number = 0;

  Arg() = default;
  template <std::integral T>
  Arg(T value)
      : Arg(std::is_signed_v<T> ? Kind::signed_number : Kind::number,
            static_cast<uint64_t>(value)) {}
  template <class Enum>
  requires requires(Enum value) { kind_of(value); }
  Arg(Enum value) : Arg(kind_of(value), raw(value)) {}
  Arg(OperandKind operand_kind, uint32_t value) : Arg(Kind::enumerant, value, raw(operand_kind)) {}
  // Only for text that lives as long as the program, or a device's name.
  Arg(const char* phrase) : Arg(Kind::text, reinterpret_cast<uintptr_t>(phrase)) {}
  Arg(Hex value) : Arg(Kind::hex, value.value) {}
  Arg(Id id) : Arg(Kind::id, raw(id)) {}
  Arg(const Type& type) : Arg(Kind::type, raw(type.id)) {}
  Arg(TypeClass wanted) : Arg(Kind::type_class, std::bit_cast<uint64_t>(wanted)) {}
  Arg(InstIndex inst) : Arg(Kind::instruction, raw(inst)) {}
  Arg(Op opcode) : Arg(Kind::opcode, raw(opcode)) {}
  Arg(Extension extension) : Arg(Kind::extension, raw(extension)) {}
  Arg(Stages stages) : Arg(Kind::stages, stages.bits()) {}
  Arg(OperandName operand) : Arg(Kind::operand_name, operand.inst, operand.word) {}
  Arg(StringOperand operand) : Arg(Kind::string_operand, operand.inst, operand.word) {}
  Arg(CapabilitiesOf of) : Arg(Kind::capabilities, of.entry - grammar::tables::kEntries) {}
  Arg(ExtensionsOf of) : Arg(Kind::extensions, of.entry - grammar::tables::kEntries) {}
  Arg(Grouped amount) : Arg(Kind::grouped, static_cast<uint64_t>(amount.value)) {}
  Arg(RemediesOf of) : Arg(Kind::remedies, reinterpret_cast<uintptr_t>(of.remedies)) {}

  const char* text() const { return std::bit_cast<const char*>(static_cast<uintptr_t>(number)); }
  const grammar::Entry& entry() const { return grammar::tables::kEntries[number]; }
  const device::Remedies& remedies() const {
    return *std::bit_cast<const device::Remedies*>(static_cast<uintptr_t>(number));
  }

 private:
  Arg(Kind of_kind, uint64_t value, uint32_t value_detail = 0)
      : kind(of_kind), detail(value_detail), number(value) {}
  Arg(Kind of_kind, Inst inst, uint32_t word)
      : Arg(of_kind, raw(inst.index), raw(inst.opcode) << 16 | word) {}
};

struct Diagnostic {
  static constexpr uint32_t kMaxArgs = 6;
  static constexpr uint16_t kEveryDevice = UINT16_MAX;

  const Rule* rule;
  InstIndex inst;  // none if it concerns the whole module
  Level level;
  bool is_specialized = false;     // the module as written does not have this finding
  uint16_t device = kEveryDevice;  // an index into the options' devices
  Vuid vuid;
  Arg args[kMaxArgs];
};

// Where a report points: an instruction, or `kWholeModule`.
struct Place {
  InstIndex index;

  constexpr Place(InstIndex inst) : index(inst) {}
  constexpr Place(Inst inst) : index(inst.index) {}
};

inline constexpr InstIndex kWholeModule = InstIndex::none;

class Cutoff;

// Collects one thread's diagnostics, but for those that are off.
class Reporter {
 public:
  Reporter(Arena& arena, std::span<const LevelOverride> levels)
      : diagnostics_(arena), levels_(levels) {}

  // Both return false, so that a check can end with `return report(...)`.
  template <class... Args>
  SPVET_COLD SPVET_NOINLINE bool report(const Rule& rule, Place place, Vuid vuid,
                                        const Args&... args) {
    static_assert(sizeof...(args) <= Diagnostic::kMaxArgs);
    record(rule, place, vuid, {Arg(args)...});
    return false;
  }

  template <class... Args>
  bool report(const Rule& rule, Place place, const Args&... args) {
    return report(rule, place, Vuid::none, args...);
  }

  // Charges the caller's budget, which pays for one pass over the words already. Work that can
  // outgrow the module must call this, in units of about a word checked.
  void spend(uint64_t work) {
    if (cutoff_ != nullptr) [[unlikely]] {
      charge(work);
    }
  }

  // From now on, a report or a charge may not return.
  void obey(Cutoff* cutoff) { cutoff_ = cutoff; }
  // What is reported from now on concerns only that device.
  void speak_of_device(uint16_t device) { device_ = device; }
  // What is reported from now on concerns the specialized module, and has this VUID if no other.
  void speak_of_specialization(bool is_specialized, Vuid vuid) {
    is_specialized_ = is_specialized;
    fallback_vuid_ = vuid;
  }
  void speak_like(const Reporter& other) {
    speak_of_specialization(other.is_specialized_, other.fallback_vuid_);
  }
  void absorb(const Reporter& other);

  std::span<Diagnostic> diagnostics() const { return diagnostics_.span(); }
  bool has_essential_error() const { return has_essential_error_; }

 private:
  void record(const Rule& rule, Place place, Vuid vuid, std::initializer_list<Arg> args);
  SPVET_COLD void charge(uint64_t work);

  Vec<Diagnostic> diagnostics_;
  std::span<const LevelOverride> levels_;
  Cutoff* cutoff_ = nullptr;
  Vuid fallback_vuid_;
  uint16_t device_ = Diagnostic::kEveryDevice;
  bool is_specialized_ = false;
  bool has_essential_error_ = false;
};

}  // namespace spvet
