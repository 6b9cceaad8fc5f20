"""`python -m spvet` runs the program that was installed with the package."""

import os
import signal
import subprocess
import sys
from importlib import metadata
from pathlib import Path


def find_program() -> Path | None:
    name = "spvet.exe" if os.name == "nt" else "spvet"
    home = Path(__file__).parents[1]
    places = [
        home / file
        for package in metadata.distributions(name="spvet", path=[str(home)])
        for file in package.files or []
        if file.name == name
    ]
    # `pip install --target` moves it to the first, after recording another place.
    return next((path for path in [home / "bin" / name, *places] if path.is_file()), None)


def main() -> int:
    program = find_program()
    if program is None:
        print("spvet: error: the program is missing; install the package again", file=sys.stderr)
        return 2
    if os.name == "posix":
        # Python ignores these, and the program would inherit that.
        for number in (signal.SIGPIPE, signal.SIGXFSZ):
            signal.signal(number, signal.SIG_DFL)
        os.execv(program, [str(program), *sys.argv[1:]])
    return subprocess.run([program, *sys.argv[1:]]).returncode


if __name__ == "__main__":
    sys.exit(main())
