"""Counts the machine instructions that the program spends on text."""

import itertools
import re
import subprocess
import unittest

from harness import SPVET, InFolder, assembled

# At each position, these and sixteen x leave 64-bit libstdc++'s hash of a string in one state.
COLLIDING_PARTS = [
    ("x0022331ignZAWul", "x0143022iL6rehqs", "x0288626iOCno6t0"),
    ("x0009054OFHi5gz0", "x005486044F1I2wW", "x0217255p9PYgpMc"),
    ("x0582250kIDe0iYE", "x0584269JjHfWKVe", "x0615165Aqhc7TkI"),
    ("x0028973SJyETe2Q", "x0030505mKVNsbjZ", "x0111910aCB88mhh"),
    ("x0003214ZTJRXqmK", "x0055208jyxcT4MJ", "x0139434JQPnr58N"),
    ("x0101209Ku99YKBU", "x0105496JRdrDeW6", "x0117381OyL8zdO3"),
]
COLLIDING_NAMES = [
    "".join(parts) for parts in itertools.product(*(("x" * 16, *row) for row in COLLIDING_PARTS))
]
MOST_GROWTH = 1.35


def shader(interface="", debug="", annotations="", declarations=""):
    return f"""OpCapability Shader OpMemoryModel Logical GLSL450
        OpEntryPoint GLCompute %main "main" {interface}
        OpExecutionMode %main LocalSize 1 1 1 {debug} {annotations}
        %void = OpTypeVoid %fn = OpTypeFunction %void %t0 = OpTypeInt 32 0 %one = OpConstant %t0 1
        {declarations}
        %main = OpFunction %void None %fn %entry = OpLabel OpReturn OpFunctionEnd"""


def named_values(names):
    """Invalid, so that a message needs the names."""
    return shader(
        interface="%one",
        debug="\n".join(f'OpName %{name} "{name}"' for name in names),
        declarations="\n".join(f"%{name} = OpUndef %t0" for name in names),
    )


def arrays_without_strides(count):
    """Each error's note looks for the offset of one member, which has many decorations."""
    return shader(
        annotations='OpMemberDecorateString %block 0 UserSemantic "s"\n' * (8 * count)
        + "OpMemberDecorate %block 0 Offset 0 OpDecorate %block Block "
        + "OpDecorate %buffer DescriptorSet 0 OpDecorate %buffer Binding 0",
        declarations="".join(f"%t{n + 1} = OpTypeArray %t{n} %one\n" for n in range(count))
        + f"%block = OpTypeStruct %t{count} %pointer = OpTypePointer Uniform %block "
        + "%buffer = OpVariable %pointer Uniform",
    )


def errors_after_a_long_name(count):
    """Each message quotes the entry point's name."""
    ids = [f"%value{number}" for number in range(count)]
    text = shader(" ".join(ids), declarations="\n".join(f"{name} = OpUndef %t0" for name in ids))
    return text.replace('"main"', f'"{"m" * 120 * count}"')


class Growth(InFolder):
    def work(self, *arguments, status):
        counter = [
            "valgrind",
            "--tool=cachegrind",
            "--cache-sim=no",
            "--cachegrind-out-file=counts",
        ]
        done = subprocess.run([*counter, SPVET, *arguments], capture_output=True)
        self.assertEqual(done.returncode, status, done.stderr[-1000:])
        return int(re.search(r"^summary: (\d+)", (self.folder / "counts").read_text(), re.M)[1])

    def test_names_with_one_hash_cost_what_others_do(self):
        others = [name.replace("x", "y") for name in COLLIDING_NAMES]
        for stem, names in [("colliding", COLLIDING_NAMES), ("plain", others)]:
            self.write(f"{stem}.spvasm", named_values(names))
            self.write(f"{stem}.spv", assembled(named_values(names)))
        for command, extension, status in [
            ("as", "spvasm", 0),
            ("dis", "spv", 0),
            ("-j1", "spv", 1),
        ]:
            with self.subTest(command):
                colliding, plain = (
                    self.work(command, f"{stem}.{extension}", status=status)
                    for stem in ("colliding", "plain")
                )
                self.assertLess(colliding / plain, MOST_GROWTH)

    def test_a_message_costs_the_same_however_many_there_are(self):
        for make in (arrays_without_strides, errors_after_a_long_name):
            with self.subTest(make.__name__):
                none, few, many = (
                    self.work(
                        "-j1",
                        "--target-env=vulkan1.2",
                        self.write("a.spv", assembled(make(count), "spv1.4")),
                        status=1,
                    )
                    for count in (1, 251, 2001)
                )
                self.assertLess((many - none) / (few - none) / 8, MOST_GROWTH)


if __name__ == "__main__":
    unittest.main()
