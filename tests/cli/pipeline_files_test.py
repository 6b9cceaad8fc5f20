"""Pipelines that are written down: in NAME.pipelines.jsonl, and as [[pipeline]]."""

import json
import os
import subprocess
import unittest
from xml.etree import ElementTree

from device_inputs import SCALAR_BLOCK, profile, shader
from harness import FAULTY, SPVET, assembled, reports, spvet
from pipeline_inputs import VERTEX, WIDE_FRAGMENT, WithStages, line, module, rules, stage, verdicts

FILE = "a.pipelines.jsonl"
GOOD = line("good", "v.spv", "f.spv")
BAD = line("bad", "v.spv", "wide.spv")
MISMATCH = ["input-unwritten"]
BUFFER = "; Version: 1.0\n" + shader(
    notes=SCALAR_BLOCK["notes"].replace("Offset 8", "Offset 0"),
    types=SCALAR_BLOCK["types"],
    body="%read = OpLoad %block %buffer",
)
SIZED = shader(
    notes='OpName %x "WIDTH" OpDecorate %x SpecId 0 OpDecorate %scale SpecId 1 '
    "OpDecorate %flag SpecId 2 OpDecorate %size BuiltIn WorkgroupSize",
    types="""%x = OpSpecConstant %uint 1 %scale = OpSpecConstant %float 1
%flag = OpSpecConstantTrue %bool %uvec3 = OpTypeVector %uint 3
%size = OpSpecConstantComposite %uvec3 %x %one %one""",
)


class Written(WithStages):
    def setUp(self):
        super().setUp()
        self.write_stages()

    def run_lines(self, text, *flags):
        self.write(FILE, text)
        return spvet("--format", "jsonl", FILE, *flags)

    def verdicts(self, text, *flags):
        done = self.run_lines(text, *flags)
        self.assertEqual(done.stderr, b"")
        return verdicts(reports(done))


class Reports(Written):
    def test_a_json_line_names_the_pipeline_and_both_modules(self):
        done = self.run_lines(GOOD + BAD)
        good, bad = reports(done)
        self.assertEqual(done.returncode, 1)
        self.assertEqual(
            good,
            {"pipeline": "good", "path": FILE, "line": 1, "valid": True}
            | {"target_env": "vulkan1.4", "diagnostics": []},
        )
        (found,) = bad["diagnostics"]
        self.assertFalse(bad["valid"])
        self.assertEqual([found["module"], found["notes"][0]["module"]], ["wide.spv", "v.spv"])

    def test_text_shows_both_sides_at_their_lines(self):
        self.write("v.spvasm", VERTEX)
        self.write("f.spvasm", WIDE_FRAGMENT)
        twice = [{"location": 0, "format": "R8_UNORM"}] * 2
        text = line("text", "v.spvasm", "f.spvasm") + BAD + line("state", "v.spv", attributes=twice)
        self.write(FILE, text + GOOD)
        self.assert_snapshot("pipelines.txt", spvet(FILE).stderr)

    def test_sarif_and_junit(self):
        twice = [{"location": 0, "format": "R8_UNORM"}] * 2
        self.write(FILE, GOOD + BAD + line("state", "v.spv", attributes=twice) + "{\n")
        (run,) = json.loads(spvet("--format", "sarif", FILE).stdout)["runs"]
        bad, state = run["results"]
        places = [one["physicalLocation"] for one in bad["locations"] + bad["relatedLocations"]]
        self.assertEqual([one["artifactLocation"]["uri"] for one in places], ["wide.spv", "v.spv"])
        self.assertEqual(bad["properties"]["pipeline"], "bad")
        self.assertEqual(state["locations"][0]["physicalLocation"]["region"], {"startLine": 3})
        self.assertFalse(run["invocations"][0]["executionSuccessful"])
        cases = ElementTree.fromstring(spvet("--format", "junit", FILE).stdout).iter("testcase")
        self.assertEqual(
            [(case.get("name"), [part.tag for part in case]) for case in cases],
            [("good", []), ("bad", ["failure"]), ("state", ["failure"]), (f"{FILE}:4", ["error"])],
        )

    def test_a_stages_own_errors_are_included_and_limited(self):
        self.write("faulty.spv", assembled(FAULTY))
        self.write(FILE, line("own", "faulty.spv"))
        alone = self.diagnostics("--target-env", "vulkan1.4", "faulty.spv")
        found = self.diagnostics(FILE)
        self.assertEqual([one["message"] for one in found], [one["message"] for one in alone])
        self.assertEqual({one["module"] for one in found}, {"faulty.spv"})
        (report,) = self.check(FILE, "--strict", "--max-errors", "1")
        self.assertEqual(
            [len(report["diagnostics"]), report["omitted_errors"]], [1, len(found) - 1]
        )

    def test_names_stay_text(self):
        self.write(
            FILE, line("\x1b[2J\n::x", "v.spv", "wide.spv") + line("\x1b", "\x1b") + '{"\\n":1}'
        )
        for form in ("text", "jsonl", "sarif", "junit"):
            done = spvet("--format", form, FILE)
            self.assertNotRegex(done.stdout + done.stderr, b"\x1b|\n::|\n'")


class Fields(Written):
    def test_enumerants_in_any_spelling(self):
        self.write("c.spvasm", BUFFER)
        types = ["UNIFORM_BUFFER", "vk_descriptor_type_Uniform_Buffer", 6]
        masks = [
            ["compute"],
            "COMPUTE_BIT",
            ["VK_SHADER_STAGE_COMPUTE_BIT", "mesh"],
            "ALL",
            32,
            None,
        ]
        others = ["ALL_GRAPHICS", "raygen", "RAYGEN_KHR", "mesh_bit", "MESH_BIT_NV", []]
        rows = [(one, None, []) for one in types] + [(6, one, []) for one in masks]
        rows += [(6, one, ["descriptor-missing"]) for one in others]
        for kind in ("acceleration_structure", "ACCELERATION_STRUCTURE_KHR", "sampler"):
            rows.append((kind, None, ["descriptor-type"]))
        for kind, mask, expected in rows:
            with self.subTest(kind=kind, mask=mask):
                layout = {"bindings": [{"set": 0, "binding": 0, "type": kind, "stages": mask}]}
                self.assertEqual(
                    self.verdicts(line("c", "c.spvasm", layout=layout)), [("c", expected)]
                )

    def test_what_is_left_out_is_not_checked(self):
        self.write("c.spvasm", BUFFER)
        text = line("none", "c.spvasm") + line("empty", "c.spvasm", layout={})
        self.assertEqual(self.verdicts(text), [("none", []), ("empty", ["descriptor-missing"])])

    def test_constants(self):
        self.write("c.spvasm", SIZED)

        def check(constants, *flags):
            text = line("c", {"module": "c.spvasm", "constants": constants})
            return self.run_lines(text, "--device", "vulkan1.1", *flags)

        for constants in ({}, {"0": 64, "1": -1.5, "2": False, "9": 1}, {"0": True, "1": 2}):
            done = check(constants)
            self.assertEqual([done.returncode, done.stderr], [0, b""], constants)
        for constants in ({"0": 4096}, {"WIDTH": 4096}, {"0": -1}):
            self.assertEqual(check(constants).returncode, 1, constants)
        self.assertEqual(check({}, "--specialize", "0=4096").returncode, 1)
        self.assertEqual(check({"0": 2}, "--specialize", "WIDTH=4096").returncode, 0)
        self.assertIn(
            b"no module has the specialization constant 'WIDE'", check({"WIDE": 1}).stderr
        )
        self.assert_refused(check({"0": 1.5}), f"{FILE}:1: the pipeline 'c'", "does not fit")

    def test_each_pipeline_has_its_own_constants(self):
        self.write("c.spvasm", SIZED)
        sizes = [1, 4096, 1, 64, 4096]
        text = "".join(line("c", {"module": "c.spvasm", "constants": {"0": x}}) for x in sizes)
        found = reports(self.run_lines(text, "--device", "vulkan1.1"))
        self.assertEqual([one["valid"] for one in found], [x < 4096 for x in sizes])

    def test_a_faulty_line_does_not_stop_the_others(self):
        binding = {"set": 0, "binding": 0, "type": "SAMPLER"}
        os.mkfifo("pipe")
        faults = {
            GOOD.replace("stages", "stagse"): ":2:18: unknown key 'stagse' in a pipeline; "
            "did you mean 'stages'?",
            line("x", "wode.spv"): "wode.spv: No such file or directory; did you mean 'wide.spv'?",
            line("x", "pipe"): "pipe is not a regular file",
            line("x", "v.spv", topology="point_lst"): "did you mean 'POINT_LIST'?",
            line("x", {"module": "v.spv", "stage": "ALL"}): "expected a single stage",
            line("x", {"entry": "main"}): "a stage needs 'module'",
            line("x", {"module": "v.spv", "constants": {"0": [1]}}): "'0': expected a number",
            line("x", "v.spv", layout={"bindings": [binding | {"set": -1}]}): "a whole number",
            line("x", "v.spv", layout={"bindings": [binding | {"set": 2**32}]}): "a whole number",
            line("x", "v.spv", layout={"bindings": binding}): "expected a list, found an object",
            line("x", {"module": "v.spv", "constants": dict.fromkeys(range(4097), 1)}): "of 4096",
            line("x", *["v.spv"] * 16385): "'stages' exceeds the limit of 16384",
            line("x"): "at least one stage",
            line("", "v.spv"): "expected a name",
            line("x" * (4 << 20), "v.spv"): "exceeds the limit of 4194304 bytes",
            '{"name": "x", "name": "y"}\n': "'name' appears twice",
            "[" * 100 + "\n": "nesting exceeds",
            "[]\n": "a pipeline is an object, not a list",
            "{\n": "write each pipeline on one line",
        }
        for text, cause in faults.items():
            with self.subTest(cause):
                done = self.run_lines(GOOD + text + BAD)
                self.assert_refused(done, f"{FILE}:2:", cause)
                self.assertEqual(verdicts(reports(done)), [("good", []), ("bad", MISMATCH)])


class Files(Written):
    def test_as_editors_save_it(self):
        for end in ("\n", "\r\n", "\r"):
            text = f"\ufeff{GOOD} \t\n\n{BAD}".strip("\n").replace("\n", end)
            found = reports(self.run_lines(text))
            self.assertEqual(
                [(one["line"], one["valid"]) for one in found], [(1, True), (4, False)]
            )
        self.assert_refused(self.run_lines(GOOD.encode("utf-16")), "is UTF-16 text")
        self.assert_refused(self.run_lines("\n"), "there is no pipeline in")
        self.assert_refused(spvet("none.pipelines.jsonl"), "cannot open none.pipelines.jsonl")

    def test_in_a_folder_with_paths_from_the_file(self):
        self.write("game/b.Pipelines.JSONL", line("up", "../v.spv", "./in/f.spv"))
        self.write("game/in/f.spv", self.wide)
        self.write("game/report.jsonl", "{}")
        self.assertEqual(verdicts(self.check("game")), [("game/in/f.spv", []), ("up", MISMATCH)])
        self.assertIn(b"checked 1 module, ", spvet("game").stderr)
        self.assertEqual(len(reports(spvet("needs", "--format", "jsonl", "game"))), 1)

    def test_threads_shards_and_fail_fast(self):
        names = [str(number) for number in range(3000)]
        text = "".join(
            line(n, "v.spv", "wide.spv" if n.endswith("700") else "f.spv") for n in names
        )
        serial = self.run_lines(text, "-j", "1")
        self.assertEqual([one["pipeline"] for one in reports(serial)], names)
        self.assertEqual(self.run_lines(text, "-j", "5").stdout, serial.stdout)
        parts = [self.run_lines(text, "--shard", f"{i}/3").stdout.splitlines() for i in (1, 2, 3)]
        self.assertTrue(all(parts))
        self.assertCountEqual([one for part in parts for one in part], serial.stdout.splitlines())
        self.assertEqual(len(reports(self.run_lines(text, "-j", "5", "--fail-fast"))), 701)

    def test_no_output_may_be_an_input(self):
        self.write(FILE, GOOD * 2000 + BAD)
        self.assert_refused(spvet(FILE, "--cache", FILE), "is the same file as the input")
        for name in (FILE, "wide.spv"):
            before = (self.folder / name).read_bytes()
            with open(name, "ab") as output:
                command = [SPVET, "--format", "jsonl", FILE]
                done = subprocess.run(command, stdout=output, stderr=subprocess.PIPE, timeout=60)
            self.assert_refused(done, "is the same file as the input")
            self.assertEqual((self.folder / name).read_bytes(), before)


class Devices(Written):
    def setUp(self):
        super().setUp()
        for name, size in (("a", 128), ("b", 128), ("c", 4096)):
            limits = {"maxPushConstantsSize": size, "maxComputeWorkGroupInvocations": size}
            limits["maxComputeWorkGroupSize"] = [4096] * 3
            self.write(f"devices/{name}.json", profile(name, 1, **limits))

    def test_a_finding_appears_once_with_its_devices(self):
        layout = {"push_constants": [{"offset": 0, "size": 256}]}
        self.write(FILE, line("x", "v.spv", "wide.spv", layout=layout))
        found = {one["rule"]: one for one in self.diagnostics(FILE, "--device", "devices")}
        self.assertEqual(
            {rule: one["devices"] for rule, one in found.items()},
            {"input-unwritten": ["a", "b", "c"], "pipeline-limit": ["a", "b"]},
        )
        self.assertIn("a and b have 128", found["pipeline-limit"]["message"])
        self.assertIn(b"pipelines run", spvet(FILE, "--device", "devices").stderr)

    def test_only_the_stages_entry_point_counts(self):
        both = shader().replace(
            "OpExecutionMode",
            'OpEntryPoint GLCompute %big "big"\n'
            "OpExecutionMode %big LocalSize 256 1 1 OpExecutionMode",
        )
        both += "%big = OpFunction %void None %fn %label = OpLabel OpReturn OpFunctionEnd"
        self.write("c.spvasm", both)
        self.write(
            FILE, "".join(line(n, {"module": "c.spvasm", "entry": n}) for n in ("main", "big"))
        )
        flags = [f"--device=devices/{name}.json" for name in "cab"]
        small, big = self.check(FILE, *flags)
        self.assertEqual(rules(small), [])
        self.assertEqual([one["devices"] for one in big["diagnostics"]], [["a", "b"]])

    def test_a_limit_that_no_entry_point_owns_counts_for_each(self):
        vertex, fragment = stage("Vertex", "Output", 2, "v"), stage("Fragment", "Input", 2, "f")
        fragment["note"] += " OpDecorate %t DescriptorSet 0 OpDecorate %t Binding 0"
        fragment["global"] += """
            %int = OpTypeInt 32 1 %ivec2 = OpTypeVector %int 2 %far = OpConstant %int 99
            %offset = OpConstantComposite %ivec2 %far %far
            %image = OpTypeImage %float 2D 0 0 0 1 Unknown %texture = OpTypeSampledImage %image
            %to = OpTypePointer UniformConstant %texture %t = OpVariable %to UniformConstant"""
        fragment["code"] = fragment["code"].replace(
            "OpReturn",
            "%loaded = OpLoad %texture %t\n"
            "%texel = OpImageSampleImplicitLod %vec4 %loaded %f_value ConstOffset %offset OpReturn",
        )
        self.write("m.spvasm", module(vertex, fragment))
        self.write(FILE, line("x", *({"module": "m.spvasm", "entry": name} for name in "vf")))
        self.assertEqual(rules(*self.check(FILE, "--device=devices/a.json")), ["device-limit"])


class Configuration(Written):
    TABLES = """
[[pipeline]]
name = "good"
stages = ["../v.spv", { module = "../f.spv", stage = "fragment", constants = { 0 = 1.5 } }]

[[pipeline]]
name = "bad"
attributes = [{ location = 0, format = "r8_unorm" }]
[[pipeline.stages]]
module = "v.spv"
[[pipeline.stages]]
module = "wide.spv"
"""

    def setUp(self):
        super().setUp()
        self.write_stages("game")
        self.write("game/spvet.toml", self.TABLES)

    def configured(self, *paths):
        return verdicts(self.check("--config", "game/spvet.toml", *paths))

    def test_all_run_without_a_path_and_else_those_within_the_paths(self):
        self.assertEqual(self.configured(), [("good", []), ("bad", MISMATCH)])
        self.assertEqual(self.configured(".")[-2:], self.configured())
        self.assertEqual(self.configured("game/")[3:], [("bad", MISMATCH)])
        self.assertEqual(self.configured("v.spv", "f.spv")[2:], [("good", [])])
        self.assertEqual(self.configured("v.spv"), [("v.spv", [])])

    def test_a_faulty_table_does_not_stop_the_others(self):
        self.write("game/spvet.toml", self.TABLES.replace("stage =", "stag ="))
        done = spvet("--format", "jsonl", "--config", "game/spvet.toml")
        self.assert_refused(done, "game/spvet.toml:4:46: unknown key 'stag'", "mean 'stage'?")
        self.assertEqual(verdicts(reports(done)), [("bad", MISMATCH)])
        self.write("game/spvet.toml", '[pipeline]\nname = "x"')
        self.assert_refused(spvet("--config", "game/spvet.toml"), "as [[pipeline]]")

    def test_overrides_match_the_file_or_a_module(self):
        self.write("scalar.spvasm", shader(**SCALAR_BLOCK))
        self.write("other.spvasm", shader(**SCALAR_BLOCK))
        text = BAD + line("scalar", "scalar.spvasm") + line("other", "other.spvasm")
        for files, expected in {
            FILE: [True, True, True],
            "wide.spv": [True, False, False],
            "scalar.*": [False, True, False],
        }.items():
            settings = "scalar-block-layout = true\nallow = 'input-unwritten'"
            self.write("spvet.toml", f"[[override]]\nfiles = '{files}'\n{settings}")
            found = reports(self.run_lines(text, "--config", "spvet.toml"))
            self.assertEqual([one["valid"] for one in found], expected, files)


if __name__ == "__main__":
    unittest.main()
