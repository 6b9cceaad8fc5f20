"""The limits of docs/limits.md, each met and then passed by one."""

import resource
import unittest

from harness import FAULTY, VALID, InFolder, assembled, spvet


def repeated(form, count):
    """In the form, {0} counts from 0 and {1} from 1."""
    return "\n".join(form.format(number, number + 1) for number in range(count)) + "\n"


def library(declarations="", code="", debug=""):
    return f"""OpCapability Shader OpCapability Linkage OpMemoryModel Logical GLSL450
        {debug}
        %void = OpTypeVoid %fn = OpTypeFunction %void %bool = OpTypeBool %t0 = OpTypeInt 32 0
        %true = OpConstantTrue %bool %zero = OpConstant %t0 0 %one = OpConstant %t0 1
        %private = OpTypePointer Private %t0 %local = OpTypePointer Function %t0
        {declarations}
        %main = OpFunction %void None %fn %entry = OpLabel
        {code}
        OpReturn OpFunctionEnd"""


def arrays(depth):
    return repeated("%t{1} = OpTypeArray %t{0} %one", depth)


def id_bound(bound):
    module = assembled(library())
    return module[:12] + bound.to_bytes(4, "little") + module[16:]


def struct_members(count):
    return library("%struct = OpTypeStruct" + " %t0" * count)


def struct_depth(depth):
    return library(repeated("%t{1} = OpTypeStruct %t{0}", depth))


def global_variables(count):
    return library(repeated("%v{0} = OpVariable %private Private", count))


def switch_cases(count):
    cases = repeated("{0} %end", count)
    return library(code=f"OpSelectionMerge %end None OpSwitch %one %end {cases} %end = OpLabel")


def parameters(count):
    return library("%wide = OpTypeFunction %void" + " %t0" * count)


def control_flow_depth(depth):
    opening = "OpSelectionMerge %m{0} None OpBranchConditional %true %b{0} %m{0} %b{0} = OpLabel"
    closing = [f"OpBranch %m{number} %m{number} = OpLabel\n" for number in range(depth)]
    return library(code=repeated(opening, depth) + "".join(reversed(closing)))


def chain_indexes(count):
    return library(
        arrays(count) + f"%deep = OpTypePointer Private %t{count} %v = OpVariable %deep Private",
        "%part = OpAccessChain %private %v" + " %zero" * count,
    )


def composite_indexes(count):
    return library(
        arrays(count) + f"%null = OpConstantNull %t{count}",
        "%part = OpCompositeExtract %t0 %null" + " 0" * count,
    )


def instruction_words(count):
    return library(debug='OpSourceExtension "' + "a" * (4 * count - 5) + '"')


class Modules(InFolder):
    def test_each_limit_can_be_met_and_only_its_flag_lets_it_be_passed(self):
        for make, most, flag in [
            (id_bound, 4_194_303, "--max-id-bound"),
            (struct_members, 16_383, "--max-struct-members"),
            (struct_depth, 255, "--max-struct-depth"),
            (global_variables, 65_535, "--max-global-variables"),
            (switch_cases, 16_383, "--max-switch-branches"),
            (parameters, 255, "--max-function-args"),
            (control_flow_depth, 1_023, "--max-control-flow-nesting-depth"),
            (chain_indexes, 255, "--max-access-chain-indexes"),
            (composite_indexes, 255, None),
            (instruction_words, 65_535, None),
        ]:
            with self.subTest(make.__name__):
                self.assertEqual(self.diagnostics(self.write("met", make(most))), [])
                (error,) = self.diagnostics(self.write("passed", make(most + 1)))
                self.assertIn(str(most), error["message"])
                if flag:
                    self.assertEqual(self.diagnostics(f"{flag}={most + 1}", "passed"), [])


class Tools(InFolder):
    def test_threads(self):
        self.assertEqual(spvet("-j", "1024", stdin=VALID).returncode, 0)
        self.assert_refused(spvet("-j", "1025", stdin=VALID), "from 1 to 1024")

    def test_more_threads_than_memory_allows_is_no_crash(self):
        def cap_memory():
            resource.setrlimit(resource.RLIMIT_AS, (2**29, 2**29))

        if spvet(stdin=VALID, preexec_fn=cap_memory).returncode != 0:
            self.skipTest("a sanitizer cannot run under the cap")
        for number in range(2000):
            self.write(f"{number}.spv", VALID)
        # The work may be done before the last thread is asked for.
        done = spvet("-j", "1024", ".", preexec_fn=cap_memory)
        self.assertIn(done.returncode, (0, 2), done.stderr)
        self.assertIn(b"error: " if done.returncode else b"2000 valid", done.stderr)

    def test_alternatives_of_a_glob(self):
        def run(pattern):
            self.write("c.toml", f'[[override]]\nfiles = "{pattern}"')
            return spvet("--config=c.toml", stdin=VALID)

        for pattern in ("{a,b}" * 10, "{" + "a," * 1023 + "a}"):
            self.assertEqual(run(pattern).returncode, 0)
        for pattern in ("{a,b}" * 1000, "{" + "a," * 1024 + "a}"):
            self.assert_refused(run(pattern), "more than 1024 alternatives")

    def test_a_long_name_is_shown_by_number(self):
        for size, shown in [(256, "a" * 256), (257, "1")]:
            text = FAULTY.replace('OpName %main "main"', f'OpName %main "{"a" * size}"')
            self.assertEqual(self.diagnostics(stdin=assembled(text))[0]["function"], shown)

    def test_a_long_string_is_cut(self):
        for size, shown in [(200, "a" * 200 + '"'), (201, "a" * 200 + '..."')]:
            twice = f'OpEntryPoint GLCompute %main "{"a" * size}"\n' * 2
            text = FAULTY.replace('OpEntryPoint GLCompute %main "main"', twice)
            self.assertIn(shown, self.diagnostics(stdin=assembled(text))[0]["message"])

    def test_a_long_instruction_is_cut(self):
        (error,) = self.diagnostics(stdin=assembled(parameters(256)))
        self.assertEqual(error["text"][240:], " ...")

    def test_a_long_source_line_is_cut(self):
        line = "%sum = OpFAdd %float %one %one"
        for size, shown in [(240, line.ljust(240)), (241, line.ljust(240) + " ...")]:
            found = self.diagnostics(stdin=FAULTY.replace(line, line.ljust(size)).encode())
            self.assertEqual(found[0]["source"]["text"], shown)


if __name__ == "__main__":
    unittest.main()
