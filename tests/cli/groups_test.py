"""The groups that --strict leaves alone."""

import unittest

from harness import InFolder, assembled, reports, spvet

# Breaks one suspicious rule and one pedantic rule.
DOUBTFUL = """
OpCapability Shader
OpMemoryModel Logical GLSL450
OpEntryPoint GLCompute %main "main"
OpExecutionMode %main LocalSize 1 1 1
OpDecorate %table NonWritable
%void = OpTypeVoid
%uint = OpTypeInt 32 0
%pointer = OpTypePointer Function %uint
%one = OpConstant %uint 1
%fn = OpTypeFunction %void
%main = OpFunction %void None %fn
%entry = OpLabel
%table = OpVariable %pointer Function %one
OpStore %table %one
%same = OpBitcast %uint %one
OpReturn
OpFunctionEnd
"""
WRITE = "write-to-non-writable"
CAST = "bitcast-to-same-type"


class Groups(InFolder):
    def found(self, *flags):
        module = self.write("a.spv", assembled(DOUBTFUL, "spv1.4"))
        done = spvet("--format", "jsonl", *flags, module)
        (report,) = reports(done)
        return done.returncode, {d["rule"]: d["severity"] for d in report["diagnostics"]}

    def test_strict_changes_neither(self):
        for flags in ((), ("--strict",), ("--allow", "strict")):
            self.assertEqual(self.found(*flags), (0, {WRITE: "warning"}))

    def test_flags(self):
        self.assertEqual(self.found("--deny", "suspicious"), (1, {WRITE: "error"}))
        self.assertEqual(self.found("--allow", "suspicious"), (0, {}))
        self.assertEqual(self.found("--deny", "pedantic"), (1, {WRITE: "warning", CAST: "error"}))

    def test_a_rule_outlasts_an_earlier_flag_on_its_group(self):
        flags = ("--allow", "suspicious", "--allow", "pedantic", "--warn", CAST, "--deny", WRITE)
        self.assertEqual(self.found(*flags), (1, {WRITE: "error", CAST: "warning"}))

    def test_configuration(self):
        config = self.write("c.toml", b'allow = "suspicious"\nwarn = "pedantic"\n')
        self.assertEqual(self.found("--config", config), (0, {CAST: "warning"}))

    def test_the_cache_hides_no_warning(self):
        cache = self.folder / "cache"
        self.assertEqual(self.found("--cache", cache, "--allow", "suspicious"), (0, {}))
        for _ in range(2):
            self.assertEqual(self.found("--cache", cache), (0, {WRITE: "warning"}))

    def test_the_list_of_rules_names_them(self):
        groups = dict(line.split()[:2] for line in spvet("rules").stdout.decode().splitlines())
        self.assertEqual((groups[WRITE], groups[CAST]), ("suspicious", "pedantic"))


if __name__ == "__main__":
    unittest.main()
