"""The pipelines of Fossilize archives."""

import base64
import json
import struct
import unittest

import device_inputs
from fossilize_test import HEADER, application, entry, shader
from harness import FAULTY, InFolder, assembled, spvet

SET, LAYOUT, GRAPHICS, COMPUTE, RAYS = 2, 3, 6, 7, 9
KEYS = {
    SET: "setLayouts",
    LAYOUT: "pipelineLayouts",
    GRAPHICS: "graphicsPipelines",
    COMPUTE: "computePipelines",
    RAYS: "raytracingPipelines",
}
SAMPLER, UNIFORM_BUFFER, MUTABLE = 0, 6, 1000351000
FLOATS, INTEGERS = 109, 107


def drawing(model, output="%vec4", buffer=True):
    """Copies location 0, and reads a uniform buffer or a sampler at set 1, binding 0."""
    resource = "Uniform" if buffer else "UniformConstant"
    kind = "%block" if buffer else "%sampler"
    return assembled(f"""OpCapability Shader OpMemoryModel Logical GLSL450
OpEntryPoint {model} %main "main" %in %out
{"OpExecutionMode %main OriginUpperLeft" if model == "Fragment" else ""}
OpDecorate %in Location 0 OpDecorate %out Location 0
OpDecorate %block Block OpMemberDecorate %block 0 Offset 0
OpDecorate %resource DescriptorSet 1 OpDecorate %resource Binding 0
%void = OpTypeVoid %fn = OpTypeFunction %void %float = OpTypeFloat 32
%vec2 = OpTypeVector %float 2 %vec4 = OpTypeVector %float 4
%block = OpTypeStruct %vec4 %sampler = OpTypeSampler
%to_in = OpTypePointer Input {output} %in = OpVariable %to_in Input
%to_out = OpTypePointer Output {output} %out = OpVariable %to_out Output
%to_resource = OpTypePointer {resource} {kind} %resource = OpVariable %to_resource {resource}
%main = OpFunction %void None %fn %entry = OpLabel
%used = OpLoad {kind} %resource %value = OpLoad {output} %in OpStore %out %value
OpReturn OpFunctionEnd""")


def tracing(model):
    return assembled(
        f"""OpCapability RayTracingKHR OpExtension "SPV_KHR_ray_tracing"
OpMemoryModel Logical GLSL450 OpEntryPoint {model} %main "main"
%void = OpTypeVoid %fn = OpTypeFunction %void
%main = OpFunction %void None %fn %entry = OpLabel OpReturn OpFunctionEnd""",
        "spv1.4",
    )


SIZED = device_inputs.shader(
    notes="OpDecorate %x SpecId 5 OpDecorate %size BuiltIn WorkgroupSize",
    types="""%x = OpSpecConstant %uint 1 %uvec3 = OpTypeVector %uint 3
%size = OpSpecConstantComposite %uvec3 %x %one %one""",
)


def name(key):
    return f"{key:016x}"


def state(tag, key, **members):
    return entry(tag, key, json.dumps({"version": 6, KEYS[tag]: {name(key): members}}).encode())


def stage(bit, module, **more):
    return {"flags": 0, "name": "main", "module": name(module), "stage": bit, **more}


def layout(key, kind=UNIFORM_BUFFER, count=1, flags=0):
    binding = {"binding": 0, "descriptorType": kind, "descriptorCount": count, "stageFlags": 17}
    return state(LAYOUT, key, setLayouts=[name(0), name(key)]) + state(
        SET, key, flags=flags, bindings=[binding]
    )


def graphics(key, vertex=1, fragment=2, layout=1, attribute=FLOATS, **more):
    members = {
        "layout": name(layout),
        "stages": [stage(1, vertex), stage(16, fragment)],
        "vertexInputState": {"attributes": [{"location": 0, "format": attribute}]},
        "inputAssemblyState": {"topology": 3},
    }
    return state(GRAPHICS, key, **members | more)


def library(key, subsets, **more):
    return graphics(key, flags=0x800, pNext=[{"sType": 1000320002, "flags": subsets}], **more)


def linking(key, *libraries):
    chain = [{"sType": 1000290000, "libraries": list(map(name, libraries))}]
    return state(GRAPHICS, key, layout=name(0), pNext=chain)


def compute(key, width, size=4):
    data = b"\xff" * 3 + struct.pack("<Q", width)
    values = {
        "dataSize": len(data),
        "data": base64.b64encode(data).decode(),
        "mapEntries": [{"constantID": 5, "offset": 3, "size": size}],
    }
    return state(COMPUTE, key, layout=name(0), stage=stage(32, 5, specializationInfo=values))


MODULES = (
    shader(1, drawing("Vertex"))
    + shader(2, drawing("Fragment"))
    + shader(3, drawing("Vertex", "%vec2"))
    + shader(4, drawing("Fragment", buffer=False))
    + shader(5, assembled(SIZED))
)
PARTS = MODULES + layout(1)


def errors(reports):
    return {
        int(report["pipeline"].rpartition("#")[2], 16): sorted(
            {found["rule"] for found in report["diagnostics"] if found["severity"] == "error"}
        )
        for report in reports
        if "pipeline" in report and "skipped" not in report
    }


class ArchivePipelines(InFolder):
    def setUp(self):
        super().setUp()
        self.write("gpu.json", device_inputs.profile("gpu", 2))

    def errors(self, *entries, flags=("--link",)):
        self.write("a.foz", HEADER + b"".join(entries))
        return errors(self.check(*flags, "a.foz"))

    def test_they_follow_the_modules_and_only_with_a_flag(self):
        self.write("a.foz", HEADER + graphics(0xB) + PARTS + compute(0xA, 1) + graphics(0xB, 3))
        plain = self.check("a.foz")
        self.assertEqual([r["path"] for r in plain], [f"a.foz#{name(n)}" for n in range(1, 6)])
        self.assertEqual(self.check("--link", "a.foz")[:5], plain)
        for flags in (["--link"], ["--device", "gpu.json"]):
            self.assertEqual(
                [(r["pipeline"], r["valid"]) for r in self.check(*flags, "a.foz")[5:]],
                [(f"a.foz#{name(0xB)}", True), (f"a.foz#{name(0xA)}", True)],
            )
        self.assertEqual(spvet("needs", "a.foz").returncode, 0)

    def test_each_part_of_the_state_is_checked(self):
        found = self.errors(
            PARTS + layout(2, SAMPLER) + layout(3, MUTABLE) + state(LAYOUT, 4),
            graphics(1, vertex=3),
            graphics(2, layout=2),
            graphics(3, layout=3, fragment=4),
            graphics(4, layout=4),
            graphics(5, attribute=INTEGERS),
            graphics(6, attribute=INTEGERS, dynamicState={"dynamicState": [1000352000]}),
            graphics(7, fragment=1),
            graphics(8, layout=0, fragment=4),
            graphics(9, layout=0, fragment=4, pNext=[{"sType": 1000470005, "flags": 1 << 36}]),
            flags=["--link", "--deny", "descriptor-conflict"],
        )
        expected = {
            1: ["input-unwritten"],
            2: ["descriptor-type"],
            3: [],
            4: ["descriptor-missing"],
            5: ["attribute-type"],
            6: [],
            7: ["stage-entry-missing"],
            8: ["descriptor-conflict"],
            9: [],
        }
        self.assertEqual(found, expected)

    def test_values_and_layouts_meet_the_device(self):
        found = self.errors(
            PARTS + layout(2, count=1000),
            compute(1, 64),
            compute(2, 5000),
            compute(3, 64, size=8),
            graphics(4, layout=2),
            flags=["--device", "gpu.json"],
        )
        expected = {1: [], 2: ["device-limit"], 3: ["spec-value-size"], 4: ["pipeline-limit"]}
        self.assertEqual(found, expected)

    def test_a_module_alone_does_not_answer_for_its_defaults(self):
        empty = device_inputs.shader(
            notes="OpDecorate %x SpecId 5",
            types="""%x = OpSpecConstant %uint 1 %less = OpSpecConstantOp %uint ISub %x %one
%array = OpTypeArray %uint %less""",
        )
        defaults = state(COMPUTE, 1, stage=stage(32, 5))
        self.write("a.foz", HEADER + shader(5, assembled(empty)) + defaults + compute(2, 4))
        for flags, expected in [([], False), (["--specialize", "5=3"], True)]:
            found = self.check("--link", *flags, "a.foz")
            self.assertEqual([report["valid"] for report in found], [True, expected, True])

    def test_a_module_meets_the_devices_of_the_pipeline(self):
        self.write("spvet.toml", '[[override]]\nfiles = ["a.foz"]\ndevice = ["gpu.json"]\n')
        self.write("a.foz", HEADER + compute(1, 5000))
        self.write("b.foz", HEADER + MODULES + compute(2, 5000))
        found = errors(self.check("--config", "spvet.toml", "a.foz", "b.foz"))
        self.assertEqual(found, {1: ["device-limit"]})

    def test_text_from_an_entry_stays_text(self):
        hostile = b'{"graphicsPipelines": {"1": {"layout": "\\u001b[2J\xff<&"}}}'
        self.write("a.foz", HEADER + entry(GRAPHICS, 1, hostile))
        for form in ("text", "jsonl", "sarif", "junit"):
            done = spvet("--link", "--format", form, "a.foz")
            self.assertEqual(done.returncode, 1)
            self.assertIn("expected a hash", (done.stdout + done.stderr).decode())
            self.assertNotIn(b"\x1b", done.stdout + done.stderr)

    def test_libraries_alone_and_linked(self):
        found = self.errors(
            linking(8, 1, 2, 4, 5),
            linking(9, 1, 3, 4, 5),
            linking(10, 6, 2, 4, 5),
            library(1, 1, vertex=3),
            library(2, 2, attribute=INTEGERS),
            library(3, 2, vertex=3),
            library(4, 4),
            library(5, 8, layout=77),
            library(6, 1, attribute=INTEGERS),
            PARTS,
        )
        alone = {key: [] for key in range(1, 7)}
        self.assertEqual(found, alone | {8: [], 9: ["input-unwritten"], 10: ["attribute-type"]})

    def test_ray_tracing(self):
        found = self.errors(
            application(2) + shader(1, tracing("RayGenerationKHR")) + shader(2, tracing("MissKHR")),
            state(RAYS, 1, flags=0x800, stages=[stage(0x100, 1)]),
            state(RAYS, 2, flags=0x800, stages=[stage(0x800, 2)]),
            state(RAYS, 3, libraryInfo={"libraries": [name(1), name(2)]}),
            state(RAYS, 4, libraryInfo={"libraries": [name(2)]}),
        )
        self.assertEqual(found, {1: [], 2: [], 3: [], 4: ["stage-missing"]})

    def test_long_chains_and_cycles_end(self):
        chain = [linking(n, n - 1) for n in range(2, 5000)]
        found = self.errors(PARTS, library(1, 15), *chain, linking(6000, 6001), linking(6001, 6000))
        cycle = {key: ["archive-entry-damaged"] for key in (6000, 6001)}
        self.assertEqual(found, {key: [] for key in range(1, 66)} | cycle)

    def test_a_missing_part_skips_the_pipeline(self):
        self.write("a.foz", HEADER + graphics(1) + graphics(2, vertex=3))
        self.write("b.foz", HEADER + layout(1))
        self.write("c.foz", HEADER + MODULES)
        for others in (["b.foz"], ["c.foz"], []):
            done = spvet("--link", "a.foz", *others)
            self.assertEqual(done.returncode, 0)
            self.assertIn(b"2 skipped", done.stderr)
        expected = {1: [], 2: ["input-unwritten"]}
        self.assertEqual(errors(self.check("--link", "a.foz", "b.foz", "c.foz")), expected)
        piped = self.check("--link", "a.foz", "-", "b.foz", stdin=HEADER + MODULES)
        self.assertEqual(errors(piped), expected)

    def test_side_databases_hide_nothing(self):
        times = (entry(tag, 1, b"\1" * 8) for tag in (SET, LAYOUT, 4, GRAPHICS))
        self.write("a.last_use.foz", HEADER + b"".join(times))
        self.write("b.identifiers.foz", HEADER + entry(4, 2, b"\7" * 32))
        self.write("c.allow.foz", HEADER + entry(GRAPHICS, 3, b"", deflate=False))
        self.write("d.foz", HEADER + graphics(2))
        self.write("e.foz", HEADER + PARTS)
        self.assertEqual(errors(self.check("--link", ".")), {2: []})
        self.assertEqual(spvet("--link", ".").returncode, 0)

    def test_damage_and_invalid_modules(self):
        found = self.errors(
            PARTS + entry(LAYOUT, 2, b"{" * 40, crc=1) + shader(6, crc=1),
            shader(7, assembled(FAULTY)),
            entry(GRAPHICS, 1, b"not JSON"),
            graphics(2, layout=2),
            graphics(3, vertex=6),
            state(COMPUTE, 4, stage=stage(32, 7)),
            graphics(5),
        )
        damaged = {key: ["archive-entry-damaged"] for key in (1, 2, 3)}
        self.assertEqual(found, damaged | {4: ["operand-type"], 5: []})
        self.assertIn(f"layout {name(2)}, its checksum", spvet("--link", "a.foz").stderr.decode())

    def test_threads_pipes_shards_and_the_cache_agree(self):
        pipelines = (
            compute(n, n % 200 + 1) if n % 2 else graphics(n, vertex=1 if n % 50 else 3)
            for n in range(1, 2001)
        )
        archive = HEADER + b"".join(pipelines) + PARTS
        self.write("a.foz", archive)
        flags = ["--device", "gpu.json"]
        whole = self.check(*flags, "-j1", "a.foz")
        self.assertEqual(list(errors(whole)), list(range(1, 2001)))
        self.assertEqual(self.check(*flags, "-j4", "a.foz"), whole)
        self.assertEqual(errors(self.check(*flags, stdin=archive)), errors(whole))
        for _ in range(2):
            self.assertEqual(self.check(*flags, "--cache", "kept", "a.foz"), whole)
        parts = [self.check(*flags, "--shard", f"{n}/2", "a.foz") for n in (1, 2)]
        self.assertCountEqual(map(json.dumps, parts[0] + parts[1]), map(json.dumps, whole))
        self.assertGreater(min(map(len, parts)), 800)
        first = next(at for at, report in enumerate(whole) if not report["valid"])
        self.assertEqual(self.check(*flags, "-j4", "--fail-fast", "a.foz"), whole[: first + 1])


if __name__ == "__main__":
    unittest.main()
