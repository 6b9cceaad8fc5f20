"""What the program does on Windows alone. run.py starts these under Wine."""

import json
import os
import re
import shutil
import subprocess
import time
import unittest
from pathlib import Path
from urllib.parse import quote

from harness import FAULTY, ROOT, SPVET, VALID, WARNED, InFolder, assembled, on_terminal, spvet

WINE = os.environ["WINE"]
SCRIPTS = "тени 影 ظل 🌓"


def on_drive(path):
    return "Z:" + str(Path(path).absolute()).replace("/", "\\")


EXE = on_drive(f"{SPVET}.exe")


def start_batch(line):
    Path("run.bat").write_text(f"@{line}\r\n")
    return subprocess.Popen([WINE, "cmd", "/c", "run.bat"], stderr=subprocess.PIPE)


def with_source(name):
    escaped = name.replace("\\", "\\\\")
    text = FAULTY.replace("OpName %main", f'%file = OpString "{escaped}"\nOpName %main')
    return assembled(text.replace("%sum = ", "OpLine %file 1 1\n%sum = "))


class Paths(InFolder):
    def paths(self, *arguments):
        return [report["path"] for report in self.check(*arguments)]

    def test_every_kind_of_file_may_be_named_in_any_script(self):
        self.write(f"{SCRIPTS}/{SCRIPTS}.spv", assembled(WARNED))
        self.write(f"{SCRIPTS}/c.toml", f'[[override]]\nfiles = "{SCRIPTS}.*"\nstrict = true')
        self.write(f"{SCRIPTS}/list", f'--config "{SCRIPTS}\\c.toml" "{SCRIPTS}"')
        (report,) = self.check(f"@{SCRIPTS}\\list")
        self.assertEqual((report["path"], report["valid"]), (f"{SCRIPTS}/{SCRIPTS}.spv", False))

        self.write(f"{SCRIPTS}/ü.spv", VALID)
        os.chdir(SCRIPTS)
        for arguments in (
            ["needs", "ü.spv", "--format=profile", "-o", "设备.json"],
            ["ü.spv", "--device", "设备.json", "--cache", "кэш\\кэш"],
            ["ü.spv", "--device", f"..\\{SCRIPTS}"],
        ):
            done = spvet(*arguments)
            self.assertEqual(done.returncode, 0, done.stderr)
        self.assertEqual(os.listdir("кэш"), ["кэш"])
        self.assert_refused(spvet("нет.spv"), "cannot open нет.spv: No such file")

    def test_a_path_is_reported_as_it_was_typed(self):
        self.write("in/deep/a.spv", VALID)
        here = on_drive(".")
        for typed, found in (
            ("in\\deep\\a.spv", ""),
            ("in\\", "deep\\a.spv"),
            (".\\in", "\\deep\\a.spv"),
            ("IN/Deep", "/a.spv"),
            (f"{here}\\in", "\\deep\\a.spv"),
            (f"\\\\?\\{here}\\in", "\\deep\\a.spv"),
            (f"{here[2:]}\\in\\deep\\a.spv", ""),
            ("z:in\\deep", "\\a.spv"),
        ):
            with self.subTest(typed):
                self.assertEqual(self.paths(typed), [typed + found])

    def test_a_path_may_pass_260_characters(self):
        folder = "\\".join(["long" * 20] * 5)
        self.write(folder.replace("\\", "/") + "/a.spv", VALID)
        self.assertEqual(self.paths(folder[:80] + "\\"), [f"{folder}\\a.spv"])
        self.assertEqual(spvet("dis", f"{folder}\\a.spv", "-o", f"{folder}\\a.txt").returncode, 0)

    def test_overrides_match_in_any_case_and_with_either_separator(self):
        self.write("game/ui/Ä.spv", assembled(WARNED))
        here = on_drive("game")
        for pattern in ("ui/*.spv", "UI\\ä.SPV", f"{here.lower()}\\ui"):
            self.write("game/c.toml", f"[[override]]\nfiles = '{pattern}'\nstrict = true")
            for path in ("game\\ui\\Ä.spv", f"{here.lower()}\\UI", f"{here}/ui"):
                with self.subTest(pattern=pattern, path=path):
                    self.assertEqual(spvet("--config", "game\\c.toml", path).returncode, 1)

    def test_baselines_and_exclusions_hold_for_any_spelling(self):
        self.write("game/ui/Ä.spv", assembled(FAULTY))
        spvet("game/ui", "--write-baseline", "known")
        for path in ("game\\ui\\Ä.spv", "GAME\\UI", on_drive("game").lower()):
            for flag in ("--baseline=known", "--exclude=game\\ui\\*.spv"):
                with self.subTest(path=path, flag=flag):
                    done = spvet(flag, path, "-", stdin=VALID)
                    self.assertEqual(done.returncode, 0, done.stderr)

    def test_shards_do_not_depend_on_the_separator(self):
        for number in range(20):
            self.write(f"in/{number}/a.spv", VALID)
        with_slashes = self.paths("--shard=1/2", "in/")
        with_backslashes = self.paths("--shard=1/2", "in\\")
        self.assertEqual(set(with_slashes), {path.replace("\\", "/") for path in with_backslashes})

    def test_a_response_file_takes_backslashes_as_they_are(self):
        self.write("my in/a.spv", VALID)
        long_form = f"\\\\?\\{on_drive('my in')}\\a.spv"
        self.write("list", f'"my in\\" "{long_form}"\r\n')
        self.assertEqual(self.paths("@list"), ["my in\\a.spv", long_form])

    def test_pipelines_find_their_modules(self):
        shutil.copytree(ROOT / "corpus/examples", f"{SCRIPTS}/in")
        for module in ("in\\blur.comp.spv", on_drive(f"{SCRIPTS}/in/blur.comp.spv")):
            line = json.dumps({"name": "blur", "stages": [{"module": module}]})
            self.write(f"{SCRIPTS}/a.pipelines.jsonl", line)
            (report,) = self.check(f"{SCRIPTS}\\a.pipelines.jsonl")
            self.assertTrue(report["valid"])

    def test_sarif_has_slashes(self):
        self.write("in/a b.spv", assembled(FAULTY))
        for path, uri in (("in\\", "in/a%20b.spv"), (on_drive("in"), "in/a%20b.spv")):
            (run,) = json.loads(spvet("--format=sarif", path).stdout)["runs"]
            place = run["results"][0]["locations"][0]["physicalLocation"]["artifactLocation"]
            self.assertRegex(place["uri"], f"^(file:///Z:/[^%]*/)?{re.escape(uri)}$")

    def test_a_source_is_found_in_the_root_under_any_spelling(self):
        self.write(f"Game/src/{SCRIPTS}.frag", "the line")
        named = on_drive(f"game/SRC/{SCRIPTS}.frag").replace("Z:", "z:")
        self.write("Game/a.spv", with_source(named))
        (run,) = json.loads(spvet("--format=sarif", "--source-root=GAME\\", "game").stdout)["runs"]
        place = run["results"][0]["locations"][0]["physicalLocation"]["artifactLocation"]
        self.assertEqual(place["uri"], quote(f"src/{SCRIPTS}.frag"))

    def test_only_a_local_source_is_opened(self):
        local = on_drive(self.write(f"{SCRIPTS}.frag", "the line"))
        # The second form leads to the same file, but could lead to any machine or device.
        for name, text in ((local, "the line"), (f"\\\\?\\{local}", None), ("?.frag", None)):
            module = with_source(name).replace(b"?.frag", b"\xff.frag")
            self.assertEqual(self.diagnostics(stdin=module)[0]["source"].get("text"), text)


class Wildcards(InFolder):
    def test_paths_are_expanded(self):
        for name in ("a.spv", "B.SPV", "[c].spv", "d.spvasm", "x/é.spv", "x/y/f.spv", "z/g.spv"):
            self.write(name, VALID)
        for pattern, paths in (
            ("*.spv", ["B.SPV", "[c].spv", "a.spv"]),
            ("[c]*", ["[c].spv"]),
            ("x\\?.spv", ["x\\é.spv"]),
            ("?\\*.spv", ["x\\é.spv", "z\\g.spv"]),
            ("*\\g.spv", ["z\\g.spv"]),
            ("x/**/*.spv", ["x/y/f.spv", "x/é.spv"]),
            ("**\\**\\f.*", ["x\\y\\f.spv"]),
            ("z*", ["z/g.spv"]),
            (on_drive("z") + "\\*", [on_drive("z/g.spv")]),
        ):
            with self.subTest(pattern):
                self.assertEqual([report["path"] for report in self.check(pattern)], paths)
        self.write("list", "x\\*.spv")
        self.assertEqual([report["path"] for report in self.check("@list")], ["x\\é.spv"])

    def test_one_that_matches_nothing_is_an_error(self):
        for pattern in ("*.spv", "none\\*.spv"):
            self.assert_refused(spvet(pattern), f"cannot open {pattern}: No such file")


class Streams(InFolder):
    def test_bytes_pass_unchanged(self):
        # The generator's word holds a line end and the old mark for the end of a file.
        module = VALID[:8] + b"\r\n\x1a\n" + VALID[12:]
        self.assertEqual(spvet(stdin=module).returncode, 0)
        done = spvet("transform", "-", "-o", "-", "--count=0", stdin=module)
        self.assertEqual(done.stdout, module)
        self.assertNotIn(b"\r", spvet(stdin=assembled(FAULTY)).stderr)

    def test_a_console_gets_colour_and_any_script(self):
        self.write("тени.spv", assembled(FAULTY))
        # Wine's console passes escape sequences on, among its own.
        shown = on_terminal("тени.spv")
        self.assertIn("[1;31merror:", shown)
        self.assertIn("тени.spv", shown)
        for plain in (on_terminal("тени.spv", NO_COLOR="1"), spvet("тени.spv").stderr.decode()):
            self.assertIn("error:", plain)
            self.assertNotIn("[1;31m", plain)

    def test_nul_takes_any_output(self):
        done = spvet("transform", "-", "-o", "NUL", "--record", "nul", stdin=VALID)
        self.assertEqual((done.returncode, os.listdir()), (0, []))

    def test_the_name_of_the_program_counts_in_any_case(self):
        shutil.copy(f"{SPVET}.exe", "SPIRV-VAL.EXE")
        done = spvet("SPIRV-VAL.EXE", program=WINE, stdin=assembled(FAULTY))
        self.assertEqual(done.returncode, 1)
        self.assertRegex(done.stderr, rb"^error: line \d+: ")


class Replacing(InFolder):
    def test_an_input_is_spared_under_any_spelling(self):
        self.write("in/a.spv", VALID)
        for output in ("IN\\A.SPV", on_drive("in/a.spv"), "in\\a.spv.", "in\\..\\in/a.spv"):
            self.assert_refused(spvet("dis", "in/a.spv", "-o", output), "is the same file as")
        done = spvet("transform", "in/a.spv", "-o", "new", "--record", "NEW")
        self.assert_refused(done, "is the same file as")

    def test_redirected_streams_count(self):
        self.write("a.spv", VALID)
        for line in ("dis -o a.spv <a.spv", "dis a.spv >>a.spv"):
            with start_batch(f"{EXE} {line}") as run:
                self.assertIn(b"is the same file as", run.stderr.read())
        self.assertEqual(Path("a.spv").read_bytes(), VALID)

    def test_a_cache_is_not_named_like_the_modules_of_its_folder(self):
        self.write("in/a.spv", VALID)
        self.assert_refused(spvet("in", "--cache", "IN\\deep\\new.spv"), "one of the modules")

    def test_a_read_only_file_stays(self):
        self.write("out", "old")
        subprocess.run([WINE, "attrib", "+r", "out"], check=True)
        self.assert_refused(spvet("dis", "-o", "out", stdin=VALID), "is read-only")
        self.assertEqual(Path("out").read_text(), "old")

    def test_a_file_that_another_program_holds_stays_whole(self):
        self.write("a.spv", VALID)
        self.write("out", "old")
        with start_batch(f"{EXE} dis a.spv -o out <out") as run:
            self.assertIn(b"cannot write out: ", run.stderr.read())
        self.assertEqual(Path("out").read_text(), "old")
        self.assertEqual(sorted(os.listdir()), ["a.spv", "out", "run.bat"])

    def test_a_run_waits_for_the_lock_of_the_cache(self):
        self.write("a.spv", VALID)
        self.write("b.spv", assembled(WARNED.replace(" 4 %merge 4 %merge", "")))
        self.write("cache", "")
        # The first run keeps the lock while it tries to replace the file that its shell holds.
        with start_batch(f"{EXE} --cache cache a.spv <cache") as first:
            while not (locks := list(self.folder.glob(".spvet-*.lock"))) and first.poll() is None:
                time.sleep(0.01)
            self.assertEqual(spvet("-q", "--cache=cache", "b.spv").stderr, b"")
            self.assertIn(b"cannot write the cache", first.stderr.read())
        size = Path("cache").stat().st_size
        # As a killed run leaves it.
        locks[0].write_bytes(bytes(100_000))
        self.assertEqual(spvet("-q", "--cache=cache", "a.spv").stderr, b"")
        self.assertTrue(0 < size < Path("cache").stat().st_size < 1000)
        self.assertEqual(sorted(os.listdir()), ["a.spv", "b.spv", "cache", "run.bat"])


class Shrinking(InFolder):
    def shrink(self, command, temporary="temp"):
        self.write("in.spv", VALID)
        os.makedirs(temporary, exist_ok=True)
        # It fails on any module that is larger than the input.
        self.write("test it.bat", f"@{EXE} -q --max-file-size {len(VALID)} %1 2>NUL\r\n")
        arguments = ["transform", "in.spv", "-o", "-", "--count=4", "--shrink", command]
        self.write("list", "\n".join(f"'{argument}'" for argument in arguments))
        script = f"set TMP={on_drive(temporary)}\r\n@{EXE} @list >out.spv"
        with start_batch(script) as run:
            errors = run.stderr.read().decode()
        self.assertEqual(os.listdir(temporary), [])
        return errors

    def test_the_command_runs_in_cmd_and_gets_the_path_in_any_quoting(self):
        for command in ('"test it.bat"', '"test it.bat" {}', 'echo noise&& "test it.bat" "{}"'):
            with self.subTest(command):
                self.assertIn("kept 1 of 4", self.shrink(command, "John Smith"))
                self.assertEqual(spvet("out.spv").returncode, 0)

    def test_a_command_that_tells_nothing_is_refused(self):
        self.assertIn("succeeds", self.shrink("echo {}"))
        self.assertRegex(self.shrink("no-such-program"), "cannot run|fails on the input itself")


if __name__ == "__main__":
    unittest.main()
