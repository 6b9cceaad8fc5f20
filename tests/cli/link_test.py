"""--link on files and folders."""

import unittest

from device_inputs import shader
from harness import assembled, spvet
from pipeline_inputs import WithStages, module, rules, stage, verdicts

MISMATCH = ["input-unwritten"]
VS = stage("Vertex", "Output", 2, "vs")
FS = stage("Fragment", "Input", 4, "fs")


class Files(WithStages):
    def test_they_make_one_pipeline_in_any_order(self):
        self.write_stages()
        self.assertEqual(verdicts(self.check("--link", "v.spv", "f.spv")), [("v.spv+f.spv", [])])
        self.assertEqual(rules(self.check("--link", "wide.spv", "v.spv")[0]), MISMATCH)
        self.assertEqual(rules(self.check("--link", "v.spv", "-", stdin=self.wide)[0]), MISMATCH)
        self.assertEqual(spvet("--link", "v.spv", "wide.spv").returncode, 1)
        self.assert_refused(spvet("--link", stdin=self.wide), "only beside other modules")
        self.assertEqual(spvet("v.spv", "wide.spv").returncode, 0)
        self.assert_refused(spvet("--link", "v.spv", "wode.spv"), "did you mean 'wide.spv'?")

    def test_the_target_is_vulkans(self):
        self.write_stages()
        for flags, target in {
            (): "vulkan1.4",
            ("--target-env", "auto"): "vulkan1.0",
            ("--target-env", "vulkan1.2"): "vulkan1.2",
            ("--device", "vulkan1.1"): "vulkan1.1",
        }.items():
            (report,) = self.check("--link", "v.spv", "f.spv", *flags)
            self.assertEqual(report["target_env"], target)

    def test_an_invalid_module_brings_only_its_own_error(self):
        self.write_stages()
        self.write("empty.spv", b"")
        for other in ("v.spv", "f.spv"):
            found = self.diagnostics("--link", "empty.spv", other)
            self.assertEqual([one["module"] for one in found], ["empty.spv"])

    def test_one_module_gives_all_of_its_entry_points(self):
        self.write("vertex_colors.spvasm", module(VS, FS))
        self.assertEqual(rules(self.check("--link", "vertex_colors.spvasm")[0]), MISMATCH)
        self.write("two.spvasm", module(VS, FS, stage("Fragment", "Input", 2, "other")))
        self.assert_refused(spvet("--link", "two.spvasm"), "not those of one pipeline")

    def test_beside_others_its_name_chooses_the_stage(self):
        self.write_stages()
        self.write("both.vert.spvasm", module(VS, FS))
        self.assertEqual(rules(self.check("--link", "both.vert.spvasm", "f.spv")[0]), [])


class Folders(WithStages):
    def test_names_group_the_files(self):
        pairs = {
            "lit": ("lit.vert.spv", "lit.frag.spv"),
            "mesh": ("vs_mesh.spv", "fs_mesh.spv"),
            "pixel.hlsl": ("pixel.VS.hlsl.spirv", "pixel.PS.hlsl.spirv"),
            "sky": ("sky_vs.spv", "sky-fs.spv"),
            "sub/": ("sub/vert.spv", "sub/frag.spv"),
        }
        for vertex, fragment in pairs.values():
            self.write(f"d/{vertex}", self.vertex)
            self.write(f"d/{fragment}", self.wide)
        self.write("d/lit.comp.spv", assembled(shader()))
        alone = [
            "d/lone.frag.spv",
            "d/plain.spv",
            "d/two.frag.spv",
            "d/two.vert.spv",
            "d/two_vs.spv",
        ]
        for path in alone:
            self.write(path, self.vertex)
        expected = [(path, []) for path in alone] + [(f"d/{name}", MISMATCH) for name in pairs]
        expected.insert(len(alone) + 1, ("d/lit.comp", []))
        self.assertEqual(verdicts(self.check("--link", "d")), expected)
        self.assertIn(
            b"--link made 6 pipelines in d, and left 5 modules to be checked alone",
            spvet("--link", "d").stderr,
        )
        self.assertNotIn(b"--link made", spvet("--link", "d", "-q").stderr)
        shards = [self.check("--link", "d", "--shard", f"{part}/3") for part in (1, 2, 3)]
        self.assertCountEqual([one for shard in shards for one in verdicts(shard)], expected)


if __name__ == "__main__":
    unittest.main()
