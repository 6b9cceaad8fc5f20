// The checks of each extended instruction set. Each takes an instruction of its own set.
#pragma once

#include <cstdint>
#include <optional>

#include "passes/framework/checker.h"

namespace spvet::extended {

inline constexpr uint32_t kSetWord = 3;
inline constexpr uint32_t kNumberWord = 4;
inline constexpr uint32_t kFirstOperand = 5;
inline constexpr uint32_t kSecondOperand = kFirstOperand + 1;
inline constexpr uint32_t kThirdOperand = kFirstOperand + 2;

inline constexpr TypeClass kVoid = type_class(Op::TypeVoid);

void check_glsl(Checker& checker, Inst inst);
void check_opencl(Checker& checker, Inst inst);
void check_amd(Checker& checker, Inst inst, InstructionSet set);
void check_debug_info(Checker& checker, Inst inst, InstructionSet set);
void check_graph_debug_info(Checker& checker, Inst inst);
void check_reflection(Checker& checker, Inst inst);

// The version that the import of an instruction's set names. None if it names no known one, which
// is then reported at the import.
std::optional<uint32_t> imported_version(Checker& checker, Inst inst);
bool expect_version(Checker& checker, Inst inst, uint32_t needed, Arg what);

// The name of an extended instruction; null if its set has no such number, or it is none.
inline const char* instruction_name(const Module& module, Inst inst) {
  const grammar::Entry* entry =
      grammar::table(module.instruction_set(inst)).find(inst.word(kNumberWord));
  return entry == nullptr ? nullptr : entry->name();
}

// Whether `word` is an optional last operand that further words follow. Non-semantic sets allow
// those for their later versions.
// QUIRK(optional-before-extras): spirv-val then takes the optional one on trust as well.
bool is_optional_before_extras(const Module& module, Inst inst, uint32_t word);

// For an operand that must be the result of another extended instruction, or of one of several.
SPVET_COLD bool wrong_referent(Checker& checker, Inst inst, uint32_t word, const char* wanted);
SPVET_COLD bool wrong_referent(Checker& checker, const Rule& rule, Inst inst, uint32_t word,
                               const char* wanted);

inline constexpr const char* kUnsignedConstantPhrase = "a 32-bit unsigned OpConstant";

inline bool is_unsigned_constant(const Module& module, Id id) {
  const IdRecord& record = module.ids[id];
  const Type& type = module.types[record.type];
  return record.opcode == Op::Constant && type.scalar == kUnsignedBit && type.width == 32;
}

// A literal of an OpConstant, or the first word of one.
inline uint32_t constant_word(const Module& module, Id constant) {
  return module.def(constant).word(3);
}

}  // namespace spvet::extended
