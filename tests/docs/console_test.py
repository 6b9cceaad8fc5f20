"""Each `console` block of the README and the manual shows what its command prints."""

import os
import re
import shlex
import subprocess
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SPVET = Path(os.environ["SPVET"]).resolve()


class Console(unittest.TestCase):
    def test_the_output_is_as_shown(self):
        blocks = [
            (page.name, *block)
            for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]
            for block in re.findall(r"```console\n\$ (.*?)\n(.*?)```", page.read_text(), re.S)
        ]
        self.assertIn("README.md", [name for name, _, _ in blocks])
        for name, command, shown in blocks:
            with self.subTest(name):
                program, *arguments = shlex.split(command)
                self.assertEqual(Path(program).name, "spvet")
                done = subprocess.run([SPVET, *arguments], cwd=ROOT, capture_output=True, text=True)
                self.assertEqual(done.stdout + done.stderr, shown)


if __name__ == "__main__":
    unittest.main()
