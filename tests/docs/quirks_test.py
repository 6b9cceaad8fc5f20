"""The imitations of spirv-val in the core, and their rows in docs/differences.md."""

import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SOURCES = {
    path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
    for folder in ("engine", "passes")
    for path in sorted((ROOT / folder).rglob("*"))
    if path.suffix in (".cpp", ".h", ".inc")
}
CODE = "\n".join(SOURCES.values())


def rows(*columns):
    """The cells of the table with these headings."""
    page = (ROOT / "docs/differences.md").read_text(encoding="utf-8")
    table = page.split(f"| {' | '.join(columns)} |\n")[1].split("\n\n")[0]
    return [line.strip("| ").split(" | ") for line in table.splitlines()[1:]]


HARSH = rows("Quirk", "spirv-val")
LENIENT = rows("Quirk", "spirv-val", "Strict twin")


class Quirks(unittest.TestCase):
    def test_each_has_one_mark_and_one_row(self):
        marks = re.findall(r"QUIRK\((.*?)\)", CODE)
        self.assertCountEqual(marks, [row[0].strip("`") for row in HARSH + LENIENT])
        self.assertCountEqual(marks, set(marks))

    def test_each_lenient_one_has_a_strict_twin(self):
        strict = re.findall(r'"([\w-]+)",\s+\.group = Group::strict', CODE)
        for name, _, cell in LENIENT:
            for twin in cell.split(", "):
                self.assertIn(twin.strip("`"), strict, name)

    def test_a_comment_that_names_spirv_val_has_a_mark(self):
        # The groups are defined by what spirv-val checks, and the assembler gives no verdicts.
        exempt = ("engine/diagnostics/rule.h", "engine/text/")
        unmarked = [
            (name, comment)
            for name, text in SOURCES.items()
            for comment in re.findall(r"(?://.*\n\s*)+", text)
            if "spirv-val" in comment and "QUIRK(" not in comment and not name.startswith(exempt)
        ]
        self.assertEqual(unmarked, [])


if __name__ == "__main__":
    unittest.main()
