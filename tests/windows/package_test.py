"""The ZIP's files, and a program that is built against them."""

import json
import os
import re
import subprocess
import unittest
from pathlib import Path

from harness import VALID, InFolder

PACKAGE = Path(os.environ["PACKAGE"])
SYSTEM = {"advapi32.dll", "bcrypt.dll", "kernel32.dll", "msvcrt.dll", "psapi.dll"}


def headers_of(name):
    command = ["x86_64-w64-mingw32-objdump", "-p", PACKAGE / "bin" / name]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


class Package(InFolder):
    def test_it_holds_the_headers_the_licences_and_the_manifest(self):
        licences = [f"share/doc/spvet/{name}" for name in ("LICENSE", "NOTICE", "NOTICE-mingw-w64")]
        for name in ("include/spvet/spvet.h", *licences):
            self.assertGreater((PACKAGE / name).stat().st_size, 0)
        manifest = json.loads((PACKAGE / "bin/VkLayer_spvet.json").read_text())
        self.assertEqual(manifest["layer"]["library_path"], ".\\VkLayer_spvet.dll")

    def test_each_file_needs_only_windows_and_exports_only_its_interface(self):
        for name, interface in {
            "spvet.exe": r"_Z\w*3tbb\w+",  # oneTBB exports even when it is linked in,
            "libspvet.dll": r"spvet_\w+",
            "libspvet-compat.dll": r"(spv[A-Z]|_ZNK?8spvtools)\w+",
            "VkLayer_spvet.dll": "vkNegotiateLoaderLayerInterfaceVersion",
        }.items():
            with self.subTest(name):
                headers = headers_of(name)
                needed = set(re.findall(r"dll name: (.*)", headers.lower()))
                self.assertEqual(needed - SYSTEM, set())
                exported = re.findall(r"^\t\[ *\d+\] (\S+)$", headers, re.M)
                self.assertEqual([one for one in exported if not re.fullmatch(interface, one)], [])

    def test_the_libraries_judge_modules_in_another_program(self):
        settings = Path(os.environ["BUILD"], "CMakeCache.txt").read_text()
        vulkan = re.search("SPVET_VULKAN_INCLUDE_DIR:PATH=(.*)", settings)[1]
        compiler = ["x86_64-w64-mingw32-g++-posix", "-std=c++20", f"-I{PACKAGE}/include"]
        libraries = [PACKAGE / "lib/libspvet.dll.a", PACKAGE / "lib/libspvet-compat.dll.a"]
        source = Path(__file__).with_name("host.cpp")
        subprocess.run([*compiler, f"-I{vulkan}", source, *libraries, "-static"], check=True)

        self.write("a.spv", VALID)
        variables = {"WINEPATH": f"Z:{PACKAGE}/bin", "SPVET_LAYER_CACHE": "кэш\\layer.cache"}
        command = [os.environ["WINE"], "a.exe", "a.spv"]
        done = subprocess.run(command, capture_output=True, text=True, env=os.environ | variables)
        self.assertEqual((done.returncode, done.stdout), (0, "valid invalid " * 3), done.stderr)
        self.assertIn("spvet: ", done.stderr)
        self.assertEqual(os.listdir("кэш"), ["layer.cache"])


if __name__ == "__main__":
    unittest.main()
