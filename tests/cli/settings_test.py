"""Response files, configurations and the choice of an environment."""

import os
import unittest

from harness import FAULTY, SPVET, VALID, WARNED, InFolder, assembled, on_terminal, spvet

KERNEL = """OpCapability Addresses
OpCapability Kernel
OpMemoryModel Physical64 OpenCL
OpEntryPoint Kernel %main "run"
%void = OpTypeVoid
%fn = OpTypeFunction %void
%main = OpFunction %void None %fn
%entry = OpLabel
OpReturn
OpFunctionEnd
"""


class ResponseFiles(InFolder):
    def test_quotes_lines_and_nesting(self):
        names = ["a b.spv", "it's.spv", "c d.spv", "e f.spv", "@g.spv"]
        for name in names:
            self.write(name, VALID)
        self.write("flags", "\ufeff# The device.\r\n--target-env vulkan1.2\r\n")
        self.write("all", '@flags\na b.spv\nit\'s.spv\n\n"c d.spv" e\\ f.spv\n@g.spv')
        found = [(r["path"], r["target_env"]) for r in self.check("@all")]
        self.assertEqual(found, [(name, "vulkan1.2") for name in names])

    def test_any_line_end_and_blanks_around_a_line(self):
        self.write("a b.spv", VALID)
        for end in ("\n", "\r\n", "\r", " \n\t"):
            self.write(
                "list", end.join(["", "# The device.", "--target-env=vulkan1.2", "a b.spv", ""])
            )
            found = [(r["path"], r["target_env"]) for r in self.check("@list")]
            self.assertEqual(found, [("a b.spv", "vulkan1.2")], repr(end))

    def test_faults(self):
        self.assert_refused(spvet("@gone"), "gone: No such file")
        for content, cause in [
            ("@list", "includes itself"),
            ('x\n"open', "list:2: a quote"),
            ("\n", "no input"),
            ("--stric", "did you mean '--strict'"),
        ]:
            self.write("list", content)
            self.assert_refused(spvet("@list", stdin=VALID), cause)


class Configurations(InFolder):
    def test_overrides_apply_in_order_and_flags_come_last(self):
        self.write(
            "game/spvet.toml",
            """target-env = "vulkan1.1"
            strict = true
            max-id-bound = 1000
            [[override]]
            files = ["old/**", "*.legacy.spv"]
            target-env = "vulkan1.0"
            warn = "strict"
            allow = ["duplicate-case"]
            [[override]]
            files = "old/new.spv"
            strict = false
            """,
        )
        expected = {
            "game/a.spv": ("vulkan1.1", ["error"]),
            "game/old/deep/b.spv": ("vulkan1.0", []),
            "game/old/new.spv": ("vulkan1.0", ["warning"]),
            "game/ui/c.legacy.spv": ("vulkan1.0", []),
            "game/ui/old/d.spv": ("vulkan1.1", ["error"]),
        }
        for name in expected:
            self.write(name, assembled(WARNED))

        def found(*flags):
            return {
                r["path"]: (r["target_env"], [d["severity"] for d in r["diagnostics"]])
                for r in self.check(*flags, "--config", "game/spvet.toml", "game")
            }

        self.assertEqual(found(), expected)
        self.assertEqual(
            found("--target-env=spv1.2", "--warn=strict"),
            dict.fromkeys(expected, ("spv1.2", ["warning"])),
        )

    def test_globs(self):
        names = ["a1.spv", "b/a2.spv", "b/c/é.spv", "bb/x.frag.spv"]
        for name in names:
            self.write(name, VALID)
        for pattern, matched in [
            ("a?.spv", [0, 1]),
            ("./a*", [0]),
            ("b/*.spv", [1]),
            ("b/**/*.spv", [1, 2]),
            ("b/", [1, 2]),
            ("?.spv", [2]),
            ("a[!0-1].spv", [1]),
            ("*.{vert,frag}.spv", [3]),
            (f"{self.folder.resolve()}/bb/*", [3]),
        ]:
            self.write("c.toml", f'[[override]]\nfiles = "{pattern}"\ntarget-env = "vulkan1.3"')
            found = [
                r["path"]
                for r in self.check("--config=c.toml", *names)
                if r["target_env"] == "vulkan1.3"
            ]
            self.assertEqual(found, [names[n] for n in matched], pattern)

    def test_faults_have_a_place_and_a_suggestion(self):
        for content, *causes in [
            ("\ntarget_env = 'vulkan1.1'", "c.toml:2:1: ", "did you mean 'target-env'"),
            ("[[overrides]]", "did you mean 'override'"),
            ("[[override]]\nfile = 'a'", "did you mean 'files'"),
            (
                "[[override]]\nfiles = 'none'\nallow = ['duplicate-cas']",
                "c.toml:3:10",
                "'duplicate-case'",
            ),
            ("[[override]]\nstrict = true", "needs 'files'"),
            ("[override]", "[[override]]"),
            ("strict = 'yes'", "true or false"),
            ("max-id-bound = -1", "no number"),
            ("strict =", "c.toml:1:"),
        ]:
            self.write("c.toml", content)
            self.assert_refused(spvet("--config", "c.toml", stdin=VALID), *causes)


class Environments(InFolder):
    def test_auto_picks_the_lowest_that_takes_the_version(self):
        shaders = "vulkan1.0 vulkan1.1 vulkan1.1 vulkan1.1 vulkan1.1spv1.4 vulkan1.2 vulkan1.3"
        kernels = "opencl1.2 opencl2.2 opencl2.2 spv1.3"
        for text, targets in [(WARNED, shaders), (KERNEL, kernels)]:
            for minor, target in enumerate(targets.split()):
                (report,) = self.check("--target-env=auto", stdin=assembled(text, f"spv1.{minor}"))
                self.assertEqual((report["target_env"], report["valid"]), (target, True))

    def test_auto_is_reported_in_text(self):
        self.write("a.spv", assembled(KERNEL))
        self.write("b.spv", assembled(FAULTY, "spv1.5"))
        outputs = [spvet("--target-env=auto", path).stderr for path in ("a.spv", ".")]
        self.assert_snapshot("auto.txt", b"\n".join(outputs))

    def test_text_says_once_that_vulkan_was_skipped(self):
        for name in "ab":
            self.write(f"{name}.spv", VALID)
        notice = "Vulkan's rules were skipped"
        self.assertEqual(on_terminal(".").count(notice), 1)
        self.assertNotIn(notice, on_terminal("--target-env=spv1.6", "."))
        for path in (".", "a.spv"):
            self.assertEqual(spvet(path).stderr.decode().count(notice), 1)
        self.write("c.toml", 'target-env = "spv1.6"')
        for flag in ("--quiet", "--target-env=auto", "--config=c.toml", "--format=jsonl"):
            self.assertNotIn(notice, spvet(flag, ".").stderr.decode())
        os.symlink(SPVET, "spirv-val")
        self.assertEqual(spvet("a.spv", program="./spirv-val").stderr, b"")


class TargetNames(InFolder):
    def test_versions_may_follow_a_name_but_a_typo_is_refused(self):
        for name in ("vulkan1.2spv1.5", "vulkan1.2.0"):
            self.write("c.toml", f'target-env = "{name}"')
            for flag in (f"--target-env={name}", "--config=c.toml"):
                self.assertEqual(self.check(flag, stdin=VALID)[0]["target_env"], "vulkan1.2")
        self.assert_refused(spvet("--target-env=vulkan1.22", stdin=VALID), "mean 'vulkan1.2'")


if __name__ == "__main__":
    unittest.main()
