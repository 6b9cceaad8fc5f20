"""Loads SPIRV-Headers' JSON grammars into one uniform model."""

from __future__ import annotations

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

Json = dict[str, Any]
CORE = "spirv.core"


@dataclass(frozen=True)
class SetSource:
    stem: str  # of extinst.STEM.grammar.json
    enum: str
    import_name: str  # a trailing dot stands for a version suffix


SETS = (
    SetSource("glsl.std.450", "GlslStd450", "GLSL.std.450"),
    SetSource("opencl.std.100", "OpenClStd", "OpenCL.std"),
    SetSource("debuginfo", "DebugInfo", "DebugInfo"),
    SetSource("opencl.debuginfo.100", "OpenClDebugInfo", "OpenCL.DebugInfo.100"),
    SetSource("nonsemantic.shader.debuginfo", "ShaderDebugInfo", "NonSemantic.Shader.DebugInfo."),
    SetSource("nonsemantic.graph.debuginfo", "GraphDebugInfo", "NonSemantic.Graph.DebugInfo."),
    SetSource("nonsemantic.clspvreflection", "ClspvReflection", "NonSemantic.ClspvReflection."),
    SetSource("nonsemantic.vkspreflection", "VkspReflection", "NonSemantic.VkspReflection."),
    SetSource("nonsemantic.debugprintf", "DebugPrintf", "NonSemantic.DebugPrintf"),
    SetSource("nonsemantic.debugbreak", "DebugBreak", "NonSemantic.DebugBreak"),
    SetSource("spv-amd-gcn-shader", "AmdGcnShader", "SPV_AMD_gcn_shader"),
    SetSource("spv-amd-shader-ballot", "AmdShaderBallot", "SPV_AMD_shader_ballot"),
    SetSource(
        "spv-amd-shader-explicit-vertex-parameter",
        "AmdExplicitVertexParameter",
        "SPV_AMD_shader_explicit_vertex_parameter",
    ),
    SetSource("spv-amd-shader-trinary-minmax", "AmdTrinaryMinMax", "SPV_AMD_shader_trinary_minmax"),
    SetSource("tosa.001000.1", "Tosa", "TOSA.001000.1"),
    SetSource("arm.motion-engine.100", "ArmMotionEngine", "Arm.MotionEngine.100"),
    SetSource("arm.experimental-ml-operations", "ArmMlOperations", "Arm.ExperimentalMLOperations."),
)

# Extensions that change rules without adding to any grammar.
RULE_ONLY_EXTENSIONS = (
    "SPV_AMD_gpu_shader_half_float",
    "SPV_AMD_gpu_shader_int16",
    "SPV_KHR_non_semantic_info",
    "SPV_VALIDATOR_ignore_type_decl_unique",
)


@dataclass
class Entry:
    """An instruction or an enumerant."""

    name: str
    value: int
    operands: list[str] = field(default_factory=list)  # each a kind, then "?" or "*"
    operand_names: list[str] = field(default_factory=list)
    capabilities: list[str] = field(default_factory=list)
    extensions: list[str] = field(default_factory=list)
    aliases: list[str] = field(default_factory=list)
    version: str = "1.0"
    last_version: str = "None"


@dataclass
class Table:
    """An instruction set or an operand kind."""

    name: str
    category: str = "Instructions"
    entries: list[Entry] = field(default_factory=list)


@dataclass
class Grammar:
    revision: str
    sets: dict[str, Table]  # by file stem, the core first
    kinds: dict[str, Table]

    def tables(self) -> list[Table]:
        return [*self.sets.values(), *self.kinds.values()]

    def extensions(self) -> list[str]:
        """By length and then by name, as find_extension expects."""
        named = {name for t in self.tables() for entry in t.entries for name in entry.extensions}
        return sorted(named.union(RULE_ONLY_EXTENSIONS), key=lambda name: (len(name), name))


def _plain_name(marked_up: str) -> str:
    return " ".join(marked_up.replace("'", "").replace("~", "").split())


def _entry(source: Json, local_kinds: dict[str, str]) -> Entry:
    operands = source.get("operands", source.get("parameters", []))
    return Entry(
        name=source.get("opname") or source["enumerant"],
        value=int(str(source.get("opcode", source.get("value"))), 0),
        operands=[
            local_kinds.get(o["kind"], o["kind"]) + o.get("quantifier", "") for o in operands
        ],
        operand_names=[_plain_name(operand.get("name", "")) for operand in operands],
        capabilities=source.get("capabilities", []),
        extensions=source.get("extensions", []),
        aliases=source.get("aliases", []),
        version=source.get("version", "1.0"),
        last_version=source.get("lastVersion", "None"),
    )


def _add_set(grammar: Grammar, stem: str, enum: str, source: Json) -> None:
    kinds = source.get("operand_kinds", [])
    # Several extended sets declare kinds of the same name with different values.
    prefix = "" if stem == CORE else enum
    local = {kind["kind"]: prefix + kind["kind"] for kind in kinds}
    for kind in kinds:
        name = local[kind["kind"]]
        entries = [_entry(enumerant, local) for enumerant in kind.get("enumerants", [])]
        grammar.kinds[name] = Table(name, kind["category"], entries)
    instructions = [_entry(instruction, local) for instruction in source.get("instructions", [])]
    grammar.sets[stem] = Table(enum, entries=instructions)


def load(folder: Path) -> Grammar:
    """A set whose file is missing stays empty, for the supplement to fill."""
    core = json.loads((folder / f"{CORE}.grammar.json").read_bytes())
    revision = f"{core['major_version']}.{core['minor_version']} revision {core['revision']}"
    grammar = Grammar(revision, {}, {})
    _add_set(grammar, CORE, "Op", core)
    for source in SETS:
        path = folder / f"extinst.{source.stem}.grammar.json"
        content = json.loads(path.read_bytes()) if path.exists() else {}
        _add_set(grammar, source.stem, source.enum, content)
    return grammar
