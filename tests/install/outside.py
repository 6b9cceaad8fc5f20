"""A folder outside the checkout, and what a user would do in it."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
BUILD = Path(os.environ["SPVET_BUILD"])
SETTINGS = dict(re.findall(r"^(\w+):\w+=(.*)$", (BUILD / "CMakeCache.txt").read_text(), re.M))
LIB = SETTINGS["CMAKE_INSTALL_LIBDIR"]
HEADERS = [
    f"-D{name}={SETTINGS[name]}" for name in ("SPVET_GRAMMAR_DIR", "SPVET_VULKAN_INCLUDE_DIR")
]
VALID = (ROOT / "corpus/examples/blur.comp.spv").read_bytes()
INVALID = VALID[:-4]


def run(*command, status=0, stdin=b"", cwd=None, **environment):
    done = subprocess.run(
        command,
        input=stdin,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        cwd=cwd,
        env=os.environ | {name: str(value) for name, value in environment.items()},
    )
    if done.returncode != status:
        raise AssertionError(f"{command} gave status {done.returncode}:\n{done.stdout.decode()}")
    return done.stdout.decode()


def files_in(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if not path.is_dir()}


class Outside(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(tempfile.mkdtemp()).resolve()
        cls.addClassCleanup(shutil.rmtree, cls.folder)

    def write_example(self, folder):
        guide = (ROOT / "docs/embedding.md").read_text()
        (folder / "check.c").write_text(re.search(r"^(/\* check\.c.*?)^```", guide, re.M | re.S)[1])

    def project(self, name):
        folder = Path(shutil.copytree(HERE / name, self.folder / name))
        self.write_example(folder)
        return folder

    def assert_validates(self, *command, **environment):
        run(*command, stdin=VALID, **environment)
        self.assertIn("OpFunctionEnd", run(*command, stdin=INVALID, status=1, **environment))


class Installed(Outside):
    """The prefix has moved since the install."""

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        run("cmake", "--install", BUILD, "--prefix", cls.folder / "first")
        cls.prefix = (cls.folder / "first").rename(cls.folder / "moved prefix")
        cls.spvet = cls.prefix / "bin/spvet"
