"""Usage: includes.py [ROOT]

Checks which folder may include which, and that the compiler's hints have one home.
"""

import posixpath
import re
import sys
from collections.abc import Iterator
from pathlib import Path

# From the bottom up.
FLOORS = ["engine", "passes", "library", "tools"]
# From the bottom up too. The areas stand on these, side by side.
SHARED_ROOMS = ["framework", "common"]
PRODUCT = [*FLOORS, "include"]
FOLDERS = [*PRODUCT, "examples", "packaging"]
SUFFIXES = {".c", ".cpp", ".h", ".hpp", ".inc"}

INTERFACE = "library/core/internal/"
INTERFACE_USERS = ("tools/", "library/compat/", "library/layer/", "library/python/")
# It is linked with the core alone, before there is a library.
TRAINER = "tools/train/"
# It is a library to its users, but is made of the command line's parts.
PYTHON = "library/python/"
# The build lists every manifest in it.
ALL_MANIFESTS = "passes/all.rules.inc"
HINTS_HOME = "engine/base/compiler.h"

INCLUDE = re.compile(r'\s*#\s*include\s*["<]([^">]+)')
HINT = re.compile(r"\bgnu::|__builtin_|__attribute__|#\s*pragma\s+GCC")


def room_rank(room: str) -> int:
    return SHARED_ROOMS.index(room) if room in SHARED_ROOMS else len(SHARED_ROOMS)


def include_fault(source: str, included: str) -> str | None:
    floor, room, *_ = source.split("/")
    its_floor, its_room, *_ = *included.split("/"), ""
    if its_floor in ("tests", "bench"):
        return "only tests and benchmarks include their own files"
    if its_floor not in FLOORS:
        return None
    if included.startswith(PYTHON) and not source.startswith(PYTHON):
        return "nothing stands on the Python package"
    if source.startswith(PYTHON) and included.startswith(("tools/cli/", "tools/input/")):
        return None
    if floor not in FLOORS or FLOORS.index(its_floor) > FLOORS.index(floor):
        return "includes point one way: tools, library, passes, engine"
    if floor == its_floor == "passes" and room != its_room:
        lists_rules = room == "framework" and included == ALL_MANIFESTS
        if room_rank(its_room) >= room_rank(room) and not lists_rules:
            return "includes in passes/ point one way: an area, common, framework"
    if source.startswith(INTERFACE_USERS) and not source.startswith(TRAINER):
        is_behind = included.startswith(("passes/", "library/core/"))
        if is_behind and not included.startswith(INTERFACE):
            return f"the rules and the library's parts are reached through {INTERFACE}"
    return None


def line_fault(root: Path, source: str, line: str) -> str | None:
    if found := INCLUDE.match(line):
        beside = posixpath.join(posixpath.dirname(source), found[1])
        included = beside if (root / beside).is_file() else found[1]
        return include_fault(source, posixpath.normpath(included))
    if HINT.search(line) and source.split("/")[0] in PRODUCT and source != HINTS_HOME:
        return f"a hint to the compiler is named in {HINTS_HOME}"
    return None


def faults(root: Path) -> Iterator[str]:
    for folder in FOLDERS:
        for path in sorted((root / folder).rglob("*")):
            if path.suffix not in SUFFIXES:
                continue
            source = path.relative_to(root).as_posix()
            for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
                if fault := line_fault(root, source, line):
                    yield f"{source}:{number}: {line.strip()}: {fault}"


def main() -> int:
    found = list(faults(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parent.parent))
    for fault in found:
        print(fault)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
