"""--embedded: modules inside other files."""

import random
import struct
import unittest

from harness import FAULTY, ROOT, VALID, InFolder, assembled, module_of, spvet, words_of
from pipeline_inputs import WithStages, rules

INVALID = assembled(FAULTY)
LIBRARY = assembled("""OpCapability Shader OpCapability Linkage OpMemoryModel Logical GLSL450
%int = OpTypeInt 32 0 %magic = OpConstant %int 0x07230203 %version = OpConstant %int 0x10000""")
ELF = b"\x7fELF\2\1\1" + bytes(57)


def bgfx(module):
    return b"FSH\x0b" + bytes(10) + struct.pack("<I", len(module)) + module + b"\0\1\x10\0"


class Finding(InFolder):
    def found(self, content):
        self.write("a.bin", content)
        return [(one["path"], one["valid"]) for one in self.check("--embedded", "a.bin")]

    def test_without_the_flag_the_error_says_that_it_lies_within(self):
        for name, content in {
            "a.bin": bgfx(VALID),
            "a.so": ELF + VALID,
            "a.spv": ELF + VALID,
        }.items():
            (error,) = self.diagnostics(str(self.write(name, content)))
            self.assertIn(
                f"SPIR-V lies within it, from byte {content.index(VALID)}", error["message"]
            )
            self.assertIn("--embedded", error["help"])
        self.assertNotIn("within", self.diagnostics(stdin=ELF + VALID[:20])[0]["message"])

    def test_any_alignment_and_byte_order(self):
        content, expected = ELF, []
        for gap, module in enumerate(
            (VALID, INVALID, module_of(words_of(VALID), ">"), LIBRARY, VALID)
        ):
            content += b"\xff" * gap
            expected.append((f"a.bin@{len(content)}", module != INVALID))
            content += module
        self.assertEqual(self.found(content), expected)
        done = spvet("--embedded", "a.bin")
        self.assertEqual(done.returncode, 1)
        self.assertIn(f"{expected[1][0]}: error:".encode(), done.stderr)
        self.assertEqual(self.found(bgfx(VALID)), [("a.bin@18", True)])
        self.assertEqual(
            self.found(VALID + VALID), [("a.bin@0", True), (f"a.bin@{len(VALID)}", True)]
        )

    def test_what_follows_may_read_as_instructions(self):
        chance = random.Random(1)
        modules = [path.read_bytes() for path in sorted(ROOT.glob("corpus/examples/*.spv"))]
        tails = [module_of([0x00020013, 1]), module_of([0x00010000] * 3), module_of([0x00010038])]
        tails += [module_of([0x00400005]), *(chance.randbytes(size) for size in range(200))]
        parts = [modules[n % len(modules)] + tail for n, tail in enumerate(tails)]
        self.assertEqual([valid for _, valid in self.found(b"".join(parts))], [True] * len(parts))

    def test_a_damaged_module_is_invalid_and_hides_no_other(self):
        unknown = words_of(VALID)
        unknown[-2] = 0x0001FFF0
        for damaged in (VALID[:-4], VALID[:-41], VALID[:400], module_of(unknown)):
            found = self.found(ELF + damaged + VALID + damaged)
            self.assertEqual([valid for _, valid in found], [False, True, False])

    def test_a_stray_magic_number_is_no_module(self):
        for stray in (VALID[:4], VALID[:20], VALID[:28], VALID[:4] + VALID[24:]):
            self.assertEqual(self.found(ELF + (stray + bytes(9)) * 3), [])
            self.assert_refused(spvet("--embedded", "a.bin"), "there is no SPIR-V in a.bin")

    def test_openings_that_each_lead_into_one_long_run(self):
        count = 100_000
        skip_the_next_header = module_of([6 << 16 | 4])
        self.assertEqual(self.found(ELF + (VALID[:28] + skip_the_next_header) * count), [])
        self.assertEqual(self.found(ELF + VALID[:4] * count * 10), [])

    def test_other_inputs_are_checked_as_ever(self):
        self.write("a.spvasm", FAULTY)
        self.write("a.bin", VALID)
        self.write("padded.spv", VALID + bytes(8))
        self.write("junk.spv", ELF)
        names = ("a.spvasm", "a.bin", "padded.spv", "junk.spv")
        self.assertEqual(self.check("--embedded", *names), self.check(*names))
        self.assertEqual(self.check("--embedded", stdin=bgfx(VALID))[0]["path"], "-@18")

    def test_a_folder(self):
        self.write("s/a.bin", bgfx(VALID))
        self.write("s/b.so", ELF + VALID)
        self.write("s/c.spv", VALID)
        self.write("s/direct3d.bin", b"FSH\x0bDXBC\0")
        self.write("s/notes.txt", "text")
        self.write("c.toml", "embedded = true")
        for flag in ("--embedded", "--config=c.toml"):
            paths = [one["path"] for one in self.check(flag, "s")]
            self.assertEqual(paths, ["s/a.bin@18", "s/b.so@64", "s/c.spv"])
            self.assertEqual(spvet(flag, "-o", "s/report.txt", "s").returncode, 0)
        paths = [one["path"] for one in self.check("--embedded", "--extension=bin", "s")]
        self.assertEqual(paths, ["s/a.bin@18", "s/c.spv"])
        self.write("none/notes.txt", "text")
        self.assert_refused(spvet("--embedded", "none"), "no SPIR-V module")


class Stages(WithStages):
    def test_a_file_with_one_module_can_be_linked(self):
        self.write("s/vs_lit.bin", bgfx(self.vertex))
        self.write("s/fs_lit.bin", bgfx(self.wide))
        (report,) = self.check("--embedded", "--extension=bin", "--link", "s")
        self.assertEqual(rules(report), ["input-unwritten"])
        self.write("both.bin", bgfx(self.vertex) + bgfx(self.wide))
        self.assert_refused(spvet("--embedded", "--link", "both.bin"), "holds 2 modules")


if __name__ == "__main__":
    unittest.main()
