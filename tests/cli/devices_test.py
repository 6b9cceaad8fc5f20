"""--device: choosing devices, and what is said of several."""

import json
import re
import unittest
from xml.etree import ElementTree

from device_inputs import SCALAR_BLOCK, profile, shader
from fossilize_test import HEADER, application
from fossilize_test import shader as archived
from harness import FAULTY, VALID, InFolder, assembled, spvet, variant

WIDE = assembled(shader("OpCapability Int64"))
DOUBLE = assembled(shader("OpCapability Int64 OpCapability Float64"))
NEW = assembled(shader(), "spv1.5")
SCALAR = assembled(shader(**SCALAR_BLOCK))


class WithDevices(InFolder):
    def setUp(self):
        super().setUp()
        self.write("gpus/a.json", profile("phone", 1))
        self.write("gpus/b.json", profile("tablet", 2, "shaderInt64"))
        strong = ("shaderInt64", "shaderFloat64", "scalarBlockLayout")
        self.write("gpus/c.json", profile("desktop", 3, *strong))

    def findings(self, *arguments, **options):
        return [(d["rule"], d["devices"]) for d in self.diagnostics(*arguments, **options)]


class Choosing(WithDevices):
    def test_a_device_decides_the_status_and_silences_the_note(self):
        done = spvet("--device=gpus/b.json", stdin=WIDE)
        self.assertEqual((done.returncode, done.stderr), (0, b""))
        self.assertEqual(spvet("--device=vulkan1.3", stdin=WIDE).returncode, 1)
        self.assertNotIn("devices", self.diagnostics(stdin=assembled(FAULTY))[0])

    def test_a_device_that_cannot_be_loaded(self):
        self.assert_refused(spvet("--device=gone.json", stdin=VALID), "gone.json")
        self.assert_refused(spvet("--device", "", stdin=VALID), "--device", "empty")
        self.write("c.toml", '\ndevice = ["vulkan1.1", "gone.json"]')
        self.assert_refused(spvet("--config=c.toml", stdin=VALID), "c.toml:2:24: device", "gone")

    def test_repeats_count_once_and_namesakes_are_told_apart(self):
        self.write("new.json", profile("phone", 2))
        self.write("more/new.json", profile("phone", 3))
        named = ("gpus/a.json", "gpus", "./gpus/a.json#phone", "new.json", "more/new.json")
        self.assertEqual(
            self.findings(*(f"--device={one}" for one in named), stdin=WIDE),
            [("device-capability", ["phone", "phone (new.json)", "phone (3)"])],
        )

    def test_a_label_beyond_ascii_gives_way_to_the_profiles_name(self):
        described = json.loads(profile("VP_phone", 1))
        described["profiles"]["VP_phone"]["label"] = "手机"
        self.write("a.json", json.dumps(described))
        found = self.findings("--device=a.json", stdin=WIDE)
        self.assertEqual(found, [("device-capability", ["VP_phone"])])

    def test_the_device_sets_the_target_and_the_switches(self):
        for flags in ([], ["--target-env=auto"]):
            (report,) = self.check("--device=gpus/c.json", *flags, stdin=SCALAR)
            self.assertEqual((report["valid"], report["target_env"]), (True, "vulkan1.3"))
        (report,) = self.check("--device=gpus", stdin=SCALAR)
        self.assertEqual((report["valid"], report["target_env"]), (False, "vulkan1.1"))

    def test_flags_and_keys_win_over_the_device(self):
        self.assertEqual(self.findings("--scalar-block-layout", "--device=gpus", stdin=SCALAR), [])
        self.write("c.toml", "scalar-block-layout = false")
        for flag in ("--scalar-block-layout=false", "--config=c.toml"):
            self.assertEqual(spvet(flag, "--device=gpus/c.json", stdin=SCALAR).returncode, 1)
        self.assertEqual(
            self.findings("--target-env=vulkan1.1", "--device=gpus/c.json", stdin=NEW),
            [("version-too-new", ["desktop"])],
        )
        self.assertEqual(
            self.findings("--target-env=vulkan1.3", "--device=gpus", stdin=NEW),
            [("device-version", ["phone"])],
        )

    def test_a_target_must_be_a_vulkan_one(self):
        done = spvet("--target-env=spv1.6", "--device=gpus", stdin=VALID)
        self.assert_refused(done, "a device needs a Vulkan target", "spv1.6")
        self.write("c.toml", '[[override]]\nfiles = "k.spv"\ntarget-env = "opencl2.0"')
        paths = [self.write(name, VALID).name for name in ("k.spv", "s.spv")]
        done = spvet("--config=c.toml", "--device=gpus", "--format=jsonl", *paths)
        self.assert_refused(done, "k.spv: a device needs a Vulkan target")
        self.assertEqual(json.loads(done.stdout)["path"], "s.spv")

    def test_a_later_list_replaces_an_earlier_one(self):
        self.write(
            "conf/spvet.toml",
            """device = "../gpus"
            [[override]]
            files = "pc.spv"
            device = ["../gpus/c.json"]
            [[override]]
            files = "any.spv"
            device = []
            [[override]]
            files = "all.spv"
            strict = true""",
        )
        for name in ("all", "any", "pc"):
            self.write(f"in/{name}.spv", DOUBLE)

        def failing(*flags):
            reports = self.check("--config=conf/spvet.toml", *flags, "in")
            return [sorted({n for d in r["diagnostics"] for n in d["devices"]}) for r in reports]

        self.assertEqual(failing(), [["phone", "tablet"], [], []])
        self.assertEqual(failing("--device=vulkan1.4"), [["vulkan1.4"]] * 3)
        table = spvet("--config=conf/spvet.toml", "in").stderr.decode()
        self.assertRegex(table, r"tablet +0 of 1 .*\n  desktop +2 of 2\n")

    def test_levels(self):
        for name in ("device", "device-capability", "08740"):
            flags = ("--device=gpus", "--format=jsonl")
            self.assertEqual(self.findings("--device=gpus", f"--allow={name}", stdin=WIDE), [])
            done = spvet(*flags, f"--warn={name}", stdin=WIDE)
            self.assertEqual(done.returncode, 0)
            self.assertEqual(json.loads(done.stdout)["diagnostics"][0]["severity"], "warning")
            self.assertEqual(
                spvet(*flags, "--allow=device", f"--deny={name}", stdin=WIDE).returncode, 1
            )

    def test_a_device_takes_the_place_of_an_archives(self):
        self.write("a.foz", HEADER + application(3) + archived(1, SCALAR) + archived(2, WIDE))
        self.assertEqual([r["valid"] for r in self.check("a.foz")], [True, True])
        reports = self.check("--device=gpus", "a.foz")
        self.assertEqual(
            [r["diagnostics"][0]["devices"] for r in reports], [["phone", "tablet"], ["phone"]]
        )

    def test_the_cache_tells_devices_apart(self):
        self.write("in/a.spv", WIDE)
        self.write("in/b.spv", VALID)
        flags = ("--cache=cache", "--device=gpus/b.json", "--device=gpus/c.json", "in")
        self.assertNotIn(b"from the cache", spvet(*flags).stderr)
        self.assertRegex(spvet(*flags).stderr.decode(), r"(?s) 2 from the cache.*tablet +2 of 2")
        self.write("gpus/b.json", profile("tablet", 2))
        self.assertEqual(spvet(*flags).returncode, 1)

    def test_no_output_may_replace_a_profile(self):
        self.write("c.toml", 'device = "gpus/a.json#phone"')
        before = (self.folder / "gpus/a.json").read_bytes()
        for flag in ("--device=gpus", "--device=gpus/a.json", "--config=c.toml"):
            for command in (["--cache"], ["cfg", "-o"]):
                done = spvet(*command, "./gpus/a.json", flag, stdin=VALID)
                self.assert_refused(done, "is the same file as the profile")
        self.assertEqual((self.folder / "gpus/a.json").read_bytes(), before)

    def test_the_other_commands(self):
        done = spvet("cfg", "--device=gpus", stdin=DOUBLE)
        self.assertEqual(done.returncode, 0)
        self.assertIn(b"digraph", done.stdout)
        self.assertIn(b"phone and tablet lack it", done.stderr)
        done = spvet("transform", "-", "-o", "-", "--device=gpus", stdin=VALID)
        self.assert_refused(done, "unknown flag '--device'")


class Reports(WithDevices):
    def test_text_and_the_table(self):
        modules = {"double": DOUBLE, "new": NEW, "plain": VALID, "scalar": SCALAR}
        for name, module in modules.items():
            self.write(f"in/{name}.spv", module)
        self.write("wide.spvasm", shader("OpCapability Int64"))
        self.assert_snapshot("devices.txt", spvet("--device=gpus", "in", "wide.spvasm").stderr)

    def test_devices_that_say_the_same_are_named_together(self):
        flags = [f"--device=vulkan1.{minor}" for minor in range(5)]
        (finding,) = self.diagnostics(*flags, stdin=WIDE)
        self.assertTrue(finding["message"].endswith("; all 5 devices lack it"), finding["message"])
        (finding,) = self.diagnostics(*flags, "--device=gpus", stdin=NEW)
        self.assertEqual(
            finding["message"],
            "needs SPIR-V 1.5; vulkan1.0 takes versions up to 1.0; "
            "vulkan1.1 and phone take versions up to 1.3",
        )

    def test_a_limit_is_named_once_with_the_values_that_led_there(self):
        for name, most in (("a", 128), ("b", 256), ("c", 128), ("d", 512)):
            limits = {"maxComputeWorkGroupInvocations": most, "maxComputeWorkGroupSize": [512] * 3}
            self.write(f"sized/{name}.json", profile(name, 3, **limits))
        module = shader(
            size="LocalSizeId %width %one %one",
            notes='OpName %width "WIDTH" OpDecorate %width SpecId 0',
            types="%width = OpSpecConstant %uint 1",
        )
        arguments = ("--device=sized", "--specialize=WIDTH=300")
        (finding,) = self.diagnostics(*arguments, stdin=module.encode())
        self.assertEqual(finding["devices"], ["a", "b", "c"])
        self.assertRegex(
            finding["message"],
            r"WIDTH.*300.*; a and c have 128; b has 256 \(maxComputeWorkGroupInvocations\)$",
        )
        table = spvet(*arguments, stdin=module.encode()).stderr.decode()
        self.assertRegex(table, r"b +0 of 1  maxComputeWorkGroupInvocations \(1\)\n")

    def test_a_fault_of_the_module_itself_appears_once(self):
        everywhere = ["phone", "tablet", "desktop"]
        alone = self.diagnostics("--target-env=vulkan1.1", stdin=assembled(FAULTY))
        self.assertEqual(
            self.diagnostics("--device=gpus", stdin=assembled(FAULTY)),
            [finding | {"devices": everywhere} for finding in alone],
        )
        for content in (b"", b"OpCapability Nothing", VALID[:-2]):
            self.assertEqual(self.findings("--device=gpus", stdin=content)[0][1], everywhere)

    def test_sarif_and_junit(self):
        run = json.loads(spvet("--device=gpus", "--format=sarif", stdin=DOUBLE).stdout)["runs"][0]
        self.assertEqual(
            [result["properties"]["devices"] for result in run["results"]],
            [["phone"], ["phone", "tablet"]],
        )
        done = spvet("--device=gpus", "--format=junit", stdin=SCALAR)
        failure = ElementTree.fromstring(done.stdout).find(".//failure")
        self.assertIn("(on phone and tablet)", failure.get("message"))

    def test_max_errors_counts_findings_and_not_devices(self):
        (report,) = self.check("--device=gpus", "--max-errors=1", stdin=DOUBLE)
        self.assertEqual((len(report["diagnostics"]), report["omitted_errors"]), (1, 1))
        table = spvet("--device=gpus", "--max-errors=1", stdin=DOUBLE).stderr.decode()
        self.assertRegex(table, r"tablet +0 of 1  shaderFloat64 \(1\)")

    def test_a_name_stays_text(self):
        self.write("odd.json", profile("::error::\x1b[2J", 1))
        done = spvet("--device=odd.json", "--device=gpus", stdin=WIDE)
        self.assertIn(b"::error::?[2J and phone lack it", done.stderr)
        self.assertNotRegex(done.stderr, rb"(?m)^\s*::")

    def test_any_number_of_threads_gives_the_same(self):
        for number in range(900):
            module = (VALID, DOUBLE, NEW, SCALAR, WIDE)[number % 5]
            self.write(f"in/{number}.spv", variant(module, number))
        one, four = (spvet("--device=gpus", jobs, "in").stderr for jobs in ("-j1", "-j4"))
        self.assertEqual(re.sub(rb"in \S+ s", b"", one), re.sub(rb"in \S+ s", b"", four))
        self.assertRegex(one.decode(), r"phone +180 of 900  shaderInt64 \(360\), ")


if __name__ == "__main__":
    unittest.main()
