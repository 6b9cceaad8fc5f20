"""What `cmake --install` gives, used from another folder."""

import ctypes
import json
import shlex
import shutil
import sys
import unittest
from pathlib import Path

from outside import BUILD, HEADERS, INVALID, LIB, ROOT, SETTINGS, VALID, Installed, files_in, run

# Makes an instance from a VkInstanceCreateInfo that is empty but for its sType.
VULKAN_PROGRAM = """
from ctypes import *
assert CDLL("libvulkan.so.1").vkCreateInstance((c_int * 16)(1), None, byref(c_void_p())) == 0
print(open("/proc/self/maps").read())
"""


class Prefix(Installed):
    def test_the_program_validates(self):
        self.assert_validates(self.spvet)

    def test_the_version_names_the_release_the_grammar_and_the_rules(self):
        library = ctypes.CDLL(str(self.prefix / LIB / "libspvet.so.1"))
        fingerprint = ctypes.create_string_buffer(16)
        library.spvet_fingerprint(fingerprint)
        grammar = Path(SETTINGS["SPVET_GRAMMAR_DIR"], "spirv.core.grammar.json").read_text()
        revision = "{major_version}.{minor_version} revision {revision}".format(
            **json.loads(grammar)
        )
        release = self.pkg_config("--modversion")[0]
        self.assertRegex(release, r"^\d+\.\d+\.\d+$")
        self.assertEqual(
            run(self.spvet, "--version"),
            f"spvet {release}, SPIR-V {revision}, rules {fingerprint.raw.hex()}\n",
        )

    def test_nothing_points_back_to_the_checkout(self):
        for name in files_in(self.prefix):
            data = (self.prefix / name).read_bytes()
            if data.startswith(b"\x7fELF"):
                data = run("readelf", "-d", name, cwd=self.prefix).encode()
            elif name.endswith(".a"):
                continue
            for folder in (ROOT, BUILD):
                self.assertNotIn(bytes(folder) + b"/", data, name)

    def test_find_package_gives_the_libraries_the_program_and_the_function(self):
        source = self.project("consumer")
        shutil.copy(ROOT / "tests/compat/caller.c", source)
        (source / "shader.spv").write_bytes(VALID)
        out = source / "out"
        run("cmake", "-S", source, "-B", out, "-G", "Ninja", f"-Dspvet_ROOT={self.prefix}")
        self.assertIn("Validating shader.spv", run("ninja", "-C", out))
        self.assert_validates(out / "check_static")
        self.assert_validates(out / "check_shared")
        self.assertNotIn("libspvet", run("ldd", out / "check_static"))
        self.assertIn(f"{self.prefix}/{LIB}/libspvet.so.1", run("ldd", out / "check_shared"))
        run(out / "caller")

        self.assertNotIn("Validating", run("ninja", "-C", out))
        self.spvet.touch()
        self.assertIn("Validating", run("ninja", "-C", out))
        (source / "shader.spv").write_bytes(INVALID)
        self.assertIn("OpFunctionEnd", run("ninja", "-C", out, status=1))

    def pkg_config(self, *flags):
        search = self.prefix / LIB / "pkgconfig"
        return shlex.split(run("pkg-config", *flags, "spvet", PKG_CONFIG_LIBDIR=search))

    def test_pkg_config_links_either_library(self):
        self.write_example(self.folder)
        compiler = [SETTINGS["CMAKE_C_COMPILER"], "check.c", *self.pkg_config("--cflags")]
        run(*compiler, *self.pkg_config("--libs"), "-o", "shared", cwd=self.folder)
        self.assert_validates(self.folder / "shared", LD_LIBRARY_PATH=self.prefix / LIB)
        static = ["-static", *self.pkg_config("--static", "--libs")]
        run(*compiler, *static, "-o", "static", cwd=self.folder)
        self.assert_validates(self.folder / "static")

    def test_the_loader_finds_the_layer_through_its_manifest(self):
        loaded = run(
            *(sys.executable, "-c", VULKAN_PROGRAM),
            XDG_DATA_HOME=self.prefix / "share",
            VK_INSTANCE_LAYERS="VK_LAYER_spvet",
            VK_LOADER_DRIVERS_SELECT="*lvp*",
        )
        self.assertIn(f"{self.prefix}/{LIB}/libVkLayer_spvet.so", loaded)

    def test_the_alias_is_installed_only_on_request(self):
        out, prefix = self.folder / "out", self.folder / "aliased"
        install = ["cmake", "--install", out, "--prefix", prefix, "--component", "spirv-val"]
        shutil.copytree(
            self.prefix / "bin", prefix / "bin", ignore=shutil.ignore_patterns("spirv-*")
        )
        lean = ["-DSPVET_BUILD_TESTS=OFF", "-DSPVET_BUILD_BENCHMARKS=OFF", "-DSPVET_TUNE_CORE=OFF"]
        lean.append("-DSPVET_BUILD_LAYER=OFF")
        run("cmake", "-S", ROOT, "-B", out, "-G", "Ninja", *HEADERS, *lean)
        run(*install)
        self.assertEqual(files_in(prefix), {"bin/spvet"})
        run("cmake", out, "-DSPVET_INSTALL_SPIRV_VAL=ON")
        run(*install)
        self.assert_validates(prefix / "bin/spirv-val")
        for name in ("spirv-val", "spirv-as", "spirv-dis"):
            self.assertIn(f"standing in for {name}", run(prefix / "bin" / name, "--help"))


if __name__ == "__main__":
    unittest.main()
