"""Applies vulkan_supplement.json: what vk.xml gained after 1.4.341 that shaders depend on.

A newer registry wins: an extension, with its structures, is used only if the registry lacks it. Its
words are the features that it requires. The members of features are switches, and the others 32-bit
numbers. The words of a SPIR-V capability or extension are what allows it. If the registry lists it,
only those count that the registry cannot know.
"""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement


def _add_member(structure: Element, kind: str, name: str, mark: str = "") -> Element:
    member = SubElement(structure, "member", name=name)
    declared = SubElement(member, "type")
    declared.text, declared.tail = kind, mark
    return member


def _add_structure(root: Element, required: Element, name: str, row: dict[str, Any]) -> None:
    is_features = "Features" in name
    chain = "VkPhysicalDeviceFeatures2" if is_features else "VkPhysicalDeviceProperties2"
    structure = SubElement(root.findall("types")[0], "type", name=name)
    structure.attrib.update(category="struct", structextends=chain)
    _add_member(structure, "VkStructureType", "sType").set("values", name)
    _add_member(structure, "void", "pNext", "*")
    for member in row["members"].split():
        _add_member(structure, "VkBool32" if is_features else "uint32_t", member)
    SubElement(required, "enum", name=name, value=str(row["type"]))
    SubElement(required, "type", name=name)


def apply(root: Element, path: Path) -> None:
    supplement = json.loads(path.read_bytes())
    structures = supplement["structures"]
    homes = {member: name for name, row in structures.items() for member in row["members"].split()}
    extensions = root.findall("extensions")[0]
    added: set[str] = set()
    for name, features in supplement["extensions"].items():
        if extensions.find(f"*[@name='{name}']") is not None:
            continue
        added.add(name)
        extension = SubElement(extensions, "extension", name=name, type="device")
        required = SubElement(extension, "require")
        for structure, row in structures.items():
            if row["extension"] == name:
                added.update(row["members"].split())
                _add_structure(root, required, structure, row)
        for feature in features.split():
            SubElement(required, "feature", name=feature, struct=homes[feature])
    for table in (*root.iterfind("spirvcapabilities"), *root.iterfind("spirvextensions")):
        for name, words in supplement[table.tag].items():
            listed = table.find(f"*[@name='{name}']")
            element = SubElement(table, table[0].tag, name=name) if listed is None else listed
            for word in (word for word in words.split() if listed is None or word in added):
                if word in homes:
                    SubElement(element, "enable", struct=homes[word], feature=word)
                else:
                    SubElement(element, "enable", extension=word)
