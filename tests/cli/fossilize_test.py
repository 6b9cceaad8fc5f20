"""Fossilize archives, whole and damaged."""

import base64
import json
import random
import struct
import unittest
import zlib

from harness import FAULTY, VALID, WARNED, InFolder, assembled, spvet, words_of

HEADER = b"\x81FOSSILIZEDB\0\0\0\x06"
OLD = assembled(WARNED.replace(" 4 %merge 4", " 4 %merge 5"))


def varints(module):
    out = bytearray()
    for word in words_of(module):
        while word >= 0x80:
            out.append(word & 0x7F | 0x80)
            word >>= 7
        out.append(word)
    return bytes(out)


def entry(tag, key, payload, deflate=True, **wrong):
    stored = zlib.compress(payload) if deflate else payload
    fields = {
        "stored": len(stored),
        "form": 1 + deflate,
        "crc": zlib.crc32(stored),
        "size": len(payload),
    }
    return b"%024x%016x" % (tag, key) + struct.pack("<4I", *(fields | wrong).values()) + stored


def payload(module, tail=None, **wrong):
    tail = tail or varints(module)
    fields = {"varintOffset": 0, "varintSize": len(tail), "codeSize": len(module), **wrong}
    return json.dumps({"version": 6, "shaderModules": {"0" * 16: fields}}).encode() + b"\0" + tail


def shader(key, module=OLD, **options):
    return entry(4, key, payload(module), **options)


def application(minor):
    info = {"applicationInfo": {"apiVersion": 1 << 22 | minor << 12 | 250}}
    return entry(0, minor, json.dumps(info).encode())


class Archives(InFolder):
    def verdicts(self, *entries):
        self.write("a.foz", HEADER + b"".join(entries))
        return [
            (r["path"].removeprefix("a.foz#").lstrip("0"), r["valid"]) for r in self.check("a.foz")
        ]

    def test_each_way_to_store_a_module(self):
        coded = {"shaderModules": {"0" * 16: {"code": base64.b64encode(OLD).decode()}}}
        found = self.verdicts(
            shader(0xA),
            entry(8, 0xA, b"another kind"),
            shader(0xB, assembled(FAULTY), deflate=False, crc=0),
            entry(4, 0xC, json.dumps(coded).encode()),
            shader(0xA, assembled(FAULTY)),
            shader(0xD)[:-9],
        )
        self.assertEqual(found, [("a", True), ("b", False), ("c", True)])

    def test_the_environment_comes_from_the_archive_unless_given(self):
        self.write("a.foz", HEADER + shader(1, assembled(WARNED, "spv1.5")) + application(1))
        self.write("b.foz", HEADER + application(9) + shader(1))
        self.write("c.foz", HEADER + shader(1))
        for flags, expected in [
            ([], [("vulkan1.1", False), ("vulkan1.4", True), ("vulkan1.0", True)]),
            (["--target-env=vulkan1.2"], [("vulkan1.2", True)] * 3),
        ]:
            self.assertEqual(
                [(r["target_env"], r["valid"]) for r in self.check(*flags, ".")], expected
            )

    def test_a_damaged_entry_is_reported_and_the_rest_are_checked(self):
        for damaged, cause in [
            (shader(2, crc=7), "checksum"),
            (shader(2, form=9), "format"),
            (shader(2, size=11), "inflate"),
            (shader(2, size=2**31), "limit is 256 MiB"),
            (shader(2, stored=2**30), "stored size"),
            (shader(2, stored=len(shader(2))), "stored size"),
            (b"\xff" * 60, "no entry starts"),
            (entry(4, 2, b"{"), "JSON"),
            (entry(4, 2, b"[" * 10**6), "JSON"),
            (entry(4, 2, b'{"shaderModules": {"a": 1}}'), "JSON"),
            (entry(4, 2, payload(OLD, varintOffset=2**64 - 1)), "outside"),
            (entry(4, 2, payload(OLD, codeSize=2**40)), "varints"),
            (entry(4, 2, payload(OLD, codeSize=len(OLD) - 4)), "varints"),
            (entry(4, 2, payload(b"1234", b"\xff\xff\xff\xff\x7f")), "32 bits"),
            (entry(4, 2, b'{"shaderModules": {"a": {"code": "?"}}}'), "base64"),
        ]:
            with self.subTest(cause):
                found = self.verdicts(shader(1), damaged, shader(3), shader(4))
                self.assertEqual([key for key, valid in found if valid], ["1", "3", "4"])
                done = spvet("a.foz")
                self.assertEqual(done.returncode, 1)
                self.assertRegex(done.stderr.decode(), f"{cause}.*archive-entry-damaged")

    def test_random_damage_never_crashes(self):
        whole = HEADER + application(2) + shader(1, deflate=False, crc=0) + shader(2, crc=0)
        chance = random.Random(1)
        for number in range(500):
            damaged = bytearray(whole)
            for _ in range(3):
                damaged[chance.randrange(16, len(whole))] = chance.randrange(256)
            self.write(f"{number}.foz", bytes(damaged))
        self.assertEqual(spvet(".").returncode, 1)

    def test_archives_without_modules(self):
        mesa = b"c0ffee" * 6 + b"c0ff" + struct.pack("<4I", 4, 1, 0, 4) + b"code"
        for content in (b"", HEADER, HEADER + mesa * 3, HEADER + entry(4, 1, b"", deflate=False)):
            done = spvet(self.write("foz_cache.foz", content))
            self.assert_refused(done, "no SPIR-V")
            self.assertNotIn(b"damaged", done.stderr)
            self.assertEqual(spvet("foz_cache.foz", "-", stdin=VALID).returncode, 0)

    def test_an_unknown_version(self):
        self.assert_refused(spvet(self.write("a.foz", HEADER[:-1] + b"\x07")), "version 7")

    def test_threads_pipes_and_shards_agree(self):
        kinds = (OLD, assembled(FAULTY))
        archive = HEADER + b"".join(shader(n, kinds[n % 9 == 0]) for n in range(3000))
        self.write("a.foz", archive)
        whole = self.check("-j1", "a.foz")
        self.assertEqual([r["path"] for r in whole], [f"a.foz#{n:016x}" for n in range(3000)])
        self.assertEqual(self.check("-j4", "a.foz"), whole)
        self.assertEqual(
            [r["valid"] for r in self.check(stdin=archive)], [r["valid"] for r in whole]
        )
        parts = [self.check("--shard", f"{n}/2", "a.foz") for n in (1, 2)]
        self.assertEqual(sorted(parts[0] + parts[1], key=lambda r: r["path"]), whole)
        self.assertGreater(min(map(len, parts)), 1000)

    def test_the_limit_on_parts_of_json(self):
        whole = payload(OLD)
        room = 100_000 - sum(map(whole[: whole.index(0)].count, b",[{")) - 2
        padded = [b'{"x":[' + b"0," * count + b"0]," + whole[1:] for count in (room, room + 1)]
        found = self.verdicts(entry(4, 1, padded[0]), entry(4, 2, padded[1]))
        self.assertEqual(found, [("1", True), ("2", False)])

    def test_long_lists_of_objects_do_not_hang(self):
        objects = b'{"a": [' + b"{}," * 49000 + b"{}]}"
        found = self.verdicts(*(entry(4, n, objects) for n in range(1, 101)))
        self.assertEqual([valid for _, valid in found], [False] * 100)

    def test_the_text(self):
        self.verdicts(application(3), shader(1), shader(2, assembled(WARNED)), shader(3, crc=1))
        self.assert_snapshot("fossilize.txt", spvet("a.foz").stderr)


if __name__ == "__main__":
    unittest.main()
