"""--specialize: which constant gets which value."""

import unittest

from device_inputs import shader
from harness import VALID, InFolder, assembled, module_of, spvet, words_of

TYPES = {
    "u8": "OpTypeInt 8 0",
    "i16": "OpTypeInt 16 1",
    "u64": "OpTypeInt 64 0",
    "i64": "OpTypeInt 64 1",
    "f16": "OpTypeFloat 16",
    "f64": "OpTypeFloat 64",
}
NAMES = [*TYPES, "uint", "int", "float"]
# Each constant has the name of its type.
EVERY_TYPE = assembled(
    shader(
        " ".join(f"OpCapability {one}" for one in ["Int8", "Int16", "Int64", "Float16", "Float64"]),
        notes=" ".join(f'OpName %c_{name} "{name}"' for name in [*NAMES, "bool"])
        + "".join(f" OpDecorate %c_{name} SpecId {n}" for n, name in enumerate([*NAMES, "bool"])),
        types="".join(f"%{name} = {text} " for name, text in TYPES.items())
        + "".join(f"%c_{name} = OpSpecConstant %{name} 1 " for name in NAMES)
        + "%c_bool = OpSpecConstantTrue %bool",
    )
)


def sized(decorations="OpDecorate %length SpecId 7"):
    """An array whose length is the constant LENGTH."""
    return assembled(
        shader(
            notes=f'OpName %length "LENGTH" {decorations}',
            types="%length = OpSpecConstant %int 4 %array = OpTypeArray %float %length",
        )
    )


def flags(*assignments):
    return ["--target-env=vulkan1.1", *(f"--specialize={one}" for one in assignments)]


class Reading(InFolder):
    def test_values_that_fit(self):
        fitting = {
            "u8": "0 255 0xFF +7 0255",
            "i16": "-32768 32767 0xFFFF -0x10",
            "uint": "4294967295 09",
            "u64": "18446744073709551615",
            "i64": "-9223372036854775808",
            "f16": "65504 -0.5 3",
            "float": "1e38 .5 0x1.8p3",
            "f64": "1e308",
            "bool": "true false 0 -3 0.5 1e999 0xFFFFFFFFFFFFFFFFF",
        }
        for name, values in fitting.items():
            for value in values.split():
                done = spvet(*flags(f"{name}={value}"), stdin=EVERY_TYPE)
                self.assertEqual((done.returncode, done.stderr), (0, b""), f"{name}={value}")

    def test_values_that_do_not(self):
        unfit = {
            "u8": ("an 8-bit unsigned integer", "256 -1 0x100 1.5 true"),
            "i16": ("a 16-bit signed integer", "32768 -32769"),
            "uint": ("a 32-bit unsigned integer", "4294967296 1e3"),
            "u64": ("a 64-bit unsigned integer", "18446744073709551616"),
            "f16": ("a 16-bit float", "70000"),
            "float": ("a 32-bit float", "1e39 false 0x3F800000"),
            "f64": ("a 64-bit float", "1e309"),
        }
        self.write("a.spv", EVERY_TYPE)
        for name, (kind, values) in unfit.items():
            for value in values.split():
                done = spvet(*flags(f"{name}={value}"), "a.spv")
                self.assert_refused(done, f"a.spv: specialize {name}={value}:", f"({name})", kind)

    def test_what_is_no_assignment(self):
        for text in ("7", "=1"):
            self.assert_refused(spvet(*flags(text), stdin=VALID), "expected ID=VALUE")
        for text in ("7=", "7=yes", "7=1,5", "7=0x"):
            self.assert_refused(spvet(*flags(text), stdin=VALID), "not true, false or a number")
        self.assert_refused(spvet(*flags("4294967296=1"), stdin=VALID), "no number from 0")

    def test_only_the_last_value_must_fit(self):
        self.assertEqual(spvet(*flags("u8=999", "0=1"), stdin=EVERY_TYPE).returncode, 0)
        self.assert_refused(spvet(*flags("0=1", "u8=999"), stdin=EVERY_TYPE), "u8=999")

    def test_groups_and_the_other_byte_order(self):
        grouped = "OpDecorate %all SpecId 7 %all = OpDecorationGroup OpGroupDecorate %all %length"
        for module in (sized(grouped), module_of(words_of(sized()), ">")):
            for key in ("7", "LENGTH"):
                done = spvet(*flags(f"{key}=0.5"), stdin=module)
                self.assert_refused(done, "constant 7 (LENGTH), which is a 32-bit signed")

    def test_a_damaged_module_is_invalid_as_ever(self):
        words = words_of(sized())
        for at in range(len(words)):
            self.write(f"in/cut{at}.spv", sized()[: at * 4 + 1])
            for word in (0, 0xFFFF0047, 0x10005):
                self.write(f"in/{at}-{word}.spv", module_of([*words[:at], word, *words[at + 1 :]]))
        plain = {report["path"]: report["valid"] for report in self.check(*flags(), "in")}
        given = {report["path"]: report["valid"] for report in self.check(*flags("7=4"), "in")}
        self.assertEqual(given, plain)

    def test_a_warning_if_no_module_has_the_constant(self):
        self.write("in/a.spv", VALID)
        self.write("in/b.spv", sized())
        arguments = (*flags("7=1", "LENGTH=2", "08=1", "WIDTH=1"), "--format=jsonl", "in")
        done = spvet(*arguments)
        self.assertEqual(done.returncode, 0)
        self.assertEqual(
            done.stderr.decode().splitlines(),
            [
                f"spvet: warning: no module has the specialization constant '{key}'"
                for key in ("8", "WIDTH")
            ],
        )
        for flag in ("-q", "--shard=1/2"):
            self.assertEqual(spvet(flag, *arguments).stderr, b"")

    def test_faults_in_a_configuration_have_their_place(self):
        for value, cause in (('"7"', "ID=VALUE"), ("{ 7 = [1] }", "a number or a boolean")):
            self.write("c.toml", f"\nspecialize = {value}")
            self.assert_refused(spvet("--config=c.toml", stdin=VALID), "c.toml:2:14", cause)


class Effect(InFolder):
    def is_valid(self, *arguments, module=None):
        (report,) = self.check(*arguments, stdin=module or sized())
        return report["valid"]

    def test_the_last_value_reaches_the_rules(self):
        self.assertTrue(self.is_valid(*flags("7=0", "LENGTH = 3")))
        for value in ("0", "-1", "0xFFFFFFFF"):
            self.assertFalse(self.is_valid(*flags("LENGTH=3", f"7={value}", "8=1")), value)
        self.assertFalse(
            self.is_valid("--device=vulkan1.1", "--device=vulkan1.3", "--specialize=7=0")
        )

    def test_any_number_but_zero_is_true(self):
        module = assembled(
            shader(
                notes="OpDecorate %on SpecId 0",
                types="%on = OpSpecConstantTrue %bool %zero = OpConstant %uint 0 "
                "%length = OpSpecConstantOp %uint Select %on %one %zero "
                "%array = OpTypeArray %float %length",
            )
        )
        for value in ["true", "2", "256", "4294967296", "-1", "0.25", "false", "0", "-0.0", "0x0"]:
            expected = value not in ("false", "0", "-0.0", "0x0")
            self.assertEqual(self.is_valid(*flags(f"0={value}"), module=module), expected, value)

    def test_values_by_glob(self):
        self.write(
            "c.toml",
            """specialize = "7=0"
            [[override]]
            files = "b.spv"
            specialize = ["9=1", "LENGTH=2"]
            [[override]]
            files = "c.spv"
            [override.specialize]
            LENGTH = 0
            7 = 0x10
            other = true""",
        )
        paths = [self.write(f"{name}.spv", sized()).name for name in "abc"]

        def verdicts(*more):
            return [r["valid"] for r in self.check("--config=c.toml", *flags(*more), *paths)]

        self.assertEqual(verdicts(), [False, True, True])
        self.assertEqual(verdicts("7=1"), [True] * 3)

    def test_the_cache_tells_values_apart(self):
        for value in ("1", "0", "1", "0"):
            self.assertEqual(self.is_valid("--cache=cache", *flags(f"7={value}")), value == "1")


if __name__ == "__main__":
    unittest.main()
