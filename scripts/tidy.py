"""Usage: tidy.py CLANG_TIDY BUILD SOURCE...

Lints each source along with the others of its unity group, so that their headers are parsed once.
Some checks look only at the main file, so a group is pasted together instead of included.
"""

import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

# Any such directive makes readability-duplicate-include start afresh.
SEPARATOR = "#undef SPVET_NEXT_FILE"


def unity_groups(build: Path) -> dict[Path, list[Path]]:
    commands = json.loads((build / "compile_commands.json").read_text())
    files = [Path(command["file"]) for command in commands]
    return {
        file: [Path(name).resolve() for name in re.findall(r'#include "(.*)"', file.read_text())]
        for file in files
        if file.parent.name == "Unity"
    }


def lint(command: list[str], file: Path, members: list[Path]) -> tuple[bool, str]:
    """Whether the file passes, and the report, in terms of the members."""
    origins, lines = [], []
    for member in members:
        for number, line in enumerate([*member.read_text().splitlines(), SEPARATOR], 1):
            origins.append(f"{member}:{number}")
            lines.append(f"{line}\n")
    if members:
        # It takes the flags of its neighbour.
        file = file.with_suffix(f".pasted{members[0].suffix}")
        file.write_text("".join(lines))
    done = subprocess.run(
        [*command, file], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    )
    report = re.sub(r"^\d+ warnings? generated\.\n", "", done.stdout, flags=re.M)
    if members:
        place = re.escape(str(file)) + r":(\d+)"
        report = re.sub(place, lambda found: origins[int(found[1]) - 1], report)
        report = re.sub(r"^ +\d* \|", "", report, flags=re.M)
    return done.returncode == 0, report


def main() -> int:
    tidy, build, *names = sys.argv[1:]
    command = [tidy, "-p", build, "--config-file=.clang-tidy", "--quiet"]
    sources = {Path(name).resolve() for name in names}
    groups = unity_groups(Path(build))
    units = {file: members for file, members in groups.items() if sources.intersection(members)}
    units |= {source: [] for source in sorted(sources.difference(*groups.values()))}

    all_passed = True
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        for passed, report in pool.map(lambda file: lint(command, file, units[file]), units):
            print(report, end="", flush=True)
            all_passed &= passed
    return 0 if all_passed else 1


if __name__ == "__main__":
    sys.exit(main())
