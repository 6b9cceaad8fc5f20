"""scripts/compare, with the real spvet and a stand-in for spirv-val."""

import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SPVET = Path(os.environ["SPVET"]).resolve()
VALID = (ROOT / "corpus/examples/blur.comp.spv").read_bytes()
INVALID = VALID[:-4]

# It does what the module's name says, and its message repeats the flags.
SPIRV_VAL = r"""#!/bin/sh
for last; do :; done
case "$*" in *--strict*) echo "error: unknown flag" >&2; exit 1 ;; esac
case "${last##*/}" in
  --version) echo "Stand-in 1.0" ;;
  *reject*) printf 'error: line 7: refused %s\n  %%1 = OpNop\n' "$1" >&2; exit 1 ;;
  *noise*) printf 'error: \033[2J\377 ##[error]\n' >&2; exit 1 ;;
  *abort*) echo "Assertion failed" >&2; kill -KILL $$ ;;
  *stall*) exec sleep 60 ;;
esac
"""
FLAKY_SPVET = f"""#!/bin/sh
case "$*" in
  *crash.spv) kill -KILL $$ ;;
  *hang.spv) exec sleep 60 ;;
esac
exec "{SPVET}" "$@"
"""


class Compare(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.root = Path(scratch.name).resolve()
        self.folder = self.root / "shaders"
        (self.folder / "deep").mkdir(parents=True)
        self.spirv_val = self.program("spirv-val", SPIRV_VAL)

    def program(self, name, text):
        (self.root / name).write_text(text)
        (self.root / name).chmod(0o755)
        return self.root / name

    def add(self, module, *names):
        for name in names:
            (self.folder / name).write_bytes(module)

    def run_script(self, *arguments):
        command = [sys.executable, ROOT / "scripts/compare", "--spvet", SPVET, *arguments]
        environment = os.environ | {"PATH": f"{self.root}:{os.environ['PATH']}"}
        return subprocess.run(
            command, capture_output=True, text=True, cwd=self.folder, env=environment
        )

    def compare(self, status, *flags):
        """The rows by file name, and the lines of the summary."""
        done = self.run_script(".", *flags)
        self.assertEqual((done.returncode, done.stderr), (status, ""))
        lines = done.stdout.replace(f"{self.folder}/", "").splitlines()
        rows = [line.split("\t") for line in lines if "\t" in line]
        return {name: rest for name, *rest in rows}, [line.strip() for line in lines[len(rows) :]]

    def assert_refused(self, cause, *arguments):
        done = self.run_script(*arguments)
        self.assertEqual((done.returncode, done.stdout), (2, ""))
        self.assertIn(cause, done.stderr)
        self.assertNotIn("Traceback", done.stderr)

    def test_agreement_gives_only_a_summary(self):
        self.add(VALID, "a.spv", "deep/b.SPIRV")
        self.add(INVALID, "reject.spv", "notes.txt")
        summary = [
            "The same verdict on 3 of 3 modules, against Stand-in 1.0",
            "2 valid for both",
            "1 invalid for both",
        ]
        self.assertEqual(self.compare(0), ({}, summary))

    def test_a_disagreement_shows_both_messages(self):
        self.add(VALID, "reject.spv")
        self.add(INVALID, "cut.spv")
        rows, summary = self.compare(1, "--relax-struct-store")
        self.assertEqual(
            rows["reject.spv"], ["spvet: valid", "spirv-val: line 7: refused --relax-struct-store"]
        )
        self.assertRegex(rows["cut.spv"][0], r"^spvet: .*OpFunctionEnd.* \[[a-z-]+\]$")
        self.assertEqual(rows["cut.spv"][1], "spirv-val: valid")
        self.assertEqual(
            summary[1:], ["1 rejected by spvet alone", "1 rejected by spirv-val alone"]
        )

    def test_spvet_gets_the_flags_too(self):
        self.add(VALID, "a.spv")
        rows, _ = self.compare(1, "--max-id-bound", "5")
        self.assertIn("bound", rows["a.spv"][0])

    def test_a_crash_or_a_hang_costs_one_verdict(self):
        self.add(VALID, "abort.spv", "stall.spv", "crash.spv", "hang.spv", "sound.spv")
        (self.folder / "lost.spv").symlink_to("nowhere")
        rows, summary = self.compare(1, "--timeout=3", "--spvet", self.program("own", FLAKY_SPVET))
        self.assertRegex(rows.pop("lost.spv")[0], "^spvet: exit status 2: .*lost.spv")
        expected = {
            "abort.spv": ["spvet: valid", "spirv-val: crashed with signal 9: Assertion failed"],
            "stall.spv": ["spvet: valid", "spirv-val: no answer in 3 seconds"],
            "crash.spv": ["spvet: crashed with signal 9", "spirv-val: valid"],
            "hang.spv": ["spvet: no answer in 3 seconds", "spirv-val: valid"],
        }
        self.assertEqual(rows, expected)
        self.assertEqual(summary[1:], ["1 valid for both", "5 without a verdict from one or both"])

    def test_odd_names_and_messages_stay_text(self):
        self.add(VALID, "-x.spv", "@y.spv", "$(a) 'b'.spv", "é\n\t\udcff noise.spv")
        rows, summary = self.compare(1)
        row = ["spvet: valid", r"spirv-val: \x1b[2J\xff ##\[error]"]
        self.assertEqual(rows, {r"é\n\t\udcff noise.spv": row})
        self.assertEqual(summary[1], "3 valid for both")

    def test_what_cannot_be_compared_names_the_cause(self):
        self.assert_refused("no .spv or .spirv file", ".")
        self.assert_refused("cannot list", "missing")
        self.add(VALID, "a.spv")
        self.assert_refused("name a folder", "--target-env", "vulkan1.3", ".")
        self.assert_refused("install SPIRV-Tools", ".", "--spirv-val", "./missing")
        self.assert_refused("run scripts/build", ".", "--spvet", "./missing")
        self.assert_refused("spvet does not run with these flags", ".", "--target-env", "vulkan9")
        self.assert_refused("spvet does not run with these flags", ".", "a.spv")
        self.assert_refused("spirv-val does not run with these flags", ".", "--strict")
        self.assert_refused("--timeout must be", ".", "--timeout=0")

    def test_spvet_is_not_compared_with_itself(self):
        self.add(VALID, "a.spv")
        self.spirv_val.unlink()
        self.spirv_val.symlink_to(SPVET)
        self.assert_refused("is spvet itself", ".")


if __name__ == "__main__":
    unittest.main()
