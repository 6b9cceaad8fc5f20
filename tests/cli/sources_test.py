"""Errors lead to the source, to related places and to the fix."""

import shutil
import subprocess
import unittest

from harness import FAULTY, HERE, ROOT, InFolder, assembled, module_of, spvet, words_of

THREE = (HERE / "shaders/three.frag").read_text()
# OpFMul, OpFAdd and OpFDiv become their integer forms.
WRONG_OPCODES = {133: 132, 129: 128, 136: 135}
# glslang 12 gives parameters a DebugLine at line 0, which is an error of its own.
OLD_GLSLANG = ("--allow", "operand-value")

SHADER = """OpCapability Shader
OpMemoryModel Logical GLSL450
OpEntryPoint Fragment %main "main" {interface}
OpExecutionMode %main OriginUpperLeft
{annotations}
%void = OpTypeVoid
%float = OpTypeFloat 32
%uint = OpTypeInt 32 0
%four = OpConstant %uint 4
%vec2 = OpTypeVector %float 2
%vec3 = OpTypeVector %float 3
%floats = OpTypeArray %float %four
{globals}
%fn = OpTypeFunction %void
%main = OpFunction %void None %fn
%entry = OpLabel
OpReturn
OpFunctionEnd
"""


def with_faults(module):
    words, at = words_of(module), 5
    while at < len(words):
        opcode = words[at] & 0xFFFF
        words[at] += WRONG_OPCODES.get(opcode, opcode) - opcode
        at += words[at] >> 16
    return module_of(words)


def blocks(*all_members, stride=None):
    """A uniform block for each list of (name, type, offset)."""
    names, annotations, declarations = [], [], []
    for number, members in enumerate(all_members):
        block = f"%Block{number}"
        annotations += [f"OpDecorate {block} Block"]
        annotations += [f"OpDecorate %u{number} {kind} 0" for kind in ("Binding", "DescriptorSet")]
        for index, (name, _, offset) in enumerate(members):
            names += [f'OpMemberName {block} {index} "{name}"']
            annotations += [f"OpMemberDecorate {block} {index} Offset {offset}"]
        declarations += [
            f"{block} = OpTypeStruct " + " ".join(kind for _, kind, _ in members),
            f"%ptr{number} = OpTypePointer Uniform {block}",
            f"%u{number} = OpVariable %ptr{number} Uniform",
        ]
    if stride:
        annotations += [f"OpDecorate %floats ArrayStride {stride}"]
    return "; Version: 1.0\n" + SHADER.format(
        interface="", annotations="\n".join(names + annotations), globals="\n".join(declarations)
    )


class SourceLines(InFolder):
    def compile(self, source, mode):
        command = ["glslangValidator", "--quiet", "-V", mode, source, "-o", "out.spv"]
        subprocess.run(command, check=True)
        return (self.folder / "out.spv").read_bytes()

    def places(self, *arguments):
        found = self.diagnostics("--target-env", "vulkan1.1", *OLD_GLSLANG, *arguments)
        return [
            d["source"] and (d["source"]["file"], d["source"]["line"], d["source"]["text"])
            for d in found
        ]

    def test_three_faults_give_their_three_lines_in_each_debug_mode(self):
        for mode in ("-g", "-gV", "-gVS"):
            with self.subTest(mode):
                source = self.write("three.frag", THREE)
                self.write("bad.spv", with_faults(self.compile("three.frag", mode)))
                expected = [("three.frag", n, THREE.splitlines()[n - 1]) for n in (6, 12, 14)]
                self.assertCountEqual(self.places("bad.spv"), expected)
                text = spvet(*OLD_GLSLANG, "bad.spv").stderr.decode()
                self.assertRegex(text, r"(?m)^three.frag:12:\d+: error: .*\n   12 \|     glow = ")
                self.assertEqual(text.count(": error: "), 3)

                source.unlink()
                if mode == "-gV":
                    expected = [(name, line, None) for name, line, _ in expected]
                self.assertCountEqual(self.places("bad.spv"), expected)

    def test_a_layout_error_points_at_its_member(self):
        shutil.copy(ROOT / "examples/cmake/shaders/lights.frag", ".")
        self.compile("lights.frag", "-gV")
        self.assertEqual(self.places("out.spv"), [("lights.frag", 9, "  vec3 tint;")])

    def lined(self, name, source=""):
        text = FAULTY.replace("OpName %main", f'%file = OpString "{name}"\n{source}\nOpName %main')
        return self.write(
            "out/a.spv", assembled(text.replace("%sum =", "OpLine %file 2 9\n%sum ="))
        )

    def test_continued_source_with_line_directives(self):
        source = 'OpSource HLSL 600 %file "one\r\ntwo\r\n#line 2\r\n\tsum = é"'
        source += '\nOpSourceContinued " + b;\r\n"'
        self.lined("a.hlsl", source)
        self.assert_snapshot("source.txt", spvet("out/a.spv").stderr)

    def test_a_line_ends_with_its_block_or_at_no_line(self):
        for end in ("OpNoLine", "OpBranch %more\n%more = OpLabel"):
            text = FAULTY.replace("OpName %main", '%file = OpString "a.hlsl"\nOpName %main')
            text = text.replace("%sum =", f"OpLine %file 2 9\n{end}\n%sum =")
            self.assertIsNone(self.diagnostics(stdin=assembled(text))[0]["source"])

    def test_only_files_named_as_source_are_read(self):
        for name, text in [("a.hlsl", "second"), ("notes.txt", None)]:
            self.write(f"out/{name}", "first\nsecond\n")
            self.assertEqual(self.places(self.lined(name))[0], (name, 2, text))


class RelatedPlaces(InFolder):
    def test_the_header_of_a_construct(self):
        shutil.copy(HERE / "shaders/loop.spvasm", ".")
        self.assert_snapshot("construct.txt", spvet("loop.spvasm").stderr)

    def test_the_first_definition(self):
        text = FAULTY.replace("%fn =", "%one = OpConstant %int 2\n%fn =")
        (error,) = self.diagnostics(stdin=assembled(text))
        self.assertEqual([note["instruction"] for note in error["notes"]], [10])

    def test_the_other_variable_at_a_location(self):
        # `wide` covers location 2, and `near` only starts closer to it.
        text = SHADER.format(
            interface="%wide %near %late",
            annotations="OpDecorate %wide Location 0\nOpDecorate %near Location 1\n"
            "OpDecorate %near Component 2\nOpDecorate %late Location 2",
            globals="%one = OpTypePointer Input %float\n%many = OpTypePointer Input %floats\n"
            "%wide = OpVariable %many Input\n%near = OpVariable %one Input\n"
            "%late = OpVariable %one Input",
        )
        self.write("inputs.spvasm", text)
        self.assert_snapshot(
            "location.txt", spvet("--target-env=vulkan1.3", "inputs.spvasm").stderr
        )

    def test_many_errors_in_one_instruction(self):
        count = 16_000
        members = [(f"m{n}", "%float", 4 * n + 1) for n in range(count)]
        found = self.diagnostics("--target-env", "vulkan1.1", stdin=blocks(members).encode())
        self.assertEqual(len(found), count)
        self.assertLess(max(len(d["text"]) + len(d["source"]["text"]) for d in found), 500)


class Layouts(InFolder):
    def flags_named(self, text, target):
        found = self.diagnostics("--target-env", target, stdin=text.encode())
        words = [(d["message"] + " " + d["help"]).split() for d in found]
        return [[word.rstrip(":") for word in one if word.startswith("--")] for one in words]

    def test_the_named_flag_makes_the_block_valid(self):
        for text, target, flag in [
            (blocks([("a", "%float", 0), ("b", "%vec3", 4)]), "vulkan1.0", "--relax-block-layout"),
            (
                blocks([("a", "%floats", 0)], stride=4),
                "vulkan1.1",
                "--uniform-buffer-standard-layout",
            ),
            (blocks([("a", "%vec2", 0), ("b", "%vec3", 8)]), "vulkan1.1", "--scalar-block-layout"),
        ]:
            with self.subTest(flag):
                self.assertEqual(self.flags_named(text, target), [[flag]])
                self.assertEqual(
                    spvet("--target-env", target, flag, stdin=text.encode()).returncode, 0
                )

    def test_no_flag_is_named_for_a_block_that_would_keep_an_error(self):
        text = blocks([("a", "%floats", 0), ("b", "%float", 18)], stride=4)
        self.assertEqual(self.flags_named(text, "vulkan1.1"), [[], []])

    def test_each_block_gets_its_own_advice(self):
        overlapping = [("normal", "%vec3", 0), ("gain", "%float", 8)]
        text = blocks([("weights", "%floats", 16)], overlapping, [("odd", "%vec2", 2)], stride=4)
        self.write("blocks.spvasm", text)
        self.assert_snapshot("layout.txt", spvet("--target-env=vulkan1.1", "blocks.spvasm").stderr)


if __name__ == "__main__":
    unittest.main()
