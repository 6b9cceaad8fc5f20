"""The commands that CMake writes for other toolchains. Nothing is built: there is no SDK here."""

import shutil
import unittest
from pathlib import Path

from outside import HEADERS, ROOT, SETTINGS, Outside, run

GNU_LINKING = r"--version-script|--gc-sections|--as-needed|-static-lib|objcopy|-fprofile"

# Stand-ins for the packages that such a system would have.
PACKAGES = {
    "CLI11": "CLI11::CLI11",
    "fmt": "fmt::fmt-header-only",
    "mimalloc": "mimalloc",
    "nlohmann_json": "nlohmann_json::nlohmann_json",
    "TBB": "TBB::tbb",
    "tomlplusplus": "tomlplusplus::tomlplusplus",
    "ZLIB": "ZLIB::ZLIB",
}
STAND_IN = """add_library({target} SHARED IMPORTED)
set_target_properties({target} PROPERTIES IMPORTED_LOCATION {name} IMPORTED_IMPLIB {name})"""


@unittest.skipUnless(shutil.which("clang") and shutil.which("lld-link"), "needs Clang and LLD")
class Toolchains(Outside):
    def commands(self, system, compiler, target):
        # Clang takes its dialect from the name that it is called by.
        program = self.folder / compiler
        program.symlink_to(shutil.which("clang"))
        settings = {
            "CMAKE_SYSTEM_NAME": system,
            "CMAKE_PROGRAM_PATH": Path(shutil.which("clang")).resolve().parent,
            "CMAKE_TRY_COMPILE_TARGET_TYPE": "STATIC_LIBRARY",
            "CMAKE_FIND_PACKAGE_PREFER_CONFIG": "ON",
            "SPVET_BUILD_BENCHMARKS": "OFF",
            "SPVET_BUILD_TESTS": "OFF",
            "SPVET_RAPIDJSON_DIR": self.folder,
            "SPVET_UNITY_BUILD": "OFF",
            "SPVET_XXHASH_DIR": SETTINGS["SPVET_XXHASH_DIR"],
        }
        for name, target_name in PACKAGES.items():
            text = STAND_IN.format(target=target_name, name=self.folder / name)
            (self.folder / f"{name}Config.cmake").write_text(text)
            settings[f"{name}_DIR"] = self.folder
        for language in ("C", "CXX"):
            settings[f"CMAKE_{language}_COMPILER"] = program
            settings[f"CMAKE_{language}_COMPILER_TARGET"] = target
        flags = [f"-D{name}={value}" for name, value in settings.items()]
        run("cmake", "-S", ROOT, "-B", self.folder / system, "-G", "Ninja", *HEADERS, *flags)
        return run("ninja", "-C", self.folder / system, "-t", "commands", "all")

    def test_clang_cl_gets_flags_in_the_spelling_of_msvc(self):
        commands = self.commands("Windows", "clang-cl", "x86_64-pc-windows-msvc")
        self.assertNotRegex(commands, rf"{GNU_LINKING}| -(Wall|fno-|O[012] )")
        for text in ("/GR-", "spvet.dll", "spvet.lib", "spvet-static.lib"):
            self.assertIn(text, commands)
        for text in ("spvet.exe", "program.manifest", "windows/entry.cpp", "VkLayer_spvet.dll"):
            self.assertIn(text, commands)
        self.assertNotRegex(commands, "/posix/|/gnu/|-municode|--wrap")

    def test_macos_gets_the_flags_of_its_linker(self):
        commands = self.commands("Darwin", "clang", "arm64-apple-macos13")
        self.assertNotRegex(commands, GNU_LINKING)
        for text in ("-fno-rtti", "-exported_symbols_list", "libspvet.dylib", "libspvet.a"):
            self.assertIn(text, commands)
        for text in ("macos/environment.cpp", "posix/entry.cpp", "libspvet-pool.so"):
            self.assertIn(text, commands)
        self.assertNotRegex(commands, "platform/(linux|windows)/|-no-pie|--wrap")


if __name__ == "__main__":
    unittest.main()
