"""Runs the program as a user does. Its path is in the environment variable SPVET.

With UPDATE_SNAPSHOTS=1, the snapshots are rewritten instead of compared.
"""

import json
import os
import pty
import re
import struct
import subprocess
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
SPVET = str(Path(os.environ["SPVET"]).resolve())
# Under Wine, each call about a file goes to another process.
TIMEOUT = 300 if "WINE" in os.environ else 60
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
# Valid, with one warning.
WARNED = FAULTY.replace("OpFAdd %float", "OpIAdd %int")


def spvet(*arguments, stdin=b"", program=SPVET, **options):
    command = [program, *arguments]
    done = subprocess.run(command, input=stdin, capture_output=True, timeout=TIMEOUT, **options)
    # Not every test looks at the status.
    assert not re.search(rb"SUMMARY: \w+Sanitizer", done.stderr), done.stderr.decode()
    return done


def on_terminal(*arguments, meanwhile=lambda: None, **variables):
    """What the program writes to a terminal."""
    ours, theirs = pty.openpty()
    environment = {"TERM": "xterm", **variables}
    command = [SPVET, *arguments]
    with subprocess.Popen(command, stdout=theirs, stderr=theirs, env=environment):
        os.close(theirs)
        meanwhile()
        shown = b""
        try:
            while chunk := os.read(ours, 65536):
                shown += chunk
        except OSError:  # Linux's way to say that the other end is closed
            pass
    os.close(ours)
    return shown.decode().replace("\r\n", "\n")


def assembled(text, target="spv1.0"):
    done = spvet("as", "-", "-o", "-", "--target-env", target, stdin=text.encode())
    assert done.returncode == 0, done.stderr
    return done.stdout


def words_of(module):
    return list(struct.unpack(f"<{len(module) // 4}I", module))


def module_of(words, order="<"):
    return struct.pack(f"{order}{len(words)}I", *words)


def variant(module, number):
    """The same module with other bytes: the generator's word is free."""
    return module[:8] + struct.pack("<I", number) + module[12:]


def reports(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


class InFolder(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, Path.cwd())
        self.folder = Path(folder.name)
        os.chdir(self.folder)

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def check(self, *arguments, **options):
        return reports(spvet("--format", "jsonl", *arguments, **options))

    def diagnostics(self, *arguments, **options):
        (report,) = self.check(*arguments, **options)
        return report["diagnostics"]

    def assert_refused(self, done, *causes):
        self.assertEqual(done.returncode, 2, done.stderr)
        for cause in causes:
            self.assertIn(cause, done.stderr.decode())

    def assert_snapshot(self, name, output):
        text = re.sub(r"in \d+\.\d+ s", "in 0.000 s", output.decode())
        path = HERE / "snapshots" / name
        if os.environ.get("UPDATE_SNAPSHOTS"):
            path.write_text(text)
        self.assertEqual(text, path.read_text())
