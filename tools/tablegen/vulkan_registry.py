"""Reads from vk.xml what describes a device: its structures, and a key for each value."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree.ElementTree import Element

FEATURES = "VkPhysicalDeviceFeatures2"
PROPERTIES = "VkPhysicalDeviceProperties2"
# These lie inside the two above, and profiles name them by themselves.
NESTED = ("VkPhysicalDeviceFeatures", "VkPhysicalDeviceProperties", "VkPhysicalDeviceLimits")
# Vulkan 1.2 repeats three members of the subgroup properties under other names.
RENAMED = {
    "supportedStages": "subgroupSupportedStages",
    "supportedOperations": "subgroupSupportedOperations",
    "quadOperationsInAllStages": "subgroupQuadOperationsInAllStages",
}
EXTENT = "VkExtent2D"
NEVER = 255  # as a minor version


@dataclass
class Key:
    """One value of a device, whatever structures repeat it."""

    identifiers: list[str]  # in C++
    name: str
    kind: str
    home: str = ""  # the structure in which a profile states it
    core_since: int = NEVER
    extension: str = ""  # one that provides it


@dataclass
class Member:
    structure: str  # the one that declares it
    path: str  # from the outer structure
    name: str
    type: str
    count: int
    keys: list[Key] = field(default_factory=list)


def for_vulkan(element: Element) -> bool:
    return "vulkan" in element.get("api", element.get("supported", "vulkan")).split(",")


def name_of(element: Element) -> str:
    return element.get("name") or element.findtext("name") or ""


def declaration(member: Element) -> str:
    parts = (("" if p.tag == "comment" else p.text or "") + (p.tail or "") for p in member)
    return (member.text or "") + "".join(parts)


def vendor(name: str) -> str:
    return re.sub(r".*[^A-Z]", "", name)


def alternatives(condition: str) -> list[list[str]]:
    """A `depends` expression as lists of terms that must hold together."""
    depth = 0
    for position in reversed(range(len(condition))):
        mark = condition[position]
        depth += (mark == ")") - (mark == "(")
        if depth == 0 and mark in "+,":
            left = alternatives(condition[:position])
            right = alternatives(condition[position + 1 :])
            return left + right if mark == "," else [a + b for a in left for b in right]
    if condition.startswith("("):
        return alternatives(condition[1:-1])
    return [[condition] if condition else []]


class Registry:
    def __init__(self, root: Element, limits: Path) -> None:
        self.root = root
        self.types = {name_of(t): t for t in self.root.iterfind("types/type") if for_vulkan(t)}
        self.versions = list(filter(for_vulkan, self.root.iterfind("feature")))
        self.extensions = [
            e
            for e in self.root.iterfind("extensions/extension")
            if for_vulkan(e) and e.get("type") == "device"
        ]
        self.enumerants: dict[str, tuple[Element, str]] = {}
        for owner in (*self.root.iterfind("enums"), *self.versions, *self.extensions):
            for enum in owner.iter("enum"):
                if {"value", "bitpos", "offset", "alias"} & set(enum.attrib):
                    self.enumerants.setdefault(name_of(enum), (enum, owner.get("number", "")))

        self.core_since: dict[str, int] = {}
        for version in self.versions:
            for used in version.iterfind("require/type"):
                self.core_since.setdefault(name_of(used), int(name_of(version)[-1]))
        self.provider: dict[str, str] = {}
        for extension in sorted(self.extensions, key=lambda e: "_KHR_" not in name_of(e)):
            for used in extension.iterfind("require/type"):
                self.provider.setdefault(self.unalias(name_of(used)), name_of(extension))

        self.minimums = {
            int(version[-1]): {
                self.key_name(structure, member): value
                for structure, members in structures.items()
                for member, value in members.items()
            }
            for version, structures in json.loads(limits.read_bytes()).items()
            if version != "about"
        }
        self.keys: dict[str, list[Key]] = {}  # an array has one for each element
        self.add_versions_and_extensions()
        self.structures = {name: list(self.members(name)) for name in self.structure_names()}
        for structure, members in self.structures.items():
            for member in members:
                self.add_keys(member, self.is_features(structure))

    def number(self, name: str) -> int:
        enum, extension = self.enumerants[name]
        if "alias" in enum.attrib:
            return self.number(enum.attrib["alias"])
        if "offset" in enum.attrib:
            block = int(enum.get("extnumber", extension)) - 1
            return 10**9 + 1000 * block + int(enum.attrib["offset"])
        if "bitpos" in enum.attrib:
            return 1 << int(enum.attrib["bitpos"])
        return int(enum.attrib["value"], 0)

    def unalias(self, name: str) -> str:
        alias = self.types[name].get("alias") if name in self.types else None
        return self.unalias(alias) if alias else name

    def spellings(self, structure: str) -> list[str]:
        aliases = (name for name, t in self.types.items() if t.get("alias") == structure)
        return [structure, *(name for alias in aliases for name in self.spellings(alias))]

    def fields(self, structure: str) -> list[Element]:
        return list(filter(for_vulkan, self.types[structure].iterfind("member")))

    def lengths(self, member: Element) -> list[int]:
        found = re.findall(r"\[(\w+)\]", declaration(member))
        return [int(length) if length.isdigit() else self.number(length) for length in found]

    def structure_type(self, structure: str) -> int:
        return 0 if structure in NESTED else self.number(self.fields(structure)[0].attrib["values"])

    def is_features(self, structure: str) -> bool:
        extends = self.types[structure].get("structextends", "").split(",")
        return structure in (FEATURES, NESTED[0]) or FEATURES in extends

    def key_name(self, structure: str, member: str) -> str:
        """The same for a core value under all its names. Unrelated structures stay apart."""
        structure = self.unalias(structure)
        is_core = structure in self.core_since
        return RENAMED.get(member, member) if is_core else f"{structure}::{member}"

    def key(self, term: str) -> Key | None:
        """Of a version, an extension or `Structure::member`."""
        structure, _, member = term.partition("::")
        keys = self.keys.get(self.key_name(structure, member) if member else term)
        return keys[0] if keys else None

    def structure_names(self) -> Iterator[str]:
        yield from (*NESTED, FEATURES, PROPERTIES)
        for name, element in self.types.items():
            extends_chain = {FEATURES, PROPERTIES} & {*element.get("structextends", "").split(",")}
            if extends_chain and (name in self.core_since or name in self.provider):
                yield name

    def members(self, structure: str, prefix: str = "") -> Iterator[Member]:
        """The switches, and the numbers that vulkan_limits.json lists."""
        for element in self.fields(structure):
            name, kind = name_of(element), element.findtext("type", "")
            if kind in NESTED:
                yield from self.members(kind, f"{prefix}{name}.")
            elif kind == "VkBool32" or self.key_name(structure, name) in self.minimums[0]:
                count = 2 if kind == EXTENT else [*self.lengths(element), 1][0]
                yield Member(structure, prefix + name, name, kind, count)

    def add_versions_and_extensions(self) -> None:
        for name in map(name_of, self.versions):
            if name.startswith("VK_VERSION"):
                minor = int(name[-1])
                key = Key([f"vulkan_1_{minor}"], f"Vulkan 1.{minor}", "version", core_since=minor)
                self.keys[name] = [key]
        for name in map(name_of, self.extensions):
            # Vulkan's headers define the whole name as a macro.
            self.keys[name] = [Key([name.removeprefix("VK_")], name, "extension", extension=name)]

    def kind_of(self, member: Member, is_feature: bool) -> str:
        if member.type == "VkBool32":
            return "feature" if is_feature else "property"
        if member.name.endswith("Independence"):
            return "independence"
        if member.type.endswith("Flags"):
            return "stages" if member.type == "VkShaderStageFlags" else "operations"
        element = next(e for e in self.fields(member.structure) if name_of(e) == member.name)
        return "lower_is_better" if "min" in element.get("limittype", "") else "higher_is_better"

    def identifiers(self, member: Member) -> list[str]:
        """With the vendor of each of the structure's names, so that a promotion breaks none."""
        is_core = member.structure in self.core_since
        name = RENAMED.get(member.name, member.name) if is_core else member.name
        vendors = dict.fromkeys(map(vendor, self.spellings(member.structure)))
        return [f"{name}_{suffix}" if suffix else name for suffix in vendors]

    def add_keys(self, member: Member, is_feature: bool) -> None:
        structure = member.structure
        full_name = self.key_name(structure, member.name)
        name, kind = full_name.split("::")[-1], self.kind_of(member, is_feature)
        places = [f"[{place}]" for place in range(member.count)] if member.count > 1 else [""]
        member.keys = self.keys.setdefault(full_name, [Key([], name + p, kind) for p in places])
        for place, key in enumerate(member.keys):
            ending = f"_{'xyz'[place]}" if member.count > 1 else ""
            key.identifiers += [identifier + ending for identifier in self.identifiers(member)]
            key.core_since = min(key.core_since, self.core_since.get(structure, NEVER))
            key.extension = key.extension or self.provider.get(structure, "")
            # The structures that gather a version's values do not exist on older devices.
            if not key.home or key.home.startswith("VkPhysicalDeviceVulkan1"):
                key.home = structure

    def implied_features(self) -> Iterator[tuple[Key, list[Key]]]:
        """Each feature that a device must have, if it has all of the keys beside it."""
        for owner in (*self.versions, *self.extensions):
            for block in filter(for_vulkan, owner.iterfind("require[feature]")):
                for terms in alternatives(block.get("depends", "")):
                    causes = [self.key(term) for term in (name_of(owner), *terms)]
                    for row in block.iterfind("feature"):
                        # A choice among several features guarantees none, and has no key.
                        feature = self.key(f"{row.attrib['struct']}::{name_of(row)}")
                        if feature and all(causes):
                            yield feature, [cause for cause in causes if cause]

    def enablers(self, element: Element) -> Iterator[tuple[Key, int]]:
        """What allows a SPIR-V capability or extension: a key, and any bits that it must have."""
        for row in element.iterfind("enable"):
            structure = row.get("struct") or row.get("property")
            term = row.get("version") or row.get("extension") or ""
            if structure:
                term = f"{structure}::{row.get('feature') or row.get('member')}"
            if key := self.key(term):
                yield key, self.number(row.attrib["value"]) if key.kind == "operations" else 0
