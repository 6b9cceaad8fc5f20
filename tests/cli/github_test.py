"""--format github, read as the runner of GitHub Actions reads it."""

import re
import shutil
import unittest

from harness import FAULTY, HERE, ROOT, VALID, WARNED, InFolder, assembled, spvet
from source_inputs import named_twice, sourced

HOSTILE = [
    "a\n::error::x",
    "a\r::stop-commands::x",
    "::add-mask::x",
    "a,line=9,title=x::y",
    "a%0A::error::x%25",
    "a ##[error]x",
    "a\u2028::error::x\x85::error::y",
]


def decoded(text, marks):
    for mark in [*marks, "%"]:
        text = text.replace(f"%{ord(mark):02X}", mark)
    return text


def annotations(*arguments, **options):
    done = spvet("--format=github", *arguments, **options)
    assert not re.search(r"(?m)^\s*::|##\[", done.stderr.decode()), done.stderr
    found = []
    for line in done.stdout.decode().splitlines():
        kind, properties, message = re.fullmatch(r"::(\w+) (.*?)::(.*)", line).groups()
        pairs = [pair.split("=", 1) for pair in properties.split(",")]
        assert len(dict(pairs)) == len(pairs), line
        fields = {key: decoded(value, "\r\n:,") for key, value in pairs}
        found.append({"kind": kind, **fields, "message": decoded(message, "\r\n")})
    return found


class Annotations(InFolder):
    def test_a_finding_lies_at_its_source(self):
        self.write("out/a.spv", sourced("./src/a.frag", "\né = é + b;", line=2, column=6))
        error, warning = annotations("out")
        message = error.pop("message").splitlines()
        self.assertEqual(
            error,
            {
                "kind": "error",
                "file": "src/a.frag",
                "line": "2",
                "col": "5",
                "title": "operand-type",
            },
        )
        self.assertEqual(message[0], self.diagnostics("out")[0]["message"])
        self.assertRegex(message[1], r"^in out/a.spv, instruction \d+ .*: %sum = OpFAdd")
        self.assertRegex(message[-1], "^help: ")
        self.assertEqual((warning["kind"], warning["title"]), ("warning", "duplicate-case"))

    def test_without_a_source_it_lies_in_the_module(self):
        self.write("a.spv", assembled(FAULTY))
        shutil.copy(HERE / "shaders/loop.spvasm", ".")
        found = annotations("./a.spv", "loop.spvasm", "-", "-q", stdin=b"")
        self.assertEqual(
            [(one.get("file"), one.get("line")) for one in found],
            [("a.spv", None), ("loop.spvasm", "17"), (None, None)],
        )
        self.assertIn("note: %loop is the header of this loop", found[1]["message"])

    def test_the_status_and_the_summary(self):
        self.write("good.spv", VALID)
        self.write("warned.spv", assembled(WARNED))
        self.write("bad.spv", assembled(FAULTY))
        for name, status, lines in [
            ("good", 0, 0),
            ("warned", 0, 1),
            ("bad", 1, 2),
            ("gone", 2, 1),
        ]:
            done = spvet("--format=github", name + ".spv")
            self.assertEqual((done.returncode, done.stdout.count(b"\n")), (status, lines))
        self.assertIn(b"2 valid, 1 invalid", spvet("--format=github", ".").stderr)
        (gone,) = annotations("gone.spv")
        self.assertEqual((gone["kind"], gone["file"]), ("error", "gone.spv"))

    def test_errors_that_are_left_out_are_counted(self):
        found = annotations("-q", "--max-errors=1", stdin=assembled(named_twice("a")))
        self.assertEqual([one["kind"] for one in found], ["error", "notice"])

    def test_a_pipeline_and_a_vuid(self):
        (error,) = annotations("-q", ROOT / "examples/pipelines/game.pipelines.jsonl")
        self.assertIn("in the pipeline 'outline'", error["message"])
        self.assertRegex(error["title"], r"^[a-z-]+ \(VUID-.*\)$")

    def test_no_text_forms_a_command(self):
        for text in HOSTILE:
            with self.subTest(text):
                self.write(text, sourced(text, text, assembly=named_twice(text)))
                found = annotations("--", text, text + ".gone")
                self.assertEqual(len(found), len(self.diagnostics("--", text)) + 1)
                shown = re.sub(r"[\r\n\u2028\x85]|(?<=##)\[", "?", text)
                self.assertEqual({one["file"] for one in found}, {shown, shown + ".gone"})
                for one in found:
                    self.assertLessEqual(set(one), {"kind", "file", "line", "title", "message"})
                    self.assertNotRegex(one["message"], r"\n\s*::|##\[|\r")


if __name__ == "__main__":
    unittest.main()
