"""The CMake function, shards and the verdict cache."""

import json
import os
import re
import resource
import shutil
import signal
import subprocess
import unittest

from device_inputs import profile, shader
from harness import FAULTY, ROOT, SPVET, VALID, WARNED, InFolder, assembled, reports, spvet, variant


class CMake(InFolder):
    def build(self):
        done = subprocess.run(["cmake", "--build", "out"], capture_output=True, text=True)
        return (
            done.returncode == 0,
            sorted(re.findall(r"Validating (\S+)\.spv", done.stdout)),
            done.stdout + done.stderr,
        )

    def test_only_what_changed_is_checked_again(self):
        for generator in ("Ninja", "Unix Makefiles"):
            with self.subTest(generator):
                shutil.rmtree("out", ignore_errors=True)
                shutil.copytree(ROOT / "examples/cmake", "my game", dirs_exist_ok=True)
                found = [f"-DSPVET_EXECUTABLE={SPVET}", f"-DSPVET_CMAKE_DIR={ROOT}/cmake"]
                subprocess.run(
                    ["cmake", "-S", "my game", "-B", "out", "-G", generator, *found],
                    check=True,
                    capture_output=True,
                )
                self.assertEqual(self.build()[:2], (True, ["lights.frag", "quad.vert"]))
                self.assertEqual(self.build()[:2], (True, []))
                (self.folder / "my game/shaders/quad.vert").touch()
                self.assertEqual(self.build()[:2], (True, ["quad.vert"]))

                self.write("my game/spvet.toml", 'target-env = "vulkan1.2"')
                for _ in range(2):
                    passed, _, output = self.build()
                    self.assertFalse(passed)
                    self.assertIn("pass --scalar-block-layout", output)

    def test_a_changed_profile_is_checked_again(self):
        cases = (
            ("Ninja", 'DEVICES "gpus [1]/a.json#A" SPECIALIZE 0=1', "gpus [1]/a.json"),
            ("Unix Makefiles", 'DEVICE "gpus [1]"', "gpus [1]/b.json"),
            ("Ninja", "CONFIG conf/spvet.toml", "gpus [1]/a.json"),
            ("Ninja", 'DEVICES "gpus [1]/heir.json"', "gpus [1]/a.json"),
        )
        for generator, arguments, changed in cases:
            with self.subTest(arguments):
                shutil.rmtree("out", ignore_errors=True)
                shutil.rmtree("game", ignore_errors=True)
                self.write("game/wide.spv", assembled(shader("OpCapability Int64")))
                self.write("game/gpus [1]/a.json", profile("A", 3, "shaderInt64"))
                heir = json.loads(profile("H", 3))
                heir["profiles"]["H"]["profiles"] = ["A"]
                self.write("game/gpus [1]/heir.json", json.dumps(heir))
                self.write(
                    "game/conf/spvet.toml",
                    "# device = 'gone.json'\n[[override]]\nfiles = '*.spv'\n"
                    "device = [\n  '../gpus [1]/a.json',\n]",
                )
                self.write(
                    "game/CMakeLists.txt",
                    "cmake_minimum_required(VERSION 3.20)\nproject(game NONE)\n"
                    f'include("{ROOT}/cmake/SpvetValidate.cmake")\n'
                    f"spvet_validate_shaders(shaders ALL SHADERS wide.spv {arguments})\n",
                )
                configure = ["cmake", "-S", "game", "-B", "out", "-G", generator]
                subprocess.run(
                    [*configure, f"-DSPVET_EXECUTABLE={SPVET}"], check=True, capture_output=True
                )
                passed, checked, output = self.build()
                self.assertEqual((passed, checked), (True, ["wide"]), output)
                self.assertEqual("constant '0'" in output, "SPECIALIZE" in arguments)
                self.assertEqual(self.build()[:2], (True, []))
                self.write(f"game/{changed}", profile(changed[-6].upper(), 3))
                passed, _, output = self.build()
                self.assertFalse(passed)
                self.assertIn("needs shaderInt64", output)


class Shards(InFolder):
    def setUp(self):
        super().setUp()
        for number in range(60):
            self.write(f"here/{number}/main.spv", VALID if number else b"")

    def shard(self, which, folder="here"):
        return {r["path"].removeprefix(folder) for r in self.check("--shard", which, folder)}

    def test_the_recipe_checks_each_file_once(self):
        done = spvet(
            "3", "here", program=ROOT / "examples/shards.sh", env={**os.environ, "SPVET": SPVET}
        )
        self.assertEqual(done.returncode, 1)
        self.assertEqual(sorted(reports(done), key=lambda r: r["path"]), self.check("here"))

    def test_a_file_keeps_its_shard(self):
        before = self.shard("2/3")
        self.assertTrue(10 < len(before) < 30)
        os.rename("here", "there")
        self.write("there/0/added.spv", VALID)
        self.assertEqual(self.shard("2/3", "there") - {"/0/added.spv"}, before)

    def test_a_shard_may_be_empty(self):
        runs = [spvet("--format=jsonl", f"--shard={n}/3", "here/1/main.spv") for n in (1, 2, 3)]
        self.assertEqual(
            sorted((run.returncode, len(reports(run))) for run in runs), [(0, 0), (0, 0), (0, 1)]
        )


class Cache(InFolder):
    def setUp(self):
        super().setUp()
        for number in range(200):
            self.write(f"in/{number % 4}/{number}.spv", variant(VALID, number))
        self.write("in/bad.spv", assembled(FAULTY))
        self.write("in/warned.spv", assembled(WARNED))
        self.expected = self.outcome(spvet("in"))

    def outcome(self, done):
        return done.returncode, re.sub(rb".*from the cache\n| in [\d.]+ s", b"", done.stderr)

    def hits(self):
        """Also checks that the cache changes nothing else."""
        done = spvet("--cache", "cache", "in")
        self.assertEqual(self.outcome(done), self.expected)
        found = re.search(rb"(\d+) from the cache", done.stderr)
        return int(found[1]) if found else 0

    def test_a_warm_run_gives_the_same_output(self):
        self.assertEqual([self.hits(), self.hits()], [0, 200])
        self.assertEqual(self.check("--cache=cache", "in"), self.check("in"))

    def test_other_options_and_other_bytes_miss(self):
        self.hits()
        self.assertFalse(
            any(r["valid"] for r in self.check("--cache=cache", "--max-id-bound=3", "in"))
        )
        self.assertFalse(
            self.check("--cache=cache", self.write("in/0/0.spv", variant(VALID, 0)[:-4]))[0][
                "valid"
            ]
        )

    def test_a_damaged_or_stale_file_is_an_empty_cache(self):
        self.hits()
        blob = (self.folder / "cache").read_bytes()
        fingerprint = bytes.fromhex(spvet("--version").stdout.split()[-1].decode())
        self.assertIn(fingerprint, blob)
        stale = blob.replace(fingerprint, bytes(16))
        flipped = blob[:500] + bytes([blob[500] ^ 1]) + blob[501:]
        future = blob[:8] + b"\x09" + blob[9:]
        for content in (b"", blob[:8], blob[:-1], blob[: len(blob) // 2], flipped, stale, future):
            self.write("cache", content)
            self.assertEqual([self.hits(), self.hits()], [0, 200])

    def test_concurrent_runs_all_leave_their_modules(self):
        runs = [subprocess.Popen([SPVET, "-q", "--cache=cache", f"in/{n % 4}"]) for n in range(8)]
        self.assertEqual([run.wait(60) for run in runs], [0] * 8)
        self.assertEqual(self.hits(), 200)

    def test_a_kill_in_mid_write_leaves_the_old_cache(self):
        spvet("--cache=cache", "in/0")

        def limit_files():
            # The system ends the process at the write that would pass this size.
            resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

        killed = spvet("--cache=cache", "in", preexec_fn=limit_files)
        self.assertEqual(killed.returncode, -signal.SIGXFSZ)
        self.assertEqual([self.hits(), self.hits()], [50, 200])
        self.assertEqual(sorted(os.listdir()), ["cache", "in"])

    def test_a_cache_that_cannot_be_written_or_must_not_be(self):
        done = spvet("--cache=in/bad.spv/cache", "in/0")
        self.assertEqual(done.returncode, 0)
        self.assertIn(b"warning: cannot write the cache", done.stderr)
        self.assert_refused(spvet("--cache", "in/bad.spv", "in/warned.spv"), "SPIR-V module")


if __name__ == "__main__":
    unittest.main()
