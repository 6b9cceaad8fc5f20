"""`spvet as` and `spvet dis`."""

import unittest

from harness import FAULTY, VALID, InFolder, assembled, spvet, words_of


def assemble(text, *flags):
    return spvet("as", "-o", "-", *flags, stdin=text if isinstance(text, bytes) else text.encode())


def minor_version(done):
    return words_of(done.stdout)[1] >> 8 & 0xFF


class Versions(InFolder):
    def test_a_round_trip_keeps_the_version(self):
        for minor in range(7):
            module = assembled(FAULTY, f"spv1.{minor}")
            for kept in (module, assembled("; Version: 1.0", f"spv1.{minor}")):
                self.assertEqual(assemble(spvet("dis", stdin=kept).stdout).stdout, kept)

    def test_an_explicit_target_wins(self):
        for target, minor in [("spv1.6", 6), ("vulkan1.0", 0)]:
            done = assemble("; Version: 1.3\n" + FAULTY, "--target-env", target)
            self.assertEqual(minor_version(done), minor)

    def test_which_comment_counts(self):
        for top, minor in [
            ("\ufeff; Version: 1.3\r\n", 3),
            ("; A licence.\r\r \t; Version: 1.2 or so\r; Version: 1.3\r", 2),
            ("; Version: 1.33\n; Version: 1.\n; Version: 1.1\n", 1),
            ("; The tool; Version: 1.3\n", 6),
            ("OpNop\n; Version: 1.3\n", 6),
        ]:
            with self.subTest(top):
                self.assertEqual(minor_version(assemble(top + FAULTY)), minor)


class Refusals(InFolder):
    def test_what_is_no_assembly_is_named_and_the_output_stays(self):
        output = self.write("out.spv", VALID)
        for content, cause in [
            (b"", b"no instruction"),
            ("\ufeff\r\n; a comment\n".encode(), b"no instruction"),
            (VALID, b"a binary module"),
            *((FAULTY.encode(form), b"UTF-16") for form in ("utf-16", "utf-16-le", "utf-16-be")),
        ]:
            with self.subTest(content[:8]):
                done = spvet("as", stdin=content)
                self.assertEqual(done.returncode, 1)
                self.assertIn(cause, done.stderr)
                self.assertEqual(output.read_bytes(), VALID)

    def test_dis_names_other_formats(self):
        done = spvet("dis", stdin=VALID.decode("latin-1").encode("utf-16"))
        self.assertEqual(done.returncode, 1)
        self.assertIn(b"UTF-16", done.stderr)


class LineEnds(InFolder):
    def test_each_kind_gives_the_same_module_and_places(self):
        text = "; a comment\n\n" + FAULTY.replace("\n", " ; another\n")
        for end in ("\n", "\r\n", "\r"):
            with self.subTest(end):
                self.assertEqual(assembled(text.replace("\n", end)), assembled(FAULTY))
                done = assemble((text + "  OpNope").replace("\n", end))
                self.assertIn(b"<stdin>:22:3: error: unknown", done.stderr)
                source = self.diagnostics(stdin=text.replace("\n", end).encode())[0]["source"]
                self.assertEqual(
                    (source["line"], source["text"]),
                    (16, "%sum = OpFAdd %float %one %one ; another"),
                )


if __name__ == "__main__":
    unittest.main()
