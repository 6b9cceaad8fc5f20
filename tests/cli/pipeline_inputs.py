"""Small stages and their pipelines, for the tests of pipeline files and --link."""

import json

from harness import InFolder, assembled


def stage(model, storage, components, name="main"):
    """An entry point with one vector at location 0, in the parts that `module` joins."""
    return {
        "entry": f'OpEntryPoint {model} %{name} "{name}" %{name}_port',
        "mode": f"OpExecutionMode %{name} OriginUpperLeft" * (model == "Fragment"),
        "note": f"OpDecorate %{name}_port Location 0",
        "global": f"%{name}_pointer = OpTypePointer {storage} %vec{components}\n"
        f"%{name}_port = OpVariable %{name}_pointer {storage}",
        "code": f"%{name} = OpFunction %void None %fn %{name}_label = OpLabel\n"
        f"%{name}_value = OpLoad %vec{components} %{name}_port OpReturn OpFunctionEnd",
    }


def module(*stages):
    def each(part):
        return "\n".join(one[part] for one in stages)

    return f"""; Version: 1.0
OpCapability Shader OpMemoryModel Logical GLSL450
{each("entry")}
{each("mode")}
{each("note")}
%void = OpTypeVoid %fn = OpTypeFunction %void %float = OpTypeFloat 32
%vec2 = OpTypeVector %float 2 %vec4 = OpTypeVector %float 4
{each("global")}
{each("code")}
"""


VERTEX = module(stage("Vertex", "Output", 2))
FRAGMENT = module(stage("Fragment", "Input", 2))
WIDE_FRAGMENT = module(stage("Fragment", "Input", 4))


def line(name, *stages, **state):
    stages = [{"module": one} if isinstance(one, str) else one for one in stages]
    return json.dumps({"name": name, "stages": stages, **state}) + "\n"


def rules(report):
    return [one["rule"] for one in report["diagnostics"]]


def verdicts(reports):
    return [(report.get("pipeline", report["path"]), rules(report)) for report in reports]


class WithStages(InFolder):
    @classmethod
    def setUpClass(cls):
        cls.vertex, cls.fragment, cls.wide = map(assembled, (VERTEX, FRAGMENT, WIDE_FRAGMENT))

    def write_stages(self, folder="."):
        self.write(f"{folder}/v.spv", self.vertex)
        self.write(f"{folder}/f.spv", self.fragment)
        self.write(f"{folder}/wide.spv", self.wide)
