"""`spvet reflect`."""

import shutil
import subprocess
import unittest

import spirv_cross
from fossilize_test import HEADER, shader
from harness import FAULTY, ROOT, VALID, InFolder, assembled, reports, spvet

COMPUTE = """#version 450
layout(local_size_x_id = 1, local_size_y = 2) in;
layout(constant_id = 2) const int layers = 3;
layout(constant_id = 3) const float gain = 0.1;
layout(constant_id = 4) const bool flip = true;
layout(set = 1, binding = 4) uniform sampler2D maps[layers];
layout(set = 0, binding = 7) buffer Sums { vec4 first; float rest[]; } sums;
layout(set = 0, binding = 0) uniform sampler2D unused;
layout(push_constant) uniform Step { layout(offset = 16) vec2 shift; uint index; } now;
void main() {
  sums.first = textureLod(maps[0], now.shift, 0) * (flip ? gain : gl_LocalInvocationIndex);
}
"""
CONTROL = """#version 450
layout(vertices = 3) out;
layout(location = 0) in Corner { vec3 place; mat2 turn; } corners[];
layout(location = 5, component = 1) patch out vec2 middle;
void main() { middle = corners[0].place.xy; }
"""


def vertex_module(head, declarations="", capabilities=""):
    return f"""OpCapability Shader {capabilities} OpMemoryModel Logical GLSL450 {head}
        %void = OpTypeVoid %fn = OpTypeFunction %void %float = OpTypeFloat 32 {declarations}
        %main = OpFunction %void None %fn %entry = OpLabel OpReturn OpFunctionEnd"""


def values_of(rows):
    return [list(row.values()) for row in rows]


class Reflect(InFolder):
    def reflected(self, *arguments, **options):
        done = spvet("reflect", "-q", *arguments, **options)
        self.assertEqual((done.returncode, done.stderr), (0, b""))
        return reports(done)

    def compiled(self, name, source):
        command = ["glslangValidator", "-V", self.write(name, source), "-o", f"{name}.spv"]
        subprocess.run(command, check=True, capture_output=True)
        return f"{name}.spv"

    def test_resources_constants_and_the_workgroup(self):
        (line,) = self.reflected(self.compiled("a.comp", COMPUTE))
        self.assertEqual([port["builtin"] for port in line.pop("inputs")], ["LocalInvocationIndex"])
        sums = {"name": "sums", "block": "Sums", "set": 0, "binding": 7, "type": "STORAGE_BUFFER"}
        maps = {"name": "maps", "block": None, "set": 1, "binding": 4}
        constants = line.pop("specialization_constants")
        self.assertEqual(list(constants[0]), ["name", "id", "type", "default"])
        self.assertCountEqual(
            values_of(constants),
            [
                [None, 1, "u32", 1],
                ["layers", 2, "i32", 3],
                ["gain", 3, "f32", 0.1],
                ["flip", 4, "bool", True],
            ],
        )
        expected = {
            "path": "a.comp.spv",
            "entry": "main",
            "stage": "COMPUTE",
            "outputs": [],
            "descriptors": [
                sums | {"count": 1, "size": 16},
                maps | {"type": "COMBINED_IMAGE_SAMPLER", "count": 3, "size": None},
            ],
            "push_constants": {
                "name": "now",
                "block": "Step",
                "offset": 16,
                "size": 12,
                "members": [
                    {"name": "shift", "type": "vec2<f32>", "offset": 16},
                    {"name": "index", "type": "u32", "offset": 24},
                ],
            },
            "workgroup_size": [1, 2, 1],
        }
        self.assertEqual(line, expected)

    def test_a_buffers_size_has_the_whole_last_stride(self):
        sizes = {"float a[3]": 64, "mat3 a": 64, "layout(row_major) mat2x4 a": 80, "Inner a": 64}
        for member, size in sizes.items():
            source = f"""#version 450
                struct Inner {{ int first; float rest[2]; }};
                layout(binding = 0) uniform Block {{ vec4 first; {member}; }};
                void main() {{ gl_Position = first; }}"""
            (line,) = self.reflected(self.compiled("a.vert", source))
            self.assertEqual(line["descriptors"][0]["size"], size, member)

    def test_values_change_sizes_and_counts(self):
        self.compiled("a.comp", COMPUTE)
        self.write("spvet.toml", 'target-env = "vulkan1.1"')
        for config in ([], ["--config", "spvet.toml"]):
            (line,) = self.reflected(".", "--specialize", "1=64", "--specialize=layers=5", *config)
            self.assertEqual(line["workgroup_size"], [64, 2, 1])
            self.assertEqual(line["descriptors"][1]["count"], 5)
        self.assert_refused(spvet("reflect", ".", "--specialize", "layers=0.5"), "does not fit")

    def test_blocks_give_a_row_for_each_member(self):
        (line,) = self.reflected(self.compiled("a.tesc", CONTROL))
        self.assertEqual(line["stage"], "TESSELLATION_CONTROL")
        self.assertEqual((line["push_constants"], line["workgroup_size"]), (None, None))
        self.assertEqual(
            values_of(line["inputs"]),
            [
                ["corners", 0, "place", "vec3<f32>", 0, 0, None, True, False, False, True],
                ["corners", 1, "turn", "mat2<vec2<f32>>", 1, 0, None, True, False, False, True],
            ],
        )
        middle = {"name": "middle", "member": None, "member_name": None, "type": "vec2<f32>"}
        middle |= {"location": 5, "component": 1, "builtin": None, "arrayed": False, "patch": True}
        self.assertEqual(line["outputs"], [middle | {"per_primitive": False, "used": True}])

    def test_defaults_of_every_width(self):
        defaults = [
            ("Int 8 1", "-3", -3),
            ("Int 64 1", "-5000000000", -5000000000),
            ("Int 64 0", "0xFFFFFFFFFFFFFFFF", 2**64 - 1),
            ("Float 16", "-1.5", -1.5),
            ("Float 16", "0x1p-24", 2**-24),
            ("Float 16", "0x1p+16", None),
            ("Float 64", "0.1", 0.1),
            ("Float 64", "0x1p+1024", None),
        ]
        for kind, literal, value in defaults:
            module = vertex_module(
                'OpEntryPoint Vertex %main "main" OpDecorate %value SpecId 0',
                f"%type = OpType{kind} %value = OpSpecConstant %type {literal}",
                "OpCapability Int8 OpCapability Int64 OpCapability Float16 OpCapability Float64",
            )
            (line,) = self.reflected(stdin=module.encode())
            self.assertEqual(line["specialization_constants"][0]["default"], value, literal)

    def test_folders_assembly_and_several_entry_points_keep_their_order(self):
        for number in range(40):
            self.write(f"many/{number:02}.spv", VALID)
        self.write(
            "two.spvasm",
            vertex_module('OpEntryPoint Vertex %main "b" OpEntryPoint Vertex %main "a"'),
        )
        kernel = ROOT / "corpus/training/sum.cl.spv"
        lines = self.reflected("two.spvasm", "many", kernel, "-j", "2")
        self.assertEqual([line["entry"] for line in lines[:2]], ["b", "a"])
        self.assertEqual(
            [line["path"] for line in lines[2:42]], [f"many/{n:02}.spv" for n in range(40)]
        )
        self.assertEqual({line["stage"] for line in lines[42:]}, {"Kernel"})

    def test_an_archive_names_its_entries(self):
        self.write("game.foz", HEADER + shader(7, VALID))
        (line,) = self.reflected("game.foz")
        self.assertEqual((line["path"], line["stage"]), (f"game.foz#{7:016}", "COMPUTE"))

    def test_an_invalid_module_is_reported_and_the_others_are_described(self):
        self.write("a.spv", assembled(FAULTY))
        self.write("b.spv", VALID)
        done = spvet("reflect", "a.spv", "b.spv")
        self.assertEqual(done.returncode, 1)
        self.assertEqual([line["path"] for line in reports(done)], ["b.spv"])
        self.assertIn(b"a.spv: error:", done.stderr)
        self.assertNotIn(b"--target-env", done.stderr)
        self.assert_refused(spvet("reflect", "missing.spv"), "missing.spv")
        self.assert_refused(spvet("reflect", "--device", "vulkan1.3", "b.spv"), "unknown flag")

    def test_names_stay_text(self):
        module = vertex_module(
            'OpEntryPoint Vertex %main "12345678" %in OpName %in "12345678" '
            "OpDecorate %in Location 0",
            "%pointer = OpTypePointer Input %float %in = OpVariable %pointer Input",
        )
        done = spvet("reflect", stdin=assembled(module).replace(b"12345678", b'\x1b\xff"\n##[x'))
        self.assertRegex(done.stdout, rb"\A[ -~]+\n\Z")
        self.assertNotIn(b"##[", done.stdout)
        (line,) = reports(done)
        self.assertEqual({line["entry"], line["inputs"][0]["name"]}, {'\x1b\ufffd"\n##[x'})

    def test_an_answer_that_would_outgrow_the_module_is_refused(self):
        numbers = range(400)
        head = [f'OpEntryPoint Vertex %main "e{n}"' for n in numbers]
        head += [f"OpDecorate %c{n} SpecId {n}" for n in numbers]
        constants = " ".join(f"%c{n} = OpSpecConstant %float 1" for n in numbers)
        done = spvet("reflect", stdin=vertex_module(" ".join(head), constants).encode())
        self.assert_refused(done, "too large to describe")
        self.assertEqual(done.stdout, b"")

    @unittest.skipUnless(shutil.which("spirv-cross"), "needs spirv-cross")
    def test_spirv_cross_agrees_on_the_compiled_shaders(self):
        paths = [self.compiled("a.comp", COMPUTE), self.compiled("a.tesc", CONTROL)]
        for folder in ("examples", "training"):
            shaders = [p for p in (ROOT / "corpus" / folder).glob("*.spv") if ".cl." not in p.name]
            # Debian's spirv-cross cannot read these types.
            paths += [p for p in shaders if b"SPV_KHR_cooperative_matrix" not in p.read_bytes()]
        topics = set()
        for path in paths:
            (line,) = self.reflected(path)
            for topic, ours, theirs in spirv_cross.comparisons(path, line):
                topics.add(topic)
                self.assertEqual(ours, theirs, f"{path}: {topic}")
        self.assertGreater(len(paths), 30)
        self.assertLessEqual({"descriptor", "push members", "constant", "workgroup size"}, topics)


if __name__ == "__main__":
    unittest.main()
