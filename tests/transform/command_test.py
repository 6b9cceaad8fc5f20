"""Runs `spvet transform` as a user does. The program's path is in the variable SPVET."""

import array
import hashlib
import json
import os
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path
from unittest import mock

STORED = Path(__file__).resolve().parent / "stored"
SPVET = os.environ["SPVET"]
RECORD = (STORED / "format1.jsonl").read_text()
FIRST_STEP = RECORD.splitlines()[0]


def spvet(*arguments, stdin=b""):
    return subprocess.run([SPVET, *arguments], input=stdin, capture_output=True, timeout=60)


def assembled(text):
    return spvet("as", "-", "-o", "-", "--preserve-numeric-ids", stdin=text.encode()).stdout


def swapped(module):
    words = array.array("I", module)
    words.byteswap()
    return words.tobytes()


SOURCE = (STORED / "input.spvasm").read_text()
MODULE = assembled(SOURCE)


class TransformTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.output = Path(folder.name, "out.spv")
        self.record = Path(folder.name, "steps.jsonl")

    def transform(self, *flags, module=MODULE, status=0):
        done = spvet("transform", "-", "-o", self.output, *flags, stdin=module)
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stderr.decode()

    def replay(self, text, *flags, status=0):
        self.record.write_text(text)
        return self.transform("--replay", self.record, *flags, status=status)

    def kinds(self):
        return [json.loads(line)["kind"] for line in self.record.read_text().splitlines()]

    def test_the_stored_record_gives_the_stored_variant(self):
        self.assertEqual(self.replay(RECORD), "")
        variant = assembled((STORED / "format1.spvasm").read_text())
        self.assertEqual(self.output.read_bytes(), variant)

    def test_a_record_is_written_as_it_was_stored(self):
        self.replay("\ufeff" + RECORD.replace("\n", "\r\n\r\n"), "--record", self.record)
        self.assertEqual(self.record.read_text(), RECORD)
        self.replay(RECORD.replace("\n", "\r"), "--record", self.record)
        self.assertEqual(self.record.read_text(), RECORD)

    def test_a_seed_gives_the_same_steps_on_every_platform(self):
        self.transform("--seed", "7", "--count", "500", "--record", self.record)
        self.assertEqual(len(self.kinds()), 500)
        self.assertEqual(
            hashlib.sha256(self.record.read_bytes()).hexdigest()[:16], "5d6ffc2458f90e06"
        )

    def test_replay_repeats_a_run_and_seeds_differ(self):
        self.transform("--seed", "1", "--record", self.record)
        first = self.output.read_bytes()
        self.assertEqual(spvet(self.output).returncode, 0)
        self.transform("--seed", "2")
        self.assertNotEqual(self.output.read_bytes(), first)
        self.transform("--replay", self.record)
        self.assertEqual(self.output.read_bytes(), first)

    def test_replay_skips_steps_that_no_longer_apply(self):
        lines = [line for line in RECORD.splitlines() if "copy-object" not in line]
        self.assertIn("skipped 4 of 6", self.replay("\n".join(lines), "--record", self.record))
        self.assertEqual(self.kinds(), ["split-block", "dead-block"])

    def test_a_damaged_record_is_refused_with_its_line(self):
        faults = {
            FIRST_STEP[:-9]: "not a whole JSON object",
            FIRST_STEP + "\0x": "not a whole JSON object",
            "[1]": "not a whole JSON object",
            "[" * 100000 + "]" * 100000: "nests too deeply",
            "[" + "{}," * 10**6 + "0]": "not a whole JSON object",
            "{}": "'format' is missing",
            FIRST_STEP.replace('"format":1', '"format":2'): "has format 2",
            FIRST_STEP.replace("split-block", "fold"): "'fold' is no kind of step",
            FIRST_STEP.replace('"fresh"', '"new"'): "'fresh' is missing",
            FIRST_STEP.replace('"skip"', '"hop":1,"skip"'): "unknown field 'hop'",
            FIRST_STEP.replace("OpStore", "OpShop"): "'opcode' must be the name of an opcode",
            FIRST_STEP.replace("16", "-16"): "'fresh' must be a whole number",
            FIRST_STEP.replace("16", "4294967312"): "'fresh' must be a whole number",
        }
        for line, fault in faults.items():
            with self.subTest(fault):
                message = self.replay(f"{FIRST_STEP}\n{line}", status=2)
                self.assertIn("steps.jsonl:2: ", message)
                self.assertIn(fault, message)
                self.assertFalse(self.output.exists())

    def test_only_takes_known_kinds(self):
        self.transform("--only", "use-synonym,split-block", "--record", self.record)
        self.assertEqual(set(self.kinds()), {"use-synonym", "split-block", "copy-object"})
        self.assertIn("phi-synonym", self.transform("--only", "phi", status=2))

    def test_running_out_of_steps_is_no_error(self):
        bare = assembled("OpCapability Shader OpCapability Linkage OpMemoryModel Logical GLSL450")
        self.assertIn("took 0 of 100", self.transform("--record", self.record, module=bare))
        self.assertEqual(self.output.read_bytes(), bare)
        self.assertEqual(self.kinds(), [])

    def test_the_byte_order_is_kept(self):
        self.transform()
        little = self.output.read_bytes()
        self.transform(module=swapped(MODULE))
        self.assertEqual(self.output.read_bytes(), swapped(little))

    def test_text_forms_are_read(self):
        self.transform("--count", "0", module=" ".join(map(hex, array.array("I", MODULE))).encode())
        self.assertEqual(self.output.read_bytes(), MODULE)
        self.transform(module=SOURCE.encode())
        self.assertEqual(spvet(self.output).returncode, 0)

    def test_faults_in_assembly_are_reported_at_their_lines(self):
        line = SOURCE[: SOURCE.index("OpIMul")].count("\n") + 1
        for opcode, rule in [("OpIMull", "assembly-syntax"), ("OpFMul", "result-type")]:
            message = self.transform(module=SOURCE.replace("OpIMul", opcode).encode(), status=1)
            self.assertRegex(message, rf"^<stdin>:{line}:\d+: error: .*\[{rule}\]")

    def test_invalid_input_is_refused_and_the_output_left_alone(self):
        self.output.write_bytes(b"old")
        invalid = assembled(SOURCE.replace("OpIMul", "OpFMul"))
        self.assertIn("[result-type]", self.transform(module=invalid, status=1))
        self.assertIn("version", self.transform("--target-env", "vulkan1.0", status=1))
        self.transform("--record", self.output, status=2)
        self.assertEqual(self.output.read_bytes(), b"old")

    def test_shrink_keeps_the_steps_that_the_failure_needs(self):
        command = f"! {shlex.quote(SPVET)} dis {{}} | grep -q OpISub"
        self.assertIn(
            "kept 3 of 7", self.replay(RECORD, "--shrink", command, "--record", self.record)
        )
        self.assertEqual(self.kinds(), ["copy-object", "equation", "equation"])
        shrunk = self.output.read_bytes()
        self.transform("--replay", self.record)
        self.assertEqual(self.output.read_bytes(), shrunk)

    def test_shrink_appends_the_path_and_takes_a_crash_for_a_failure(self):
        command = f"""sh -c 'test $(wc -c <"$0") -le {len(MODULE)} || kill -KILL $$'"""
        self.transform("--shrink", command, "--record", self.record)
        self.assertEqual(len(self.kinds()), 1)

    def test_shrink_gives_the_path_in_any_quoting(self):
        awkward = self.output.parent / """a b'c"$d"""
        awkward.mkdir()
        small = f"-le {len(MODULE)}"
        for folder in (self.output.parent, awkward):
            for command in (
                f"test $(wc -c <{{}}) {small}",
                f'test $(wc -c <"{{}}") {small}',
                f"test $(wc -c <'{{}}') {small}",
                f"""sh -c 'test $(wc -c <"{{}}") {small}' # and a comment""",
            ):
                with self.subTest(command), mock.patch.dict(os.environ, TMPDIR=str(folder)):
                    self.assertIn("kept 1 of 100", self.transform("--shrink", command))

    def test_shrink_needs_a_command_that_tells_the_variant_from_the_input(self):
        for command, cause in [
            ("true", "succeeds"),
            ("", "the value is empty"),
            ("./no-such-program", "cannot run"),
            ("{}", "cannot run"),
            ('test -f "{}', "cannot parse"),
            ("false", "fails on the input itself"),
            ("./no-such-program {} | grep -q fine", "fails on the input itself"),
        ]:
            with self.subTest(command):
                flags = ("--shrink", command, "--record", self.record)
                self.assertIn(cause, self.replay(RECORD, *flags, status=2))
                self.assertFalse(self.output.exists())
                self.assertEqual(self.record.read_text(), RECORD)


if __name__ == "__main__":
    unittest.main()
