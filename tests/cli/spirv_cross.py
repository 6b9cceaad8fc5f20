"""Compares `spvet reflect` with `spirv-cross --reflect`.

As a program, it takes modules and prints what differs. The path of spvet is in SPVET.
"""

import json
import math
import re
import subprocess
import sys
from collections import Counter

from harness import reports, spvet

MODES = {"VERTEX": "vert", "TESSELLATION_CONTROL": "tesc", "TESSELLATION_EVALUATION": "tese"}
MODES |= {"GEOMETRY": "geom", "FRAGMENT": "frag", "COMPUTE": "comp", "RAYGEN": "rgen"}
MODES |= {"INTERSECTION": "rint", "ANY_HIT": "rahit", "CLOSEST_HIT": "rchit", "MISS": "rmiss"}
MODES |= {"CALLABLE": "rcall", "TASK": "task", "MESH": "mesh"}
DESCRIPTORS = {
    "ubos": "UNIFORM_BUFFER",
    "ssbos": "STORAGE_BUFFER",
    "textures": "COMBINED_IMAGE_SAMPLER",
    "separate_images": "SAMPLED_IMAGE",
    "separate_samplers": "SAMPLER",
    "images": "STORAGE_IMAGE",
    "subpass_inputs": "INPUT_ATTACHMENT",
    "acceleration_structures": "ACCELERATION_STRUCTURE_KHR",
}
SCALARS = {"float": "f32", "double": "f64", "int": "i32", "uint": "u32", "bool": "bool"}
PREFIXES = {"": "f32", "d": "f64", "i": "i32", "u": "u32", "b": "bool"}


def plain_type(glsl):
    """GLSL's name for a type, in spvet's spelling."""
    if sized := re.fullmatch(r"([fiu])[a-z]+(\d+)_t", glsl):
        return sized[1] + sized[2]
    if not (found := re.fullmatch(r"(\w*?)(vec|mat)(\d)(?:x(\d))?", glsl)):
        return SCALARS.get(glsl, glsl)
    scalar = PREFIXES.get(found[1], found[1])
    vector = f"vec{found[4] or found[3]}<{scalar}>"
    return vector if found[2] == "vec" else f"mat{found[3]}<{vector}>"


class Theirs:
    """What spirv-cross says of the first entry point. It describes no other, even with --entry."""

    def __init__(self, path, name, mode):
        done = subprocess.run(["spirv-cross", path, "--reflect"], capture_output=True, check=True)
        self.said = json.loads(done.stdout)
        entries = self.said["entryPoints"]
        self.entry = next(
            one for one in entries if one["name"] == name and one["mode"] in (mode, "???")
        )
        constants = self.said.get("specialization_constants", [])
        self.constants = {one["id"]: one for one in constants}
        self.lengths = {one["variable_id"]: one.get("default_value") for one in constants}

    def array_of(self, row):
        """From the innermost out. A length that an expression gives is None."""
        sizes = zip(row.get("array", []), row.get("array_size_is_literal", []), strict=True)
        return [size if is_literal else self.lengths.get(size) for size, is_literal in sizes]

    def type_of(self, row, without_outer=False):
        if row.get("physical_pointer"):
            text = "ptr"
        elif "members" in (named := self.said.get("types", {}).get(row["type"], {})):
            text = f"struct<{', '.join(map(self.type_of, named['members']))}>"
        elif named:
            text = self.type_of(named)
        else:
            text = plain_type(row["type"])
        for size in self.array_of(row)[: -1 if without_outer else None]:
            text = f"runtime_array<{text}>" if size == 0 else f"array<{size}, {text}>"
        return text

    def ports(self, side, arrayed):
        for row in self.said.get(side, []):
            struct = self.said.get("types", {}).get(row["type"])
            is_arrayed = row.get("location") in arrayed
            if struct and len(row.get("array", [])) == is_arrayed:
                yield row.get("location"), [self.type_of(one) for one in struct["members"]]
            else:
                yield row.get("location"), [self.type_of(row, is_arrayed)]

    def descriptors(self):
        for key, kind in DESCRIPTORS.items():
            for row in self.said.get(key, []):
                if row["type"].endswith("Buffer"):
                    kind_here = f"{'STORAGE' if key == 'images' else 'UNIFORM'}_TEXEL_BUFFER"
                else:
                    kind_here = kind
                count = (self.array_of(row) or [1])[-1]
                yield row["set"], row["binding"], kind_here, count or None, row.get("block_size")

    def push_blocks(self):
        for row in self.said.get("push_constants", []):
            members = self.said["types"][row["type"]]["members"]
            yield [(one["offset"], self.type_of(one)) for one in members]


def used_resources(path):
    """From the disassembly: the bindings and push constants that the entry point's code names."""
    text = spvet("dis", "--raw-id", path).stdout.decode(errors="replace")
    bodies = dict(re.findall(r"(%\d+) = OpFunction (.*?)OpFunctionEnd", text, re.S))
    named, pending = set(), [re.findall(r"OpEntryPoint \w+ (%\d+)", text)[0]]
    while pending:
        if (one := pending.pop()) not in named:
            named.add(one)
            code = re.sub(r".*OpExtInst %\d+ %\d+ Debug.*", "", bodies.get(one, ""))
            pending += re.findall(r"%\d+", code)
    sets = dict(re.findall(r"OpDecorate (%\d+) DescriptorSet (\d+)", text))
    bindings = dict(re.findall(r"OpDecorate (%\d+) Binding (\d+)", text))
    places = Counter((int(sets[one]), int(bindings[one])) for one in named & set(bindings))
    return places, bool(named & set(re.findall(r"(%\d+) = OpVariable %\d+ PushConstant", text)))


def variables_of(ports):
    """As spirv-cross lists them: a struct once, and no built-ins."""
    variables = []
    for port in ports:
        if port["builtin"] is None:
            if not port["member"]:
                variables.append((port["location"], []))
            variables[-1][1].append(port["type"])
    return variables


def comparisons(path, ours):
    """Topics, each with spvet's answer and the one that spirv-cross gives."""
    theirs = Theirs(path, ours["entry"], MODES[ours["stage"]])
    entry = theirs.entry
    if "workgroup_size" in entry:
        sizes = zip(
            entry["workgroup_size"], entry["workgroup_size_is_spec_constant_id"], strict=True
        )
        wanted = [
            theirs.constants.get(n, {}).get("default_value") if is_id else n for n, is_id in sizes
        ]
        yield "workgroup size", ours["workgroup_size"], wanted
    for side in ("inputs", "outputs"):
        arrayed = {port["location"] for port in ours[side] if port["arrayed"]}
        yield (
            side,
            sorted(variables_of(ours[side])),
            sorted(theirs.ports(side, arrayed), key=lambda v: (v[0] or 0, v[1])),
        )

    # spirv-cross also lists what is not used, which may share a binding with what is.
    places, has_push_block = used_resources(path)
    keys = ("set", "binding", "type", "count", "size")
    rows = [tuple(row[key] for key in keys) for row in ours["descriptors"]]
    yield "bindings", Counter(row[:2] for row in rows), places
    listed = list(theirs.descriptors())
    for row in rows:
        yield "descriptor", row, row if row in listed else [o for o in listed if o[:2] == row[:2]]
    yield "push block", ours["push_constants"] is not None, has_push_block
    if ours["push_constants"]:
        members = [(one["offset"], one["type"]) for one in ours["push_constants"]["members"]]
        blocks = list(theirs.push_blocks())
        yield "push members", members, members if members in blocks else blocks

    yield (
        "constant ids",
        {one["id"] for one in ours["specialization_constants"]},
        set(theirs.constants),
    )
    for one in ours["specialization_constants"]:
        if "default_value" in (other := theirs.constants.get(one["id"], {})):
            is_close = math.isclose(one["default"], other["default_value"], rel_tol=1e-6)
            default = one["default"] if is_close else other["default_value"]
            yield "constant", (one["type"], one["default"]), (plain_type(other["type"]), default)

    names = {
        o["name"] for key in ("inputs", "outputs", *DESCRIPTORS) for o in theirs.said.get(key, [])
    }
    for row in ours["descriptors"] + ours["inputs"] + ours["outputs"]:
        if row["name"] and not row.get("builtin") and row.get("member") is None:
            yield "name", bool({row["name"], row.get("block")} & names), True


def main(paths):
    compared, differing = Counter(), Counter()
    for path in paths:
        for line in reports(spvet("reflect", path))[:1]:
            try:
                found = list(comparisons(path, line))
                found.append(("entry point", all(one[1] == one[2] for one in found), True))
            except (subprocess.CalledProcessError, json.JSONDecodeError):
                found = [("no answer", None, "a failure")]
            for topic, ours, theirs in found:
                compared[topic] += 1
                if ours != theirs:
                    differing[topic] += 1
                    print(f"{path}: {topic}: {ours} against {theirs}")
    for topic, count in compared.items():
        print(f"{topic}: {count - differing[topic]} of {count} agree")


if __name__ == "__main__":
    main(sys.argv[1:])
