"""What `cpack` makes."""

import re
import unittest

from outside import BUILD, LIB, SETTINGS, VALID, Outside, files_in, run

FILES = {
    "bin/spvet",
    "include/spvet/spvet.h",
    "include/spvet/spvet.hpp",
    f"{LIB}/cmake/spvet/SpvetValidate.cmake",
    f"{LIB}/cmake/spvet/spvetConfig.cmake",
    f"{LIB}/cmake/spvet/spvetConfigVersion.cmake",
    f"{LIB}/cmake/spvet/spvetTargets-release.cmake",
    f"{LIB}/cmake/spvet/spvetTargets.cmake",
    f"{LIB}/libVkLayer_spvet.so",
    f"{LIB}/libspvet-compat.so",
    f"{LIB}/libspvet-preload.so",
    f"{LIB}/libspvet.a",
    f"{LIB}/libspvet.so",
    f"{LIB}/libspvet.so.1",
    f"{LIB}/pkgconfig/spvet.pc",
    f"{LIB}/spvet/libspvet-pool.so",
    "share/bash-completion/completions/spvet",
    "share/doc/spvet/LICENSE",
    "share/doc/spvet/NOTICE",
    "share/fish/vendor_completions.d/spvet.fish",
    "share/man/man1/spvet.1",
    "share/vulkan/explicit_layer.d/VkLayer_spvet.json",
} | (
    {"bin/spirv-val", "bin/spirv-as", "bin/spirv-dis"}
    if SETTINGS["SPVET_INSTALL_SPIRV_VAL"] == "ON"
    else set()
)


class Packages(Outside):
    def pack(self, generator, pattern):
        run("cpack", "--config", BUILD / "CPackConfig.cmake", "-G", generator, "-B", self.folder)
        (package,) = self.folder.glob(pattern)
        return package

    def test_the_archive_works_where_it_is_unpacked(self):
        prefix = self.folder / "unpacked"
        prefix.mkdir()
        run("tar", "-xf", self.pack("TGZ", "*.tar.gz"), "-C", prefix, "--strip-components=1")
        self.assertEqual(files_in(prefix), FILES | {"share/zsh/site-functions/_spvet"})
        self.assert_validates(prefix / "bin/spvet")
        long_run = self.folder / "long.spv"
        long_run.write_bytes(VALID + bytes(16 << 20))
        loaded = run(prefix / "bin/spvet", "-j2", long_run, status=1, LD_DEBUG="files")
        self.assertRegex(loaded, r"calling init: \S*/libtbb")
        at_the_start = re.findall(
            r"\(NEEDED\).*\[lib(\w+)", run("readelf", "-d", prefix / "bin/spvet")
        )
        self.assertLessEqual(set(at_the_start), {"c", "m"})

    def test_the_debian_package_depends_on_what_it_loads(self):
        package = self.pack("DEB", "*.deb")
        run("dpkg-deb", "--extract", package, self.folder / "root")
        prefix = self.folder / "root/usr"
        self.assertEqual(files_in(prefix), FILES | {"share/zsh/vendor-completions/_spvet"})
        self.assert_validates(prefix / "bin/spvet")

        headers = run("readelf", "-d", prefix / "bin/spvet", *(prefix / LIB).rglob("*.so"))
        needed = set(re.findall(r"\(NEEDED\).*\[(.*)\]", headers))
        program = (prefix / "bin/spvet").read_bytes().decode("latin-1")
        needed.add(re.search(r"libmimalloc\.so[.\d]*", program)[0])
        self.assertIn("libc.so.6", needed)
        fields = run("dpkg-deb", "--field", package, "Depends")
        depends = {entry.split()[0] for entry in fields.split(",")}
        provided = {
            name: needed & set(re.findall(r"[^/\n]+$", run("dpkg-query", "-L", name), re.M))
            for name in depends
        }
        self.assertEqual(set().union(*provided.values()), needed)
        self.assertEqual([name for name in depends if not provided[name]], [])


if __name__ == "__main__":
    unittest.main()
