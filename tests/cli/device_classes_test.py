"""Several devices share validations. That must find what a run for each device finds."""

import re
import unittest

from device_inputs import SCALAR_BLOCK, profile, shader
from harness import ROOT, InFolder

DEVICES = {
    "v0": (0,),
    "v0-relaxed": (0, "VK_KHR_relaxed_block_layout"),
    "v1": (1,),
    "v1-spirv4": (1, "VK_KHR_spirv_1_4", "maintenance4"),
    "v2-scalar": (2, "scalarBlockLayout", "shaderInt64"),
    "v3": (3, "maintenance8", "shaderInt64"),
    "v4": (4, "maintenance9", "shaderInt64", "shaderInt16"),
}
MIXES = (list(DEVICES), ["v4", "v0"], ["v1-spirv4", "v3"], ["v2-scalar", "v3", "v4"])
ROTATE = 'OpCapability GroupNonUniformRotateKHR OpExtension "SPV_KHR_subgroup_rotate"'
# Each has another verdict, or another rule, under some target or switch.
SENSITIVE = {
    "scalar": (0, shader(**SCALAR_BLOCK)),
    "size-id": (2, shader(size="LocalSizeId %one %one %one")),
    "elect": (0, shader(body="%first = OpGroupNonUniformElect %bool %three")),
    "rotate": (0, shader(ROTATE, body="%turned = OpGroupNonUniformRotateKHR %uint %two %one %one")),
    "foreign": (4, shader("OpCapability ImageRect")),
    "scope": (
        0,
        shader(types="%none = OpConstant %uint 0", body="OpControlBarrier %two %three %none"),
    ),
    "bits": (
        0,
        shader(
            "OpCapability Int64",
            types="%long = OpTypeInt 64 0 %big = OpConstant %long 1",
            body="%count = OpBitCount %uint %big",
        ),
    ),
}


def corpus_cases():
    def included(match):
        lines = (ROOT / f"corpus/include/{match[1]}.inc").read_text().splitlines()
        return "\n".join(line for line in lines if not line.startswith(";"))

    for path in sorted((ROOT / "corpus").rglob("*.spvasm")):
        for case in path.read_text().split("\n; ---"):
            yield re.sub(r"(?m)^; include: (\S+)", included, "; " + case)


class SharedValidations(InFolder):
    def setUp(self):
        super().setUp()
        for name, offered in DEVICES.items():
            self.write(f"{name}.json", profile(name, *offered))

    def add(self, name, version, text):
        self.write(f"in/{name}.spvasm", f"; Version: 1.{version}\n{text}")

    def by_device(self, names, flags):
        paths = sorted((self.folder / "in").iterdir())
        found = {name: set() for name in names}
        reports = self.check(*(f"--device={name}.json" for name in names), *flags, *paths)
        self.assertEqual(len(reports), len(paths))
        for report in reports:
            for one in report["diagnostics"]:
                message = re.sub(r" \(on v.*\)$|; (v\d|all \d devices).*", "", one["message"])
                fields = (one[field] for field in ("rule", "severity", "instruction", "vuid"))
                finding = (report["path"], message, *fields)
                for name in one["devices"]:
                    found[name].add(finding)
        return found

    def assert_same_as_alone(self, *flags):
        alone = {name: self.by_device([name], flags)[name] for name in DEVICES}
        for names in MIXES:
            for name, found in self.by_device(names, flags).items():
                self.assertEqual(found, alone[name], f"{name} among {names} with {flags}")
        return alone

    def test_modules_that_depend_on_the_target_or_a_switch(self):
        for name, (version, text) in SENSITIVE.items():
            self.add(name, version, text)
        alone = self.assert_same_as_alone()
        for name in SENSITIVE:
            rules = {
                frozenset(
                    one[2] for one in found if f"/{name}." in one[0] and "device" not in one[2]
                )
                for found in alone.values()
            }
            self.assertGreater(len(rules), 1, name)
        self.assert_same_as_alone("--allow=strict", "--deny=pedantic")
        self.assert_same_as_alone("--target-env=vulkan1.1")
        for rule in {one[2] for found in alone.values() for one in found} | {"core", "device"}:
            self.assert_same_as_alone("--allow=strict", f"--allow={rule}")

    def test_the_corpus(self):
        for number, text in enumerate(corpus_cases()):
            for version in (0, 4):
                self.add(f"{number}-{version}", version, text)
        self.assert_same_as_alone()


if __name__ == "__main__":
    unittest.main()
