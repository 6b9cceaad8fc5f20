"""--format html, opened in a browser."""

import shutil
import unittest

from browser import Browser
from harness import FAULTY, ROOT, VALID, WARNED, InFolder, assembled, spvet
from source_inputs import named_twice, sourced

MARKUP = "</script><!--<script>document.title='x'</script><img src=x onerror=alert(1)>&amp;"
DEVICES = ROOT / "examples/devices"


class Page(InFolder):
    @classmethod
    def setUpClass(cls):
        cls.browser = Browser()
        cls.addClassCleanup(cls.browser.close)

    def open(self, *arguments):
        done = spvet("--format=html", *arguments)
        self.browser.open(self.write("report.html", done.stdout))
        return done

    def tearDown(self):
        self.assertEqual(self.browser.value("document.title"), "spvet report")
        self.assertEqual(self.browser.seen("Runtime.exceptionThrown"), [])
        self.assertEqual(self.browser.seen("Log.entryAdded"), [])
        self.assertEqual(len(self.browser.seen("Network.requestWillBeSent")), 1)

    def paths(self):
        return self.browser.texts(".path")

    def open_build(self):
        self.write("out/good.spv", VALID)
        self.write("out/sum.spv", sourced("sum.frag", "\n\té = left + b;", line=2, column=7))
        self.write("out/warned.spv", assembled(WARNED))
        shutil.copy(ROOT / "examples/tiles.comp.spv", "out/tiles.spv")
        return self.open("--device", DEVICES, "out", "gone.spv")

    def test_the_table_of_devices_against_shaders(self):
        self.assertEqual(self.open_build().returncode, 2)
        self.assertEqual(
            self.browser.texts("th"), ["Shader", "Status", "Example desktop", "Example phone"]
        )
        self.assertEqual(
            self.browser.texts("tr.report"),
            [
                "gone.spvnot checked\N{EN DASH}\N{EN DASH}",
                "out/sum.spvinvalid✕✕",
                "out/tiles.spvinvalid✓✕",
                "out/warned.spvwarnings✓✓",
                "out/good.spvvalid✓✓",
            ],
        )
        self.assertEqual(self.browser.texts("#verdict"), ["3 of 5 did not pass"])
        self.assertRegex(self.browser.texts("#devices button")[1], "runs 2 of 4.*SharedMemorySize")

    def test_findings_show_their_source(self):
        self.open_build()
        self.browser.enter("text", "out/sum")
        error = self.browser.texts(".finding.error")[0]
        for part in (
            self.diagnostics("out/sum.spv")[0]["message"],
            "sum.frag:2:6",
            "é = left + b;",
        ):
            self.assertIn(part, error)
        self.assertEqual(self.browser.texts(".finding.error mark"), ["left"])
        self.browser.click(".path button")
        self.assertEqual(self.browser.texts(".finding"), [])

    def test_the_filter(self):
        self.open_build()
        for field, text, names in [
            ("text", "WORKGROUP tiles", ["tiles"]),
            ("text", "left + b;", ["sum"]),
            ("text", "nowhere", []),
            ("status", "warned", ["warned"]),
            ("rule", "duplicate-case", ["sum", "warned"]),
            ("device", "Example desktop", ["sum"]),
        ]:
            self.browser.enter(field, text)
            self.assertEqual(self.paths(), [f"out/{name}.spv" for name in names])
            self.browser.enter(field, "")
        self.browser.click("#devices button:last-child")
        self.assertEqual(self.paths(), ["out/sum.spv", "out/tiles.spv"])

    def test_pipelines(self):
        self.open(ROOT / "examples/pipelines/game.pipelines.jsonl")
        self.assertEqual([path.split()[1] for path in self.paths()], ["outline", "shadow"])
        self.assertRegex(self.browser.texts(".finding")[0], r"lit\.vert\.spv.*uniform Camera")

    def test_a_run_without_faults_says_which_rules_it_skipped(self):
        for flags, is_hidden in [([], False), (["--target-env=auto"], True)]:
            self.open(*flags, self.write("good.spv", VALID))
            self.assertEqual(self.browser.texts("#verdict"), ["No errors"])
            self.assertEqual(self.browser.value("remark.hidden"), is_hidden)

    def test_a_baseline_explains_why_a_device_fails_without_an_error(self):
        flags = ["--device", DEVICES, shutil.copy(ROOT / "examples/tiles.comp.spv", "a.spv")]
        spvet("--write-baseline=old", *flags)
        self.assertEqual(self.open("--baseline=old", *flags).returncode, 0)
        self.assertEqual(
            self.browser.texts("#verdict, #rows tr"),
            ["No new errors", "a.spvin baseline✓✕", "The baseline leaves out 1 finding."],
        )

    def test_text_stays_text(self):
        name = MARKUP.replace("/", "|")
        self.write(name, sourced(MARKUP, MARKUP, assembly=named_twice(MARKUP)))
        self.write(
            "gpu.json", (DEVICES / "phone.json").read_text().replace("Example phone", MARKUP)
        )
        self.open("--device=gpu.json", name, name + ".gone")
        self.assertEqual(self.paths(), [name + ".gone", name])
        self.assertEqual(self.browser.texts("th.device"), [MARKUP])
        self.assertIn(f"1 │ {MARKUP}", self.browser.texts("pre"))
        self.assertIn(MARKUP, self.browser.texts(".finding.error p")[0])
        self.assertEqual(self.browser.value("document.querySelectorAll('script, img').length"), 2)

    def test_only_a_page_of_many_modules_is_drawn(self):
        self.write("v", VALID)
        self.write("f", assembled(FAULTY))
        self.write("last", VALID)
        self.write("all", "v\n" * 49_000 + "f\n" * 999 + "last\n")
        self.open("--device", DEVICES, "@all")
        self.assertEqual(self.browser.texts("#count"), ["1 to 100 of 50,000"])
        self.assertLess(self.browser.value("document.querySelectorAll('*').length"), 2000)
        self.browser.click("#next")
        self.assertEqual(self.browser.texts("#count"), ["101 to 200 of 50,000"])
        self.browser.enter("text", "last")
        self.assertEqual(self.paths(), ["last"])

    def test_many_findings_come_in_parts(self):
        sums = "".join(f"%{number} = OpFAdd %float %one %one\n" for number in range(1, 29))
        self.open(self.write("a.spv", assembled(FAULTY.replace("%sum =", sums + "%sum ="))))
        self.assertEqual(len(self.browser.texts(".finding")), 20)
        self.browser.click(".findings > button")
        self.assertEqual(len(self.browser.texts(".finding")), 30)
        self.assertEqual(self.browser.texts(".findings > button"), [])


if __name__ == "__main__":
    unittest.main()
