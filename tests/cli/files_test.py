"""Paths are taken literally, outputs spare the inputs, and a file is replaced with care."""

import os
import resource
import signal
import stat
import subprocess
import unittest
from pathlib import Path

from harness import SPVET, VALID, WARNED, InFolder, assembled, spvet

TEXT = spvet("dis", stdin=VALID).stdout


class Literal(InFolder):
    NAMES = ("[x]", "[x,y]", "[]", "[[x]]", "{}", "%%", "++", "x,y", '"x"', "'x'", "x=", "-5")

    def test_paths_to_check(self):
        self.write("x", b"")
        for name in self.NAMES:
            self.write(name, VALID)
        for paths in [*([name] for name in self.NAMES), self.NAMES]:
            for mark in ([], ["--"]):
                found = [(r["path"], r["valid"]) for r in self.check(*mark, *paths)]
                self.assertEqual(found, [(path, True) for path in paths])
        self.assertEqual(self.check(f"@{self.write('list', '[x]')}")[0]["path"], "[x]")
        os.symlink(SPVET, "spirv-val")
        self.assertEqual(spvet("[x]", program="./spirv-val").returncode, 0)

    def test_the_files_of_every_command(self):
        self.write("in.spv", VALID)
        for name in (*self.NAMES, "--record="):
            with self.subTest(name):
                for flags in (["dis", "-o"], ["cfg", "-o"], ["transform", "-oout", "--record"]):
                    self.assertEqual(spvet(*flags, name, "in.spv").returncode, 0)
                    os.remove(name)
                self.assertEqual(spvet("--cache", name, "in.spv").returncode, 0)
                os.remove(name)
                self.write(name, "max-id-bound = 3")
                self.assertEqual(spvet("--config", name, "in.spv").returncode, 1)
                self.write(name, WARNED)
                for command in ("as", "cfg", "transform"):
                    self.assertEqual(spvet(command, "-oout", "--", name).returncode, 0)

    def test_an_empty_value_does_not_take_the_next_argument(self):
        self.write("a.spv", VALID)
        self.assert_refused(spvet("--cache=", "new", "a.spv"), "--cache: the value is empty")
        self.assertEqual(os.listdir(), ["a.spv"])


class Overlaps(InFolder):
    def setUp(self):
        super().setUp()
        self.write("in/a.spv", VALID)
        self.write("a.spvasm", WARNED)
        self.write("empty", b"")
        os.symlink("in", "folder-link")

    def contents(self):
        return {path: path.is_file() and path.read_bytes() for path in self.folder.rglob("*")}

    def assert_spared(self, *arguments, cause="is the same file as"):
        before = self.contents()
        self.assert_refused(spvet(*arguments), cause)
        self.assertEqual(self.contents(), before)

    def spellings(self, name):
        for link in ("soft", "hard"):
            Path(link).unlink(missing_ok=True)
        os.symlink(name, "soft")
        names = [name, f"./{name}", self.folder / name, f"folder-link/../{name}", "soft"]
        if os.path.exists(name):
            os.link(name, "hard")
            names.append("hard")
        return names

    def test_no_output_is_an_input(self):
        for name, arguments in [
            ("a.spvasm", ["as", "a.spvasm", "-o"]),
            ("in/a.spv", ["dis", "in/a.spv", "-o"]),
            ("in/a.spv", ["cfg", "in/a.spv", "-o"]),
            ("empty", ["cfg", "in/a.spv", "--config", "empty", "-o"]),
            ("empty", ["dis", "in/a.spv", "@empty", "-o"]),
            ("in/a.spv", ["transform", "in/a.spv", "-o"]),
            ("in/a.spv", ["transform", "in/a.spv", "-o", "out.spv", "--record"]),
            ("empty", ["transform", "in/a.spv", "--replay", "empty", "-o"]),
            ("empty", ["in", "--config", "empty", "--cache"]),
            ("empty", ["in", "@empty", "--cache"]),
            ("empty", ["in", "empty", "--cache"]),
            ("empty", ["in", "empty", "--shard=1/2", "--cache"]),
            ("empty", ["in", "empty", "--shard=2/2", "--cache"]),
            ("in/a.spv", ["in", "--cache"]),
            ("new", ["in", "new", "--cache"]),
        ]:
            for spelling in self.spellings(name):
                with self.subTest(arguments=arguments, spelling=spelling):
                    self.assert_spared(*arguments, spelling)

    def test_the_default_output_is_no_input(self):
        self.assert_spared("as", self.write("out.spv", WARNED))

    def test_two_outputs_are_two_files(self):
        for name in ("empty", "new"):
            for spelling in self.spellings(name):
                self.assert_spared("transform", "in/a.spv", "-o", name, "--record", spelling)
        for spelling in ("-", "/dev/stdout"):
            self.assert_spared("transform", "in/a.spv", "-o", "-", "--record", spelling)

    def test_a_cache_is_not_named_like_the_modules_of_its_folder(self):
        for name in ("in/new.spv", "in/deep/new.FOZ"):
            for spelling in self.spellings(name):
                self.assert_spared("folder-link", "--cache", spelling, cause="one of the modules")

    def test_redirected_streams_count(self):
        for arguments, stream in [
            (["dis", "-o", "in/a.spv"], "stdin"),
            (["--cache", "in/a.spv"], "stdin"),
            (["dis", "in/a.spv"], "stdout"),
            (["--format=jsonl", "in"], "stdout"),
        ]:
            with open("in/a.spv", "r+b") as file:
                done = subprocess.run([SPVET, *arguments], stderr=subprocess.PIPE, **{stream: file})
            self.assert_refused(done, "is the same file as")
            self.assertEqual(Path("in/a.spv").read_bytes(), VALID)

    def test_what_may_be_shared(self):
        for arguments in (
            ["transform", "in/a.spv", "-o", "/dev/null", "--record", "/dev/null"],
            ["transform", "in/a.spv", "-o", "out", "--replay", "empty", "--record", "./empty"],
            ["in", "--cache", "in/cache"],
            ["in", "--cache", "in.spv"],
            ["--cache", "-", "--format=jsonl"],
        ):
            self.assertEqual(spvet(*arguments, stdin=VALID).returncode, 0, arguments)

    def test_a_cache_replaces_no_other_file(self):
        for content in (WARNED, "strict = true", b"\x81FOSSILIZEDB\0\0\0\6", "SPVET", "\n", b"\0"):
            self.write("other", content)
            self.assert_spared("--cache", "other", "in", cause="cannot use 'other' as the cache")

    def test_a_cache_spares_its_neighbours(self):
        neighbour = self.write("cache.tmp", "notes")
        self.assertEqual(spvet("--cache=cache", "in").returncode, 0)
        self.assertEqual(neighbour.read_text(), "notes")


class Replacing(InFolder):
    def writers(self):
        """Each writes something new to the path that follows it."""
        for number, flags in enumerate([["dis", "-o"], ["--target-env=spv1.6", "--cache"]]):
            os.mkdir(self.folder / str(number))
            os.chdir(self.folder / str(number))
            yield flags

    def test_the_mode_stays(self):
        for flags in self.writers():
            for mode in (0o600, 0o666, 0o755):
                Path("out").write_bytes(b"")
                os.chmod("out", mode)
                self.assertEqual(spvet(*flags, "out", stdin=VALID).stderr, b"")
                self.assertGreater(os.stat("out").st_size, 0)
                self.assertEqual(stat.S_IMODE(os.stat("out").st_mode), mode)

    @unittest.skipUnless(os.geteuid() == 0, "only root can give a file away")
    def test_the_owner_stays(self):
        os.chown(self.write("out", b""), 12, 34)
        self.assertEqual(spvet("dis", "-o", "out", stdin=VALID).returncode, 0)
        self.assertEqual((os.stat("out").st_uid, os.stat("out").st_gid), (12, 34))

    def test_a_read_only_file_is_left_alone(self):
        self.write("out", b"").chmod(0o444)
        os.symlink("out", "link")
        for name in ("out", "link"):
            self.assert_refused(spvet("dis", "-o", name, stdin=VALID), "read-only")
            done = spvet("transform", "-", "-o", name, "--record", "steps", stdin=VALID)
            self.assert_refused(done, "read-only")
            done = spvet("--cache", name, stdin=VALID)
            self.assertEqual(done.returncode, 0)
            self.assertIn(b"warning: cannot write the cache", done.stderr)
        self.assertEqual((sorted(os.listdir()), os.stat("out").st_size), (["link", "out"], 0))

    def test_links_are_followed_and_stay(self):
        for flags in self.writers():
            os.mkdir("far")
            os.symlink("far/second", "first")
            os.symlink("out", "far/second")
            self.assertEqual(spvet(*flags, "first", stdin=VALID).stderr, b"")
            with open("far/out", "rb") as reader:
                old = Path("far/out").read_bytes()
                other = assembled(WARNED.replace(" 4 %merge 4", " 4 %merge 5"))
                self.assertEqual(spvet(*flags, "first", stdin=other).stderr, b"")
                self.assertEqual(reader.read(), old)
            self.assertNotEqual(Path("far/out").read_bytes(), old)
            self.assertTrue(os.path.islink("first") and os.path.islink("far/second"))

    def test_a_failed_write_leaves_the_file_behind_a_link(self):
        def limit_files():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

        os.symlink(self.write("out", "old"), "link")
        done = spvet("dis", "-o", "link", stdin=VALID, preexec_fn=limit_files)
        self.assert_refused(done, "cannot write link: File too large")
        self.assertEqual((sorted(os.listdir()), Path("out").read_text()), (["link", "out"], "old"))

    def test_a_loop_of_links(self):
        os.symlink("loop", "loop")
        self.assert_refused(spvet("dis", "-o", "loop", stdin=VALID), "loop: Too many levels")

    def test_long_names(self):
        for flags in self.writers():
            names = ["n" * 250, "n" * 255]
            for name in names:
                self.assertEqual(spvet(*flags, name, stdin=VALID).stderr, b"")
            self.assertEqual(sorted(os.listdir()), names)

    def test_devices_and_pipes_are_written_in_place(self):
        self.assertEqual(spvet("dis", "-o", "/dev/stdout", stdin=VALID).stdout, TEXT)
        self.assertEqual(spvet("dis", "-o", "/dev/null", stdin=VALID).returncode, 0)
        self.assertTrue(Path("/dev/null").is_char_device())
        os.mkfifo("pipe")
        with open(os.open("pipe", os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
            self.assertEqual(spvet("dis", "-o", "pipe", stdin=VALID).returncode, 0)
            self.assertEqual(reader.read(), TEXT)

    def test_an_open_file_is_written_in_place(self):
        with self.write("log", "start\n").open("ab") as log:
            subprocess.run([SPVET, "dis", "-o", "/dev/stdout"], input=VALID, stdout=log, check=True)
        self.assertEqual(Path("log").read_bytes(), b"start\n" + TEXT)
        with open("out", "w+b") as out:
            spvet("dis", "-o", f"/dev/fd/{out.fileno()}", stdin=VALID, pass_fds=[out.fileno()])
            self.assertEqual(out.read(), TEXT)


if __name__ == "__main__":
    unittest.main()
