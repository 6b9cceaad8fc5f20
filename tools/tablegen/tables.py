"""Writes the arrays that engine/grammar/grammar.h declares.

Rows refer to each other by offset, so the tables need no relocation at load time.
"""

from __future__ import annotations

from collections.abc import Iterable

from enums import OPCODES_PER_PAGE, opcode_pages
from grammar import CORE, SETS, Entry, Grammar, Table

QUANTIFIERS = {"?": "optional", "*": "repeated"}
CATEGORIES = {
    "Id": "id",
    "Literal": "literal",
    "Composite": "pair",
    "ValueEnum": "value_enum",
    "BitEnum": "bit_enum",
}
COMMON_OPCODES = 256  # kCommonOpcodes
DIRECT_VALUES = 96  # kDirectValues
NO_VERSION = 0xFF  # kNoVersion
HASH_BITS = 12  # kHashBits
GOLDEN_RATIO = 0x9E3779B1  # kGoldenRatio


class Pool:
    """An array in which equal runs of items are stored once."""

    def __init__(self) -> None:
        self.items: list[str] = []
        self._starts: dict[tuple[str, ...], int] = {}

    def start_of(self, items: Iterable[str]) -> int:
        run = tuple(items)
        if run not in self._starts:
            self._starts[run] = len(self.items)
            self.items += run
        return self._starts[run]

    def start_of_text(self, text: str) -> int:
        return self.start_of(map(str, text.encode("ascii", "ignore") + b"\0"))


def _minor(version: str) -> int:
    return NO_VERSION if version == "None" else int(version.split(".")[1])


def _array(declaration: str, items: Iterable[object]) -> str:
    return f"const {declaration}[] = {{\n" + "".join(f"  {item},\n" for item in items) + "};\n"


def _required(entry: Entry) -> int:
    return sum(operand[-1] not in QUANTIFIERS for operand in entry.operands)


def _opcode_traits(entry: Entry) -> str:
    name = entry.name
    has_result = "IdResult" in entry.operands
    is_constant = name.startswith(("OpConstant", "OpSpecConstant")) and has_result
    traits = {
        "kHasResultType": "IdResultType" in entry.operands,
        "kHasResult": has_result,
        "kDeclaresType": name.startswith("OpType") and has_result,
        "kDeclaresConstant": is_constant,
        "kDeclaresSpecConstant": is_constant and name.startswith("OpSpec"),
    }
    return " | ".join(trait for trait, holds in traits.items() if holds) or "0"


class Writer:
    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self._text = Pool()
        self._short_text = Pool()
        self._operand_text = Pool()
        self._spelling_text = Pool()
        self._operands = Pool()
        self._capabilities = Pool()
        self._extensions = Pool()
        self._entries: list[str] = []
        self._names: list[str] = []
        self._hashed_rows = [0] * 2**HASH_BITS
        self._capability_values = {
            name: entry.value
            for entry in grammar.kinds["Capability"].entries
            for name in (entry.name, *entry.aliases)
        }

    def _operand(self, operand: str, name: str) -> str:
        kind = operand.rstrip("?*")
        quantifier = QUANTIFIERS.get(operand[-1], "one")
        offset = self._operand_text.start_of_text(name)
        return f"{{OperandKind::{kind}, Quantifier::{quantifier}, {offset}}}"

    def _name_slice(self, name: str) -> str:
        return f"{{{self._short_text.start_of_text(name)}, {len(name)}}}"

    def _entry(self, entry: Entry) -> str:
        names = entry.operand_names or [""] * len(entry.operands)
        operands = [self._operand(*pair) for pair in zip(entry.operands, names, strict=True)]
        capabilities = [f"Capability{{{self._capability_values[c]}}}" for c in entry.capabilities]
        extensions = [f"Extension::{name}" for name in entry.extensions]
        only_ids = all(o.startswith("Id") and o[-1] not in QUANTIFIERS for o in entry.operands)
        only_numbers = all(operand == "LiteralInteger" for operand in entry.operands)
        gate = f"gate_of({capabilities[0]})" if capabilities else "kOpenGate"
        if _minor(entry.last_version) != NO_VERSION:
            gate = "kClosedGate"
        return (
            f"{{{entry.value}U, {self._text.start_of_text(entry.name)}, {gate}, "
            f"{self._operands.start_of(operands)}, {self._capabilities.start_of(capabilities)}, "
            f"{self._extensions.start_of(extensions)}, "
            f"{len(operands)}, {len(capabilities)}, {len(extensions)}, "
            f"{_minor(entry.version)}, {_minor(entry.last_version)}, "
            f"{_required(entry)}, {str(only_ids).lower()}, {str(only_numbers).lower()}}}"
        )

    def _hash(self, first: int, row: int, value: int) -> None:
        """As Table::search looks for it. One slot must stay empty, to end that search."""
        start = (first * GOLDEN_RATIO + value) * GOLDEN_RATIO % 2**32 >> (32 - HASH_BITS)
        slots = self._hashed_rows
        if slots.count(0) == 1:
            raise ValueError("the grammar has outgrown HASH_BITS")
        while slots[start] != 0:
            start = (start + 1) % len(slots)
        slots[start] = first + row + 1

    def _table(self, table: Table, name: str) -> str:
        first, first_name = len(self._entries), len(self._names)
        self._entries += map(self._entry, table.entries)
        spellings = sorted(
            (spelling, first + row)
            for row, entry in enumerate(table.entries)
            for spelling in (entry.name, *entry.aliases)
        )
        self._names += [
            f"{{{self._spelling_text.start_of_text(spelling)}, {row}}}"
            for spelling, row in spellings
        ]
        for row, entry in enumerate(table.entries):
            if entry.value >= DIRECT_VALUES:
                self._hash(first, row, entry.value)
        rows = {entry.value: row + 1 for row, entry in enumerate(table.entries)}
        direct = ", ".join(str(rows.get(value, 0)) for value in range(DIRECT_VALUES))
        category = CATEGORIES.get(table.category, "value_enum")
        return (
            f"{{{self._name_slice(name)}, {{{first}, {len(table.entries)}}}, "
            f"{{{first_name}, {len(spellings)}}}, Category::{category}, {{{direct}}}}}"
        )

    def _opcodes(self) -> list[str]:
        core = self._grammar.sets[CORE].entries
        pages = opcode_pages(self._grammar)
        shapes = ["{}"] * ((len(pages) + 1) * OPCODES_PER_PAGE)
        for row, entry in enumerate(core):
            has_type = "IdResultType" in entry.operands
            has_result = "IdResult" in entry.operands
            page, place = divmod(entry.value, OPCODES_PER_PAGE)
            shapes[pages[page] * OPCODES_PER_PAGE + place] = (
                f"{{{row}, {_required(entry)}, {_opcode_traits(entry)}, {has_type + has_result}}}"
            )
        return shapes

    def common_shapes(self) -> str:
        """The first rows of kOpcodes again, for tables that the compiler builds."""
        rows = "".join(f"  {shape},\n" for shape in self._opcodes()[:COMMON_OPCODES])
        return (
            '#pragma once\n#include "engine/grammar/grammar.h"\nnamespace spvet::grammar {\n'
            f"inline constexpr OpcodeShape kCommonShapes[] = {{\n{rows}}};\n"
            "}  // namespace spvet::grammar\n"
        )

    def source(self) -> str:
        grammar = self._grammar
        import_names = [CORE, *(source.import_name for source in SETS)]
        sets = [
            self._table(*pair) for pair in zip(grammar.sets.values(), import_names, strict=True)
        ]
        sets += [self._table(Table(name), name) for name in ("NonSemantic.", "unknown")]
        kinds = [self._table(kind, kind.name) for kind in grammar.kinds.values()]
        extension_names = [self._name_slice(name) for name in grammar.extensions()]
        arrays = [
            _array("Table kSets", sets),
            _array("Table kKinds", kinds),
            _array("Entry kEntries", self._entries),
            _array("uint16_t kHashedRows", self._hashed_rows),
            _array("Spelling kSpellings", self._names),
            _array("OpcodeShape kOpcodes", self._opcodes()),
            _array("OperandSpec kOperands", self._operands.items),
            _array("Capability kCapabilities", self._capabilities.items),
            _array("Extension kExtensions", self._extensions.items),
            _array("Slice kExtensionNames", extension_names),
            _array("char kText", [", ".join(self._text.items)]),
            _array("char kShortText", [", ".join(self._short_text.items)]),
            _array("char kOperandText", [", ".join(self._operand_text.items)]),
            _array("char kSpellingText", [", ".join(self._spelling_text.items)]),
        ]
        return (
            '#include "engine/grammar/grammar.h"\nnamespace spvet::grammar::tables {\n'
            + "".join(arrays)
            + "}  // namespace spvet::grammar::tables\n"
        )
