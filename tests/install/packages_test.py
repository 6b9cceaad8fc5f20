"""What `cpack` makes."""

import re
import unittest

from outside import BUILD, LIB, SETTINGS, Outside, files_in, run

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
    f"{LIB}/libspvet.a",
    f"{LIB}/libspvet.so",
    f"{LIB}/libspvet.so.1",
    f"{LIB}/pkgconfig/spvet.pc",
    "share/bash-completion/completions/spvet",
    "share/doc/spvet/LICENSE",
    "share/doc/spvet/NOTICE",
    "share/fish/vendor_completions.d/spvet.fish",
    "share/man/man1/spvet.1",
    "share/vulkan/explicit_layer.d/VkLayer_spvet.json",
} | ({"bin/spirv-val"} if SETTINGS["SPVET_INSTALL_SPIRV_VAL"] == "ON" else set())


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

    def test_the_debian_package_depends_on_what_it_loads(self):
        package = self.pack("DEB", "*.deb")
        run("dpkg-deb", "--extract", package, self.folder / "root")
        prefix = self.folder / "root/usr"
        self.assertEqual(files_in(prefix), FILES | {"share/zsh/vendor-completions/_spvet"})
        self.assert_validates(prefix / "bin/spvet")

        headers = run("readelf", "-d", prefix / "bin/spvet", *(prefix / LIB).glob("*.so"))
        needed = set(re.findall(r"\(NEEDED\).*\[(.*)\]", headers))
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
