"""Writes the grammar's enums as a C++ header."""

from __future__ import annotations

from collections.abc import Iterable

from grammar import CORE, SETS, Grammar, Table

OPCODES_PER_PAGE = 16


def _enum(name: str, base: str, members: Iterable[str]) -> str:
    return f"enum class {name} : {base} {{\n" + "".join(f"  {m},\n" for m in members) + "};\n"


def _members(table: Table) -> Iterable[str]:
    for entry in table.entries:
        for name in (entry.name, *entry.aliases):
            member = name.removeprefix("Op") if table.name == "Op" else name
            yield f"{table.name if member[0].isdigit() else ''}{member} = {entry.value}"


def opcode_pages(grammar: Grammar) -> dict[int, int]:
    """Numbers the runs of opcode values in use. The number after the last is for the rest."""
    used = sorted({entry.value // OPCODES_PER_PAGE for entry in grammar.sets[CORE].entries})
    return {page: number for number, page in enumerate(used)}


def header(grammar: Grammar) -> str:
    enum_kinds = [kind for kind in grammar.kinds.values() if kind.entries]
    sets = ["Core", *(source.enum for source in SETS), "OtherNonSemantic", "Unknown"]
    pages = opcode_pages(grammar)
    page_numbers = ", ".join(str(pages.get(page, len(pages))) for page in range(max(pages) + 2))
    models = ", ".join(f"ExecutionModel::{e.name}" for e in grammar.kinds["ExecutionModel"].entries)
    constants = {
        "kOpcodesPerPage": OPCODES_PER_PAGE,
        "kOpcodeSlots": (len(pages) + 1) * OPCODES_PER_PAGE,
        "kCapabilityLimit": grammar.kinds["Capability"].entries[-1].value + 1,
        "kDecorationLimit": grammar.kinds["Decoration"].entries[-1].value + 1,
        "kDecorationCount": len(grammar.kinds["Decoration"].entries),
        "kExtensionCount": len(grammar.extensions()),
    }
    parts = [
        "#pragma once\n#include <cstdint>\nnamespace spvet {\n",
        f'inline constexpr const char* kGrammarRevision = "{grammar.revision}";\n',
        *(f"inline constexpr uint32_t {name} = {value};\n" for name, value in constants.items()),
        f"inline constexpr uint8_t kOpcodePages[] = {{{page_numbers}}};\n",
        _enum("OperandKind", "uint8_t", grammar.kinds),
        _enum("InstructionSet", "uint8_t", sets),
        _enum("Extension", "uint16_t", grammar.extensions()),
        *(
            _enum(table.name, "uint16_t" if table.name == "Op" else "uint32_t", _members(table))
            for table in [*grammar.sets.values(), *enum_kinds]
        ),
        f"inline constexpr ExecutionModel kExecutionModels[] = {{{models}}};\n",
        *(
            f"constexpr OperandKind kind_of({kind.name}) {{ return OperandKind::{kind.name}; }}\n"
            for kind in enum_kinds
        ),
        *(
            f"constexpr InstructionSet set_of({s.enum}) {{ return InstructionSet::{s.enum}; }}\n"
            for s in SETS
        ),
        "}  // namespace spvet\n",
    ]
    return "".join(parts)
