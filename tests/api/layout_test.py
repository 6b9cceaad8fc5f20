"""The library's idea of Vulkan's structures against the real headers, also with 32-bit pointers."""

import os
import platform
import re
import subprocess
import unittest
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[2]
TABLES = Path(os.environ["SPVET_BUILD"], "generated/engine/device/tables.cpp").read_text()
INCLUDE = Path(os.environ["SPVET_VULKAN_INCLUDE_DIR"])
HEADERS = "".join(
    (INCLUDE / "vulkan" / name).read_text() for name in ("vulkan_core.h", "vulkan_beta.h")
)
# The tables also have structures of other platforms, and of later releases.
DECLARED = set(re.findall(r"^typedef struct (\w+) \{", HEADERS, re.M))

PUBLIC = {
    ("spvet_specialization", "VkSpecializationInfo"): [
        ("entry_count", "mapEntryCount"),
        ("entries", "pMapEntries"),
        ("data_size", "dataSize"),
        ("data", "pData"),
    ],
    ("spvet_specialization_entry", "VkSpecializationMapEntry"): [
        ("id", "constantID"),
        ("offset", "offset"),
        ("size", "size"),
    ],
    ("spvet_push_range", "VkPushConstantRange"): [
        ("stages", "stageFlags"),
        ("offset", "offset"),
        ("size", "size"),
    ],
}


def same_member(ours, our_member, theirs, their_member):
    yield f"offsetof({ours}, {our_member}) == offsetof({theirs}, {their_member})"
    yield f"sizeof({ours}{{}}.{our_member}) == sizeof({theirs}{{}}.{their_member})"


def claims():
    registry = ElementTree.parse(os.environ["SPVET_VULKAN_XML"])
    types = {t.get("name"): t.find("member[@values]") for t in registry.iterfind("types/type")}
    for name, path in re.findall(r"offsetof\((\w+), ([\w.]+)\)", TABLES):
        if name in DECLARED:
            yield from same_member(f"twin::{name}", path, name, path)
    for number, name in re.findall(r"(\w+), \d+, \d+, \w+, sizeof\((\w+)\)", TABLES):
        if name in DECLARED:
            yield f"sizeof(twin::{name}) == sizeof({name})"
            if number.isdigit():
                yield f"{types[name].get('values')} == {number}"
    for (ours, theirs), members in PUBLIC.items():
        yield f"sizeof({ours}) == sizeof({theirs})"
        for our_member, their_member in members:
            yield from same_member(ours, our_member, theirs, their_member)
    # The size of the first release, and no padding in which a later field could find garbage.
    yield "offsetof(spvet_options, device) == 48 + 6 * sizeof(void*)"
    yield "sizeof(spvet_options) == offsetof(spvet_options, spare) + sizeof(void*)"
    yield "offsetof(spvet_diagnostic, stage) == 16 + 2 * sizeof(void*)"
    yield "sizeof(spvet_diagnostic) == offsetof(spvet_diagnostic, spare) + 4"
    yield "sizeof(spvet_pipeline) == offsetof(spvet_pipeline, attribute_count) + sizeof(size_t)"
    yield "sizeof(spvet_entry_point) == offsetof(spvet_entry_point, push_range) + 12"
    name = "offsetof(VkPhysicalDeviceProperties2, properties.deviceName)"
    yield f"{name} == sizeof(VkBaseInStructure) + 20"


class Layout(unittest.TestCase):
    def compile(self, *flags):
        asserted = [f"static_assert({claim});" for claim in claims()]
        self.assertGreater(len(asserted), 2000)
        lines = ["#include <spvet/spvet.h>", "#include <vulkan/vulkan.h>", "namespace twin {"]
        lines += [*re.findall(r"^struct .*", TABLES, re.M), "}", *asserted]
        command = [os.environ["CXX"], "-std=c++17", "-fsyntax-only", "-ffreestanding", *flags]
        command += ["-DVK_ENABLE_BETA_EXTENSIONS", f"-I{ROOT}/include", f"-I{INCLUDE}"]
        done = subprocess.run(
            [*command, "-xc++", "-"], input="\n".join(lines), capture_output=True, text=True
        )
        self.assertEqual(done.returncode, 0, done.stderr[:4000])

    def test_this_machine(self):
        self.compile()

    @unittest.skipUnless(platform.machine() == "x86_64", "needs a compiler for x86")
    def test_32_bit_pointers_with_either_alignment_of_64_bit_numbers(self):
        self.compile("-m32")
        self.compile("-m32", "-malign-double")


if __name__ == "__main__":
    unittest.main()
