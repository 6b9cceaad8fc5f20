"""Response files and configurations as PowerShell saves them."""

import codecs
import unittest

from harness import VALID, WARNED, InFolder, assembled, spvet

NAME = "тени 影 🌓.spv"
CONFIG = f'# ünï\r\n[[override]]\r\nfiles = "{NAME}"\r\nstrict = true\r\n'


def as_powershell(text):
    return codecs.BOM_UTF16_LE + text.encode("utf-16-le", "surrogatepass")


class Utf16(InFolder):
    def test_a_response_file(self):
        self.write(NAME, VALID)
        self.write("list", as_powershell(f"# //shaders\r\n--format jsonl\r\n{NAME}\r\n"))
        self.assertEqual([report["path"] for report in self.check("@list")], [NAME])
        self.write("list", as_powershell(""))
        self.assert_refused(spvet("@list"), "the response file is empty")

    def test_a_configuration(self):
        self.write(NAME, assembled(WARNED))
        self.assertEqual(spvet(NAME).returncode, 0)
        self.write("c.toml", as_powershell(CONFIG))
        self.assertEqual(spvet("--config=c.toml", NAME).returncode, 1)
        self.write("c.toml", as_powershell("\r\nstrikt = true\r\n"))
        self.assert_refused(spvet("--config=c.toml", NAME), "c.toml:2:1: unknown key")

    def test_other_forms_are_refused_by_name(self):
        text = "# a comment\n"
        for content, cause in (
            (text.encode("utf-16-le"), "is not UTF-8 text, nor little-endian UTF-16"),
            (codecs.BOM_UTF16_BE + text.encode("utf-16-be"), "is not UTF-8 text"),
            (text.encode("utf-32"), "is not UTF-8 text"),
            (as_powershell(text)[:-1], "is damaged UTF-16 text"),
            (as_powershell("#\ud800 a\n"), "is damaged UTF-16 text"),
            (as_powershell("#\ud800"), "is damaged UTF-16 text"),
        ):
            with self.subTest(content):
                self.write("saved", content)
                self.assert_refused(spvet("@saved"), f"the response file saved {cause}")
                self.assert_refused(spvet("--config=saved"), f"the configuration saved {cause}")


if __name__ == "__main__":
    unittest.main()
