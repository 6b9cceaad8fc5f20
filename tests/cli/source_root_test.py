"""--source-root turns the names that compilers record into paths within the repository."""

import json
import os
import re
import shutil
import subprocess
import unittest

from harness import FAULTY, HERE, ROOT, InFolder, assembled, spvet
from source_inputs import INCLUDED, INCLUDING, sourced

FILES = ["top.frag", "fx/a.frag", "fx/lit/b.frag", "ui/b.frag", "ui/é x.frag", ".git/a.frag"]


class Names(InFolder):
    def setUp(self):
        super().setUp()
        for name in FILES:
            self.write(f"repo/{name}", f"// {name}\n")

    def source(self, name, module="out/m.spv", root="repo"):
        path = self.write(module, sourced(name))
        source = self.diagnostics("--source-root", root, path)[0]["source"]
        return source["file"], source["text"]

    def test_names_that_are_found(self):
        for name, module, path in [
            ("../a.frag", "repo/fx/build/m.spv", "fx/a.frag"),
            ("../a.frag", "out/m.spv", "fx/a.frag"),
            ("a.frag", "out/m.spv", "fx/a.frag"),
            ("b.frag", "repo/ui/m.spv", "ui/b.frag"),
            ("../b.frag", "repo/ui/build/spv/m.spv", "ui/b.frag"),
            ("..\\lit\\b.frag", "out/m.spv", "fx/lit/b.frag"),
            ("./ui/../ui/é x.frag", "out/m.spv", "ui/é x.frag"),
            ("../../game/ui/b.frag", "out/m.spv", "ui/b.frag"),
            (str(self.folder / "repo/ui/b.frag"), "out/m.spv", "ui/b.frag"),
            ("/agent/7/game/fx/lit/b.frag", "out/m.spv", "fx/lit/b.frag"),
            ("D:\\game\\out\\..\\top.frag", "out/m.spv", "top.frag"),
        ]:
            with self.subTest(name=name, module=module):
                self.assertEqual(self.source(name, module), (path, f"// {path}"))

    def test_names_that_stay_as_they_are(self):
        for name in ("b.frag", "gone.frag", "/sdk/a.frag", "..", "/", "fx"):
            self.assertEqual(self.source(name), (name, None))

    def test_a_file_outside_counts_only_as_a_copy(self):
        outside = str(self.write("sdk/top.frag", "// another one\n"))
        self.assertEqual(self.source(outside), (outside, "// another one"))
        shutil.copy("repo/top.frag", outside)
        self.assertEqual(self.source(outside)[0], "top.frag")

    def test_a_source_as_editors_save_it(self):
        module = self.write("m.spv", sourced("../top.frag", line=2))
        for end in ("\n", "\r\n", "\r"):
            for encoding in ("utf-8", "utf-8-sig", "utf-16"):
                self.write("repo/top.frag", f"one{end}é two{end}".encode(encoding))
                source = self.diagnostics("--source-root=repo", module)[0]["source"]
                self.assertEqual(source["text"], "é two")

    def test_the_root_under_any_name(self):
        os.symlink("repo", "link")
        for root in ("link", "repo/", "repo/fx/..", self.folder / "repo"):
            self.assertEqual(self.source("../a.frag", root=root)[0], "fx/a.frag")
        for root in ("gone", "repo/top.frag"):
            self.assert_refused(spvet("--source-root", root, "-"), root, "not a folder")

    def test_every_format_with_a_configuration(self):
        self.write("repo/out/a.spv", sourced("../a.frag"))
        self.write("repo/out/bare.spv", assembled(FAULTY))
        self.write("far.spv", sourced("/sdk/a.frag"))
        shutil.copy(HERE / "shaders/loop.spvasm", "repo")
        self.write("spvet.toml", '[[override]]\nfiles = "**/a.spv"\nstrict = false\n')
        flags = ["--config=spvet.toml", "--source-root=repo", "--allow=duplicate-case"]
        flags += ["repo/out", "repo/loop.spvasm", "far.spv"]
        self.assertRegex(spvet(*flags).stderr, rb"^fx/a.frag:1:1: error")
        lines = spvet("--format=github", *flags).stdout.decode().splitlines()
        paths = ["fx/a.frag", "out/bare.spv", "loop.spvasm"]
        self.assertEqual(
            [line.split(",")[0] for line in lines],
            [f"::error file={path}" for path in [*paths, "/sdk/a.frag"]],
        )
        (run,) = json.loads(spvet("--format=sarif", *flags).stdout)["runs"]
        base = (self.folder / "repo").resolve().as_uri() + "/"
        self.assertEqual(run["originalUriBaseIds"], {"%SRCROOT%": {"uri": base}})
        self.assertEqual(
            [one["locations"][0]["physicalLocation"]["artifactLocation"] for one in run["results"]],
            [{"uri": path, "uriBaseId": "%SRCROOT%"} for path in paths]
            + [{"uri": "file:///sdk/a.frag"}],
        )


class Members(InFolder):
    def places(self, mode, source=INCLUDING):
        """Of the one layout error and its notes, whichever glslang is installed."""
        self.write("fx/a.frag", source)
        self.write("fx/light.glsl", INCLUDED)
        (self.folder / "fx/out").mkdir(exist_ok=True)
        command = ["glslangValidator", "--quiet", "-V", mode, "../a.frag", "-o", "../../a.spv"]
        subprocess.run(command, cwd="fx/out", check=True)
        found = self.diagnostics("--target-env=vulkan1.1", "--source-root=.", "a.spv")
        (error,) = [one for one in found if one["rule"] == "vector-straddles"]
        sources = [one["source"] for one in [error, *error["notes"]]]
        return [(one["file"], one["text"][one["column"] - 1 :]) for one in sources if one]

    def test_a_member_in_an_included_file_gets_its_own_line_or_none(self):
        for mode in ("-gV", "-gVS"):
            self.assertIn(self.places(mode), ([], [("fx/light.glsl", "tint;")]))

    def test_a_member_that_shares_a_line_gets_its_column(self):
        block = INCLUDED.replace("reach;\n  vec3 tint;", "reach; vec3 tint; vec3 tinted;")
        source = INCLUDING.replace('#include "light.glsl"\n', block.replace("tinted", "_"))
        self.assertEqual(self.places("-gV", source), [("fx/a.frag", "tint; vec3 _;")])

    def test_only_a_line_that_declares_the_member_is_shown(self):
        module = self.write("out/lights.spv", (ROOT / "examples/lights.frag.spv").read_bytes())
        # The module names line 9 and column 8, and holds a text of its own unless that is cut.
        text = spvet("dis", module).stdout.decode()
        module.write_bytes(assembled(re.sub(r"(DebugSource %\w+) %\w+", r"\1", text), "spv1.5"))
        for line, column in {
            "  vec3 tint;": 8,
            "layout(offset = 12) vec3 a[2], tint; // tint": 32,
            "/* tint */ float3 tint : packoffset(c0.w);": 19,
            "  vec3 tinted, a_tint; // tint": None,
            "  vec3 tint = light.tint;": None,
            "  color = a * tint;": None,
            "  shade(a, tint, b); return tint;": None,
            "  DECLARE_COLOR(tint)": None,
            "": None,
        }.items():
            self.write("lights.frag", "\n" * 8 + line)
            (error,) = self.diagnostics("--target-env=vulkan1.2", module)
            self.assertEqual(error["source"] and error["source"]["column"], column, line)

    def test_plain_g_places_no_declaration(self):
        self.assertEqual(
            self.places("-g", INCLUDING.replace('#include "light.glsl"\n', INCLUDED)), []
        )


if __name__ == "__main__":
    unittest.main()
