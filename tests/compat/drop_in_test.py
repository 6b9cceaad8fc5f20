"""Real programs and clients of the real headers, on SPIRV-Tools and on what stands in for it."""

import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

BUILD = Path(os.environ["SPVET_BUILD"])
CLIENTS = Path(os.environ["SPVET_CLIENTS"])
REFERENCE = Path(os.environ["SPVET_REFERENCE"])
TRAINING = Path(__file__).resolve().parents[2] / "corpus/training"
SHADERS = [sorted(TRAINING.glob(f"*.{stage}"))[0] for stage in ("vert", "frag", "comp")]
LIBRARIES = [BUILD / "libspvet-compat.so", BUILD / "libspvet-preload.so"]

# Only spvet ends a message with its rule's code.
BY_SPVET = rb"(?m) \[[a-z]+(-[a-z]+)+\]$"

HLSL = """
Texture2D picture; SamplerState filtering;
float4 look(Texture2D where, float2 at) { return where.Sample(filtering, at); }
float4 main(float2 at : TEXCOORD0) : SV_Target { return look(picture, at) * 2; }
"""
# It compiles, to an OpIAdd of floats.
INVALID_GLSL = """#version 460
#extension GL_EXT_spirv_intrinsics : require
spirv_instruction(id = 128) float add(float a, float b);
layout(location = 0) in float shade;
layout(location = 0) out float color;
void main() { color = add(shade, shade); }
"""


class Case(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def start(self, program, *arguments, preload=None):
        """Its status, its output followed by the file `out`, and its errors."""
        environment = {**os.environ, "LD_LIBRARY_PATH": str(REFERENCE / "lib")}
        if preload:
            environment["LD_PRELOAD"] = str(preload)
        out = self.folder / "out"
        out.unlink(missing_ok=True)
        command = [REFERENCE / "bin" / program, *arguments]
        done = subprocess.run(
            command, cwd=self.folder, env=environment, capture_output=True, check=False
        )
        written = out.read_bytes() if out.exists() else b""
        return done.returncode, done.stdout + written, done.stderr

    def compiled(self, shader, *flags):
        module = self.folder / f"{Path(shader).name}.spv"
        status, _, errors = self.start(
            "glslc", "--target-env=vulkan1.3", *flags, shader, "-o", module
        )
        self.assertEqual(status, 0, errors)
        return module

    def assert_like_original(self, client, outcome, *arguments, by_spvet=True):
        status, expected, messages = self.start(CLIENTS / f"{client}.original", *arguments)
        self.assertEqual(status, 0, messages)
        self.assertNotRegex(messages, BY_SPVET)
        self.assertEqual(outcome[0], 0, outcome[2])
        for ours, theirs in zip(outcome[1].split(b"\n"), expected.split(b"\n"), strict=True):
            self.assertEqual(ours, theirs)
        (self.assertRegex if by_spvet else self.assertNotRegex)(outcome[2], BY_SPVET)


class Linked(Case):
    def check(self, client, *arguments, ways=("alone",)):
        for way in (*ways, "compat_first", "preload_first", "compat_last"):
            with self.subTest(way):
                outcome = self.start(CLIENTS / f"{client}.{way}", *arguments)
                is_first = way != "compat_last"
                self.assert_like_original(client, outcome, *arguments, by_spvet=is_first)

    def test_the_c_client(self):
        self.check("c", *(self.compiled(shader) for shader in SHADERS))

    def test_the_cpp_client(self):
        self.check("cpp")

    def test_the_optimizer_with_its_copy_of_the_options(self):
        _, output, _ = self.start(CLIENTS / "optimizer.original")
        self.assertEqual((output.count(b"refused"), output.count(b"OpEntryPoint")), (2, 1))
        self.check("optimizer", ways=())


class Preloaded(Case):
    def assert_same(self, *command):
        expected = self.start(*command)
        self.assertEqual(expected[0], 0, expected)
        self.assertGreater(len(expected[1]), 200)
        for library in LIBRARIES:
            with self.subTest(command=command, library=library.name):
                self.assertEqual(self.start(*command, preload=library), expected)

    def test_the_output_is_the_same(self):
        for shader in SHADERS:
            glslc = ("glslc", "--target-env=vulkan1.3", shader, "-o", "out")
            glslang = ("glslang", "--target-env", "vulkan1.3", shader, "-o", "out")
            self.assert_same(*glslc, "-O")
            self.assert_same(*glslc, "-S")
            self.assert_same(*glslang, "-Os")
            self.assert_same(*glslang, "--spirv-val")
            self.assert_same("spirv-opt", "-O", self.compiled(shader), "-o", "out")

    def test_hlsl_is_legalized_as_before(self):
        (self.folder / "a.frag").write_text(HLSL)
        self.assert_same("glslc", "-x", "hlsl", "a.frag", "-o", "out")

    def test_spvet_does_the_validating(self):
        (self.folder / "a.frag").write_text(INVALID_GLSL)
        module = self.compiled("a.frag")
        for command in (
            ("glslc", "-O", "a.frag"),
            ("glslang", "-V", "--spirv-val", "a.frag"),
            ("spirv-opt", "-O", module, "-o", "out"),
            ("spirv-val", module),
        ):
            status, output, errors = self.start(*command)
            self.assertNotRegex(output + errors, BY_SPVET)
            for library in LIBRARIES:
                with self.subTest(command=command, library=library.name):
                    outcome = self.start(*command, preload=library)
                    self.assertEqual(outcome[0], status)
                    self.assertIn(b"[result-type]", outcome[1] + outcome[2])

    def test_a_plugin_brings_spirv_tools_later(self):
        plugin = f"import ctypes; ctypes.CDLL({str(CLIENTS / 'optimizer.plugin')!r}).optimize()"
        for library in LIBRARIES:
            with self.subTest(library.name):
                outcome = self.start(sys.executable, "-c", plugin, preload=library)
                self.assert_like_original("optimizer", outcome)


if __name__ == "__main__":
    unittest.main()
