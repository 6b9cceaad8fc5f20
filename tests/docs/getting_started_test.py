"""Follows docs/getting-started.md in a project with an old fault, and then brings in a new one."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGE = (ROOT / "docs/getting-started.md").read_text()
PATH = f"{Path(os.environ['SPVET']).resolve().parent}{os.pathsep}{os.environ['PATH']}"
# Not every device has 64-bit floats.
NEW_FAULT = """#version 450
layout(location = 0) out vec4 color;
void main() { color = vec4(double(gl_FragCoord.x) / 3.0lf); }
"""


class GettingStarted(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.project = Path(folder.name) / "project"
        shutil.copytree(ROOT / "examples/cmake/shaders", self.project / "shaders")

    def shell(self, command):
        environment = {**os.environ, "PATH": PATH}
        return subprocess.run(
            command, shell=True, cwd=self.project, env=environment, capture_output=True, text=True
        )

    def follow_page(self):
        """Saves the files, and gives each command's status."""
        statuses = []
        for prose, block in re.findall(r"(.*?)```\w+\n(.*?)```", PAGE, re.S):
            if name := re.search(r"[Ss]ave this as `(.*?)`", prose):
                path = self.project / name[1]
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(block)
            else:
                statuses += [self.shell(line).returncode for line in block.splitlines()]
        return statuses

    def run_job(self):
        """In a fresh checkout elsewhere. Gives whether it failed, and its standard output."""
        self.project = self.project.rename(f"{self.project}-next")
        shutil.rmtree(self.project / "out")
        workflow = (self.project / ".github/workflows/shaders.yml").read_text()
        has_failed, output = False, ""
        for condition, command in re.findall(r"- (if: failure\(\)\s+)?run: (.*)", workflow):
            if bool(condition) == has_failed:
                done = self.shell(command)
                has_failed |= done.returncode != 0
                output += done.stdout
        return has_failed, output

    def test_the_job_fails_only_on_a_new_fault(self):
        self.assertEqual(self.follow_page(), [0, 1, 0, 0, 0])
        old = self.project / "shaders/lights.frag"
        old.write_text(old.read_text().replace("void main", "float unused;\n\nvoid main"))
        self.assertEqual(self.run_job(), (False, ""))

        (self.project / "shaders/new.frag").write_text(NEW_FAULT)
        has_failed, output = self.run_job()
        self.assertTrue(has_failed)
        self.assertRegex(output, r"\A::error file=\S*new\.frag.*shaderFloat64.*\n\Z")
        self.assertRegex((self.project / "report.html").read_text(), "(?s)lights.frag.*new.frag")


if __name__ == "__main__":
    unittest.main()
