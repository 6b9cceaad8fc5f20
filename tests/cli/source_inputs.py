"""Modules that name a source, for the tests of the formats and of --source-root."""

from harness import FAULTY, assembled

# A fault in a block that lies in another file.
INCLUDING = """#version 450
#extension GL_EXT_scalar_block_layout : require
#extension GL_GOOGLE_include_directive : require
#include "light.glsl"
layout(location = 0) out vec4 color;
void main() { color = vec4(light.tint, light.gain); } // tint
"""
INCLUDED = """// The light.
//
//
layout(scalar, binding = 0) uniform Light {
  float gain, reach;
  vec3 tint;
} light;
"""


def quoted(text):
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def sourced(name, text=None, line=1, column=0, assembly=FAULTY):
    """An error and a warning at that place. The module holds the text, if there is one."""
    source = "" if text is None else f"OpSource GLSL 450 %file {quoted(text)}\n"
    assembly = assembly.replace(
        "OpName %main", f"%file = OpString {quoted(name)}\n{source}OpName %main"
    )
    return assembled(assembly.replace("%sum =", f"OpLine %file {line} {column}\n%sum ="))


def named_twice(name):
    """The name is in the message of its first error."""
    entry = f"OpEntryPoint GLCompute %main {quoted(name)}\n"
    return FAULTY.replace('OpEntryPoint GLCompute %main "main"\n', entry * 2)
