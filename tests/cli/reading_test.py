"""Files are read without asking for their size first, and may change meanwhile."""

import itertools
import os
import struct
import threading
import unittest

from harness import VALID, InFolder, assembled, reports, spvet

HEAD = assembled("OpCapability Shader OpCapability Linkage OpMemoryModel Logical GLSL450")


def valid_module(size):
    """Filled up with OpSourceExtension. Cut short within one, it is invalid."""
    module = HEAD
    while left := (size - len(module)) // 4:
        words = left if left < 60000 else 50000
        module += struct.pack("<HH", 4, words) + b"x" * (words * 4 - 5) + b"\0"
    return module


class Reading(InFolder):
    def test_sizes_around_those_of_the_buffer(self):
        sizes = (100, 65532, 65536, 65540, 100, 131076, 3 << 20, 65540)
        for number, size in enumerate(sizes):
            self.write(f"{number}.spv", valid_module(size))
        for flags in (["-j1"], ["-j3"], ["-j3", "--fail-fast"]):
            self.assertEqual([report["valid"] for report in self.check(*flags, ".")], [True] * 8)
        for limit in (100, 65536, 65539, 65540):
            done = spvet("-j1", f"--max-file-size={limit}", ".")
            refused = done.stderr.count(b"exceeds the limit")
            self.assertEqual(refused, sum(size > limit for size in sizes))

    def test_a_folder_of_too_many_files_to_examine(self):
        for number in range(2100):
            self.write(f"in/{number:04}.spv", HEAD)
        self.write("in/0007.spv", valid_module(3 << 20)[:-4])
        self.write("in/empty.foz", b"\x81FOSSILIZEDB\0\0\0\6")
        os.mkfifo("in/pipe.spv")
        for link, target in (("file", "0007.spv"), ("folder", "."), ("nothing", "gone")):
            os.symlink(target, f"in/to_{link}.spv")
        for jobs in ("-j1", "-j3"):
            done = spvet(jobs, "--format=jsonl", "in/")
            self.assert_refused(done, "cannot open in/to_nothing.spv", "no SPIR-V in in/empty.foz")
            invalid = [report["path"] for report in reports(done) if not report["valid"]]
            self.assertEqual(
                (len(reports(done)), invalid), (2101, ["in/0007.spv", "in/to_file.spv"])
            )

        os.link("in/0009.spv", "cache")
        self.assert_refused(spvet("--cache=cache", "in"), "same file as the input 'in/0009.spv'")

    def test_a_file_that_changes_while_it_is_read(self):
        large = valid_module(3 << 20)
        changing = os.open(self.write("a.spv", large), os.O_WRONLY)
        self.addCleanup(os.close, changing)
        is_over = threading.Event()

        def change():
            for content in itertools.cycle((b"", large, VALID, b"\xff" * (1 << 20), large)):
                os.ftruncate(changing, len(content) // 2)
                os.pwrite(changing, content, 0)
                if is_over.is_set():
                    break

        writer = threading.Thread(target=change)
        writer.start()
        self.addCleanup(writer.join)
        self.addCleanup(is_over.set)
        for jobs in ("-j1", "-j2") * 3:
            done = spvet(jobs, "--format=jsonl", *["a.spv"] * 10)
            self.assertIn(done.returncode, (0, 1), done.stderr)
            self.assertEqual(len(reports(done)), 10)


if __name__ == "__main__":
    unittest.main()
