"""Flags, folders, rule levels and the small commands."""

import unittest

from harness import FAULTY, ROOT, VALID, InFolder, assembled, reports, spvet


class Validating(InFolder):
    def test_the_examples_are_valid(self):
        done = spvet("--target-env=vulkan1.1", "--strict", ROOT / "corpus/examples")
        self.assertEqual((done.returncode, done.stdout), (0, b""))
        self.assertRegex(
            done.stderr, rb"^checked 3 modules, [\d.]+ kB, in [\d.]+ s\n3 valid, 0 invalid\n$"
        )

    def test_standard_input(self):
        self.assertEqual(spvet(stdin=VALID).returncode, 0)
        self.assertEqual(spvet("-", stdin=VALID[:-4]).returncode, 1)

    def test_text_errors(self):
        done = spvet(stdin=assembled(FAULTY))
        self.assertEqual((done.returncode, done.stdout), (1, b""))
        self.assert_snapshot("plain.txt", done.stderr)

    def test_json_fields(self):
        path = self.write('a "b".spv', assembled(FAULTY))
        (report,) = reports(spvet("--format", "jsonl", path))
        self.assertEqual((report["path"], report["valid"]), (str(path), False))
        fields = ("rule", "severity", "vuid", "instruction", "function")
        self.assertEqual(
            [report["diagnostics"][0][field] for field in fields],
            ["operand-type", "error", None, 14, "main"],
        )

    def test_folders_are_searched_in_order_on_any_number_of_threads(self):
        names = sorted(f"{n % 7}/{n}.{'SPV' if n % 2 else 'spirv'}" for n in range(200))
        faulty = assembled(FAULTY)
        for number, name in enumerate(names):
            self.write(name, faulty if number % 3 else VALID)
        self.write("notes.txt", b"not a module")
        (self.folder / "0/loop").symlink_to(self.folder)
        one, four = (spvet("--format=jsonl", "-j", jobs, self.folder) for jobs in "14")
        self.assertEqual([r["path"] for r in reports(one)], [str(self.folder / n) for n in names])
        self.assertEqual((four.returncode, four.stdout), (1, one.stdout))

    def test_large_files_keep_their_place_in_the_output(self):
        large = assembled(FAULTY.replace("OpReturn", "OpNop\n" * 300_000 + "OpReturn"))
        names = [f"{n:03}.spv" for n in range(150)]
        for number, name in enumerate(names):
            self.write(name, large if number % 70 == 9 else VALID)
        found = [(r["path"], r["valid"]) for r in self.check("-j", "3", ".")]
        self.assertEqual(found, [(f"./{name}", n % 70 != 9) for n, name in enumerate(names)])

    def test_names_in_any_script(self):
        names = ["my shader.spv", "тень.Spv", "影.SPIRV", "🙂.spv"]
        for name in names:
            self.write(f"a b/{name}", assembled(FAULTY))
        self.assertEqual([r["path"] for r in self.check("a b")], [f"a b/{n}" for n in names])
        for name in names:
            self.assertIn(f"a b/{name}: error", spvet("a b").stderr.decode())

    def test_a_link_to_itself_is_reported(self):
        (self.folder / "loop.spv").symlink_to("loop.spv")
        self.assert_refused(spvet("."), "loop.spv: Too many levels")

    def test_the_limit_on_file_size(self):
        with self.write("huge.spv", VALID).open("r+b") as huge:
            huge.truncate(2**30 + 1)
        self.assert_refused(spvet("huge.spv"), "huge.spv exceeds the limit of 1073741824 bytes")
        self.assertEqual(spvet("--max-file-size", str(len(VALID)), stdin=VALID).returncode, 0)
        self.assert_refused(spvet("--max-file-size", str(len(VALID) - 1), stdin=VALID), "limit")

    def test_a_missing_file_does_not_stop_the_others(self):
        done = spvet("--format", "jsonl", self.folder / "gone.spv", self.write("a.spv", VALID))
        self.assertEqual(done.returncode, 2)
        self.assertIn(b"gone.spv: No such file", done.stderr)
        self.assertEqual([report["valid"] for report in reports(done)], [True])

    def test_a_folder_without_modules_is_an_error(self):
        done = spvet(self.folder)
        self.assertEqual(done.returncode, 2)
        self.assertIn(b"no .spv or .spirv file", done.stderr)

    def test_usage_errors_name_their_cause(self):
        for arguments, cause in [
            (["--target-env", "vulkan9"], b"vulkan9"),
            (["--max-id-bound", "-1"], b"no number"),
            (["--image-descriptor-layout", "8"], b"SIZE:ALIGN"),
            (["--format", "xml"], b"xml"),
            (["-j", "0"], b"from 1"),
            (["--no-such-flag"], b"--no-such-flag"),
            (["--scalar-blok-layout"], b"did you mean '--scalar-block-layout'"),
            (["--target_env=vulkan1.1"], b"did you mean '--target-env'"),
            (["--target-env=vulcan1.1"], b"did you mean 'vulkan1.1'"),
            (["--allow", "operand-typ"], b"did you mean 'operand-type'"),
            (["--format", "json"], b"did you mean 'jsonl'"),
            (["--shard", "0/2"], b"from 1 to 2"),
            (["--shard", "2"], b"I/N"),
            (["--allow", "no-such-rule"], b"no-such-rule"),
            (["--allow", "id-undefined"], b"cannot be read"),
        ]:
            with self.subTest(arguments):
                done = spvet(*arguments, stdin=VALID)
                self.assertEqual(done.returncode, 2)
                self.assertIn(cause, done.stderr)


class Levels(unittest.TestCase):
    def found(self, *flags, text=FAULTY):
        (report,) = reports(spvet("--format", "jsonl", *flags, stdin=assembled(text)))
        return report["valid"], [(d["severity"], d["rule"]) for d in report["diagnostics"]]

    def test_rules_and_groups(self):
        self.assertEqual(
            self.found("--allow", "operand-type"), (True, [("warning", "duplicate-case")])
        )
        self.assertEqual(
            self.found("--warn", "core", "--strict"),
            (False, [("warning", "operand-type"), ("error", "duplicate-case")]),
        )
        self.assertEqual(
            self.found("--strict", "--allow", "duplicate-case", "--allow", "core"), (True, [])
        )

    def test_vuids(self):
        text = FAULTY.replace("OpFAdd %float %one %one", "OpFunctionCall %void %main")
        flags = ("--target-env", "vulkan1.0", "--allow", "strict")
        self.assertIn(("error", "recursion"), self.found(*flags, text=text)[1])
        for name in ("VUID-StandaloneSpirv-None-04634", "04634"):
            self.assertIn(
                ("warning", "recursion"), self.found(*flags, "--warn", name, text=text)[1]
            )


class Assembly(InFolder):
    def test_round_trip_through_files(self):
        text, copy = self.folder / "a.spvasm", self.folder / "copy.spv"
        self.assertEqual(
            spvet("dis", self.write("a.spv", VALID), "--raw-id", "-o", text).returncode, 0
        )
        self.assertEqual(spvet("as", text, "-o", copy, "--preserve-numeric-ids").returncode, 0)
        self.assertEqual(copy.read_bytes()[20:], VALID[20:])

    def test_output_replaces_a_file_instead_of_writing_into_it(self):
        with self.write("a.spv", VALID).open("rb") as reader:
            self.assertEqual(spvet("as", "-o", "a.spv", stdin=FAULTY.encode()).returncode, 0)
            self.assertEqual(reader.read(), VALID)
        self.assertEqual([path.name for path in self.folder.iterdir()], ["a.spv"])
        self.assertEqual(self.diagnostics("a.spv")[0]["rule"], "operand-type")

    def test_a_syntax_error_gives_line_and_column(self):
        path = self.write("a.spvasm", b"OpCapability Shader\n  OpCapability Shadr\n")
        done = spvet("as", path, "-o", self.folder / "a.spv")
        self.assertEqual(done.returncode, 1)
        self.assertTrue(done.stderr.startswith(f"{path}:2:16: error: ".encode()), done.stderr)
        self.assertFalse((self.folder / "a.spv").exists())


class Reference(unittest.TestCase):
    def test_the_version_has_the_fingerprint(self):
        self.assertRegex(
            spvet("--version").stdout, rb"^spvet [\d.]+, SPIR-V .*, rules [0-9a-f]{32}\n$"
        )

    def test_explain(self):
        for name in ("recursion", "VUID-StandaloneSpirv-None-04634"):
            self.assertIn(b"Replace the recursion with a loop.", spvet("explain", name).stdout)
        self.assertEqual(spvet("explain", "no-such-rule").returncode, 2)

    def test_the_rule_reference_is_current(self):
        self.assertTrue(
            spvet("rules", "--markdown").stdout == (ROOT / "docs/rules.md").read_bytes(),
            "run: build/spvet rules --markdown > docs/rules.md",
        )


if __name__ == "__main__":
    unittest.main()
