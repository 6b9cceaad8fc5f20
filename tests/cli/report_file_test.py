"""-o, unreadable files in JSON Lines, and the rules as JSON Lines."""

import re
import unittest
from pathlib import Path

from harness import FAULTY, VALID, InFolder, assembled, on_terminal, reports, spvet


def timeless(report):
    return re.sub(rb'(in |time="|"seconds":)[\d.e-]+', b"", report)


class WithModules(InFolder):
    def setUp(self):
        super().setUp()
        self.write("s/a.spv", assembled(FAULTY))
        self.write("s/b.spv", VALID)


class ReportFiles(WithModules):
    def test_each_format(self):
        for form in ("text", "jsonl", "sarif", "junit", "github", "html"):
            flags = ("--format", form, "--target-env=vulkan1.1", "s")
            usual = spvet(*flags)
            expected = timeless(usual.stderr if form == "text" else usual.stdout)
            done = spvet("-o", "out/report", *flags)
            self.assertEqual((done.returncode, done.stdout), (1, b""))
            self.assertNotIn(b"a.spv", done.stderr)
            self.assertEqual(timeless(Path("out/report").read_bytes()), expected, form)
            self.assertEqual(timeless(spvet("--output=-", *flags).stdout), expected, form)

    def test_a_clean_run_empties_an_old_report(self):
        self.write("report", "old")
        self.assertEqual(spvet("-qo", "report", "s/b.spv").returncode, 0)
        self.assertEqual(Path("report").read_text(), "")

    def test_text_has_the_failures_and_no_colour(self):
        self.assertIn("no.spv", on_terminal("-o", "report", "s", "no.spv"))
        self.assertIn("no.spv", Path("report").read_text())
        self.assertNotIn("\033", Path("report").read_text())

    def test_it_replaces_no_input(self):
        self.assert_refused(spvet("-o", "s/b.spv", "s"), "same file")
        self.write("c.toml", 'output = "c.toml"')
        self.assert_refused(spvet("--config=c.toml", "s"), "same file")
        self.assertEqual(Path("s/b.spv").read_bytes(), VALID)
        self.assert_refused(spvet("-o", "s", "s/b.spv"), "cannot write s")

    def test_in_the_configuration(self):
        self.write("ci/c.toml", 'format = "jsonl"\noutput = "report"')
        expected = spvet("--format=jsonl", "s").stdout
        self.assertEqual(spvet("--config=ci/c.toml", "s").stdout, b"")
        self.assertEqual(Path("ci/report").read_bytes(), expected)
        self.assertEqual(spvet("--config=ci/c.toml", "-o-", "s").stdout, expected)
        self.assertIn(b"error", spvet("--config=ci/c.toml", "--format=text", "s").stderr)
        self.assertEqual(Path("ci/report").read_bytes(), expected)


class JsonLines(WithModules):
    def test_unreadable_files_get_a_line_on_request(self):
        paths = ("s/a.spv", "no.spv", "s/b.spv")
        usual = self.check(*paths)
        done = spvet("--format=jsonl", "--report-unreadable", *paths)
        self.assert_refused(done, "no.spv")
        first, missing, last = reports(done)
        self.assertEqual([first, last], usual)
        self.assertIn("no.spv", missing.pop("error"))
        self.assertEqual(
            missing, {"path": "no.spv", "valid": False, "target_env": None, "diagnostics": []}
        )

    def test_rules(self):
        rules = {one["rule"]: one for one in reports(spvet("rules", "--format", "jsonl"))}
        listed = [line.split()[0] for line in spvet("rules").stdout.decode().splitlines()]
        self.assertEqual(list(rules), listed)
        for found in self.diagnostics("s/a.spv"):
            rule = rules[found["rule"]]
            self.assertEqual((rule["severity"], rule["help"]), (found["severity"], found["help"]))
        self.assertIn("VUID-StandaloneSpirv-None-04634", rules["recursion"]["vuids"])
        levels = {(one["group"], one["severity"]) for one in rules.values()}
        self.assertLess({("pedantic", "off"), ("device", "error"), ("strict", "warning")}, levels)
        self.assert_refused(spvet("rules", "--format=jsonl", "--markdown"), "excludes")


if __name__ == "__main__":
    unittest.main()
