"""Counts each shape's machine instructions and memory, at one size and at eight times it."""

import os
import re
import subprocess
import tempfile
import unittest
from collections import namedtuple
from pathlib import Path

Run = namedtuple("Run", "name size is_valid allocated instructions")

# Sorting adds a logarithm. A quadratic part would add up to eight times its share.
MOST_GROWTH = 1.35


def measure(folder):
    subject = os.environ["SUBJECT"]
    subprocess.run([subject, "write", folder], check=True)
    counter = ["valgrind", "--tool=callgrind", "--quiet", f"--callgrind-out-file={folder}/counts"]
    counter += ["--zero-before=counted_validation", "--dump-after=counted_validation"]
    output = subprocess.check_output([*counter, subject, "check", folder], text=True)
    for number, line in enumerate(output.splitlines(), 1):
        name, *figures = line.split()
        counts = Path(folder, f"counts.{number}").read_text()
        yield Run(name, *map(int, figures), int(re.search(r"^totals: (\d+)", counts, re.M)[1]))


class Growth(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        with tempfile.TemporaryDirectory() as folder:
            cls.runs = list(measure(folder))

    def test_instructions_follow_the_size(self):
        self.assertGreater(len(self.runs), 80)
        for small, large in zip(self.runs[::2], self.runs[1::2], strict=True):
            with self.subTest(small.name):
                self.assertGreater(small.instructions, small.size)
                self.assertGreater(large.size, 5 * small.size)
                growth = large.instructions / large.size / (small.instructions / small.size)
                self.assertLess(growth, MOST_GROWTH)

    def test_memory_follows_the_size(self):
        for run in self.runs:
            with self.subTest(run.name):
                # Each error takes memory too.
                self.assertLess(run.allocated, 2**20 + (32 if run.is_valid else 64) * run.size)


if __name__ == "__main__":
    unittest.main()
