"""The library as a subproject, fetched from a git repository."""

import json
import shutil
import unittest

from outside import HEADERS, ROOT, Outside, files_in, run


class Subproject(Outside):
    def repository(self):
        """Holds the files as they are now, committed or not."""
        folder = self.folder / "spvet"
        for name in ("cmake", "engine", "include", "library", "passes", "tools"):
            shutil.copytree(ROOT / name, folder / name)
        shutil.copy(ROOT / "CMakeLists.txt", folder)
        git = ["git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@example.com"]
        for command in ("init --initial-branch=main", "add .", "commit --message=Test"):
            run(*git, *command.split(), GIT_CONFIG_GLOBAL="/dev/null")
        return folder.as_uri()

    def test_it_keeps_to_itself_and_both_libraries_work(self):
        source = self.project("parent")
        out = source / "out"
        # No build type, so no optimization.
        run("cmake", "-S", source, "-B", out, "-G", "Ninja", f"-DURL={self.repository()}", *HEADERS)
        self.assert_parent_keeps_its_settings(out)

        run("cmake", "--build", out, "--parallel", "1", CCACHE_DISABLE=1)
        self.assert_validates(out / "check_static")
        self.assert_validates(out / "check_shared")
        run("cmake", "--install", out, "--prefix", self.folder / "prefix")
        self.assertEqual(files_in(self.folder / "prefix"), {"bin/check_static"})
        self.assert_release_has_no_profile_run(source, out)

    def assert_release_has_no_profile_run(self, source, out):
        run("cmake", "-S", source, "-B", out, "-DCMAKE_BUILD_TYPE=Release")
        steps = run("ninja", "-C", out, "-t", "commands", "all")
        self.assertIn("-DNDEBUG", steps)
        self.assertNotIn("-fprofile", steps)

    def assert_parent_keeps_its_settings(self, out):
        before, after = (
            set((out / name).read_text().splitlines()) for name in ("before.txt", "after.txt")
        )
        self.assertIn("CMAKE_BUILD_TYPE=", before)
        self.assertEqual(before ^ after, set())
        self.assertNotIn("VkLayer", run("ninja", "-C", out, "-t", "targets", "all"))
        for name in ("compile_commands.json", "CPackConfig.cmake"):
            self.assertFalse((out / name).exists(), name)
        steps = json.loads(run("ninja", "-C", out, "-t", "compdb"))
        own = [step["command"] for step in steps if step["output"].endswith(".c.o")]
        self.assertEqual(len(own), 2)
        self.assertNotRegex(" ".join(own), r" -(W|D|std=|fno-exceptions|fvisibility)")
        self.assertIn("spvet-src/include", own[0])
        self.assertIn("libspvet.a", run("ninja", "-C", out, "-t", "query", "check_static"))
        self.assertIn("libspvet.so", run("ninja", "-C", out, "-t", "query", "check_shared"))


if __name__ == "__main__":
    unittest.main()
