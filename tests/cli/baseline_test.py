"""--write-baseline and --baseline."""

import json
import os
import shutil
import unittest
from pathlib import Path
from xml.etree import ElementTree

from device_inputs import SCALAR_BLOCK, profile, shader
from fossilize_test import HEADER
from fossilize_test import shader as archived
from harness import FAULTY, VALID, InFolder, assembled, reports, spvet
from pipeline_inputs import WithStages, line, module, rules, stage

VERSION = '{"spvet-baseline":1}\n'


def faulty(*names, padding=0):
    """An error for each name, or for an id without one. Padding shifts ids and instructions."""
    pads = [f"%pad{n}" for n in range(padding)]
    notes = [f'OpName {pad} "other"' for pad in pads]
    notes += [f'OpName %sum{n} "{name}"' for n, name in enumerate(names) if name]
    types = [f"{pad} = OpConstant %int {n + 10}" for n, pad in enumerate(pads)]
    body = [f"%sum{n} = OpSNegate %int %half" for n in range(len(names))]
    types.append("%half = OpConstant %float 0.5")
    return assembled(shader(notes="\n".join(notes), types="\n".join(types), body="\n".join(body)))


def entries(path="known"):
    version, *lines = Path(path).read_text().splitlines(keepends=True)
    assert version == VERSION
    return [json.loads(one) for one in lines]


class WithBaseline(InFolder):
    def record(self, *arguments, **options):
        done = spvet("--write-baseline", "known", *arguments, **options)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done

    def assert_counts(self, counts, *arguments, baseline="known", status=None, **options):
        done = spvet("--baseline", baseline, "--format=jsonl", *arguments, **options)
        self.assertIn("{} known, {} new, {} gone".format(*counts), done.stderr.decode())
        self.assertEqual(done.returncode, int(counts[1] != 0) if status is None else status)
        return done


class Matching(WithBaseline):
    def test_the_file_is_sorted_and_holds_no_place(self):
        self.write("s/b.spv", faulty("y", "x", "x"))
        self.write("s/a.spv", faulty(None))
        self.write("s/fine.spv", VALID)
        done = self.record(str(self.folder / "s"))
        self.assertIn(b"recorded 4 findings in known", done.stderr)
        self.assertNotIn(b"error", done.stderr)
        self.assertEqual(
            [(one["path"], one["function"], one["at"], one.get("count")) for one in entries()],
            [
                ("s/a.spv", "main", "OpSNegate", None),
                ("s/b.spv", "main", "%x = OpSNegate", 2),
                ("s/b.spv", "main", "%y = OpSNegate", None),
            ],
        )
        first = Path("known").read_bytes()
        self.assertNotRegex(first, rb"%\d|\r")
        self.write("s/b.spv", faulty("x", "y", "x", padding=5))
        self.write("s/a.spv", faulty(None, padding=3))
        self.record("-j1", "./s/b.spv", "s/a.spv", "s")
        self.assertEqual(Path("known").read_bytes(), first)

    def test_only_new_findings_fail_and_gone_ones_are_counted(self):
        self.write("s/a.spv", faulty("x", "light_1"))
        self.record("s")
        self.write("s/a.spv", faulty("light_1", "x", padding=7))
        (report,) = reports(self.assert_counts((2, 0, 0), "s"))
        self.assertEqual((report["valid"], report["known"], rules(report)), (True, 2, []))
        self.write("s/a.spv", faulty("light_2", "x"))
        (report,) = reports(self.assert_counts((1, 1, 1), "s"))
        self.assertIn("%light_2", report["diagnostics"][0]["text"])
        self.write("s/a.spv", VALID)
        self.assert_counts((0, 0, 2), "s")
        self.write("s/copy.spv", faulty("x"))
        self.assert_counts((0, 1, 2), "s")

    def test_one_more_of_a_kind_is_new_and_points_at_the_others(self):
        self.write("a.spv", faulty(None, None))
        self.record("a.spv")
        self.assert_counts((4, 0, 0), "a.spv", "./a.spv")
        self.write("a.spv", faulty(None, None, None))
        (found,) = reports(self.assert_counts((2, 1, 0), "a.spv"))[0]["diagnostics"]
        self.assertEqual([one["message"] for one in found["notes"]].count("one like it is here"), 2)

    def test_a_stripped_variable_is_known_by_its_binding(self):
        def lacking_a_set(binding):
            notes = f"OpDecorate %block Block OpDecorate %buffer Binding {binding}"
            notes += " OpMemberDecorate %block 0 Offset 0"
            body = "%whole = OpLoad %block %buffer"
            return assembled(shader(notes=notes, types=SCALAR_BLOCK["types"], body=body))

        self.write("a.spv", lacking_a_set(3))
        self.record("--target-env=vulkan1.0", "a.spv")
        self.assertIn("%(Binding 3)", entries()[0]["message"])
        self.write("a.spv", lacking_a_set(4))
        self.assert_counts((0, 1, 1), "--target-env=vulkan1.0", "a.spv")

    def test_the_cap_on_errors_hides_nothing(self):
        self.write("s/a.spv", faulty("a", "b", "c"))
        self.write("s/b.spv", VALID)
        self.record("--max-errors=1", "--fail-fast", "s")
        self.assertEqual(len(entries()), 3)
        self.assertEqual(len(reports(self.assert_counts((3, 0, 0), "--fail-fast", "s"))), 2)
        self.write("s/a.spv", faulty("a", "b", "c", "d", "e"))
        report = reports(self.assert_counts((3, 2, 0), "--max-errors=1", "s"))[0]
        self.assertEqual((len(report["diagnostics"]), report["omitted_errors"]), (1, 1))

    def test_warnings_are_known_too(self):
        self.write("a.spvasm", FAULTY)
        self.record("a.spvasm")
        self.write("a.spvasm", "; moved\n\n" + FAULTY)
        self.assertEqual(rules(reports(self.assert_counts((2, 0, 0), "a.spvasm"))[0]), [])
        self.assert_counts((2, 0, 0), "--strict", "a.spvasm")

    def test_a_known_error_that_stops_later_checks_is_a_warning(self):
        self.write("cut.spv", VALID[:-6])
        self.write("a.spv", faulty("x"))
        self.record("cut.spv", "a.spv")
        self.write("cut.spv", VALID[:-10])
        self.assertRegex(self.assert_counts((1, 0, 0), "cut.spv").stderr, b"warning: .* cut.spv")
        self.assertNotIn(b"warning", self.assert_counts((1, 0, 0), "a.spv").stderr)

    def test_the_cache_never_learns_a_known_fault(self):
        self.write("s/a.spv", faulty("x"))
        self.write("s/b.spv", VALID)
        self.record("--cache=cache", "s")
        self.assert_counts((1, 0, 0), "--cache=cache", "s")
        self.assertEqual(spvet("--cache=cache", "s").returncode, 1)
        self.write("s/a.spv", VALID)
        self.assert_counts((0, 0, 1), "--cache=cache", "s")

    def test_every_format_has_only_the_new(self):
        self.write("s/old.spv", faulty("old_sum"))
        self.record("s")
        for status in (0, 1):
            for form in ("text", "jsonl", "sarif", "junit", "github", "html"):
                done = spvet("--baseline=known", "--format", form, "s")
                self.assertEqual(done.returncode, status, form)
                self.assertNotIn(b"old_sum", done.stdout + done.stderr)
                self.assertEqual(b"new.spv" in done.stdout + done.stderr, bool(status), form)
            junit = ElementTree.fromstring(spvet("--baseline=known", "--format=junit", "s").stdout)
            self.assertEqual(junit.get("failures"), str(status))
            sarif = json.loads(spvet("--baseline=known", "--format=sarif", "s").stdout)
            self.assertEqual(len(sarif["runs"][0]["results"]), status)
            self.write("s/new.spv", faulty("new_sum"))


class Places(WithBaseline):
    def setUp(self):
        super().setUp()
        self.write("game/s/a.spv", faulty("x"))
        self.write("game/s/deep/ü b.spv", faulty("y"))
        os.chdir("game")
        self.record("s")

    def test_a_moved_checkout_and_another_working_folder(self):
        os.chdir("..")
        shutil.move("game", "moved")
        self.assert_counts((2, 0, 0), "moved", baseline="moved/known")
        self.assert_counts((2, 0, 0), str(self.folder / "moved/s"), baseline="moved/known")
        self.assert_counts((1, 0, 0), ".", baseline="../../known", cwd="moved/s/deep")

    def test_a_checkout_behind_a_link(self):
        os.symlink("game", "../link")
        self.assert_counts((2, 0, 0), "../link/s")
        self.assert_counts((2, 0, 0), "s", baseline="../link/known")

    def test_a_build_elsewhere(self):
        shutil.move("s", "../out/s")
        self.assertIn(b"--baseline-root", self.assert_counts((0, 2, 0), "../out").stderr)
        self.assert_counts((2, 0, 0), "--baseline-root=../out", "../out")
        self.assert_refused(spvet("--baseline=known", "--baseline-root=no", "../out"), "no folder")

    def test_what_a_run_leaves_out_is_not_gone(self):
        before = entries()
        self.assert_counts((1, 0, 0), "s/a.spv")
        self.assert_counts((1, 0, 0), "s", "--exclude=deep")
        self.assert_counts((0, 0, 0), "s/a.spv", "--max-file-size=9", status=2)
        for shard in ("1/2", "2/2"):
            self.assertIn(b"0 new, 0 gone", spvet("--baseline=known", "--shard", shard, "s").stderr)
        self.assertIn(b"kept", self.record("s/a.spv").stderr)
        self.assertEqual(entries(), before)
        os.remove("s/a.spv")
        self.assert_counts((1, 0, 0), "s/deep")
        self.assert_counts((1, 0, 0), "s", "--partial")
        self.assert_counts((1, 0, 1), "s")
        self.assert_counts((1, 0, 1), "..")
        self.record(".")
        self.assertEqual(entries(), before[1:])

    def test_in_the_configuration(self):
        self.write("game/ci/spvet.toml", 'baseline = "known"\nbaseline-root = ".."')
        shutil.move("known", "ci/known")
        done = spvet("--config=game/ci/spvet.toml", "game/s", cwd="..")
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertIn(b"2 known", done.stderr)
        self.record("--config=ci/spvet.toml", "s")
        self.assertEqual(entries(), entries("ci/known"))


class Files(WithBaseline):
    def setUp(self):
        super().setUp()
        self.write("s/a.spv", faulty("x"))
        self.record("s")
        self.text = Path("known").read_text()
        self.entry = self.text.removeprefix(VERSION)

    def test_as_editors_and_merges_leave_it(self):
        for content in (
            self.text.replace("\n", "\r\n").encode("utf-8-sig"),
            ("\ufeff" + self.text).encode("utf-16-le"),
            "\n" + self.text.replace("\n", " \n\n").rstrip(),
            self.text.replace("s/a", "s\\\\a"),
            self.text + self.text,
        ):
            self.write("known", content)
            self.write("s/a.spv", faulty("x"))
            self.assert_counts((1, 0, 0), "s")
            self.write("s/a.spv", faulty("x", "x"))
            self.assert_counts((1, 1, 0), "s")

    def test_a_faulty_one_is_refused_and_can_be_written_again(self):
        merged = f"{VERSION}<<<<<<< ours\n{self.entry}=======\n>>>>>>> theirs\n"
        for content, cause in {
            "": "is empty",
            merged: "known:2: the baseline has a merge conflict",
            self.text[:-9]: "known:2: ",
            self.text + "[]\n": "known:3: expected a JSON object",
            self.text.replace('"at"', '"line"'): "unknown key 'line'",
            self.text.replace('"at"', '"count":0,"at"'): "no number from 1",
            VERSION + '{"path":"s/a.spv"}': "needs 'path', 'rule' and 'message'",
        }.items():
            self.write("known", content)
            self.assert_refused(spvet("--baseline=known", "s"), cause)
            self.record("s")
            self.assertEqual(Path("known").read_text(), self.text)
        self.assert_refused(spvet("--baseline=none", "s"), "no baseline none", "--write-baseline")

    def test_another_kind_of_file_is_neither_read_nor_replaced(self):
        for content, cause in {
            self.text.replace(":1}", ":2}"): "version '2'",
            "# Notes\n": "no baseline",
            self.entry: "no baseline",
        }.items():
            self.write("known", content)
            for flag in ("--baseline", "--write-baseline"):
                self.assert_refused(spvet(flag, "known", "s"), cause)
            self.assertEqual(Path("known").read_text(), content)
        self.assert_refused(spvet("--write-baseline=s/a.spv", "s"), "same file")
        self.assert_refused(spvet("--baseline=known", "-o", "known", "s"), "same file")

    def test_a_run_that_fails_leaves_it_alone(self):
        self.write("s/b.spv", faulty("y"))
        self.assert_refused(
            spvet("--write-baseline=known", "s", "no.spv"), "no baseline is written"
        )
        self.assert_refused(spvet("--write-baseline=known", "--shard=1/2", "s"), "--shard")
        self.assertEqual(Path("known").read_text(), self.text)

    @unittest.skipIf(os.name == "nt" or os.environ["SPVET"].endswith(".exe"), "needs rlimits")
    def test_an_interrupted_write_leaves_the_old_one(self):
        import resource

        self.write("s/b.spv", faulty(*"abcdefgh"))

        def limit():
            resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500))

        self.assertNotEqual(spvet("--write-baseline=known", "s", preexec_fn=limit).returncode, 0)
        self.assertEqual(Path("known").read_text(), self.text)
        self.record("s")
        self.assertEqual(len(entries()), 9)


class Devices(WithBaseline):
    def test_a_finding_is_known_for_its_devices(self):
        self.write("a.json", profile("phone", 1))
        self.write("b.json", profile("tablet", 1))
        self.write("c.json", profile("desktop", 1, "shaderInt64"))
        self.write("a.spv", assembled(shader("OpCapability Int64")))
        self.record("--device=a.json", "--device=c.json", "a.spv")
        self.assertEqual([one["devices"] for one in entries()], [["phone"]])
        self.assertNotIn("phone", entries()[0]["message"])
        self.assert_counts((1, 0, 0), "--device=a.json", "a.spv")
        self.assert_counts((0, 0, 0), "--device=c.json", "a.spv")
        self.assert_counts((0, 0, 0), "a.spv")
        self.assert_counts((0, 1, 0), "--device=a.json", "--device=b.json", "a.spv")
        self.record("--device=b.json", "a.spv")
        self.assertEqual([one["devices"] for one in entries()], [["phone", "tablet"]])
        self.write("a.spv", assembled(shader()))
        self.assert_counts((0, 0, 1), "--device=a.json", "--device=b.json", "a.spv")

    def test_a_known_error_hides_no_finding_of_a_device(self):
        fault = "%sum = OpFAdd %uint %one %one"
        self.write("a.spv", assembled(shader(body=fault)))
        self.record("--device=vulkan1.1", "a.spv")
        self.assertEqual([one.get("devices") for one in entries()], [None])
        self.write("a.spv", assembled(shader("OpCapability Int64", body=fault)))
        (report,) = reports(self.assert_counts((1, 1, 0), "--device=vulkan1.1", "a.spv"))
        self.assertEqual(rules(report), ["device-capability"])


class Containers(WithBaseline):
    def test_an_archives_hashes_may_change(self):
        self.write("a.foz", HEADER + archived(1, faulty("x")) + archived(2, faulty("x")))
        self.record("a.foz")
        self.assertEqual([(one["path"], one["count"]) for one in entries()], [("a.foz", 2)])
        many = [archived(key, faulty("x", padding=1)) for key in (7, 8, 9)]
        self.write("a.foz", HEADER + b"".join(many[:2]))
        self.assert_counts((4, 0, 0), "a.foz", "a.foz")
        self.assertIn(b"each shard", spvet("--baseline=known", "--shard=1/2", "a.foz").stderr)
        self.write("a.foz", HEADER + b"".join(many))
        self.assert_counts((2, 1, 0), "a.foz")
        self.write("a.foz", HEADER + many[0])
        self.assert_counts((1, 0, 1), "a.foz")

    def test_an_embedded_module_may_move(self):
        self.write("a.bin", b"\0" + faulty("x"))
        self.record("--embedded", "a.bin")
        self.write("a.bin", b"\0" * 7 + VALID + faulty("x"))
        self.assert_counts((1, 0, 0), "--embedded", "a.bin")


class Pipelines(WithBaseline, WithStages):
    def test_linked(self):
        self.write("s/a.vert.spv", self.vertex)
        self.write("s/a.frag.spv", self.wide)
        self.record("--link", str(self.folder / "s"))
        (entry,) = entries()
        self.assertEqual(entry["pipeline"], "s/a.frag.spv+s/a.vert.spv")
        self.assert_counts(
            (1, 0, 0), "--link", "a.frag.spv", "a.vert.spv", baseline="../known", cwd="s"
        )
        self.assert_counts((0, 0, 0), "s")
        self.write("s/a.vert.spv", assembled(module(stage("Vertex", "Output", 4))))
        self.assert_counts((0, 0, 1), "--link", "s")

    def test_a_known_error_hides_no_mismatch(self):
        def fragment(components):
            text = module(stage("Fragment", "Input", components))
            return assembled(text.replace("OpReturn", "%x = OpSNegate %float %main_value OpReturn"))

        self.write("v.spv", self.vertex)
        self.write("f.spv", fragment(2))
        self.record("f.spv")
        self.write("f.spv", fragment(4))
        (report,) = reports(self.assert_counts((1, 1, 0), "--link", "v.spv", "f.spv"))
        self.assertEqual(rules(report), ["input-unwritten"])

    def test_described(self):
        self.write_stages()
        old = line("old", "v.spv", "wide.spv")
        self.write("a.pipelines.jsonl", old)
        self.record(".")
        self.write("a.pipelines.jsonl", line("fine", "v.spv", "f.spv") + old)
        self.assert_counts((1, 0, 0), ".")
        self.write("a.pipelines.jsonl", line("new", "v.spv", "wide.spv"))
        self.assert_counts((0, 1, 1), ".")

    def test_a_modules_own_fault_is_one_entry(self):
        self.write("c.spv", faulty("x"))
        self.write("a.pipelines.jsonl", line("one", "c.spv") + line("two", "c.spv"))
        self.record(".")
        self.assertEqual([(one["path"], one.get("count")) for one in entries()], [("c.spv", None)])
        self.assert_counts((2, 0, 0), "a.pipelines.jsonl")
        self.write("c.spv", faulty("x", "x"))
        self.assert_counts((2, 2, 0), "a.pipelines.jsonl")


if __name__ == "__main__":
    unittest.main()
