"""Files, the functions of large modules and the cache, all shared between threads at once."""

import unittest

from harness import VALID, InFolder, assembled, variant

START = """OpCapability Shader OpCapability Linkage OpMemoryModel Logical GLSL450
%void = OpTypeVoid %int = OpTypeInt 32 1 %one = OpConstant %int 1 %fn = OpTypeFunction %void
"""


def many_functions(last_opcode):
    text = START
    for function in range(100):
        text += f"%f{function} = OpFunction %void None %fn %entry{function} = OpLabel\n"
        text += "".join(f"%v{function}_{n} = OpIAdd %int %one %one\n" for n in range(250))
        text += f"%last{function} = {last_opcode} %int %one %one OpReturn OpFunctionEnd\n"
    return assembled(text)


class Threads(InFolder):
    def test_four_agree_with_one_on_a_cold_and_a_warm_cache(self):
        for number in range(200):
            module = variant(VALID, number % 50)
            self.write(f"in/{number % 5}/{number}.spv", module if number % 7 else module[:-4])
        self.write("in/1/valid.spv", many_functions("OpIAdd"))
        self.write("in/3/invalid.spv", many_functions("OpFAdd"))
        expected = self.check("-j1", "in")
        self.assertEqual(sum(not report["valid"] for report in expected), 30)
        for _ in ("cold", "warm"):
            self.assertEqual(self.check("-j4", "--cache=cache", "in"), expected)
        # This makes the run long enough for the pool.
        self.write("long.spv", VALID + bytes(16 << 20))
        self.assertEqual(self.check("-j4", "in", "long.spv")[:-1], expected)


if __name__ == "__main__":
    unittest.main()
