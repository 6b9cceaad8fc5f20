"""The installed package against the program that came with it. install_test.py runs this."""

import array
import contextlib
import dataclasses
import json
import mmap
import os
import pickle
import shutil
import subprocess
import sys
import tempfile
import threading
import types
import unittest
import warnings
from importlib import metadata
from pathlib import Path

import spvet
from spvet import _native

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = Path(sys.executable).with_name("spvet")
EXAMPLES = ROOT / "examples"
DEVICES = EXAMPLES / "devices"
LIGHTS = EXAMPLES / "lights.frag.spv"  # invalid under Vulkan
TILES = EXAMPLES / "tiles.comp.spv"  # too much for the phone
VERTEX, FRAGMENT = EXAMPLES / "pipelines/lit.vert.spv", EXAMPLES / "pipelines/lit.frag.spv"
BLUR = (ROOT / "corpus/examples/blur.comp.spv").read_bytes()
MODULES = [
    *sorted(EXAMPLES.rglob("*.spv")),
    *sorted(ROOT.glob("corpus/training/*.spv"))[::4],
    *sorted(ROOT.glob("corpus/*/*.spvasm"))[::8],
    ROOT / "tests/cli/shaders/loop.spvasm",
    EXAMPLES / "tiles.comp",
]
SIZED = b"""
OpCapability Shader
OpMemoryModel Logical GLSL450
OpEntryPoint GLCompute %main "main"
OpExecutionMode %main LocalSize 1 1 1
OpName %size "SIZE"
OpDecorate %size SpecId 7
%void = OpTypeVoid
%fn = OpTypeFunction %void
%int = OpTypeInt 32 1
%size = OpSpecConstant %int 4
%array = OpTypeArray %int %size
%main = OpFunction %void None %fn
%start = OpLabel
OpReturn
OpFunctionEnd
"""


def program_lines(*arguments):
    done = subprocess.run([PROGRAM, *arguments], capture_output=True, text=True)
    assert done.stdout, done.stderr
    return [json.loads(line) for line in done.stdout.split("\n")[:-1]]


def without_absent(value):
    """Drops the fields that a line leaves out, and that an object has as None, 0 or empty."""
    if isinstance(value, list):
        return [without_absent(item) for item in value]
    if not isinstance(value, dict):
        return value
    optional = [
        "module",
        "devices",
        "omitted_errors",
        "pipeline",
        "vulkan",
        "extensions",
        "features",
        "limits",
    ]
    return {key: without_absent(part) for key, part in value.items() if part or key not in optional}


class Case(unittest.TestCase):
    maxDiff = 4000

    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)

    def write(self, name, content):
        (self.folder / name).write_bytes(content)
        return self.folder / name

    def expect_lines(self, results, lines, ignored=()):
        self.assertEqual(len(results), len(lines))
        for result, line in zip(results, lines, strict=True):
            ours, theirs = without_absent([dataclasses.asdict(result), line])
            for key in ignored:
                ours.pop(key, None)
                theirs.pop(key, None)
            self.assertEqual(ours, theirs)


class SameAsTheProgram(Case):
    def test_validation(self):
        config = self.write(
            "spvet.toml",
            b'target-env = "auto"\n[[override]]\nfiles = "lights.*"\nallow = "vector-straddles"',
        )
        phone = DEVICES / "phone.json"
        for options, flags in [
            ({}, []),
            ({"target_env": "auto", "max_errors": 1}, ["--target-env=auto", "--max-errors=1"]),
            (
                {"target_env": "vulkan1.2", "scalar_block_layout": True, "max_id_bound": 60},
                ["--target-env=vulkan1.2", "--scalar-block-layout", "--max-id-bound=60"],
            ),
            (
                {"warn": "core", "deny": ["strict", 4634]},
                ["--warn", "core", "--strict", "--deny", "4634"],
            ),
            ({"device": spvet.Device(DEVICES)}, ["--device", DEVICES]),
            (
                {"device": [spvet.Device(phone), "vulkan1.0", phone]},
                ["--device", phone, "--device=vulkan1.0"],
            ),
            ({"config": config}, ["--config", config]),
            ({"config": config, "device": phone}, ["--config", config, "--device", phone]),
        ]:
            with self.subTest(flags):
                lines = program_lines("--format=jsonl", *flags, *MODULES)
                self.assertEqual({line["valid"] for line in lines}, {True, False})
                self.expect_lines(spvet.validate_many(MODULES, jobs=3, **options), lines)
                named = [spvet.validate(one.read_bytes(), name=one, **options) for one in MODULES]
                self.expect_lines(named, lines)

    def test_needs(self):
        found = [spvet.needs(path) for path in MODULES]
        lines = program_lines("needs", "--format=jsonl", *MODULES)
        self.expect_lines(found, lines, ignored=["diagnostics"])
        self.assertTrue(all(one.diagnostics for one in found if not one))

    def test_reflection(self):
        paths = [path for path in MODULES if spvet.validate(path)]
        entries = [entry for path in paths for entry in spvet.reflect(path)]
        self.expect_lines(entries, program_lines("reflect", *paths))
        self.assertIsInstance(spvet.reflect(VERTEX)[0].descriptors[0], spvet.Descriptor)

    def test_described_pipelines(self):
        sized = str(self.write("sized.spvasm", SIZED))
        binding = {"set": 0, "binding": 0, "type": "STORAGE_BUFFER"}
        described = [
            {"name": "pair", "stages": [str(VERTEX), str(FRAGMENT)], "topology": "POINT_LIST"},
            {"name": "alone", "stages": [{"module": str(VERTEX), "entry": "main"}]},
            {"name": "layout", "stages": [str(VERTEX)], "layout": {"bindings": [binding]}},
            {"name": "input", "stages": [str(VERTEX)], "attributes": []},
            {"name": "zero", "stages": [{"module": sized, "constants": {7: 0}}]},
            {"name": "tiles", "stages": [str(TILES)]},
        ]
        file = self.write("a.pipelines.jsonl", "\n".join(map(json.dumps, described)).encode())
        for options, flags in [({}, []), ({"device": DEVICES}, ["--device", DEVICES])]:
            results = [spvet.check_pipeline(**one, **options) for one in described]
            lines = program_lines("--format=jsonl", *flags, file)
            self.expect_lines(results, lines, ignored=["path", "line"])
            self.assertEqual({result.valid for result in results}, {True, False})

    def test_linked_pipelines(self):
        for paths in [[FRAGMENT, VERTEX], [VERTEX], [FRAGMENT], [TILES]]:
            lines = program_lines("--format=jsonl", "--link", *paths)
            self.expect_lines([spvet.check_pipeline(paths, link=True)], lines)

    def test_python_dash_m_is_the_program(self):
        command = [sys.executable, "-I", "-m", "spvet", "--target-env=vulkan1.2", "--format=jsonl"]
        done = subprocess.run(command, input=LIGHTS.read_bytes(), capture_output=True, env={})
        self.assertEqual((done.returncode, json.loads(done.stdout)["valid"]), (1, False))

    def test_the_versions_agree(self):
        self.assertEqual(spvet.__version__, metadata.version("spvet"))
        self.assertIn(spvet.__version__, subprocess.check_output([PROGRAM, "--version"], text=True))

    def test_every_option_has_a_type(self):
        self.assertCountEqual(spvet.Options.__annotations__, _native.option_keywords())


class Inputs(Case):
    def test_any_buffer(self):
        for code in [BLUR, LIGHTS.read_bytes()]:
            spread = bytearray(2 * len(code))
            spread[::2] = code
            with self.write("a.spv", code).open("rb") as file:
                mapped = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
            buffers = [
                bytearray(code),
                array.array("I", code),
                memoryview(b"x" + code)[1:],
                memoryview(spread)[::2],
                memoryview(code[::-1])[::-1],
                memoryview(code).cast("B", [len(code) // 4, 4]),
                mapped,
            ]
            expected = spvet.validate(code, target_env="vulkan1.2")
            self.assertEqual((expected.path, expected.valid), ("<bytes>", code is BLUR))
            for buffer in buffers:
                self.assertEqual(spvet.validate(buffer, target_env="vulkan1.2"), expected)
            many = spvet.validate_many(buffers, target_env="vulkan1.2")
            self.assertEqual(many, [expected] * len(buffers))
            mapped.close()  # which fails if it is still lent

    def test_damage_is_a_verdict(self):
        for code, word in [(b"", "empty"), (bytearray(), "empty"), (BLUR[:-6], "truncated")]:
            self.assertIn(word, spvet.validate(code).diagnostics[0].message)

    def test_text_is_invalid_under_a_modules_name(self):
        self.assertTrue(spvet.validate(SIZED))
        self.assertFalse(spvet.validate(SIZED, name="a.spv"))

    def test_odd_paths(self):
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(self.folder)
        for name in ["-", "@a", "é ü.spv", os.fsdecode(b"\xff.spv")]:
            for code in [BLUR, BLUR[:-4]]:
                self.write(name, code)
                for result in [spvet.validate(name), spvet.check_pipeline([name])]:
                    self.assertEqual((result.path, result.valid), (name, code is BLUR))

    def test_a_generator_may_reuse_its_buffer_over_several_batches(self):
        def modules():
            buffer = bytearray()
            for index in range(5000):
                buffer[:] = BLUR if index % 1000 == 1 else BLUR[:20]
                yield buffer

        results = spvet.validate_many(modules())
        self.assertEqual(list(map(bool, results)), [index % 1000 == 1 for index in range(5000)])
        self.assertEqual(spvet.validate_many([]), [])

    def test_pipelines_from_memory(self):
        result = spvet.check_pipeline([VERTEX.read_bytes(), bytearray(FRAGMENT.read_bytes())])
        (found,) = result.diagnostics
        self.assertEqual(
            (found.rule, found.module, found.notes[0].module),
            ("input-unwritten", "<stage 1>", "<stage 0>"),
        )

    def test_devices_from_memory(self):
        profile = (DEVICES / "phone.json").read_bytes()
        (name,) = json.loads(profile)["profiles"]
        expected = spvet.validate(TILES, device=DEVICES / "phone.json")
        self.assertFalse(expected)
        for device in [spvet.Device(profile), spvet.Device(DEVICES, profile=name)]:
            self.assertEqual(spvet.validate(TILES, device=device), expected)

    def test_specialization(self):
        self.assertTrue(spvet.validate(SIZED, specialize={"SIZE": 2}))
        self.assertFalse(spvet.validate(SIZED, specialize=types.MappingProxyType({7: 0})))
        with self.assertRaisesRegex(ValueError, "SIZE"):
            spvet.validate(SIZED, specialize={"SIZE": 2.5})
        with self.assertWarnsRegex(UserWarning, "'SISE'") as caught:
            spvet.validate(SIZED, specialize={"SISE": 2})
        self.assertEqual(caught.filename, __file__)
        with warnings.catch_warnings():
            warnings.simplefilter("error")
            spvet.validate_many([BLUR, SIZED], specialize={"SIZE": 2})

    def test_options_are_never_stale(self):
        names = ["vector-straddles"]
        self.assertTrue(spvet.validate(LIGHTS, target_env="vulkan1.2", allow=names))
        names.clear()
        self.assertFalse(spvet.validate(LIGHTS, target_env="vulkan1.2", allow=names))
        for value, kind in [
            (2, None),
            (2.5, ValueError),
            (2**64 + 2, ValueError),
            ([2], TypeError),
        ]:
            with self.assertRaises(kind) if kind else contextlib.nullcontext():
                spvet.validate(SIZED, specialize={7: value})
        self.assertTrue(spvet.validate(BLUR, strict=True))
        self.assertRaises(TypeError, spvet.validate, BLUR, strict=1)
        for name, runs in [("desktop.json", True), ("phone.json", False)] * 50:
            self.assertEqual(spvet.validate(TILES, device=spvet.Device(DEVICES / name)).valid, runs)
        bound = int.from_bytes(BLUR[12:16], "little")
        for limit in [*range(1, 200), *range(1, 200)]:
            self.assertEqual(spvet.validate(BLUR, max_id_bound=limit).valid, limit >= bound)
        for name, runs in [("desktop.json", True), ("phone.json", False)]:
            device = self.write("gpu.json", (DEVICES / name).read_bytes())
            self.assertEqual(spvet.validate(TILES, device=device).valid, runs)

    def test_results_are_plain(self):
        result = spvet.validate(LIGHTS, target_env="vulkan1.2")
        self.assertEqual(pickle.loads(pickle.dumps(result)), result)
        with self.assertRaisesRegex(spvet.InvalidModuleError, "vector-straddles") as caught:
            spvet.reflect(LIGHTS, target_env="vulkan1.2")
        self.assertEqual(pickle.loads(pickle.dumps(caught.exception)).result, result)


class Mistakes(Case):
    def test_each_names_its_cause(self):
        validate, many, pipeline = spvet.validate, spvet.validate_many, spvet.check_pipeline
        missing = self.folder / "missing.spv"
        config = self.write("spvet.toml", b"strict = 1")
        released = memoryview(BLUR)
        released.release()
        for kind, words, call in [
            (TypeError, "bytes-like object or a path, not int", lambda: validate(3)),
            (TypeError, "not NoneType", lambda: many([BLUR, None])),
            (TypeError, "not one str", lambda: many("a.spv")),
            (TypeError, "not one bytes", lambda: pipeline(BLUR)),
            (TypeError, "not iterable", lambda: many(3)),
            (TypeError, "name is for", lambda: validate(TILES, name="a")),
            (TypeError, "did you mean 'target_env'", lambda: validate(BLUR, targetenv="auto")),
            (TypeError, "strict must be True or False", lambda: validate(BLUR, strict="no")),
            (TypeError, "max_id_bound must be", lambda: validate(BLUR, max_id_bound=True)),
            (TypeError, "must be a mapping", lambda: validate(BLUR, specialize=[1])),
            (TypeError, "takes no 'target_env'", lambda: spvet.needs(BLUR, target_env="auto")),
            (TypeError, "takes no 'device'", lambda: spvet.reflect(BLUR, device="vulkan1.0")),
            (TypeError, "a device must be", lambda: validate(BLUR, device=1.3)),
            (TypeError, "cannot hold a set", lambda: pipeline([BLUR], layout={"bindings": set()})),
            (ValueError, "target_env: 'vulkan9'", lambda: validate(BLUR, target_env="vulkan9")),
            (ValueError, "allow: 'nothing' is no rule", lambda: validate(BLUR, allow="nothing")),
            (ValueError, "max_errors: '-1'", lambda: validate(BLUR, max_errors=-1)),
            (ValueError, "jobs must be", lambda: many([BLUR], jobs=0)),
            (ValueError, "list is empty", lambda: validate(BLUR, device=[])),
            (ValueError, "Vulkan", lambda: validate(BLUR, device=DEVICES, target_env="spv1.3")),
            (ValueError, "spvet.toml:1:10", lambda: validate(BLUR, config=config)),
            (ValueError, "null", lambda: validate("a\0b")),
            (ValueError, "released", lambda: validate(released)),
            (ValueError, "limit", lambda: validate(mmap.mmap(-1, 2**30 + 4))),
            (ValueError, "archive", lambda: validate(b"\x81FOSSILIZEDB\0\0\0\6")),
            (ValueError, "no file or folder", lambda: spvet.Device("vulkan2")),
            (ValueError, "<bytes>:1", lambda: spvet.Device(b'{"profiles": ')),
            (ValueError, "at least one stage", lambda: pipeline([])),
            (ValueError, "needs 'module'", lambda: pipeline([{"entry": "main"}])),
            (ValueError, "^unknown key 'entri'", lambda: pipeline([{"module": BLUR, "entri": ""}])),
            (ValueError, "link takes only", lambda: pipeline([BLUR], link=True, layout={})),
            (FileNotFoundError, "missing.spv", lambda: validate(missing)),
            (FileNotFoundError, "missing.spv", lambda: many([BLUR, missing, self.folder])),
            (FileNotFoundError, "missing.spv", lambda: pipeline([VERTEX, missing])),
            (FileNotFoundError, "missing.spv", lambda: validate(BLUR, config=missing)),
            (IsADirectoryError, self.folder.name, lambda: validate(self.folder)),
            (ZeroDivisionError, "zero", lambda: many(BLUR * (1 // n) for n in [1, 0])),
        ]:
            with self.subTest(words), self.assertRaisesRegex(kind, words):
                call()
        self.assertTrue(validate(BLUR))


class Threads(Case):
    def test_a_batch_is_parallel_and_releases_the_gil(self):
        # Opening a pipe waits for its other end, so this ends only if the second is read first.
        pipes = [self.folder / "first", self.folder / "second"]
        for pipe in pipes:
            os.mkfifo(pipe)
        script = (
            "import pathlib, spvet, sys, threading\n"
            "code = sys.stdin.buffer.read()\n"
            "feed = lambda: [pathlib.Path(pipe).write_bytes(code) for pipe in sys.argv[:0:-1]]\n"
            "threading.Thread(target=feed).start()\n"
            "assert all(spvet.validate_many(sys.argv[1:], jobs=2))\n"
        )
        command = [sys.executable, "-I", "-c", script, *pipes]
        subprocess.run(command, input=BLUR, check=True, timeout=120)

    def test_another_thread_may_change_the_buffer(self):
        versions = [BLUR, BLUR[:20] + b"\xff" * (len(BLUR) - 20), BLUR[:400], b""]
        expected = [spvet.validate(version) for version in versions]
        buffer, done = bytearray(BLUR), threading.Event()

        def scribble():
            while not done.is_set():
                for version in versions:
                    buffer[:] = version

        self.addCleanup(sys.setswitchinterval, sys.getswitchinterval())
        sys.setswitchinterval(1e-5)
        thread = threading.Thread(target=scribble)
        thread.start()
        self.addCleanup(thread.join)
        self.addCleanup(done.set)
        for _ in range(200):
            for result in [spvet.validate(buffer), *spvet.validate_many([buffer] * 2)]:
                self.assertIn(result, expected)

    def test_a_process_may_fork_and_leave_daemon_threads(self):
        script = (
            "import os, spvet, sys, threading, time\n"
            "code = sys.stdin.buffer.read()\n"
            "spvet.validate_many([code] * 8, jobs=4)\n"
            "if os.fork() == 0: os._exit(not all(spvet.validate_many([code] * 8, jobs=4)))\n"
            "assert os.wait()[1] == 0\n"
            "def spin():\n"
            "    while True: spvet.validate(code, target_env='auto', warn='strict')\n"
            "for _ in range(4): threading.Thread(target=spin, daemon=True).start()\n"
            "time.sleep(0.05)\n"
        )
        subprocess.run([sys.executable, "-I", "-c", script], input=BLUR, check=True, timeout=120)


if __name__ == "__main__":
    unittest.main()
