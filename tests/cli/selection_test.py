"""--exclude, --extension, and overrides that match nothing."""

import unittest

from harness import VALID, InFolder, spvet


class WithTree(InFolder):
    def setUp(self):
        super().setUp()
        for name in ("a.spv", "b.BIN", "c.vk.dat", "old/d.spv", "ui/old/e.spv", "ui/f.hlsl.spv"):
            self.write(f"s/{name}", VALID)

    def letters(self, *arguments, **options):
        return "".join(one["path"].split("/")[-1][0] for one in self.check(*arguments, **options))


class Excluding(WithTree):
    def test_globs_start_at_the_working_folder_or_the_searched_one(self):
        for glob, left in {
            "old": "af",
            "*.hlsl.spv": "ade",
            "s/old": "afe",
            "old/**": "afe",
            "s/ui/": "ad",
            "{a,d}.spv": "fe",
            f"{self.folder}/s/ui/*.spv": "ade",
            "nothing": "adfe",
        }.items():
            self.assertEqual(self.letters("--exclude", glob, "s"), left, glob)
            self.assertEqual(self.letters("--exclude", glob, str(self.folder / "s")), left, glob)
        self.assertEqual(self.letters("--exclude=old", "--exclude=a.*", "s"), "f")
        self.assert_refused(spvet("--exclude={a", "s"), "--exclude '{a'", "not closed")

    def test_named_files_too(self):
        self.assertEqual(self.letters("--exclude=old", "s/a.spv", "s/old/d.spv", "s/ui/old"), "a")
        done = spvet("--exclude=old", "s/old/d.spv")
        self.assertEqual(
            (done.returncode, done.stderr), (0, b"spvet: note: every input is excluded\n")
        )

    def test_a_whole_build_is_a_mistake(self):
        self.assert_refused(spvet("--exclude=*.spv", "s"), "every module in s is excluded")
        self.assert_refused(spvet("--exclude=s", "s"), "every module in s is excluded")
        self.assertEqual(spvet("--exclude=d.spv", "s/old", "s/ui").returncode, 0)

    def test_in_the_configuration_and_the_other_commands(self):
        self.write("s/c.toml", 'exclude = ["old/**", "*.hlsl.spv"]\nextension = "bin"')
        self.assertEqual(self.letters("--config=s/c.toml", "s"), "abe")
        self.assertEqual(self.letters("--config=c.toml", "--exclude=a.spv", ".", cwd="s"), "be")
        for command in (["reflect"], ["needs", "--format=jsonl"]):
            self.assertEqual(spvet(*command, "--config=s/c.toml", "s").stdout.count(b"\n"), 3)

    def test_faults_in_the_configuration(self):
        for text, cause in {
            'exclude = ["a", "{"]': "c.toml:1:17: exclude",
            "embedded = 1": "true or false",
            'output = ["a", "b"]': "not a list",
            'format = "json"': "did you mean 'jsonl'",
            'exclud = "a"': "did you mean 'exclude'",
            '[[override]]\nfiles = "a"\nexclude = "b"': "holds for the whole run",
        }.items():
            self.write("c.toml", text)
            self.assert_refused(spvet("--config=c.toml", "s"), cause)


class Extensions(WithTree):
    def test_they_add_to_the_usual_ones(self):
        for spelling in ("bin", ".bin", "*.Bin"):
            self.assertEqual(self.letters("--extension", spelling, "s"), "abdfe")
        self.assertEqual(self.letters("--extension=bin", "--extension=vk.dat", "s"), "abcdfe")
        self.assertEqual(self.letters("--extension=bin,dat", "s"), "abcdfe")
        self.assertEqual(self.letters("--extension=in", "s"), "adfe")

    def test_mistakes(self):
        for spelling in ("", ".", "a/b", "b?n"):
            self.assert_refused(spvet("--extension", spelling, "s"), "--extension")
        self.write("none/a.txt", "")
        self.assert_refused(spvet("--extension=bin", "none"), "no .bin, .spv or .spirv file")


class Overrides(WithTree):
    def warnings(self, globs, *arguments):
        self.write("src/c.toml", "".join(f'[[override]]\nfiles = "{one}"\n' for one in globs))
        done = spvet("--config=src/c.toml", "--format=jsonl", *arguments)
        self.assertEqual(done.returncode, 0)
        return done.stderr.decode().splitlines()

    def test_one_that_matches_no_file_is_a_warning(self):
        globs = ("../s/old", "*.frag.spv")
        warning = "spvet: warning: src/c.toml:3: the override for '*.frag.spv' matches no file"
        self.assertEqual(self.warnings(globs, "s"), [warning])
        self.assertEqual(self.warnings(globs, "s/old/d.spv"), [warning])
        for flag in ("-q", "--partial", "--shard=1/2"):
            self.assertEqual(self.warnings(globs, flag, "s"), [])

    def test_a_build_outside_the_source_tree(self):
        for flags in ([], ["--partial"]):
            (warning,) = self.warnings(["s/old/**"], *flags, "s")
            self.assertIn("the inputs lie outside", warning)


if __name__ == "__main__":
    unittest.main()
