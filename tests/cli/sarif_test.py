"""What GitHub and the text of SARIF 2.1.0 ask beyond the schema."""

import json
import os
import re
import shutil
import unittest

from harness import FAULTY, HERE, ROOT, InFolder, assembled, spvet
from source_inputs import named_twice, sourced

SENTENCE = r"^[A-Z0-9][^{}…%]* [^{}…%]* [^{}…%]*\w\.$"


def run_of(*arguments, **options):
    (run,) = json.loads(spvet("--format=sarif", *arguments, **options).stdout)["runs"]
    return run


def physical(result):
    (location,) = result["locations"]
    return location["physicalLocation"]


def literal(message):
    """Fails on a placeholder or a link."""
    assert re.fullmatch(r"([^][{}\\]|\\[][\\]|\{\{|\}\})+", message["text"]), message
    return re.sub(r"\\(.)|([{}])\2", lambda found: found[1] or found[2], message["text"])


def fingerprints(*arguments):
    results = run_of(*arguments)["results"]
    return [result["partialFingerprints"]["primaryLocationLineHash"] for result in results]


class Rules(InFolder):
    def test_every_rule_has_a_sentence_of_its_own_for_a_title(self):
        rows = [line.split(None, 2) for line in spvet("rules").stdout.decode().splitlines()]
        for code, _, title in rows:
            self.assertRegex(title, SENTENCE, f"{code} needs a row in rule_titles.cpp")
        self.assertEqual(len({title for _, _, title in rows}), len(rows))
        table = (ROOT / "tools/cli/rule_titles.cpp").read_text()
        self.assertEqual(re.findall(r'\{"([\w-]+)",', table), sorted(row[0] for row in rows))
        self.assertIn(rows[0][2], spvet("explain", rows[0][0]).stdout.decode())

    def test_rules_and_results_have_what_github_requires(self):
        self.write("a.spv", assembled(FAULTY))
        self.write("empty.spv", b"")
        run = run_of("--target-env=vulkan1.2", ".", ROOT / "examples/lights.frag.spv")
        rules = {rule["id"]: rule for rule in run["tool"]["driver"]["rules"]}
        self.assertEqual(len(rules), 4)
        for result in run["results"]:
            rule = rules[result["ruleId"]]
            title = literal(rule["shortDescription"])
            self.assertRegex(title, SENTENCE)
            self.assertIn(f"{title} {literal(rule['help'])}", literal(rule["fullDescription"]))
            self.assertEqual(rule["defaultConfiguration"]["level"], result["level"])
            for location in result["locations"] + result["relatedLocations"]:
                self.assertGreater(location["physicalLocation"]["region"]["startLine"], 0)


class Results(InFolder):
    def place(self, *arguments, **options):
        return physical(run_of(stdin=sourced(*arguments, **options))["results"][0])

    def test_columns_count_characters(self):
        self.assertEqual(run_of(stdin=b"")["columnKind"], "unicodeCodePoints")
        before = "\t/* é影😀 */ "
        for start in ("", "\ufeff"):
            place = self.place(
                "a.frag", f"{start}{before}a + b;\r\n", column=len(before.encode()) + 1
            )
            self.assertEqual(
                place["region"], {"startLine": 1, "startColumn": 12, "endLine": 1, "endColumn": 18}
            )
        line = 'OpName %a "影" oops'
        region = physical(run_of(stdin=f"OpCapability Shader\n{line}\n".encode())["results"][0])
        self.assertEqual(region["region"]["startColumn"], line.index("oops") + 1)

    def test_a_context_is_larger_than_its_region(self):
        snippet = {"text": "a[{0}];"}
        context = self.place("a.frag", "a[{0}];", column=2)["contextRegion"]
        self.assertEqual(context, {"startLine": 1, "snippet": snippet})
        whole = {"startLine": 1, "startColumn": 1, "endLine": 1, "endColumn": 8, "snippet": snippet}
        for column in (0, 1, 50):
            place = self.place("a.frag", "a[{0}];", column=column)
            self.assertEqual((place["region"], place.get("contextRegion")), (whole, None))

    def test_a_shortened_line_is_no_snippet(self):
        place = self.place("a.frag", "é" * 300, column=401)
        self.assertEqual(place["region"], {"startLine": 1, "startColumn": 201})
        self.assertNotIn("contextRegion", place)

    def test_messages_hold_no_placeholder_and_no_link(self):
        name = "{0} [a](1) \\[b](2) }"
        module = assembled(named_twice(name))
        run = run_of("-", name, stdin=module)
        messages = [literal(result["message"]) for result in run["results"]]
        self.assertEqual(messages, [one["message"] for one in self.diagnostics(stdin=module)])
        self.assertIn("{0} [a](1)", messages[0])
        (notification,) = run["invocations"][0]["toolExecutionNotifications"]
        self.assertIn(name, literal(notification["message"]))

    def test_names_become_uris(self):
        for name, uri in {
            "./src/../a b.frag": "a%20b.frag",
            "src\\a.frag": "src/a.frag",
            "a:b#c.frag": "a%3Ab%23c.frag",
            "/src/out/../a.frag": "file:///src/a.frag",
            "C:\\src\\out\\..\\a.frag": "file:///C:/src/a.frag",
        }.items():
            self.assertEqual(self.place(name)["artifactLocation"], {"uri": uri})


class Fingerprints(InFolder):
    def test_they_outlast_edits_and_a_move_of_the_checkout(self):
        self.write("one/out/a.spv", sourced("/one/a.frag", line=3))
        edited = FAULTY.replace("%void =", "%bool = OpTypeBool\n%void =")
        self.write("two/out/a.spv", sourced("/two/a.frag", line=9, assembly=edited))
        rooted = [fingerprints("--source-root", name, f"{name}/out") for name in ("one", "two")]
        self.assertEqual(rooted[0], rooted[1])
        os.chdir("two")
        self.assertEqual(fingerprints("./out"), rooted[0])
        self.assertEqual(fingerprints(self.folder / "two/out"), rooted[0])

    def test_no_two_results_share_one(self):
        twice = FAULTY.replace(
            "%sum =", "%1 = OpFAdd %float %one %one\n%2 = OpFAdd %float %one %one\n%sum ="
        )
        for name in ("a/x.spv", "b/x.spv"):
            self.write(name, assembled(twice))
        shutil.copy(HERE / "shaders/loop.spvasm", ".")
        found = fingerprints(self.folder, "loop.spvasm")
        self.assertEqual((len(found), len(set(found))), (9, 9))


if __name__ == "__main__":
    unittest.main()
