"""The built libraries as a driver's build meets them, and the guide's examples."""

import ctypes
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["SPVET_BUILD"])
SHARED = BUILD / "libspvet.so"
STATIC = BUILD / "libspvet.a"
VALID = ROOT / "corpus/examples/blur.comp.spv"
SETTINGS = dict(re.findall(r"^(\w+):\w+=(.*)$", (BUILD / "CMakeCache.txt").read_text(), re.M))
WARNINGS = ["-Wall", "-Wextra", "-Wpedantic", "-Werror", f"-I{ROOT / 'include'}"]


def output_of(*command, **arguments):
    done = subprocess.run(command, capture_output=True, text=True, **arguments)
    if done.returncode != 0:
        raise AssertionError(f"{command} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def symbols(*flags):
    lines = output_of("nm", "--format=just-symbols", *flags).split()
    return {line for line in lines if not line.endswith(":")}


class InFolder(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)


class Linkage(unittest.TestCase):
    def test_both_libraries_export_exactly_the_header(self):
        header = (ROOT / "include/spvet/spvet.h").read_text()
        declared = set(re.findall(r"^SPVET_API [^(]*\b(spvet_\w+)\(", header, re.M))
        self.assertIn("spvet_validate", declared)
        self.assertEqual(symbols("--dynamic", "--defined-only", SHARED), declared)
        self.assertEqual(symbols("--extern-only", "--defined-only", STATIC), declared)

    def test_only_libc_is_needed(self):
        needed = re.findall(r"\(NEEDED\).*\[(\w+)", output_of("readelf", "-d", SHARED))
        self.assertEqual(needed, ["libc"])

    def test_nothing_imported_can_log_abort_throw_or_lock(self):
        harmless = (
            r"malloc|free|_?setjmp|_*longjmp(_chk)?|_*(mem|str)[a-z]+(_chk)?|bcmp|\w*strtoull"
            r"|__popcount\w+|__aarch64_\w+|__stack_chk_\w+|_GLOBAL_OFFSET_TABLE_"
        )
        imported = symbols("--undefined-only", STATIC)
        self.assertIn("memcpy", imported)
        self.assertEqual({name for name in imported if not re.fullmatch(harmless, name)}, set())

    def test_there_are_no_static_constructors_or_variables(self):
        sections = re.findall(r"^(\.\S+) +[1-9]", output_of("size", "-A", STATIC), re.M)
        self.assertIn(".text", sections)
        unwanted = r"\.(init_array|ctors|t?bss|tdata|data(?!\.rel\.ro)|gcc_except_table)"
        self.assertEqual([name for name in sections if re.match(unwanted, name)], [])


class Guide(InFolder):
    def build(self, name, *libraries):
        """Compiles the example whose first line names it."""
        guide = (ROOT / "docs/embedding.md").read_text()
        examples = dict(
            (found[1], found[0])
            for found in re.findall(r"^```c(?:pp)?\n(/[*/] ([\w.]+).*?)^```", guide, re.M | re.S)
        )
        self.assertEqual(len(examples), len(re.findall(r"^```c(?:pp)?$", guide, re.M)))
        self.assertEqual(set(examples), {"check.c", "driver.c", "cached.cpp", "link.cpp"})
        (self.folder / name).write_text(examples[name])
        compiler = [SETTINGS["CMAKE_C_COMPILER"], "-std=c99"]
        if name.endswith(".cpp"):
            compiler = [SETTINGS["CMAKE_CXX_COMPILER"], "-std=c++17", "-fno-exceptions"]
        output_of(*compiler, *WARNINGS, name, *libraries, "-o", "example", cwd=self.folder)
        return self.folder / "example"

    def test_c_links_the_static_library_and_validates_from_a_fixed_buffer(self):
        example = self.build("check.c", STATIC)
        for size, status, text in [(None, 0, "valid\n"), (-4, 1, "OpFunctionEnd")]:
            done = subprocess.run([example], input=VALID.read_bytes()[:size], capture_output=True)
            self.assertEqual(done.returncode, status)
            self.assertIn(text, done.stdout.decode())

    def test_a_driver_passes_its_callbacks_device_values_and_digest(self):
        vulkan = f"-isystem{SETTINGS['SPVET_VULKAN_INCLUDE_DIR']}"
        example = self.build("driver.c", vulkan, ROOT / "tests/api/driver_caller.c", STATIC)
        with VALID.open("rb") as module:
            output_of(example, stdin=module)

    def test_cpp_links_the_shared_library_and_hits_the_cache_on_a_second_run(self):
        example = self.build("cached.cpp", SHARED, f"-Wl,-rpath,{BUILD}")
        command = [example, self.folder / "verdicts", VALID]
        self.assertEqual(output_of(*command), f"{VALID}: valid\n")
        self.assertEqual(output_of(*command), f"{VALID}: valid, from the cache\n")

    def test_cpp_checks_a_pipeline_from_summaries_that_it_stores(self):
        example = self.build("link.cpp", STATIC)
        for name in ("examples/mesh.vert", "examples/lit.frag", "training/screen.vert"):
            shutil.copy(ROOT / f"corpus/{name}.spv", self.folder)
        self.assertEqual(output_of(example, "mesh.vert.spv", "lit.frag.spv", cwd=self.folder), "")
        (self.folder / "lit.frag.spv").unlink()
        command = [example, "screen.vert.spv", "lit.frag.spv"]
        done = subprocess.run(command, capture_output=True, text=True, cwd=self.folder)
        self.assertEqual(done.returncode, 1)
        self.assertRegex(done.stdout, r"lit.frag.spv: .*\n  screen.vert.spv: \w")


class Wrapper(InFolder):
    def output_of_main(self, body):
        source = """#include <iostream>
            #include <iterator>
            #include <spvet/spvet.hpp>
            int main() {
              const std::string code(std::istreambuf_iterator<char>(std::cin), {});"""
        compiler = [SETTINGS["CMAKE_CXX_COMPILER"], "-std=c++17", *WARNINGS, "-xc++", "-", "-xnone"]
        output_of(*compiler, STATIC, input=source + body + "}", cwd=self.folder)
        with VALID.open("rb") as module:
            return output_of(self.folder / "a.out", stdin=module)

    def test_it_takes_a_device_and_values(self):
        body = """const spvet::Device device{spvet::DeviceInfo()};
            spvet::Options options;
            if (!device || device.fill_options(options) != SPVET_OK) return 1;
            options.device = device.get();
            spvet::Validator validator(options);
            const spvet_specialization bad{1, nullptr, 0, nullptr};
            std::cout << options.target << ' '
                      << validator.validate_specialized(code.data(), code.size(), &bad)
                      << validator.validate_specialized(code.data(), code.size(), &bad, "", 0);"""
        self.assertEqual(self.output_of_main(body), "vulkan1.0 44")

    def test_it_reads_a_summary(self):
        body = """spvet::Validator validator;
            if (validator.summarize(code.data(), code.size()) != SPVET_VALID) return 1;
            const spvet::Summary summary(validator);
            std::cout << summary.entry_count() << ' ' << summary.entry(0).stage << ' '
                      << summary.binding(0, 0).stages << ' ' << summary.entry(1).stage;"""
        self.assertEqual(self.output_of_main(body), "1 32 32 0")


class Fingerprint(InFolder):
    def setUp(self):
        super().setUp()
        listed = (BUILD / "library/core/fingerprinted.txt").read_text()
        self.sources = [Path(line) for line in listed.splitlines()]

    def fingerprint(self, paths):
        (self.folder / "list").write_text("".join(f"{path}\n" for path in paths))
        script = ROOT / "library/core/fingerprint.cmake"
        output_of("cmake", "-DLIST=list", "-DOUTPUT=out", "-P", script, cwd=self.folder)
        return bytes.fromhex("".join(re.findall(r"0x(..)", (self.folder / "out").read_text())))

    def test_it_covers_the_core_and_the_grammar(self):
        core = {path for part in ("engine", "passes") for path in (ROOT / part).rglob("*.*")}
        left_out = core - {path.resolve() for path in self.sources}
        self.assertEqual({path.name for path in left_out}, {"CMakeLists.txt"})
        names = {path.name for path in self.sources}
        inputs = {"spirv.core.grammar.json", "supplement.json", "tables.py", "vk.xml"}
        self.assertLessEqual(inputs, names)

    def test_it_follows_the_contents_and_not_the_folder(self):
        built = ctypes.create_string_buffer(16)
        ctypes.CDLL(str(SHARED)).spvet_fingerprint(built)
        copies = []
        for number, source in enumerate(reversed(self.sources)):
            (self.folder / str(number)).mkdir()
            copies.append(Path(shutil.copy(source, self.folder / str(number))))
        self.assertEqual(self.fingerprint(copies), built.raw)
        copies[-1].write_bytes(copies[-1].read_bytes() + b" ")
        self.assertNotEqual(self.fingerprint(copies), built.raw)


class Configuration(InFolder):
    def test_the_library_alone_needs_no_other_package(self):
        packages = ["benchmark", "CLI11", "fmt", "GTest", "mimalloc", "TBB", "ZLIB"]
        flags = [f"-DCMAKE_DISABLE_FIND_PACKAGE_{package}=ON" for package in packages]
        headers = ["SPVET_GRAMMAR_DIR", "SPVET_VULKAN_INCLUDE_DIR"]
        flags += ["-DSPVET_LIBRARY_ONLY=ON", *(f"-D{name}={SETTINGS[name]}" for name in headers)]
        output_of("cmake", "-S", ROOT, "-B", self.folder, "-G", "Ninja", *flags)
        steps = output_of("ninja", "-C", self.folder, "-t", "commands", "all")
        self.assertIn("libspvet.a", steps)
        self.assertIn("libspvet.so", steps)
        others = "tools/cli|library/(compat|layer|platform)|spvet_text.dir|spvet_api.dir"
        self.assertNotRegex(steps, rf"-c \S*({others})/")


if __name__ == "__main__":
    unittest.main()
