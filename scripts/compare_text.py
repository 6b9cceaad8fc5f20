#!/usr/bin/env python3
"""Compares the stand-ins for spirv-dis and spirv-as with the originals, on a folder of modules."""

import argparse
import os
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

LAYOUTS = [
    "",
    "--raw-id",
    "--no-header",
    "--no-indent",
    "--color",
    "--no-color",
    "--offsets",
    "--comment",
    "--nested-indent",
    "--reorder-blocks",
    "--handle-unknown-opcodes",
    "--color --offsets --comment --nested-indent --reorder-blocks --no-indent",
]
GENERATOR = slice(8, 12)


def outcome(program: Path, flags: str, given: bytes) -> tuple[int, bytes]:
    command = [str(program), *flags.split(), "-", "-o", "-"]
    done = subprocess.run(command, input=given, capture_output=True, check=False)
    return done.returncode, b"" if done.returncode else done.stdout


def assembled(folder: Path, flags: str, text: bytes) -> tuple[int, bytearray]:
    status, written = outcome(folder / "spirv-as", flags, text)
    words = bytearray(written)
    del words[GENERATOR]
    return status, words


def differences(ours: Path, theirs: Path, layouts: list[str], module: Path) -> list[str]:
    found = []
    for flags in layouts:
        expected = outcome(theirs / "spirv-dis", flags, module.read_bytes())
        if outcome(ours / "spirv-dis", flags, module.read_bytes()) != expected:
            found.append(f"spirv-dis {flags}")
        if flags not in ("", "--raw-id") or expected[0] != 0:
            continue
        numbering = "--preserve-numeric-ids" if flags else ""
        if assembled(ours, numbering, expected[1]) != assembled(theirs, numbering, expected[1]):
            found.append(f"spirv-as {numbering}")
    return found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("originals", type=Path, help="the folder of spirv-dis and spirv-as")
    parser.add_argument("folder", type=Path, help="holds .spv files, at any depth")
    parser.add_argument("--spvet", type=Path, default=Path("build/spvet"))
    parser.add_argument("--layout", action="append", help="only these flags; may repeat")
    args = parser.parse_args()
    modules = sorted(args.folder.rglob("*.spv"))
    if not modules:
        parser.error(f"{args.folder} holds no module")
    layouts = args.layout or LAYOUTS
    counts: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as links, ThreadPoolExecutor(os.cpu_count()) as pool:
        for name in ("spirv-as", "spirv-dis"):
            Path(links, name).symlink_to(args.spvet.resolve())
        results = pool.map(
            lambda one: differences(Path(links), args.originals, layouts, one), modules
        )
        for module, found in zip(modules, results, strict=True):
            counts.update(found)
            if found:
                print(f"{module}: {', '.join(found)}")
    print(f"{len(modules)} modules, {len(layouts)} layouts; differences: {dict(counts) or 'none'}")
    return 1 if counts else 0


if __name__ == "__main__":
    sys.exit(main())
