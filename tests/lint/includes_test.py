"""Each check of scripts/includes.py can fail, and lets the allowed way pass."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SCRIPT = Path(__file__).parents[2] / "scripts/includes.py"

ONE_WAY = "point one way: tools"
ROOMS = "point one way: an area"
INTERFACE = "through library/core/internal/"
OUTSIDE = "only tests and benchmarks"

INCLUDES = [
    ("engine/a.h", "passes/framework/b.h", ONE_WAY),
    ("engine/a.inc", "library/core/b.h", ONE_WAY),
    ("passes/cfg/a.cpp", "library/core/b.h", ONE_WAY),
    ("library/core/a.cpp", "tools/cli/b.h", ONE_WAY),
    ("include/spvet/a.hpp", "engine/b.h", ONE_WAY),
    ("passes/cfg/a.cpp", "passes/types/b.h", ROOMS),
    ("passes/cfg/a.cpp", "../types/b.h", ROOMS),
    ("passes/cfg/a.cpp", "passes/all.rules.inc", ROOMS),
    ("passes/common/a.h", "passes/types/b.h", ROOMS),
    ("passes/framework/walk/a.h", "passes/types/b.h", ROOMS),
    ("passes/framework/a.h", "passes/common/b.h", ROOMS),
    ("tools/cli/a.cpp", "passes/framework/b.h", INTERFACE),
    ("tools/input/a.cpp", "library/core/b.h", INTERFACE),
    ("library/compat/a.cpp", "passes/all.rules.inc", INTERFACE),
    ("library/layer/a.cpp", "passes/types/b.h", INTERFACE),
    ("library/python/a.cpp", "library/core/b.h", INTERFACE),
    ("library/python/a.cpp", "tools/train/b.h", ONE_WAY),
    ("tools/cli/a.cpp", "library/python/b.h", "stands on the Python package"),
    ("library/python/a.cpp", "tools/cli/b.h", None),
    ("tools/cli/a.cpp", "tests/support/b.h", OUTSIDE),
    ("examples/a.c", "bench/b.h", OUTSIDE),
    ("passes/cfg/a.cpp", "passes/cfg/b.h", None),
    ("passes/cfg/a.cpp", "passes/common/b.h", None),
    ("passes/common/a.cpp", "passes/framework/b.h", None),
    ("passes/framework/a.cpp", "passes/all.rules.inc", None),
    ("library/core/a.cpp", "passes/types/b.h", None),
    ("library/layer/a.cpp", "library/core/internal/b.h", None),
    ("tools/train/a.cpp", "passes/framework/b.h", None),
    ("tools/cli/a.cpp", "engine/b.h", None),
    ("tests/a.cpp", "bench/b.h", None),
]

HINTS = [
    "[[gnu::cold]] void f();",
    "[[nodiscard, gnu::pure]] int f();",
    "__builtin_trap();",
    "int a __attribute__((unused));",
    "#pragma GCC unroll 4",
]


class Includes(unittest.TestCase):
    def expect(self, source, line, fault):
        with self.subTest(source=source, line=line), tempfile.TemporaryDirectory() as root:
            for name, text in (("passes/types/b.h", ""), (source, f"// A file.\n{line}\n")):
                Path(root, name).parent.mkdir(parents=True, exist_ok=True)
                Path(root, name).write_text(text)
            done = subprocess.run([sys.executable, SCRIPT, root], capture_output=True, text=True)
            if fault is None:
                self.assertEqual((done.returncode, done.stdout), (0, ""))
            else:
                self.assertEqual(done.returncode, 1)
                self.assertIn(f"{source}:2: ", done.stdout)
                self.assertIn(fault, done.stdout)

    def test_includes(self):
        for source, included, fault in INCLUDES:
            self.expect(source, f'#include "{included}"', fault)
        self.expect("engine/a.h", "#  include <tools/b.h>", ONE_WAY)
        self.expect("engine/a.h", "#include <span>", None)

    def test_hints(self):
        for hint in HINTS:
            self.expect("library/layer/a.cpp", hint, "engine/base/compiler.h")
            self.expect("engine/base/compiler.h", hint, None)
            self.expect("tests/a.cpp", hint, None)


if __name__ == "__main__":
    unittest.main()
