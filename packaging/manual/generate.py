"""Usage: generate.py FOLDER PROGRAM...

Fills the templates beside this file. PROGRAM is the command that starts spvet.
"""

import sys
from pathlib import Path

import completions
import man_page
from usage import read_usage

WRITERS = {
    "spvet.1": man_page.parts,
    "spvet.bash": completions.bash,
    "_spvet": completions.zsh,
    "spvet.fish": completions.fish,
}


def main() -> None:
    folder, *program = sys.argv[1:]
    usage = read_usage(program)
    for name, parts in WRITERS.items():
        text = Path(__file__).with_name(f"{name}.in").read_text(encoding="utf-8")
        for key, part in parts(usage).items():
            text = text.replace(f"@{key}@", part)
        Path(folder, name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
