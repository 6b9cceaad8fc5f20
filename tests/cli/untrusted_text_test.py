"""Names and source text can neither hide, nor steer a terminal or a CI service."""

import re
import sys
import unicodedata
import unittest

from harness import FAULTY, InFolder, assembled, on_terminal, spvet

INVISIBLE = [
    character
    for character in map(chr, range(1, sys.maxunicode + 1))
    if unicodedata.category(character) in ("Cc", "Cf", "Zl", "Zp") and character != "\n"
] + ["\u034f", "\u115f", "\u3164", "\ufe0f", "\U000e0100"]
COMMANDS = [
    "::error::x",
    " \u2003::stop-commands::x",
    "a ##[error]x",
    "###vso[task.complete]",
    "##teamcity[buildProblem]",
    "[[ATTACHMENT|x]]",
]
ANY_COMMAND = r"(?m)^\s*::|##\w*\[|\[\[ATTACHMENT\|"


def module_with(text):
    """As a source's name and line, in a message, and in a shown instruction."""
    source = FAULTY.replace(
        'OpName %main "main"', f'%file = OpString "{text}"\nOpSource GLSL 450 %file "{text}"'
    )
    source = source.replace(
        'OpEntryPoint GLCompute %main "main"', f'OpEntryPoint GLCompute %main "{text}"\n' * 2
    )
    return assembled(source.replace("%sum =", "OpLine %file 1 1\n%sum ="))


class UntrustedText(InFolder):
    def all_output(self, path):
        forms = ("text", "jsonl", "sarif", "junit", "html")
        runs = [spvet("--format", form, "--", path) for form in forms]
        runs += [spvet(command, "--", path) for command in ("cfg", "as")]
        return "".join((done.stdout + done.stderr).decode() for done in runs)

    def test_invisible_characters_are_never_written(self):
        for start in range(0, len(INVISIBLE), 50):
            text = "影" + "".join(INVISIBLE[start : start + 50])
            self.write(text, module_with(text))
            output = self.all_output(text) + on_terminal("dis", "--no-color", text).replace(
                "\t", ""
            )
            self.assertIn("影?", output)
            self.assertEqual(set(output) & set(INVISIBLE), set())
            self.assertEqual(self.check(text)[0]["path"], text)

    def test_commands_are_never_written(self):
        for command in COMMANDS:
            with self.subTest(command):
                self.write(command, module_with(command))
                self.assertNotRegex(self.all_output(command), ANY_COMMAND)
                self.assertNotRegex(self.all_output(command + ".gone"), ANY_COMMAND)
                (report,) = self.check(command)
                sources = [found["source"] for found in report["diagnostics"] if found["source"]]
                self.assertEqual((sources[0]["file"], sources[0]["text"]), (command, command))

    def test_a_path_that_looks_like_a_command_still_names_its_file(self):
        self.write("::a.spv", assembled(FAULTY))
        self.assertRegex(spvet("::a.spv").stderr, rb"^\./::a.spv: error: ")

    def test_ordinary_source_is_shown_as_it_is(self):
        line = "a##b[0] = std::max(é, 影) | [[x]];"
        self.assertIn(f"| {line}\n", spvet(stdin=module_with(line)).stderr.decode())

    def test_dis_is_exact_for_files_and_pipes_and_harmless_on_a_terminal(self):
        module = module_with("\x1b[2J\x9b\u200f\ta\r\n" + "\n".join(COMMANDS) + "\r::b")
        text = spvet("dis", self.write("a.spv", module)).stdout
        self.assertNotRegex(text.decode().replace("\r", "\n"), ANY_COMMAND)
        self.assertEqual(spvet("as", "-o", "-", stdin=text).stdout, module)
        self.assertEqual(on_terminal("dis", "a.spv", "-o", "a.spvasm"), "")
        self.assertEqual((self.folder / "a.spvasm").read_bytes(), text)
        plain = on_terminal("dis", "--no-color", "a.spv")
        self.assertIn('OpString "?[2J??\ta\n\\::error::x\n', plain)
        coloured = on_terminal("dis", "a.spv")
        self.assertNotEqual(coloured, plain)
        self.assertEqual(re.sub(r"\x1b\[(0|3[1-4])m", "", coloured), plain)


if __name__ == "__main__":
    unittest.main()
