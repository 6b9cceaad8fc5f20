"""Usage: run.py BUILD [FILE...]

Unpacks the ZIP in BUILD, and runs the command line's tests on it under Wine: those of tests/cli,
and those of this folder. A FILE is one of them, such as tests/cli/basics_test.py.
"""

import os
import runpy
import shlex
import shutil
import signal
import subprocess
import sys
import types
import unittest
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from unix_only import UNIX_ONLY

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
FILES = [
    *HERE.glob("*_test.py"),
    *sorted((ROOT / "tests/cli").glob("*_test.py")),
    ROOT / "tests/transform/command_test.py",
]
OTHER_NAMES = ["spirv-val", "spirv-as", "spirv-dis", "spirv-opt"]
DEBIANS_WINE = "/usr/lib/wine"


def tests_in(suite):
    for test in suite:
        yield from tests_in(test) if isinstance(test, unittest.TestSuite) else [test]


def run_here(file):
    sys.path[:0] = [str(file.parent), str(ROOT / "tests/cli")]
    module = types.SimpleNamespace(**runpy.run_path(str(file), run_name=file.stem))
    tests = list(tests_in(unittest.defaultTestLoader.loadTestsFromModule(module)))
    name_of = {test: f"{file.stem}.{test.id().split('.')[-1]}" for test in tests}
    listed = {
        name for names in UNIX_ONLY.values() for name in names if name.split(".")[0] == file.stem
    }
    gone = listed - {file.stem, *name_of.values()}
    assert not gone, f"unix_only.py names tests that do not exist: {gone}"
    kept = [test for test in tests if not listed & {file.stem, name_of[test]}]
    result = unittest.TextTestRunner(verbosity=0).run(unittest.TestSuite(kept))
    print(result.testsRun - len(result.skipped), len(tests) - len(kept))
    return 0 if result.wasSuccessful() else 1


def unpack(build, folder):
    """The package's folder."""
    shutil.rmtree(folder, ignore_errors=True)
    (archive,) = build.glob("*.zip")
    with zipfile.ZipFile(archive) as opened:
        opened.extractall(folder)
    return folder / archive.stem


def loader():
    """The command that starts Wine."""
    # Once in thousands of starts, a random heap lies where Wine needs a page, and it exits with 1.
    # A container may forbid fixed addresses.
    can_fix = subprocess.run(["setarch", "-R", "true"]).returncode == 0
    return f"{'setarch -R ' if can_fix else ''}{DEBIANS_WINE}/wine64"


def write_script(path, variables, command):
    settings = " ".join(f"{name}={shlex.quote(str(value))}" for name, value in variables.items())
    path.write_text(f"#!/bin/sh\n{settings} exec {command}\n")
    path.chmod(0o755)
    return path


def run_file(file, environment):
    command = [sys.executable, "-B", __file__, "--here", file]
    done = subprocess.run(command, capture_output=True, text=True, env=environment)
    print(f"{file.relative_to(ROOT)}: {done.stderr if done.returncode else 'passed'}", flush=True)
    return done


def main(build, files):
    folder = build / "unpacked"
    package = unpack(build, folder)
    # The program is copied away from the DLLs, since it must need none.
    for name in ["spvet", *OTHER_NAMES]:
        shutil.copy(package / "bin/spvet.exe", folder / f"{name}.exe")

    variables = {
        "WINEPREFIX": build / "wine",
        "WINEDEBUG": "-all",
        "WINELOADER": f"{DEBIANS_WINE}/wine64",
        # Without Mono and Gecko, which Wine would offer to download.
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
        "LC_ALL": "C.UTF-8",
    }
    wine = write_script(folder / "wine", variables, f'{loader()} "$@"')
    server = write_script(folder / "server", variables, f'{DEBIANS_WINE}/wineserver "$@"')
    # A link to it starts the program under the link's name.
    named = f'{loader()} {shlex.quote(str(folder))}/"${{0##*/}}".exe "$@"'
    program = write_script(folder / "spvet", variables, named)
    environment = os.environ | {"SPVET": program, "WINE": wine, "PACKAGE": package, "BUILD": build}

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    variables["WINEPREFIX"].mkdir(exist_ok=True)
    # Or the first test would start them, and its pipes would stay open.
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    subprocess.run([server, "--persistent"], check=True, **quiet)
    try:
        subprocess.run([wine, "wineboot"], check=True, **quiet)
        with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
            results = list(pool.map(lambda file: run_file(file, environment), files))
    finally:
        subprocess.run([server, "--kill"])
    if any(done.returncode != 0 for done in results):
        return 1
    ran, left = (sum(int(done.stdout.split()[at]) for done in results) for at in (-2, -1))
    print(f"{ran} tests passed under Wine, and {left} are for Unix only")
    return 0


if __name__ == "__main__":
    if sys.argv[1] == "--here":
        sys.exit(run_here(Path(sys.argv[2])))
    chosen = [Path(name).resolve() for name in sys.argv[2:]]
    sys.exit(main(Path(sys.argv[1]).resolve(), chosen or FILES))
