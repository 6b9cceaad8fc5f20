"""Writes the grammar's enums as a C++ header."""

from __future__ import annotations

from collections.abc import Iterable

from grammar import CORE, SETS, Grammar, Table


def _enum(name: str, base: str, members: Iterable[str]) -> str:
    return f"enum class {name} : {base} {{\n" + "".join(f"  {m},\n" for m in members) + "};\n"


def _members(table: Table) -> Iterable[str]:
    for entry in table.entries:
        for name in (entry.name, *entry.aliases):
            member = name.removeprefix("Op") if table.name == "Op" else name
            yield f"{table.name if member[0].isdigit() else ''}{member} = {entry.value}"


def header(grammar: Grammar) -> str:
    core = grammar.sets[CORE].entries
    enum_kinds = [kind for kind in grammar.kinds.values() if kind.entries]
    sets = ["Core", *(source.enum for source in SETS), "OtherNonSemantic", "Unknown"]
    constants = {
        "kOpcodeLimit": core[-1].value + 1,
        "kOpcodeCount": len(core),
        "kCapabilityLimit": grammar.kinds["Capability"].entries[-1].value + 1,
        "kDecorationLimit": grammar.kinds["Decoration"].entries[-1].value + 1,
        "kDecorationCount": len(grammar.kinds["Decoration"].entries),
        "kExtensionCount": len(grammar.extensions()),
    }
    parts = [
        "#pragma once\n#include <cstdint>\nnamespace spvet {\n",
        f'inline constexpr const char* kGrammarRevision = "{grammar.revision}";\n',
        *(f"inline constexpr uint32_t {name} = {value};\n" for name, value in constants.items()),
        _enum("OperandKind", "uint8_t", grammar.kinds),
        _enum("InstructionSet", "uint8_t", sets),
        _enum("Extension", "uint16_t", grammar.extensions()),
        *(
            _enum(table.name, "uint16_t" if table.name == "Op" else "uint32_t", _members(table))
            for table in [*grammar.sets.values(), *enum_kinds]
        ),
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
