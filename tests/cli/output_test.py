"""The forms of output, and what limits it."""

import json
import os
import shutil
import subprocess
import time
import unittest
from xml.etree import ElementTree

from harness import (
    FAULTY,
    HERE,
    ROOT,
    SPVET,
    VALID,
    WARNED,
    InFolder,
    assembled,
    on_terminal,
    spvet,
)

SARIF_SCHEMA = ROOT / ".cache/sarif-2.1.0-rtm.5.json"
THREE_ERRORS = FAULTY.replace(
    "OpSelectionMerge",
    "%b = OpFMul %float %one %one\n%c = OpFDiv %float %one %one\nOpSelectionMerge",
)
NASTY = '<a href="x">&amp;]]>\\N\x1b[2J\x07\x9b\u202e影'


def nasty_module():
    quoted = '"' + NASTY.replace("\\", "\\\\").replace('"', '\\"') + '"'
    text = FAULTY.replace(
        'OpName %main "main"',
        f"%file = OpString {quoted}\nOpSource GLSL 450 %file {quoted}\nOpName %main {quoted}",
    )
    return assembled(text.replace("%sum =", "OpLine %file 1 3\n%sum ="))


class Output(InFolder):
    def setUp(self):
        super().setUp()
        self.write("a.spv", assembled(WARNED))
        self.write("b.spv", assembled(THREE_ERRORS))
        self.write("c.spv", assembled(FAULTY))

    def assert_harmless(self, output):
        self.assertIn(b"href", output)
        self.assertNotRegex(output.decode(), "[\0-\x09\x0b-\x1f\x7f-\x9f\u202e]")

    def test_the_summary_counts_errors_past_the_limit(self):
        self.assert_snapshot("summary.txt", spvet("--max-errors=1", ".", "gone.spv").stderr)
        found = self.check("--max-errors", "2", "b.spv")[0]
        self.assertEqual(
            [d["severity"] for d in found["diagnostics"]], ["error", "error", "warning"]
        )
        self.assertEqual(found["omitted_errors"], 1)

    def test_quiet_prints_only_errors(self):
        self.assertEqual(on_terminal("--quiet", "a.spv", "a.spv"), "")
        done = spvet("-q", ".")
        self.assertEqual((done.returncode, done.stderr.count(b": error: ")), (1, 4))
        self.assertNotRegex(done.stderr, b"warning|invalid")

    def test_fail_fast_stops_at_the_first_invalid_module_on_any_threads(self):
        for number in range(400):
            self.write(f"many/{number:03}.spv", VALID if number < 200 else b"")
        for jobs in "14":
            found = self.check("--fail-fast", "-j", jobs, "many")
            self.assertEqual([r["valid"] for r in found], [True] * 200 + [False])

    def test_color(self):
        self.assertIn("\x1b[1;31merror:", on_terminal("c.spv"))
        for variables in ({"NO_COLOR": "1"}, {"TERM": "dumb"}):
            self.assertNotIn("\x1b", on_terminal("c.spv", **variables))
        self.assertNotIn("\x1b", on_terminal("--color=never", "c.spv"))
        self.assertIn(b"\x1b[", spvet("--color=always", "c.spv").stderr)

    def test_progress_shows_only_in_a_long_run(self):
        os.mkfifo("slow")

        def feed():
            with open("slow", "wb") as pipe:
                time.sleep(0.3)
                pipe.write(VALID)

        self.assertRegex(
            on_terminal("slow", "a.spv", meanwhile=feed), r"\r\[#+ +\] +\d+%, 1 checked\r +\r"
        )
        self.assertNotIn("\r", on_terminal("a.spv"))

    def test_text_from_a_module_stays_text(self):
        self.write(NASTY + ".spv", nasty_module())
        self.write(os.fsdecode(b"\xff.spv"), nasty_module().replace(b"href", b"\xc3\xff\xf0\x80"))
        self.assert_harmless(spvet(".").stderr)
        for form in ("jsonl", "sarif", "junit", "github", "html"):
            self.assert_harmless(spvet("--format", form, ".").stdout)
        self.assert_harmless(spvet(NASTY + ".gone").stderr)
        source = self.diagnostics(NASTY + ".spv")[0]["source"]
        self.assertEqual((source["file"], source["text"]), (NASTY, NASTY))

        graph = spvet("cfg", NASTY + ".spv").stdout
        self.assert_harmless(graph)
        picture = subprocess.run(["dot", "-Tsvg"], input=graph, capture_output=True, check=True)
        self.assertIn(NASTY[:22], "".join(ElementTree.fromstring(picture.stdout).itertext()))

    def sarif(self, *arguments):
        log = self.write("log.sarif", spvet("--format=sarif", *arguments).stdout)
        self.assertTrue(SARIF_SCHEMA.exists(), "scripts/test fetches the schema")
        checker = shutil.which("jsonschema", path=os.defpath) or "jsonschema"
        subprocess.run([checker, "--instance", log, SARIF_SCHEMA], check=True)
        return json.loads(log.read_bytes())["runs"][0]

    def test_sarif_fits_the_published_schema(self):
        self.write("d e.spv", nasty_module())
        run = self.sarif("a.spv", "d e.spv", HERE / "shaders/loop.spvasm", "gone.spv")
        results = run["results"]
        self.assertEqual([r["level"] for r in results], ["warning", "error", "warning", "error"])
        self.assertEqual(
            {r["ruleId"] for r in results}, {r["id"] for r in run["tool"]["driver"]["rules"]}
        )
        self.assertEqual(results[1]["analysisTarget"], {"uri": "d%20e.spv"})
        self.assertEqual(
            results[1]["locations"][0]["physicalLocation"]["region"],
            {"startLine": 1, "startColumn": 3, "endLine": 1, "endColumn": len(NASTY) + 1},
        )
        self.assertIn("header", results[3]["relatedLocations"][0]["message"]["text"])
        self.assertFalse(run["invocations"][0]["executionSuccessful"])
        self.assertEqual(self.sarif(self.write("good.spv", VALID))["results"], [])

    def test_junit(self):
        self.write("d<&>.spv", nasty_module())
        suite = ElementTree.fromstring(spvet("--format=junit", ".", "gone.spv").stdout)[0]
        self.assertEqual(
            [suite.get(total) for total in ("tests", "failures", "errors")], ["5", "3", "1"]
        )
        self.assertEqual(
            [case[0].tag for case in suite], ["system-out"] + ["failure"] * 3 + ["error"]
        )
        self.assertEqual(
            (suite[3].get("name"), suite[3][0].get("type")), ("./d<&>.spv", "operand-type")
        )
        self.assertIn(NASTY[:22], suite[3][0].text)


class Graphs(InFolder):
    LOOP = HERE / "shaders/loop.spvasm"

    def test_edges_and_offending_blocks(self):
        done = spvet("cfg", self.LOOP, "--function", "main")
        self.assertEqual(done.returncode, 0)
        self.assert_snapshot("loop.dot", done.stdout)

    def test_choosing_functions(self):
        self.assertEqual(spvet("cfg", self.LOOP).stdout.count(b"subgraph"), 2)
        self.assertNotIn(b"%loop", spvet("cfg", self.LOOP, "--function=%helper").stdout)
        self.assert_refused(spvet("cfg", self.LOOP, "--function=helpr"), "did you mean 'helper'")

    def test_broken_modules_are_drawn_as_far_as_they_go(self):
        graph = spvet("cfg", stdin=assembled(FAULTY)[:-16]).stdout
        self.assertIn(b"is no block", graph)
        self.assertEqual(graph.count(b'[label="4"]'), 2)
        done = spvet("cfg", stdin=b"#version 450")
        self.assertEqual((done.returncode, done.stdout), (1, b""))


class AsSpirvVal(InFolder):
    def run_it(self, *arguments, stdin=b""):
        link = self.folder / "spirv-val"
        if not link.exists():
            link.symlink_to(SPVET)
        done = spvet(*arguments, stdin=stdin, program=link)
        self.assertEqual(done.stdout, b"")
        return done.returncode, done.stderr

    def test_only_the_first_error(self):
        status, text = self.run_it(
            "--target-env", "vulkan1.2", "--scalar-block-layout", stdin=assembled(THREE_ERRORS)
        )
        self.assertEqual(status, 1)
        self.assert_snapshot("spirv-val.txt", text)

    def test_no_warnings(self):
        self.assertEqual(self.run_it(self.write("a.spv", assembled(WARNED))), (0, b""))
        self.assertEqual(self.run_it("-", stdin=VALID.hex().encode()), (0, b""))

    def test_a_folder_names_each_file(self):
        self.write("d/a.spv", assembled(FAULTY))
        self.assertRegex(self.run_it("d")[1], b"^error: d/a.spv:14: ")

    def test_every_failure_is_status_1(self):
        for arguments in (["--bogus"], ["gone.spv"], ["-", "-"], [self.write("a.spvasm", WARNED)]):
            status, text = self.run_it(*arguments, stdin=VALID)
            self.assertEqual((status, text[:7]), (1, b"error: "))


if __name__ == "__main__":
    unittest.main()
