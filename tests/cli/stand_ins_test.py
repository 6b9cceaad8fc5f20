"""The program under the names spirv-as and spirv-dis, and the layouts of its disassembly."""

import struct
import unittest

from harness import FAULTY, SPVET, VALID, InFolder, assembled, module_of, spvet, words_of

LOOP = """; Version: 1.0
OpCapability Shader
OpCapability Linkage
OpMemoryModel Logical GLSL450
OpName %1 "f"
OpDecorate %5 RelaxedPrecision
%2 = OpTypeBool
%3 = OpTypeFunction %2
%1 = OpFunction %2 None %3
%4 = OpLabel
%5 = OpUndef %2
OpBranch %6
%6 = OpLabel
OpLoopMerge %7 %8 None
OpBranchConditional %5 %9 %7
%10 = OpLabel
OpUnreachable
%7 = OpLabel
OpReturnValue %5
%8 = OpLabel
OpBranch %6
%9 = OpLabel
OpBranch %8
OpFunctionEnd
"""


class StandIns(InFolder):
    def run_as(self, name, *arguments, stdin=b""):
        link = self.folder / name
        if not link.is_symlink():
            link.symlink_to(SPVET)
        return spvet(*arguments, program=link, stdin=stdin)

    def test_they_do_what_the_commands_do(self):
        text = self.run_as("spirv-dis", stdin=VALID).stdout
        self.assertEqual(text, spvet("dis", stdin=VALID).stdout)
        self.assertIn(b"\n; Generator: Khronos Glslang Reference Front End; ", text)
        self.assertEqual(self.run_as("spirv-as", stdin=FAULTY.encode()).returncode, 0)
        self.assertEqual((self.folder / "out.spv").read_bytes(), assembled(FAULTY, "spv1.6"))
        for name in ("spirv-as", "spirv-dis"):
            self.assertEqual(self.run_as(name, "--version").stdout, spvet("--version").stdout)

    def test_they_exit_as_the_originals_do(self):
        words = words_of(VALID)
        twice = module_of([*words[:5], 2 << 16 | 19, 1, 2 << 16 | 20, 1])
        for name, arguments, given, status in [
            ("spirv-dis", [], b"", 252),
            ("spirv-dis", [], VALID[:32], 252),
            ("spirv-dis", [], VALID[:30], 1),
            ("spirv-dis", [], twice, 246),
            ("spirv-dis", ["--handle-unknown-opcodes"], twice, 246),
            ("spirv-dis", ["gone.spv"], b"", 1),
            ("spirv-dis", ["--nope"], VALID, 1),
            ("spirv-dis", ["-o", "."], VALID, 1),
            ("spirv-as", [], b"", 251),
            ("spirv-as", [], b"OpCapability Nope", 251),
            ("spirv-as", [], b"OpNope", 247),
            ("spirv-as", [], VALID, 251),
            ("spirv-as", ["--target-env", "nope"], b"OpNop", 1),
        ]:
            with self.subTest((name, arguments, given[:20])):
                done = self.run_as(name, *arguments, stdin=given)
                self.assertEqual((done.returncode % 256, done.stdout), (status, b""))
                self.assertIn(b"error: ", done.stderr)
        self.assertEqual(self.run_as("spirv-as", stdin=b"; a comment").returncode, 0)
        self.assertEqual(spvet("dis", stdin=VALID[:32]).returncode, 1)
        self.assertEqual(spvet("as", stdin=b"OpNope").returncode, 1)

    def test_another_of_khronos_names_is_refused(self):
        done = self.run_as("spirv-opt", "-o", "out.spv", stdin=VALID)
        self.assertEqual((done.returncode, done.stdout), (1, b""))
        self.assertIn(b"but not for spirv-opt", done.stderr)


class Layouts(InFolder):
    def listing(self, *flags, module=None):
        module = module or spvet("as", "--preserve-numeric-ids", "-o-", stdin=LOOP.encode()).stdout
        done = spvet("dis", "--no-header", *flags, stdin=module)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout.decode()

    def test_blocks_are_nested_and_ordered_by_their_constructs(self):
        text = self.listing("--nested-indent", "--reorder-blocks", "--no-indent")
        self.assertEqual(
            [line for line in text.splitlines() if "OpLabel" in line],
            [
                "%4 = OpLabel",
                "%6 = OpLabel",
                "%9 =     OpLabel",
                "%8 =   OpLabel",
                "%7 = OpLabel",
                "%10 = OpLabel",
            ],
        )

    def test_comments_give_offsets_ids_and_decorations(self):
        lines = self.listing("--comment", "--offsets").splitlines()
        self.assertIn(f'{"":15}OpName %f "f"{"":24}; 0x00000030, id %1', lines)
        self.assertIn(f"{'%5':>12} = OpUndef %bool{'':24}; 0x00000078, RelaxedPrecision", lines)
        self.assertIn(f"{'':15}; Function f", lines)

    def test_a_string_cannot_end_a_comment(self):
        named = 'OpDecorate %1 LinkageAttributes "f\nOpNop" Export\nOpDecorate %5'
        module = assembled(LOOP.replace("OpDecorate %5", named), "spv1.0")
        self.assertEqual(assembled(self.listing("--comment", module=module), "spv1.0"), module)

    def test_only_standard_output_is_coloured(self):
        self.assertIn("\33[33m%f\33[0m", self.listing("--color"))
        self.assertNotIn("\33", self.listing("--color", "--no-color"))
        self.listing("--color", "-o", "a.txt")
        self.assertEqual((self.folder / "a.txt").read_text(), self.listing())

    def test_what_the_grammar_lacks_is_written_so_that_it_assembles(self):
        module = assembled("OpCapability !9999\nOpUnknown(9990, 2) 7\nOpNop", "spv1.6")
        self.assertEqual(spvet("dis", stdin=module).returncode, 1)
        text = self.listing("--handle-unknown-opcodes", module=module)
        self.assertIn("OpUnknown(9990, 2) 7", text)
        self.assertEqual(assembled(text, "spv1.6"), module)

    def test_hex_gives_the_text_of_its_module(self):
        words = struct.unpack(f"<{len(VALID) // 4}I", VALID)
        for text in (", ".join(f"0x{word:08x}" for word in words), VALID.hex(" ") + "\r\n"):
            self.assertEqual(self.listing(module=text.encode()), self.listing(module=VALID))


if __name__ == "__main__":
    unittest.main()
