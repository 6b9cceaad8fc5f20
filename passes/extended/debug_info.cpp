// The instructions of OpenCL.DebugInfo.100 and NonSemantic.Shader.DebugInfo.
#include <initializer_list>

#include "passes/extended/debug_lines.h"
#include "passes/extended/debug_operands.h"

#include "passes/extended/debug_info.rules.inc"

namespace spvet::extended {
namespace {

using enum ShaderDebugInfo;

struct Row {
  static constexpr uint32_t kMaxOperands = 11;

  DebugOperand operands[kMaxOperands] = {};
  uint8_t count = 0;
  uint8_t repeated = 0;     // how many of the last operands repeat, as a group
  uint8_t source_word = 0;  // of a source that a line and a column follow; else 0
};

struct Table {
  Row of_number[raw(DebugTypeCooperativeMatrixKHR) + 1];

  constexpr void set(ShaderDebugInfo instruction, std::initializer_list<DebugOperand> fixed,
                     std::initializer_list<DebugOperand> repeated = {}) {
    Row row;
    for (const DebugOperand operand : fixed) {
      if (operand == DebugOperand::source && row.count + 2U < fixed.size()) {
        row.source_word = static_cast<uint8_t>(kFirstOperand + row.count);
      }
      row.operands[row.count++] = operand;
    }
    for (const DebugOperand operand : repeated) row.operands[row.count++] = operand;
    row.repeated = static_cast<uint8_t>(repeated.size());
    of_number[raw(instruction)] = row;
  }
};

constexpr Table kOpenClRows = [] {
  using enum DebugOperand;
  Table table;
  table.set(DebugCompilationUnit, {number, number, source, number});
  table.set(DebugSource, {string, string});
  table.set(DebugTypeBasic, {string, constant, number, number, number});
  table.set(DebugTypePointer, {type, number, number});
  table.set(DebugTypeQualifier, {type, number});
  table.set(DebugTypeArray, {type}, {array_length});
  table.set(DebugTypeVector, {basic_type, number});
  table.set(DebugTypedef, {string, basic_type, source, number, number, scope});
  table.set(DebugTypeFunction, {number, return_type}, {type_or_parameter});
  table.set(DebugTypeEnum, {string, type, source, number, number, scope, enum_size, number},
            {constant, string});
  table.set(DebugTypeComposite,
            {string, any, source, number, number, scope, string, constant_or_none, number},
            {composite_part});
  table.set(DebugTypeMember, {string, type_or_parameter, source, number, number, composite,
                              constant, constant, number, constant});
  table.set(DebugTypeInheritance, {base_class, base_class, constant, constant, number});
  table.set(DebugTypeTemplate, {template_target}, {template_parameter});
  table.set(DebugTypeTemplateParameter, {string, type, constant_or_none, source, number, number});
  table.set(DebugGlobalVariable,
            {string, type, source, number, number, scope, string, global_storage, any, member});
  table.set(DebugFunctionDeclaration,
            {string, function_type, source, number, number, scope, string, number});
  table.set(DebugFunction, {string, function_type, source, number, number, scope, string, number,
                            number, code_or_none, declaration});
  table.set(DebugLexicalBlock, {source, number, number, scope, string});
  table.set(DebugScope, {scope, inlined_at});
  table.set(DebugInlinedAt, {number, scope, inlined_at});
  table.set(DebugLocalVariable,
            {string, type_or_parameter, source, number, number, scope, number, number});
  table.set(DebugDeclare, {local_variable, storage, expression}, {integer});
  table.set(DebugValue, {local_variable, any, expression}, {value_index});
  table.set(DebugOperation, {}, {number});
  table.set(DebugExpression, {}, {operation});
  return table;
}();

constexpr Table kShaderRows = [] {
  using enum DebugOperand;
  Table table = kOpenClRows;
  table.set(DebugTypeMember, {string, type_or_parameter, source, number, number, constant, constant,
                              number, constant});
  table.set(DebugTypeInheritance, {base_class, constant, constant, number});
  table.set(DebugFunction, {string, function_type, source, number, number, scope, string, number,
                            number, declaration});
  table.set(DebugFunctionDefinition, {function, code});
  table.set(DebugSourceContinued, {string});
  table.set(DebugLine, {source, number, number, number, number});
  table.set(DebugBuildIdentifier, {string, number});
  table.set(DebugStoragePath, {string});
  table.set(DebugEntryPoint, {function, unit, string, string});
  table.set(DebugTypeMatrix, {vector_type, number});
  table.set(DebugTypeVectorIdEXT, {basic_type, dimension});
  table.set(DebugTypeCooperativeMatrixKHR,
            {basic_type, dimension, dimension, dimension, dimension});
  return table;
}();

// What both specifications ask besides.
constexpr Table kStrictRows = [] {
  using enum DebugOperand;
  Table table;
  table.set(DebugTypeComposite, {any, number});
  table.set(DebugTypePtrToMember, {type_or_parameter, type_or_parameter});
  table.set(DebugTypeTemplateTemplateParameter, {string, string, source, number, number});
  table.set(DebugTypeTemplateParameterPack, {string, source, number, number}, {template_parameter});
  table.set(DebugGlobalVariable, {any, any, any, any, any, any, any, any, number});
  table.set(DebugLexicalBlockDiscriminator, {source, number, scope});
  table.set(DebugInlinedVariable, {local_variable, inlined_at});
  table.set(DebugMacroDef, {file, number, string, string});
  table.set(DebugMacroUndef, {file, number, macro});
  table.set(DebugImportedEntity, {string, number, source, any, number, number, scope});
  table.set(DebugTypeMatrix, {any, any, boolean});
  return table;
}();

constexpr uint32_t kNewestVersion = 101;

// Further words are expected of a version that is newer still, and change nothing there.
bool is_known_version(Checker& checker, Inst inst) {
  return imported_version(checker, inst).value_or(0) <= kNewestVersion;
}

// Operands beyond the row are for later versions to define, and so is an incomplete last group.
bool check_operands(Checker& checker, Inst inst, InstructionSet set, const Row& row,
                    bool is_strict) {
  const uint32_t first_repeated = row.count - row.repeated;
  uint32_t position = 0;
  for (uint32_t word = kFirstOperand; word < inst.size; ++word, ++position) {
    if (position == row.count) position = first_repeated;
    if (position == first_repeated && (row.repeated == 0 || word + row.repeated > inst.size)) break;
    const char* wanted =
        debug_operand_mismatch(checker.module, set, inst.id(word), row.operands[position]);
    if (wanted == nullptr) continue;
    if (is_optional_before_extras(checker.module, inst, word) && is_known_version(checker, inst)) {
      wrong_referent(checker, rule::debug_operand_nonconforming, inst, word, wanted);
      continue;
    }
    return is_strict
               ? wrong_referent(checker, rule::debug_operand_nonconforming, inst, word, wanted)
               : wrong_referent(checker, inst, word, wanted);
  }
  return true;
}

void check_vector_count(Checker& checker, Inst inst) {
  constexpr uint32_t kCountWord = kSecondOperand;
  const uint32_t count = debug_number(checker.module, inst, kCountWord);
  if (count < 1 || count > 4) checker.wrong_value(inst, kCountWord, count, "1, 2, 3 or 4");
}

// One thread walks all of a function, so the last definition that it saw is enough.
struct LastDefinition {
  explicit LastDefinition(Checker& /*checker*/) {}

  InstIndex inst = InstIndex::none;
};

void check_definition(Checker& checker, Inst inst) {
  const Module& module = checker.module;
  const Function& function = checker.current.function();
  const Id defined = inst.id(kSecondOperand);
  if (defined != function.id || function.blocks.empty() ||
      module.block_of(module.result(inst)) != function.blocks.first) {
    checker.report(rule::debug_definition_misplaced, inst, defined);
  } else if (checker.wants(Group::strict)) {
    InstIndex& last = checker.memo<LastDefinition>().inst;
    if (function.insts.contains(last)) {
      checker.report(rule::debug_definition_repeated, inst, defined, last);
    }
    last = inst.index;
  }
}

void check_values(Checker& checker, Inst inst, const Row& row) {
  switch (inst.as<ShaderDebugInfo>(kNumberWord)) {
    case DebugLine:
      check_debug_line(checker, inst);
      break;
    case DebugTypeVector:
    case DebugTypeMatrix:
      check_vector_count(checker, inst);
      break;
    case DebugSourceContinued:
      check_source_continuation(checker, inst);
      break;
    case DebugFunctionDefinition:
      check_definition(checker, inst);
      break;
    case DebugTypeVectorIdEXT:
    case DebugTypeCooperativeMatrixKHR:
      expect_version(checker, inst, 101, instruction_name(checker.module, inst));
      break;
    default:
      if (row.source_word != 0) check_debug_position(checker, inst, row.source_word);
  }
}

}  // namespace

void check_debug_info(Checker& checker, Inst inst, InstructionSet set) {
  checker.expect_result(inst, kVoid);
  const Table& table = set == InstructionSet::ShaderDebugInfo ? kShaderRows : kOpenClRows;
  const uint32_t number = inst.word(kNumberWord);
  if (number >= std::size(table.of_number)) return;
  const Row& row = table.of_number[number];
  if (!check_operands(checker, inst, set, row, false)) return;
  check_values(checker, inst, row);
  if (checker.wants(Group::strict)) {
    check_operands(checker, inst, set, kStrictRows.of_number[number], true);
  }
}

}  // namespace spvet::extended
