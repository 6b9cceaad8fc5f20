"""The device by which a Fossilize archive is judged, and the databases that lie beside it."""

import json
import struct
import unittest

from fossilize_test import HEADER, application, entry, shader
from harness import InFolder, assembled, spvet


def compute(version="spv1.3", head="", mode="", notes="", types="", body=""):
    mode = mode or "OpExecutionMode %main LocalSize 1 1 1"
    text = f"""OpCapability Shader {head} OpMemoryModel Logical GLSL450
        OpEntryPoint GLCompute %main "main" {mode} {notes}
        %void = OpTypeVoid %fn = OpTypeFunction %void %float = OpTypeFloat 32
        %int = OpTypeInt 32 1 %one = OpConstant %int 1 %four = OpConstant %int 4 {types}
        %main = OpFunction %void None %fn %entry = OpLabel {body} OpReturn OpFunctionEnd"""
    return assembled(text, version)


BINDING = "OpDecorate %var DescriptorSet 0 OpDecorate %var Binding 0"


def uniform_array(element, stride):
    return compute(
        notes=f"""{BINDING} OpDecorate %array ArrayStride {stride} OpDecorate %block Block
            OpMemberDecorate %block 0 Offset 0""",
        types=f"""%vec3 = OpTypeVector %float 3 %array = OpTypeArray {element} %four
            %block = OpTypeStruct %array %pointer = OpTypePointer Uniform %block
            %var = OpVariable %pointer Uniform""",
    )


MODULES = {
    "std430": uniform_array("%float", 4),
    "scalar": uniform_array("%vec3", 12),
    "never": uniform_array("%float", 6),
    "spirv_1_4": compute("spv1.4"),
    "maintenance4": compute(mode="OpExecutionModeId %main LocalSizeId %one %one %one"),
    "maintenance8": compute(
        head="OpCapability ImageGatherExtended OpCapability Sampled1D",
        notes=BINDING,
        types="""%image = OpTypeImage %float 1D 0 0 0 1 Unknown %vec4 = OpTypeVector %float 4
            %pointer = OpTypePointer UniformConstant %image
            %var = OpVariable %pointer UniformConstant""",
        body="%loaded = OpLoad %image %var %texel = OpImageFetch %vec4 %loaded %one Offset %one",
    ),
    "maintenance9": compute(
        head="OpCapability Int64",
        types="%long = OpTypeInt 64 1 %wide = OpConstant %long 1",
        body="%reversed = OpBitReverse %long %wide",
    ),
}
TIME = struct.pack("<Q", 1_798_000_000)


def device(key=1, **features):
    chain = [{"sType": 1, name: value} for name, value in features.items()]
    info = {"applicationInfo": {"apiVersion": 1 << 22 | 1 << 12}}
    return entry(0, key, json.dumps({**info, "physicalDeviceFeatures": {"pNext": chain}}).encode())


class Devices(InFolder):
    def rejected(self, applications, *flags):
        modules = b"".join(shader(key, module) for key, module in enumerate(MODULES.values()))
        found = self.check(*flags, self.write("a.foz", HEADER + modules + applications))
        return {name for name, r in zip(MODULES, found, strict=True) if not r["valid"]} ^ {"never"}

    def test_what_cannot_be_recorded_is_allowed(self):
        self.assertEqual(self.rejected(application(1)), {"maintenance8"})
        self.assertEqual(self.rejected(application(1), "--target-env=auto"), {"maintenance8"})
        self.assertEqual(self.rejected(b""), set())

    def test_the_version_still_counts(self):
        for minor, version, expected in [
            (0, "spv1.4", ("vulkan1.0", False)),
            (1, "spv1.3", ("vulkan1.1", True)),
            (1, "spv1.4", ("vulkan1.1spv1.4", True)),
            (1, "spv1.5", ("vulkan1.1", False)),
            (2, "spv1.4", ("vulkan1.2", True)),
        ]:
            (report,) = self.check(stdin=HEADER + application(minor) + shader(1, compute(version)))
            self.assertEqual((report["target_env"], report["valid"]), expected)

    def test_recorded_features_are_used(self):
        self.assertEqual(self.rejected(device(maintenance8=1)), set())
        off = device(2, maintenance8=0, maintenance9=0)
        self.assertEqual(self.rejected(off), {"maintenance8", "maintenance9"})
        self.assertEqual(self.rejected(device(maintenance8=1) + off), set())

    def test_settings_win(self):
        config = self.write("c.toml", "allow-localsizeid = false")
        unrecorded = set(MODULES) - {"never", "maintenance8"}
        for flags, expected in [
            (["--target-env=vulkan1.1"], unrecorded),
            (["--target-env=vulkan1.3", "--scalar-block-layout"], {"maintenance9"}),
            (["--scalar-block-layout=false"], {"scalar"}),
            (["--uniform-buffer-standard-layout=false"], {"scalar", "std430"}),
            (["--allow-offset-texture-operand=false"], {"maintenance8"}),
            (["--config", config], {"maintenance4"}),
            (["--config", config, "--allow-localsizeid"], set()),
        ]:
            self.assertEqual(self.rejected(device(maintenance8=1), *flags), expected, flags)

    def test_a_chain_of_another_shape_names_no_feature(self):
        for features in (7, [], {"pNext": 7}, {"pNext": [7, None, []]}):
            recorded = entry(0, 1, json.dumps({"physicalDeviceFeatures": features}).encode())
            self.assertEqual(self.rejected(recorded), {"maintenance8"})


class SideDatabases(InFolder):
    def test_they_get_a_note(self):
        self.write("a.foz", HEADER + application(1) + shader(1))
        for entries in (
            [entry(tag, 1, TIME, deflate=False) for tag in (0, 8, 4, 7)],
            [entry(0, 1, TIME), entry(4, 1, b'{"' + TIME[2:])],
            [entry(4, size, bytes(range(size)), deflate=False) for size in (16, 20, 32)],
            [application(3), entry(4, 1, b"\xab" * 32)],
        ):
            self.write("side.foz", HEADER + b"".join(entries))
            done = spvet(".")
            self.assertEqual(done.returncode, 0, done.stderr)
            self.assertIn(b"note: there is no SPIR-V in ./side.foz", done.stderr)

    def test_damage_is_still_damage(self):
        for entries, verdicts in [
            ([entry(4, 1, TIME), shader(2)], [False, True]),
            ([entry(0, 1, TIME), shader(2)], [False, True]),
            ([entry(4, 1, TIME), entry(4, 2, TIME, crc=1)], [False]),
            ([entry(4, 1, b"\xab" * 33)], [False]),
        ]:
            found = self.check(stdin=HEADER + b"".join(entries))
            self.assertEqual([report["valid"] for report in found], verdicts)


if __name__ == "__main__":
    unittest.main()
