#include "passes/extended/debug_lines.h"

#include "passes/extended/debug_operands.h"
#include "passes/extended/source_text.h"

#include "passes/extended/debug_lines.rules.inc"

namespace spvet::extended {
namespace {

// Null if there is no text to compare with.
const SourceText* text_of(Checker& checker, Id source) {
  if (!checker.module.def(source).has(kTextWord)) return nullptr;
  const SourceText& text = checker.memo<SourceTexts>().of(source);
  return text.lines == 0 ? nullptr : &text;
}

bool expect_in_text(Checker& checker, Inst inst, Id source, const SourceText& text, uint32_t line,
                    uint32_t column) {
  if (line <= text.lines && (column <= 1 || column <= text.last_column(line))) return true;
  // QUIRK(later-debug-source): to spirv-val, a source that comes later has no text yet.
  if (checker.module.ids[source].inst > inst.index) {
    return checker.report(rule::debug_position_outside_later_source, inst, line, column, source);
  }
  if (line > text.lines) {
    return checker.report(rule::debug_line_out_of_range, inst, line, source, text.lines);
  }
  return checker.report(rule::debug_column_out_of_range, inst, column, line, source,
                        text.last_column(line));
}

}  // namespace

void check_debug_line(Checker& checker, Inst inst) {
  const auto value = [&](uint32_t position) {
    return constant_word(checker.module, inst.id(kFirstOperand + position));
  };
  const uint32_t first_line = value(1);
  const uint32_t last_line = value(2);
  const uint32_t first_column = value(3);
  const uint32_t last_column = value(4);
  if (first_line == 0) {
    checker.wrong_value(inst, kSecondOperand, 0, "1 or more");
    return;
  }
  if (last_line < first_line) {
    checker.report(rule::debug_range_reversed, inst, "line", first_line, last_line);
    return;
  }
  if (last_line == first_line && last_column < first_column) {
    checker.report(rule::debug_range_reversed, inst, "column", first_column, last_column);
  }
  const Id source = inst.id(kFirstOperand);
  const SourceText* text = text_of(checker, source);
  if (text != nullptr && expect_in_text(checker, inst, source, *text, last_line, last_column)) {
    expect_in_text(checker, inst, source, *text, first_line, first_column);
  }
}

void check_debug_position(Checker& checker, Inst inst, uint32_t source_word) {
  const Id source = inst.id(source_word);
  const uint32_t line = debug_number(checker.module, inst, source_word + 1);
  if (line == 0) return;  // the declaration has no position
  if (const SourceText* text = text_of(checker, source)) {
    expect_in_text(checker, inst, source, *text, line,
                   debug_number(checker.module, inst, source_word + 2));
  }
}

void check_source_continuation(Checker& checker, Inst inst) {
  const Module& module = checker.module;
  const Inst before = module.inst(InstIndex{raw(inst.index) - 1});
  const bool has_text =
      is_debug_instruction(module, before, ShaderDebugInfo::DebugSourceContinued) ||
      (is_debug_instruction(module, before, ShaderDebugInfo::DebugSource) && before.has(kTextWord));
  if (!has_text) checker.report(rule::debug_source_continues_nothing, inst);
}

}  // namespace spvet::extended
