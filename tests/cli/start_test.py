"""What a run loads, and the quick reading of plain arguments."""

import itertools
import os
import re
import shutil
import unittest

from harness import FAULTY, SPVET, VALID, WARNED, InFolder, assembled, spvet


class Loading(InFolder):
    def loaded(self, *arguments, program=SPVET):
        done = spvet(*arguments, program=program, env=os.environ | {"LD_DEBUG": "files"})
        self.assertIn(done.returncode, (0, 1))
        return set(re.findall(r"calling init: \S*/lib(tbb|mimalloc)\.", done.stderr.decode()))

    def test_only_what_the_run_repays(self):
        self.write("small.spv", VALID)
        self.write("large.spv", VALID + bytes(1 << 20))
        self.write("huge.spv", VALID + bytes(16 << 20))
        self.assertEqual(self.loaded("-j2", "small.spv"), set())
        self.assertEqual(self.loaded("-j2", "large.spv"), {"mimalloc"})
        self.assertEqual(self.loaded("-j1", "."), {"mimalloc"})
        self.assertEqual(self.loaded("-j2", "."), {"mimalloc", "tbb"})

        alone = shutil.copy(SPVET, self.folder)
        self.assertEqual(self.loaded("-j2", ".", program=alone), {"mimalloc"})
        self.assertEqual(self.check("-j2", ".", program=alone), self.check("-j2", "."))


class PlainArguments(InFolder):
    # The default, in a spelling that only the general parser knows.
    GENERAL = "--max-struct_depth=255"

    def setUp(self):
        super().setUp()
        os.symlink(SPVET, "spirv-val")
        self.write("a.spv", assembled(WARNED))
        self.write("b.spv", assembled(FAULTY))

    def assert_read_alike(self, *arguments):
        def outcome(done):
            return done.returncode, done.stdout, re.sub(rb"in [\d.]+ s", b"", done.stderr)

        for program in (SPVET, "./spirv-val"):
            quick = spvet(*arguments, program=program)
            general = spvet(self.GENERAL, *arguments, program=program)
            self.assertEqual(outcome(quick), outcome(general), (program, arguments))

    def test_every_flag(self):
        flags = set(re.findall(r"^  (--[a-z-]+)", spvet("--help").stdout.decode(), re.M))
        self.assertLess({"--target-env", "--strict", "--max-id-bound"}, flags)
        for flag in flags - {"--cache"}:
            self.assert_read_alike(flag, "1", "a.spv")
            self.assert_read_alike("a.spv", f"{flag}=1")

    def test_order_repeats_and_mistakes(self):
        pieces = (
            "a.spv",
            "b.spv",
            "--strict",
            "--strict=false",
            "--allow strict",
            "--target-env vulkan1.1",
            "--target-env=opencl1.2",
            "--target-env",
            "--target-env=",
        )
        for first, second in itertools.product(pieces, repeat=2):
            self.assert_read_alike(*first.split(), "a.spv", *second.split())

    def test_words_that_the_general_parser_might_read_into(self):
        for word in ("", "-", "--", "++", "[a,b]", "{}", "%%", "a,b", "a=b", "a b", "'a'", "-1"):
            self.assert_read_alike(word)
            self.assert_read_alike("--device", word, "a.spv")
            self.assert_read_alike(f"--device={word}", "a.spv")


if __name__ == "__main__":
    unittest.main()
