"""Builds and installs the package as users do, outside the checkout. scripts/test-python runs it.

No index is asked: pip finds the build's requirements among wheels made of this Python's packages.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
import zipfile
from importlib import metadata
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD_REQUIREMENTS = ["nanobind", "scikit-build-core", "packaging", "pathspec"]
VALID = ROOT / "corpus/examples/blur.comp.spv"


def run(*command, cwd=None, status=0, **variables):
    done = subprocess.run(
        [str(part) for part in command],
        cwd=cwd or scratch,
        env=environment | variables,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    if done.returncode != status:
        raise AssertionError(f"{command} gave status {done.returncode}:\n{done.stdout}")
    return done.stdout


def repack(name, folder):
    package = metadata.distribution(name)
    stem = f"{name.replace('-', '_')}-{package.version}"
    with zipfile.ZipFile(folder / f"{stem}-py3-none-any.whl", "w") as wheel:
        for file in package.files:
            if ".." not in file.parts and file.suffix != ".pyc" and file.locate().is_file():
                wheel.write(file.locate(), file.as_posix())


def commit_all(folder):
    run("git", "init", "-q", cwd=folder)
    run("git", "add", "-A", cwd=folder)
    run("git", "-c", "user.name=test", "-c", "user.email=test", "commit", "-qm", "All", cwd=folder)


def setUpModule():
    global scratch, environment, repository
    scratch = Path(unittest.enterModuleContext(tempfile.TemporaryDirectory()))
    wheels = scratch / "requirements"
    wheels.mkdir()
    for name in BUILD_REQUIREMENTS:
        repack(name, wheels)
    inherited = os.environ.items()
    environment = {key: value for key, value in inherited if not re.match("GIT_|PYTHON", key)} | {
        "PIP_NO_INDEX": "1",
        "PIP_NO_CACHE_DIR": "1",
        "PIP_FIND_LINKS": str(wheels),
        "PRE_COMMIT_HOME": str(scratch / "pre-commit"),
        "VIRTUALENV_NO_PERIODIC_UPDATE": "1",
    }
    # A copy, so that changes count before they are committed.
    repository = scratch / "spvet"
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (repository / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, repository / name)
    commit_all(repository)


def install(name, requirement):
    """Gives the `bin` of a new environment that holds nothing else."""
    run(sys.executable, "-m", "venv", "--without-pip", scratch / name)
    programs = scratch / name / "bin"
    run(sys.executable, "-m", "pip", "--python", programs / "python", "install", requirement)
    return programs


def test_package(programs):
    run(programs / "python", "-I", "-B", repository / "tests/python/package_test.py")


def try_hook(hook, files, status, **variables):
    project = Path(tempfile.mkdtemp(dir=scratch))
    for name, content in files.items():
        (project / name).write_bytes(content)
    commit_all(project)
    command = [sys.executable, "-m", "pre_commit", "try-repo", repository, hook, "--all-files"]
    return run(*command, "--verbose", cwd=project, status=status, **variables)


class Wheel(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        options = ["--no-build-isolation", "--wheel-dir", scratch / "dist"]
        run(sys.executable, "-m", "pip", "wheel", *options, repository)
        (cls.wheel,) = (scratch / "dist").iterdir()
        cls.programs = install("from wheel", cls.wheel)
        cls.python = cls.programs / "python"

    def test_it_holds_the_package_the_program_and_the_licences(self):
        names = zipfile.ZipFile(self.wheel).namelist()
        for end in ["/py.typed", "/_native.pyi", "/scripts/spvet", "/LICENSE", "/NOTICE"]:
            self.assertTrue(any(name.endswith(end) for name in names), end)
        self.assertEqual([name for name in names if re.search(r"\.(h|a|cmake)$", name)], [])

    def test_the_package_works(self):
        test_package(self.programs)

    def test_it_works_from_a_target_folder(self):
        folder = scratch / "vendored"
        run(sys.executable, "-m", "pip", "install", "--target", folder, self.wheel)
        output = run(sys.executable, "-m", "spvet", "--format=jsonl", VALID, PYTHONPATH=str(folder))
        self.assertTrue(json.loads(output)["valid"])

    def test_the_manual_shows_what_its_examples_give(self):
        output = run(self.python, "-I", "-m", "doctest", "-v", "docs/python.md", cwd=repository)
        self.assertRegex(output, r"\n[1-9]\d+ passed")

    def test_a_type_checker_finds_misuse(self):
        (scratch / "caller.py").write_text(
            "import spvet\n"
            "result = spvet.validate(b'', device=spvet.Device('vulkan1.3'), strict=True)\n"
            "rule: str = result.diagnostics[0].rule\n"
            "line: str = result.diagnostics[0].instruction\n"
            "spvet.validate(3)\n"
            "spvet.validate('a.spv', strict='yes')\n"
            "spvet.validate_many([bytearray()], target='vulkan1.3')\n"
            "spvet.check_pipeline(['a', {'module': b'', 'constants': {0: 1}}], allow=['a'])\n"
        )
        (packages,) = self.programs.parent.glob("lib/python*/site-packages")
        options = ["--strict", "--enable-incomplete-feature=Unpack"]
        output = run("mypy", *options, "caller.py", status=1, PYTHONPATH=str(packages))
        self.assertEqual(re.findall(r"^caller.py:(\d+): error", output, re.M), list("4567"), output)

    def test_the_benchmark_runs(self):
        script = repository / "bench/python/call_cost.py"
        output = run(self.python, "-I", script, "--rounds=1", "--calls=2", VALID)
        self.assertRegex(output, r"\| blur.comp.spv \| [\d,]+ \|( -?\d+\.\d\d \|){5}")

    def test_the_hook_for_an_installed_program(self):
        path = f"{self.programs}{os.pathsep}{os.environ['PATH']}"
        files = {"a b.spv": VALID.read_bytes(), "notes.txt": b"no module"}
        self.assertIn("Passed", try_hook("spvet-system", files, 0, PATH=path))


class Git(unittest.TestCase):
    def test_pip_installs_from_a_url(self):
        test_package(install("from git", f"git+{repository.as_uri()}"))

    def test_the_hook_installs_itself_and_stops_a_faulty_module(self):
        files = {"good.spv": VALID.read_bytes(), "cut.SPV": VALID.read_bytes()[:-8], "a.txt": b""}
        output = try_hook("spvet", files, 1)
        self.assertRegex(output, "cut.SPV: error: .*truncated")
        self.assertNotRegex(output, "good.spv|a.txt")
        self.assertIn("2 modules", output)


if __name__ == "__main__":
    unittest.main()
