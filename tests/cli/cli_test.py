"""Runs the program as a user does. Its path is in the environment variable SPVET."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
VALID = (ROOT / "corpus/examples/blur.comp.spv").read_bytes()
FAULTY = """OpCapability Shader
OpMemoryModel Logical GLSL450
OpEntryPoint GLCompute %main "main"
OpExecutionMode %main LocalSize 1 1 1
OpName %main "main"
OpName %sum "sum"
%void = OpTypeVoid
%int = OpTypeInt 32 1
%float = OpTypeFloat 32
%one = OpConstant %int 1
%fn = OpTypeFunction %void
%main = OpFunction %void None %fn
%entry = OpLabel
%sum = OpFAdd %float %one %one
OpSelectionMerge %merge None
OpSwitch %one %merge 4 %merge 4 %merge
%merge = OpLabel
OpReturn
OpFunctionEnd
"""


def spvet(*arguments, stdin=b""):
    command = [os.environ["SPVET"], *arguments]
    return subprocess.run(command, input=stdin, capture_output=True, timeout=60)


def assembled(text):
    return spvet("as", "-", "-o", "-", "--target-env", "spv1.0", stdin=text.encode()).stdout


def reports(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


class InFolder(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
        return path


class Validating(InFolder):
    def test_the_examples_are_valid(self):
        done = spvet("--target-env=vulkan1.1", "--strict", ROOT / "corpus/examples")
        self.assertEqual(
            (done.returncode, done.stdout, done.stderr), (0, b"", b"3 valid, 0 invalid\n")
        )

    def test_standard_input(self):
        self.assertEqual(spvet(stdin=VALID).returncode, 0)
        self.assertEqual(spvet("-", stdin=VALID[:-4]).returncode, 1)

    def test_text_errors(self):
        done = spvet(stdin=assembled(FAULTY))
        self.assertEqual((done.returncode, done.stdout), (1, b""))
        self.assertEqual(
            done.stderr.decode().splitlines(),
            [
                "<stdin>: error: operand 'Operand 1' of OpFAdd is %int_1, of type i32; expected f32"
                " [operand-type]",
                "  instruction 14, in function %main:",
                "    %sum = OpFAdd %float %int_1 %int_1",
                "<stdin>: warning: OpSwitch lists the literal 4 more than once [duplicate-case]",
                "  instruction 16, in function %main:",
                "    OpSwitch %int_1 %9 4 %9 4 %9",
            ],
        )

    def test_json_fields(self):
        path = self.write('a "b".spv', assembled(FAULTY))
        (report,) = reports(spvet("--format", "jsonl", path))
        self.assertEqual((report["path"], report["valid"]), (str(path), False))
        fields = ("rule", "severity", "vuid", "instruction", "function")
        self.assertEqual(
            [report["diagnostics"][0][field] for field in fields],
            ["operand-type", "error", None, 14, "main"],
        )

    def test_folders_are_searched_in_order_on_any_number_of_threads(self):
        names = sorted(f"{n % 7}/{n}.{'SPV' if n % 2 else 'spirv'}" for n in range(200))
        faulty = assembled(FAULTY)
        for number, name in enumerate(names):
            self.write(name, faulty if number % 3 else VALID)
        self.write("notes.txt", b"not a module")
        (self.folder / "0/loop").symlink_to(self.folder)
        one, four = (spvet("--format=jsonl", "-j", jobs, self.folder) for jobs in "14")
        self.assertEqual([r["path"] for r in reports(one)], [str(self.folder / n) for n in names])
        self.assertEqual((four.returncode, four.stdout), (1, one.stdout))

    def test_a_missing_file_does_not_stop_the_others(self):
        done = spvet("--format", "jsonl", self.folder / "gone.spv", self.write("a.spv", VALID))
        self.assertEqual(done.returncode, 2)
        self.assertIn(b"gone.spv: No such file", done.stderr)
        self.assertEqual([report["valid"] for report in reports(done)], [True])

    def test_a_folder_without_modules_is_an_error(self):
        done = spvet(self.folder)
        self.assertEqual(done.returncode, 2)
        self.assertIn(b"no .spv or .spirv file", done.stderr)

    def test_usage_errors_name_their_cause(self):
        for arguments, cause in [
            (["--target-env", "vulkan9"], b"vulkan9"),
            (["--max-id-bound", "-1"], b"no number"),
            (["--image-descriptor-layout", "8"], b"SIZE:ALIGN"),
            (["--format", "xml"], b"xml"),
            (["-j", "0"], b"from 1"),
            (["--no-such-flag"], b"--no-such-flag"),
            (["--allow", "no-such-rule"], b"no-such-rule"),
            (["--allow", "id-undefined"], b"cannot be read"),
        ]:
            with self.subTest(arguments):
                done = spvet(*arguments, stdin=VALID)
                self.assertEqual(done.returncode, 2)
                self.assertIn(cause, done.stderr)


class Levels(unittest.TestCase):
    def found(self, *flags, text=FAULTY):
        (report,) = reports(spvet("--format", "jsonl", *flags, stdin=assembled(text)))
        return report["valid"], [(d["severity"], d["rule"]) for d in report["diagnostics"]]

    def test_rules_and_groups(self):
        self.assertEqual(
            self.found("--allow", "operand-type"), (True, [("warning", "duplicate-case")])
        )
        self.assertEqual(
            self.found("--warn", "core", "--strict"),
            (False, [("warning", "operand-type"), ("error", "duplicate-case")]),
        )
        self.assertEqual(
            self.found("--strict", "--allow", "duplicate-case", "--allow", "core"), (True, [])
        )

    def test_vuids(self):
        text = FAULTY.replace("OpFAdd %float %one %one", "OpFunctionCall %void %main")
        flags = ("--target-env", "vulkan1.0", "--allow", "strict")
        self.assertIn(("error", "recursion"), self.found(*flags, text=text)[1])
        for name in ("VUID-StandaloneSpirv-None-04634", "04634"):
            self.assertIn(
                ("warning", "recursion"), self.found(*flags, "--warn", name, text=text)[1]
            )


class Assembly(InFolder):
    def test_round_trip_through_files(self):
        text, copy = self.folder / "a.spvasm", self.folder / "copy.spv"
        self.assertEqual(
            spvet("dis", self.write("a.spv", VALID), "--raw-id", "-o", text).returncode, 0
        )
        self.assertEqual(spvet("as", text, "-o", copy, "--preserve-numeric-ids").returncode, 0)
        self.assertEqual(copy.read_bytes()[20:], VALID[20:])

    def test_a_syntax_error_gives_line_and_column(self):
        path = self.write("a.spvasm", b"OpCapability Shader\n  OpCapability Shadr\n")
        done = spvet("as", path, "-o", self.folder / "a.spv")
        self.assertEqual(done.returncode, 1)
        self.assertTrue(done.stderr.startswith(f"{path}:2:16: error: ".encode()), done.stderr)
        self.assertFalse((self.folder / "a.spv").exists())


class Reference(unittest.TestCase):
    def test_explain(self):
        for name in ("recursion", "VUID-StandaloneSpirv-None-04634"):
            self.assertIn(b"Replace the recursion with a loop.", spvet("explain", name).stdout)
        self.assertEqual(spvet("explain", "no-such-rule").returncode, 2)

    def test_the_rule_reference_is_current(self):
        self.assertTrue(
            spvet("rules", "--markdown").stdout == (ROOT / "docs/rules.md").read_bytes(),
            "run: build/spvet rules --markdown > docs/rules.md",
        )


if __name__ == "__main__":
    unittest.main()
