"""The commands that CMake writes for other toolchains. Nothing is built: there is no SDK here."""

import shutil
import unittest
from pathlib import Path

from outside import HEADERS, ROOT, SETTINGS, Outside, run

GNU_LINKING = r"--version-script|--gc-sections|--as-needed|-static-lib|objcopy|-fprofile"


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
            "SPVET_LIBRARY_ONLY": "ON",
            "SPVET_XXHASH_DIR": SETTINGS["SPVET_XXHASH_DIR"],
        }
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

    def test_macos_gets_the_flags_of_its_linker(self):
        commands = self.commands("Darwin", "clang", "arm64-apple-macos13")
        self.assertNotRegex(commands, GNU_LINKING)
        for text in ("-fno-rtti", "-exported_symbols_list", "libspvet.dylib", "libspvet.a"):
            self.assertIn(text, commands)


if __name__ == "__main__":
    unittest.main()
