"""How --device finds profiles in files and folders. tests/profiles has their contents."""

import json
import os
import unittest

from harness import InFolder, assembled, spvet

DOUBLES = """OpCapability Shader
OpCapability Float64
OpMemoryModel Logical GLSL450
OpEntryPoint GLCompute %main "main"
OpExecutionMode %main LocalSize 1 1 1
%void = OpTypeVoid
%fn = OpTypeFunction %void
%main = OpFunction %void None %fn
%entry = OpLabel
OpReturn
OpFunctionEnd
"""
WEAK = {"api-version": "1.1.0", "capabilities": []}
STRONG = {**WEAK, "capabilities": ["doubles"]}


def profiles(**named):
    block = {"features": {"VkPhysicalDeviceFeatures": {"shaderFloat64": True}}}
    return json.dumps({"capabilities": {"doubles": block}, "profiles": named}, indent=2)


class Profiles(InFolder):
    def setUp(self):
        super().setUp()
        self.write("a.spv", assembled(DOUBLES))

    def run_on(self, device):
        return spvet("--device", device, "a.spv")

    def assert_runs(self, device):
        done = self.run_on(device)
        self.assertEqual(done.returncode, 0, done.stderr)

    def failing(self, device):
        (finding,) = self.diagnostics("--device", device, "a.spv")
        return finding["devices"]

    def test_one_of_several_profiles_is_named(self):
        self.write("p.json", profiles(VP_weak=WEAK, VP_strong=STRONG))
        self.assert_runs("p.json#VP_strong")
        self.assertEqual(self.failing("p.json#VP_weak"), ["VP_weak"])
        self.assert_refused(self.run_on("p.json"), "several profiles", "VP_weak, VP_strong")
        self.assert_refused(self.run_on("p.json#VP_strnog"), "did you mean 'VP_strong'?")

    def test_a_path_and_a_profile_may_hold_a_hash(self):
        self.write("c#/p.json", profiles(**{"weak": WEAK, "no#1": STRONG}))
        self.write("c#/p.json#2", profiles(strong=STRONG))
        self.assert_runs("c#/p.json#no#1")
        self.assert_runs("c#/p.json#2")

    def test_a_missing_file_is_named(self):
        self.assert_refused(self.run_on("gone.json#P"), "'gone.json#P' is no file or folder")
        self.assert_refused(self.run_on("vulkan13"), "did you mean 'vulkan1.3'?")

    def test_a_folder_stands_for_all_profiles_in_order(self):
        self.write("gpus/b.JSON", profiles(z=WEAK, y=WEAK, x=STRONG))
        self.write("gpus/a.json", profiles(first=WEAK))
        for other in ("notes.txt", "._a.json", "old.json/c.json"):
            self.write(f"gpus/{other}", "?")
        os.mkfifo("gpus/pipe.json")
        self.assertEqual(self.failing("gpus"), ["first", "z", "y"])
        self.assert_runs("gpus#x")
        self.assert_refused(self.run_on("gpus#frist"), "did you mean 'first'?")

    def test_namesakes_in_a_folder_get_their_file_s_name(self):
        self.write("gpus/new.json", profiles(GPU=WEAK))
        self.write("gpus/old.json", profiles(GPU={**WEAK, "api-version": "1.0.0"}))
        self.assertEqual(self.failing("gpus"), ["GPU (new)", "GPU (old)"])

    def test_a_folder_has_profiles_and_no_other_json(self):
        self.write("gpus/notes.txt", "")
        self.assert_refused(self.run_on("gpus"), "gpus has no .json file")
        self.write("gpus/a.json", profiles(strong=STRONG))
        self.write("gpus/package.json", '{"name": "game"}')
        self.assert_refused(self.run_on("gpus"), "package.json is JSON, but no Vulkan profile")

    def test_a_required_profile_is_found_beside_the_file(self):
        self.write("d/top.json", profiles(top={**WEAK, "profiles": ["base"]}))
        self.write("d/broken.json", "{")
        self.assert_refused(self.run_on("d/top.json"), "top.json:", "'base'", "broken.json:1:2")
        self.write("d/under.json", profiles(base=STRONG))
        self.assert_runs("d/top.json")
        self.write("d/under.json", profiles(base={**STRONG, "profiles": ["top"]}))
        self.assert_refused(self.run_on("d/top.json"), "cycle", "'base' requires 'top'")

    def test_files_as_windows_saves_them(self):
        text = "\ufeff" + profiles(strong=STRONG).replace("\n", "\r\n")
        self.assert_runs(self.write("p.json", text))
        for encoded in (text.encode("utf-16-le"), text[1:].encode("utf-16-le")):
            self.assert_refused(self.run_on(self.write("p.json", encoded)), "UTF-16")

    def test_a_large_file_is_refused(self):
        os.truncate(self.write("p.json", "{"), 1 << 30)
        self.assert_refused(self.run_on("p.json"), "limit of 8388608 bytes")

    def test_names_from_the_file_stay_text(self):
        self.write("p.json", profiles(**{"a\x1b[2J\n::error::b": WEAK, "c": WEAK}))
        done = self.run_on("p.json")
        self.assert_refused(done, "a?[2J?")
        self.assertNotIn(b"\x1b", done.stderr)


if __name__ == "__main__":
    unittest.main()
