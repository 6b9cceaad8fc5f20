"""Every form in which a module, or something mistaken for one, arrives."""

import base64
import gzip
import unittest

from harness import FAULTY, VALID, InFolder, assembled, module_of, spvet, words_of

WORDS = words_of(VALID)
BOM = "\ufeff"
WITH_SOURCE = assembled(
    FAULTY.replace("OpFAdd %float", "OpIAdd %int").replace(
        "OpName %main", '%f = OpString "a"\nOpSource GLSL 450 %f "a\r\nb\r\nc\r\n"\nOpName %main'
    )
)


def listed(form, numbers, separator=","):
    return separator.join(form.format(number) for number in numbers)


def bare_hex(module):
    words = words_of(module)
    return [
        listed("0x{:08x}", words) + ",\r\n",
        listed("0X{:X}", words, " "),
        listed("x{:08x}", words, "\n"),
        listed("{:08x}", words, " "),
        listed("0x{:02x}", module, ", "),
        module.hex(" "),
        module.hex(),
        module_of(words, ">").hex(" "),
    ]


def arrays(module):
    words = words_of(module)
    hex_words = listed("0x{:08x}", words, ",\r\n")
    return [
        "{" + hex_words + "}\n",
        f"\t// 11.2.0\n{hex_words}\n",
        f"{BOM}{hex_words}",
        "// 11.2.0\r#pragma once\r{ /*/ 1, */" + listed("0x{:08x}", words, ", // a word\r") + "}",
        f"{BOM}#pragma once\r\nalignas(4) uint32_t v2[{len(words)}] = {{\r\n{hex_words}\r\n}};",
        f"unsigned char a[] = {{ /* {{ */ {listed('0x{:02x}', module)} }};\nunsigned n = 12;\n",
        f"const A: [u32; 9] = [{listed('0x{:x}u32', words)}];",
        "{" + listed("{}u", words) + "}",
        listed("{}", words),
        listed("{}", module, " "),
    ]


class Text(InFolder):
    def test_numbers_give_the_verdict_of_their_module(self):
        for module in (VALID, assembled(FAULTY)):
            expected = self.diagnostics(stdin=module)
            for text in bare_hex(module) + arrays(module):
                with self.subTest(text[:60]):
                    self.assertEqual(self.diagnostics(self.write("a.inc", text)), expected)

    def test_a_file_named_for_a_driver_may_hold_only_bare_hex(self):
        for text in bare_hex(VALID):
            (report,) = self.check(self.write("a.spv", text))
            self.assertEqual(
                (report["valid"], report["diagnostics"][0]["rule"]), (True, "hex-text")
            )
        self.assertEqual(spvet("--strict", "a.spv").returncode, 1)
        self.assertEqual(self.diagnostics("--allow", "hex-text", "a.spv"), [])
        for text, held in [(text, "C array") for text in arrays(VALID)] + [(FAULTY, "assembly")]:
            (report,) = self.check(self.write("a.SPV", text))
            self.assertFalse(report["valid"])
            self.assertIn(held, report["diagnostics"][0]["message"])

    def test_faults_in_a_list_have_a_place(self):
        start = "{" + listed("0x{:08x}", WORDS[:5]) + ","
        for rest, cause in [
            ("  0x1g}", "0x1g"),
            ("  0x100000000}", "32 bits"),
            ("  ", "truncated"),
            ("}{0x07230203}", "second module"),
        ]:
            for end in ("\n", "\r\n", "\r"):
                (error,) = self.diagnostics(self.write("a.h", start + end + rest))
                self.assertIn(cause, error["message"])
                source = error["source"]
                self.assertEqual((source["line"], source["column"], source["text"]), (2, 3, rest))

    def test_assembly_errors_point_at_its_lines(self):
        self.write("a.spvasm", BOM + "; a comment\r\n" + FAULTY.replace("\n", "\r\n"))
        self.write("b.spvasm", "OpCapability Shader\n  OpCapability Shadr\n")
        self.assert_snapshot("assembly.txt", spvet("a.spvasm", "b.spvasm").stderr)

    def test_assembly_keeps_the_version_that_it_states(self):
        text = spvet("dis", stdin=assembled(FAULTY, "spv1.3")).stdout
        self.assertEqual(self.check("--target-env=auto", stdin=text)[0]["target_env"], "vulkan1.1")


class Binary(InFolder):
    def assert_says(self, content, *phrases):
        (report,) = self.check(self.write("a.spv", content))
        self.assertFalse(report["valid"])
        for phrase in phrases:
            self.assertIn(phrase, report["diagnostics"][0]["message"])

    def test_big_endian(self):
        self.assertEqual(self.diagnostics(self.write("a.spv", module_of(WORDS, ">"))), [])

    def test_padding(self):
        for module in (VALID, module_of(WORDS, ">")):
            for padding in (b"\0", b"\n", b"\r\n", b"\0" * 4, b"\0" * 4099, b"\n" * 4, b"\xff" * 8):
                self.assert_says(module + padding, "padding", f" {len(padding)} byte")

    def test_a_second_module(self):
        for gap in (b"", b"\n", b"\0" * 12):
            self.assert_says(
                VALID + gap + VALID, f"second module starts at byte {len(VALID + gap)}"
            )

    def test_every_cut_looks_truncated(self):
        for size in range(1, len(VALID)):
            if size % 4 == 0 or size % 7 == 0 or size < 24:
                self.write(f"cuts/{size}.spv", VALID[:size])
        for report in self.check("cuts"):
            messages = " ".join(d["message"] for d in report["diagnostics"])
            self.assertEqual(messages.count("truncated"), 1, report)

    def test_converted_line_ends(self):
        self.assert_says(VALID.replace(b"\n", b"\r\n"), "line ends", "text-mode")
        self.assert_says(WITH_SOURCE.replace(b"\n", b"\r\n"), "line ends")
        self.assert_says(WITH_SOURCE.replace(b"\r\n", b"\n"), "line ends")

    def test_other_formats_are_named(self):
        for content, name in [
            (b"", "empty"),
            ("// A licence.\n#version 450\nvoid main() {}", "GLSL"),
            (BOM + "float4 main(float2 uv : TEXCOORD) : SV_Target { return 0; }", "HLSL"),
            ("@compute @workgroup_size(1) fn main() {}", "WGSL"),
            (b"DXBC" + bytes(32) + b"DXIL", "DXIL"),
            (b"LOMS" + bytes(20), "SMOL-V"),
            (gzip.compress(VALID), "gzip"),
            (base64.encodebytes(VALID), "base64"),
            (base64.b64encode(gzip.compress(VALID)), "base64"),
            ("version https://git-lfs.github.com/spec/v1\nsize 15\n", "LFS"),
            (VALID.hex().encode("utf-16"), "UTF-16"),
            (FAULTY.encode("utf-16-le"), "UTF-16"),
            (FAULTY.encode("utf-16-be"), "UTF-16"),
            (bytes(24), "0x07230203"),
        ]:
            with self.subTest(name):
                self.assert_says(content, name)

    def test_the_messages(self):
        self.write("empty.spv", b"")
        self.write("packed.spv", gzip.compress(VALID))
        self.write("padded.spv", VALID + bytes(16))
        self.write("short.spv", VALID[:-10])
        self.write("twice.spv", VALID * 2)
        self.assert_snapshot("arrivals.txt", spvet("--quiet", ".").stderr)


if __name__ == "__main__":
    unittest.main()
