"""Writes the tables that engine/device/registry.h and engine/pipeline/enumerants.h declare."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element

from grammar import Grammar
from vulkan_registry import EXTENT, NESTED, Key, Member, Registry, declaration, name_of

C_TYPES = {"char", "float", "size_t", "int32_t", "int64_t", "uint8_t", "uint32_t", "uint64_t"}
STORAGE = {"int32_t": "i32", "uint32_t": "u32", "uint64_t": "u64", "size_t": "size", EXTENT: "u32"}
ENUMS = (
    "VK_SHADER_STAGE_",
    "VK_SUBGROUP_FEATURE_",
    "VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_",
    "VK_COMPONENT_TYPE_",
    "VK_SCOPE_",
)

# In the order of pipeline::Enumeration.
PIPELINE_ENUMS = (
    "VK_SHADER_STAGE_",
    "VK_PIPELINE_SHADER_STAGE_CREATE_",
    "VK_DESCRIPTOR_TYPE_",
    "VK_FORMAT_",
    "VK_PRIMITIVE_TOPOLOGY_",
)
SCALARS = {"UINT": "kUnsignedBit", "SINT": "kSignedBit"}


def array(kind: str, name: str, rows: Iterable[str]) -> str:
    body = "".join(f"  {{{row}}},\n" for row in rows)
    return f"static constexpr {kind} k{name}Rows[] = {{\n{body}}};\n"


def table(kind: str, name: str, rows: Iterable[str]) -> str:
    view = f"constinit const std::span<const {kind}> k{name} = k{name}Rows;\n"
    return array(kind, name, rows) + view


class Writer:
    def __init__(self, registry: Registry, grammar: Grammar) -> None:
        self.registry = registry
        self.grammar = grammar
        self.keys = [Key(["none"], "", "version")]
        self.keys += [key for keys in registry.keys.values() for key in keys]
        self.numbers = {id(key): number for number, key in enumerate(self.keys)}
        self.structures = {name: rows for name, rows in registry.structures.items() if rows}
        self.texts: dict[str, int] = {}
        self.text_size = 0
        self.mirrors: dict[str, str] = {}
        self.enablers: list[str] = []
        self.enabler_starts: dict[tuple[str, ...], int] = {}

    def key(self, key: Key | None) -> str:
        return f"Key{{{self.numbers[id(key)] if key else 0}}}"

    def text(self, text: str) -> str:
        if text not in self.texts:
            self.texts[text] = self.text_size
            self.text_size += len(text) + 1
        return f"{{{self.texts[text]}}}"

    def header(self) -> str:
        named: dict[str, int] = {}
        for number, key in enumerate(self.keys):
            for identifier in key.identifiers:
                named.setdefault(identifier, number)
        body = "".join(f"  {name} = {number},\n" for name, number in named.items())
        return (
            "#pragma once\n#include <cstdint>\nnamespace spvet::device {\n"
            f"enum class Key : uint16_t {{\n{body}}};\n"
            f"inline constexpr uint32_t kKeyCount = {len(self.keys)};\n}}\n"
        )

    def c_type(self, name: str) -> str:
        """Declares a structure's twin, so that the compiler lays it out for its target."""
        name = self.registry.unalias(name)
        element = self.registry.types[name]
        if name in C_TYPES:
            return name
        if element.get("category") != "struct":
            base = element.findtext("type")
            return self.c_type(base) if base else "uint32_t"
        if name not in self.mirrors:
            fields = []
            for member in self.registry.fields(name):
                is_pointer = "*" in declaration(member)
                kind = "void*" if is_pointer else self.c_type(member.findtext("type", ""))
                lengths = "".join(f"[{length}]" for length in self.registry.lengths(member))
                fields.append(f"{kind} {name_of(member)}{lengths};")
            self.mirrors[name] = f"struct {name} {{ {' '.join(fields)} }};\n"
        return name

    def member_row(self, structure: str, member: Member) -> str:
        return (
            f"{self.text(member.name)}, {self.key(member.keys[0])}, "
            f"offsetof({self.c_type(structure)}, {member.path}), "
            f"Storage::{STORAGE[self.c_type(member.type)]}, {member.count}, "
            f"{str(member.type == EXTENT).lower()}"
        )

    def structure_rows(self) -> Iterator[str]:
        first = 0
        for name, members in self.structures.items():
            is_features = str(self.registry.is_features(name)).lower()
            kind = "kNoStructureType" if name in NESTED else self.registry.structure_type(name)
            size = f"sizeof({self.c_type(name)})"
            yield f"{self.text(name)}, {kind}, {first}, {len(members)}, {is_features}, {size}"
            first += len(members)

    def key_rows(self) -> Iterator[str]:
        homes = {name: number for number, name in enumerate(self.structures)}
        for key in self.keys:
            yield (
                f"{self.text(key.name)}, {self.key(self.registry.key(key.extension))}, "
                f"{homes.get(key.home, 0)}, Kind::{key.kind}, {key.core_since}"
            )

    def minimum_rows(self) -> Iterator[str]:
        for minor, values in self.registry.minimums.items():
            for name, value in values.items():
                parts = value if isinstance(value, list) else [value]
                for key, part in zip(self.registry.keys[name], parts, strict=True):
                    number = self.registry.number(part) if isinstance(part, str) else part
                    if number != 0:
                        yield f"{self.key(key)}, {minor}, {number}"

    def implication_rows(self) -> Iterable[str]:
        return dict.fromkeys(
            f"{self.key(feature)}, {{{', '.join(map(self.key, causes))}}}"
            for feature, causes in self.registry.implied_features()
        )

    def enabler_range(self, enablers: Iterable[tuple[Key, int]]) -> str:
        rows = tuple(dict.fromkeys(f"{self.key(key)}, {bits}" for key, bits in enablers))
        if rows not in self.enabler_starts:
            self.enabler_starts[rows] = len(self.enablers)
            self.enablers += rows
        return f"{{{self.enabler_starts[rows]}, {len(rows)}}}"

    def capability_rows(self) -> Iterator[str]:
        listed = {name_of(c): c for c in self.registry.root.iterfind("spirvcapabilities/*")}
        for entry in sorted(self.grammar.kinds["Capability"].entries, key=lambda e: e.value):
            if found := [listed[name] for name in (entry.name, *entry.aliases) if name in listed]:
                enablers = (row for element in found for row in self.registry.enablers(element))
                yield f"{entry.value}, {self.enabler_range(enablers)}"

    def extension_rows(self) -> Iterator[str]:
        for element in sorted(self.registry.root.iterfind("spirvextensions/*"), key=name_of):
            enablers = self.enabler_range(self.registry.enablers(element))
            yield f"{self.text(name_of(element))}, {enablers}"

    def vertex_formats(self) -> Iterator[Element]:
        for element in self.registry.root.iterfind("formats/format"):
            is_plain = not {"compressed", "chroma"} & set(element.attrib)
            is_color = all(name_of(part) in "RGBA" for part in element.iterfind("component"))
            if is_plain and is_color and name_of(element) in self.registry.enumerants:
                yield element

    def format_rows(self) -> Iterator[str]:
        for element in sorted(
            self.vertex_formats(), key=lambda e: self.registry.number(name_of(e))
        ):
            parts = element.findall("component")
            scalar = SCALARS.get(parts[0].attrib["numericFormat"], "kFloatBit")
            width = max(int(part.attrib["bits"]) for part in parts)
            number = self.registry.number(name_of(element))
            yield f"Format{{{number}}}, {scalar}, {width}, {len(parts)}"

    def name_rows(self, prefix: str) -> Iterator[str]:
        registry = self.registry
        formats = {registry.number(name_of(element)) for element in self.vertex_formats()}
        names = [name for name in registry.enumerants if name.startswith(prefix)]
        if prefix == "VK_FORMAT_":
            names = [n for n in names if "FEATURE" not in n and registry.number(n) in formats]
        for name in sorted(names, key=lambda name: "alias" in registry.enumerants[name][0].attrib):
            yield f"{self.text(name.removeprefix(prefix))}, {registry.number(name)}"

    def pipeline_tables(self) -> str:
        names = (
            array("Named", f"Names{n}", self.name_rows(p)) for n, p in enumerate(PIPELINE_ENUMS)
        )
        rows = (f'"{prefix}", kNames{number}Rows' for number, prefix in enumerate(PIPELINE_ENUMS))
        return (
            "namespace spvet::pipeline::tables {\nusing device::Named;\n"
            + "".join(names)
            + table("EnumerationRow", "Enumerations", rows)
            + table("FormatRow", "Formats", self.format_rows())
            + "}\n"
        )

    def source(self) -> str:
        registry = self.registry
        spellings = sorted(
            (spelling, number)
            for number, name in enumerate(self.structures)
            for spelling in registry.spellings(name)
        )
        members = (self.member_row(name, m) for name, rows in self.structures.items() for m in rows)
        extensions = sorted(map(name_of, registry.extensions))
        enumerants = [name for name in registry.enumerants if name.startswith(ENUMS)]
        tables = [
            table("KeyRow", "Keys", self.key_rows()),
            table("Member", "Members", members),
            table("Structure", "Structures", self.structure_rows()),
            table("Named", "StructureNames", (f"{self.text(n)}, {row}" for n, row in spellings)),
            table(
                "Named",
                "ExtensionNames",
                (f"{self.text(n)}, {self.numbers[id(registry.key(n))]}" for n in extensions),
            ),
            table(
                "Named", "Enumerants", (f"{self.text(n)}, {registry.number(n)}" for n in enumerants)
            ),
            table("Minimum", "Minimums", self.minimum_rows()),
            table("Implication", "Implications", self.implication_rows()),
            table("SpirvCapability", "SpirvCapabilities", self.capability_rows()),
            table("SpirvExtension", "SpirvExtensions", self.extension_rows()),
        ]
        tables.append(table("Enabler", "Enablers", self.enablers))
        pipeline_tables = self.pipeline_tables()
        # One literal cannot be this long everywhere.
        letters = "".join(f"  {','.join(map(str, text.encode()))},0,\n" for text in self.texts)
        return (
            '#include <cstddef>\n#include "engine/pipeline/enumerants.h"\n'
            "namespace spvet::device::tables {\n"
            + "".join(self.mirrors.values())
            + "".join(tables)
            + f"const char kTexts[] = {{\n{letters.replace(' ,0,', ' 0,')}}};\n}}\n"
            + pipeline_tables
        )
