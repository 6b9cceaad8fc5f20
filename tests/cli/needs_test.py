"""spvet needs: the least that a device must have."""

import json
import unittest

from device_inputs import SCALAR_BLOCK, profile, shader
from harness import FAULTY, InFolder, assembled, spvet


def module(version="spv1.0", **parts):
    return assembled(shader(**parts), version)


PLAIN = module()
WIDE = module(capabilities="OpCapability Int64")
HALF = module(capabilities="OpCapability Int64 OpCapability Float16")
LARGE = module(size="LocalSize 512 1 1")
TILED = module(
    notes='OpName %tile "TILE" OpDecorate %tile SpecId 4 OpDecorate %size BuiltIn WorkgroupSize',
    types="""%uvec3 = OpTypeVector %uint 3 %tile = OpSpecConstant %uint 8
%size = OpSpecConstantComposite %uvec3 %tile %one %one""",
)
CLOCK = 'OpCapability ShaderClockKHR OpExtension "SPV_KHR_shader_clock"'
ALL = {
    "plain": PLAIN,
    "wide": WIDE,
    "half": HALF,
    "large": LARGE,
    "newer": module("spv1.4"),
    "scalar": module(**SCALAR_BLOCK),
    "clock": module(capabilities=CLOCK),
    "ballot": module("spv1.3", capabilities="OpCapability GroupNonUniformBallot"),
}
NOTHING = {"vulkan": "1.0", "extensions": [], "features": [], "limits": {}}


def needs_of(content, *flags):
    done = spvet("needs", "--format=jsonl", *flags, stdin=content)
    line = json.loads(done.stdout)
    assert (done.returncode, line.pop("path"), line.pop("valid")) == (0, "-", True), done
    return {field: value for field, value in line.items() if value != NOTHING[field]}


class OneModule(InFolder):
    def test_each_kind_of_need(self):
        half = {
            "extensions": ["VK_KHR_shader_float16_int8"],
            "features": ["shaderFloat16", "shaderInt64"],
        }
        sizes = {"maxComputeWorkGroupInvocations": 512, "maxComputeWorkGroupSize[0]": 512}
        scalar = {"extensions": ["VK_EXT_scalar_block_layout"], "features": ["scalarBlockLayout"]}
        ballot = {"subgroupSupportedOperations": ["VK_SUBGROUP_FEATURE_BALLOT_BIT"]}
        for name, expected in {
            "plain": {},
            "wide": {"features": ["shaderInt64"]},
            "half": half,
            "large": {"limits": sizes},
            "newer": {"vulkan": "1.1", "extensions": ["VK_KHR_spirv_1_4"]},
            "scalar": scalar,
            "clock": {"extensions": ["VK_KHR_shader_clock"]},
            "ballot": {"vulkan": "1.1", "limits": ballot},
        }.items():
            with self.subTest(name):
                self.assertEqual(needs_of(ALL[name]), expected)

    def test_a_version_brings_its_own_features_and_limits(self):
        self.assertEqual(needs_of(module("spv1.6", size="LocalSize 128 1 1")), {"vulkan": "1.3"})
        half = module("spv1.5", capabilities="OpCapability Float16")
        self.assertEqual(needs_of(half), {"vulkan": "1.2", "features": ["shaderFloat16"]})

    def test_values_count(self):
        self.assertEqual(needs_of(TILED), {})
        limits = needs_of(TILED, "--specialize=TILE=300")["limits"]
        self.assertEqual(limits["maxComputeWorkGroupInvocations"], 300)

    def test_an_allowed_rule_asks_for_nothing(self):
        self.assertEqual(needs_of(WIDE, "--allow=device-capability"), {})

    def test_what_describes_a_device_is_no_input(self):
        self.write("c.toml", 'device = "gone.json"\ntarget-env = "vulkan1.3"')
        self.assertEqual(needs_of(WIDE, "--config=c.toml"), {"features": ["shaderInt64"]})
        for flag in ("--device=vulkan1.1", "--target-env=vulkan1.1", "--scalar-block-layout"):
            self.assert_refused(spvet("needs", flag, stdin=PLAIN), "unknown flag")


class Folder(InFolder):
    def setUp(self):
        super().setUp()
        for name, content in ALL.items():
            self.write(f"in/{name}.spv", content)

    def test_the_table_counts_modules_and_names_one(self):
        self.write("in/medium.spv", module(size="LocalSize 256 1 1"))
        done = spvet("needs", "in")
        self.assertEqual(done.returncode, 0)
        rows = [" ".join(line.split()) for line in done.stdout.decode().splitlines()]
        for row in (
            "Vulkan 1.1 2 in/ballot.spv",
            "VK_KHR_spirv_1_4 1 in/newer.spv",
            "shaderInt64 2 in/half.spv",
            "maxComputeWorkGroupInvocations 512 2 in/large.spv",
        ):
            self.assertIn(row, rows)
        self.assertEqual(spvet("needs", "-j1", "in").stdout, done.stdout)

    def test_the_profile_runs_the_modules_and_has_nothing_to_spare(self):
        self.assertEqual(spvet("needs", "--format=profile", "-op.json", "in").returncode, 0)
        self.assertEqual(spvet("--device=p.json", "--strict", "in").returncode, 0)
        document = json.loads((self.folder / "p.json").read_text())
        (block,) = document["capabilities"].values()
        limits = block["properties"]["VkPhysicalDeviceProperties"]["limits"]
        self.assertEqual(limits["maxComputeWorkGroupSize"], [512, 128, 64])
        # A profile's features count even without their extension.
        weakenings = [(block["extensions"], "VK_KHR_spirv_1_4")]
        weakenings += [(one, name) for one in block["features"].values() for name in one]
        weakenings = [(part, name) for part, name in weakenings if part[name]]
        self.assertEqual(len(weakenings), 4)
        for part, name in weakenings:
            with self.subTest(name):
                value = part.pop(name)
                if value is True:
                    part[name] = False
                self.write("less.json", json.dumps(document))
                self.assertEqual(spvet("--device=less.json", "in").returncode, 1)
                part[name] = value

    def test_an_invalid_module_is_reported_and_keeps_a_profile_from_being_written(self):
        self.write("in/bad.spv", assembled(FAULTY))
        done = spvet("needs", "--format=jsonl", "in")
        self.assertEqual(done.returncode, 1)
        self.assertIn(b"in/bad.spv", done.stderr)
        lines = [json.loads(line) for line in done.stdout.splitlines()]
        self.assertEqual((lines[0], len(lines)), ({"path": "in/bad.spv", "valid": False}, 9))
        self.write("p.json", profile("old", 0))
        done = spvet("needs", "--format=profile", "-op.json", "in")
        self.assertEqual(done.returncode, 1)
        self.assertIn(b"no profile", done.stderr)
        self.assertEqual((self.folder / "p.json").read_text(), profile("old", 0))

    def test_a_module_that_no_device_runs(self):
        done = spvet("needs", stdin=module(capabilities='OpExtension "SPV_INTEL_subgroups"'))
        self.assertEqual((done.returncode, done.stdout), (1, b""))
        self.assertIn(b"SPV_INTEL_subgroups", done.stderr)

    def test_the_answer_never_replaces_an_input(self):
        self.assert_refused(spvet("needs", "in", "-o", "in/./wide.spv"), "the same file")
        self.assertEqual((self.folder / "in/wide.spv").read_bytes(), WIDE)


if __name__ == "__main__":
    unittest.main()
