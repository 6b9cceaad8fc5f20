"""Runs scripts/bench as a user does, on made-up runs. No test depends on a measured time."""

import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["SPVET_BUILD"])
SHADER = (ROOT / "corpus/examples/blur.comp.spv").read_bytes()
LIBRARY = "OpCapability Shader OpCapability Linkage OpMemoryModel Logical GLSL450"
EMPTY_SHADER = """OpCapability Shader OpMemoryModel Logical GLSL450
OpEntryPoint Vertex %main "main" %void = OpTypeVoid %type = OpTypeFunction %void
%main = OpFunction %void None %type %entry = OpLabel OpReturn OpFunctionEnd"""
KERNEL = """OpCapability Kernel OpCapability Addresses OpCapability Linkage
OpMemoryModel Physical32 OpenCL"""
STAND_IN_ORACLE = """import json
import neighbour
from pathlib import Path
def read_jobs(paths, packs):
    for job in map(json.loads, open(paths[0])):
        yield job | {"stages": [{"module": Path(s["module"]).read_bytes()} for s in job["stages"]]}
if __name__ == "__main__":
    for number in (1, 2, 3, 4):
        print(json.dumps({"crashed": number == 4, "pipeline_seconds": number / 10000}))
"""


def shape(size, **figures):
    return {
        "name": f"shape/chain/{size}/iterations:20",
        "scale": size / 100,
        "bytes": size * 1024,
        "ms": size / 100,
        "MB_per_s": 400,
        "twin_MB_per_s": 390,
        "peak_bytes": 5000,
        "memory_budget_used": 0.25,
    } | figures


def size_class(name, **figures):
    return {"name": f"folder/{name}", "memory_budget_used": 0.1, "label": "a.spv"} | figures


class BenchTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def bench(self, *arguments, status=0):
        command = [ROOT / "scripts/bench", *arguments]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True)
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return re.sub(" +", " ", done.stdout + done.stderr)

    def write(self, name, entries, **context):
        benchmarks = [{"run_type": "iteration"} | entry for entry in entries]
        (self.folder / name).write_text(json.dumps({"context": context, "benchmarks": benchmarks}))
        return name


class Comparing(BenchTest):
    def compare(self, old, new, *flags, status=0):
        runs = self.write("old.json", old), self.write("new.json", new)
        return self.bench("--compare", *runs, *flags, status=status)

    def test_a_slowdown_fails_beyond_the_tolerance(self):
        old, new = [shape(100)], [shape(100, MB_per_s=300)]
        self.assertIn(
            "REGRESSION: shape/chain/100: MB_per_s 400.00 -> 300.00 (-25%)",
            self.compare(old, new, status=1),
        )
        self.assertIn("Regressions: 0", self.compare(old, new, "--tolerance", "40"))
        self.assertIn("better: shape/chain/100", self.compare(new, old))

    def test_the_ratio_decides_where_both_runs_have_it(self):
        old = [shape(100, ratio=50)]
        self.compare(old, [shape(100, ratio=50, MB_per_s=100)])
        self.compare(old, [shape(100, ratio=30)], status=1)
        self.compare(old, [shape(100, MB_per_s=100)], status=1)

    def test_a_higher_multiple_of_reading_fails(self):
        old, new = ([{"name": "program/reading", "ms": 9, "reading_cost": n}] for n in (2, 3))
        self.compare(old, new, status=1)
        self.compare(new, old)

    def test_more_memory_fails(self):
        output = self.compare([shape(100)], [shape(100, peak_bytes=9000)], status=1)
        self.assertIn("peak_bytes", output)

    def test_the_fastest_repetition_counts_unless_one_failed(self):
        self.compare([shape(100)], [shape(100), shape(100, ms=4, MB_per_s=100)])
        failed = {"name": shape(100)["name"], "error_message": "wrong verdict"}
        self.assertIn("wrong verdict", self.compare([shape(100)], [failed, shape(100)], status=1))

    def test_other_input_is_not_compared(self):
        changed = shape(1000, bytes=1, MB_per_s=1)
        output = self.compare([shape(100), shape(1000), size_class("gone")], [shape(100), changed])
        self.assertIn("shape/chain/1000 has other input", output)
        self.assertIn("folder/gone is only in the old run", output)
        self.assertIn("in common", self.compare([shape(1000)], [changed], status=2))

    def test_a_file_that_is_no_run_is_an_error(self):
        for text in ("", "[]", '{"benchmarks": [3]}'):
            (self.folder / "bad.json").write_text(text)
            self.assertIn("not a run", self.bench("--compare", "bad.json", "bad.json", status=2))
        self.assertIn("absent.json", self.bench("--show", "absent.json", status=2))


class Showing(BenchTest):
    def texts(self, name):
        return {text.strip() for text in ElementTree.parse(self.folder / name).getroot().itertext()}

    def test_tables_and_plots(self):
        entries = [
            size_class("small", ratio=20, ratio_from_512=17, ratio_from_2048=23),
            size_class("large", ratio=80, ratio_from_1048576=81, memory_budget_used=0.5, label="b"),
            shape(100, ratio=60, reference_ms=60),
            shape(1000, MB_per_s=250, memory_budget_used=0.75),
        ]
        output = self.bench("--show", self.write("run.json", entries, reference="v1"))
        self.assertIn("Geometric mean of the ratios: 40.0.", output)
        self.assertIn("4 times its size. b uses the largest share, 50%.", output)
        self.assertIn("| chain | 100 | 400 | 250 | 1.60 | 390 | 75% | 60.0 |", output)
        self.assertLess({"512 B", "17", "2 KB", "23", "1 MB", "81"}, self.texts("run-ratio.svg"))
        self.assertLess({"chain", "spvet", "SPIRV-Tools"}, self.texts("run-shapes.svg"))

    def test_files_of_pipelines(self):
        figures = {"pipelines": 1e6, "modules": 1e4, "ms": 5000, "us_per_pipeline": 5}
        entries = [{"name": "pipeline_file/1000000", "peak_rss_bytes": 40 << 20} | figures]
        output = self.bench("--show", self.write("run.json", entries))
        self.assertIn("| 1,000,000 | 10,000 | 5,000 | 5.00 | 40.0 |", output)

    def test_without_spirv_tools(self):
        (self.folder / "run-ratio.svg").write_text("of an earlier run")
        output = self.bench("--show", self.write("run.json", [size_class("small"), shape(100)]))
        self.assertIn("SPIRV-Tools was not available", output)
        self.assertFalse((self.folder / "run-ratio.svg").exists())
        self.assertNotIn("SPIRV-Tools", self.texts("run-shapes.svg"))

    def test_a_failed_benchmark_fails_the_run(self):
        run = self.write("run.json", [{"name": "shape/chain/1", "error_message": "wrong verdict"}])
        self.assertIn("FAILED shape/chain/1: wrong verdict", self.bench("--show", run, status=1))


class Running(BenchTest):
    def measure(self, *flags, status=0):
        fixed = "--build", BUILD, "--no-reference", "--benchmark_out=run.json"
        return self.bench(".", *fixed, *flags, status=status)

    def test_a_mixed_folder(self):
        (self.folder / "shader.SPV").write_bytes(SHADER)
        (self.folder / "cut.spv").write_bytes(SHADER[:-4])
        (self.folder / "empty.spv").touch()
        (self.folder / "notes.txt").touch()
        for name, text in (("library.spirv", LIBRARY), ("kernel.spv", KERNEL)):
            command = [BUILD / "spvet", "as", "--target-env", "spv1.0", "-o", self.folder / name]
            subprocess.run(command, input=text, text=True, check=True)
        self.assertIn(
            "Kept 3: 1 with --target-env opencl2.2, 1 with --target-env spv1.6, "
            "1 with --target-env vulkan1.3. "
            "Left out 2: 1 invalid, 1 not readable as little-endian SPIR-V.",
            self.measure("--benchmark_filter=folder|all_shaders|jobs|straight_code/100/"),
        )
        output = self.measure("--benchmark_filter=folder", "--target-env", "vulkan1.3")
        self.assertIn("Left out 4: 3 invalid", output)

    def test_the_program_and_the_hash_are_timed(self):
        (self.folder / "shader.spv").write_bytes(SHADER)
        output = self.measure("--benchmark_filter=folder|largest_module|reading")
        for text in ("| largest_module | 1 | 2 |", "| reading | 10,000 |", "| Times SHA-256 |"):
            self.assertIn(text, output)
        self.assertRegex(output, r"\| largest_module_threads \| 1 \| 2 \|( [\d.]+ \|){4} - \|")

    def test_a_device_is_timed_on_the_modules_that_pass(self):
        for version in ("1.0", "1.1", "1.5"):
            command = [BUILD / "spvet", "as", "--target-env", f"spv{version}"]
            output = ["-o", self.folder / f"{version}.spv"]
            subprocess.run(command + output, input=EMPTY_SHADER, text=True, check=True)
        devices = "--device", "vulkan1.1", "--device", "vulkan1.2"
        output = self.measure("--benchmark_filter=device", *devices)
        self.assertIn("| vulkan1.1 | 2 |", output)
        self.assertIn("| vulkan1.2 | 3 |", output)
        output = self.measure("--benchmark_filter=device", "--device", "no.json", status=1)
        self.assertIn("FAILED device/no.json", output)

    def test_the_embedded_validator(self):
        (self.folder / "shader.spv").write_bytes(SHADER)
        self.assertIn("1 .spv files are valid", self.bench("--embedding", ".", "--build", BUILD))

    def time_summaries(self, *flags, status=0):
        (self.folder / "cut.spv").write_bytes(SHADER[:-4])
        vertex, other, fragment = (
            str(ROOT / f"corpus/{name}.spv")
            for name in ("examples/mesh.vert", "training/screen.vert", "examples/lit.frag")
        )
        groups = [[vertex, fragment], [other, fragment], ["cut.spv"], [vertex]]
        jobs = [{"name": "a", "stages": [{"module": one} for one in group]} for group in groups]
        (self.folder / "jobs.jsonl").write_text("".join(json.dumps(job) + "\n" for job in jobs))
        device = ROOT / "examples/devices/desktop.json"
        return self.bench(
            "--summaries", "jobs.jsonl", device, "--build", BUILD, *flags, status=status
        )

    def test_pipelines_from_summaries_get_fitting_state_and_need_no_oracle(self):
        text = self.time_summaries()
        self.assertIn("3 are timed, of which 1 have findings.\n1 are left out", text)
        self.assertIn("there is no ratio", text)
        self.assertIn("has no device_oracle.py", self.time_summaries("--oracle", ".", status=2))

    def test_the_layer_is_compared_where_it_does_not_crash(self):
        (self.folder / "device_oracle.py").write_text(STAND_IN_ORACLE)
        (self.folder / "neighbour.py").touch()
        text = self.time_summaries("--oracle", ".")
        self.assertIn("2 are timed", text)
        self.assertIn("| Khronos' layer | 150.00 | 150.00 | 200.00 |", text)
        self.assertRegex(text, r"spvet is \d+ times faster")

    def test_a_folder_without_modules_is_an_error(self):
        self.assertIn("no module to time", self.measure(status=2))


if __name__ == "__main__":
    unittest.main()
