"""The types of what the functions take."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import TYPE_CHECKING, Any, TypeAlias, TypedDict

from ._native import Device

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer
else:
    ReadableBuffer = bytes | bytearray | memoryview

Path: TypeAlias = str | PathLike[str]
Module: TypeAlias = Path | ReadableBuffer
# By SpecId or name. A mapping's type of key admits no union's parts.
Constants: TypeAlias = Mapping[Any, bool | int | float | str]
RuleNames: TypeAlias = str | int | Sequence[str | int]


class _StageModule(TypedDict):
    module: Module


class Stage(_StageModule, total=False):
    """A stage of a pipeline, with the keys that it has in a .pipelines.jsonl file."""

    entry: str
    stage: str | int
    constants: Constants
    subgroup_size: int
    flags: str | int | Sequence[str | int]


class Options(TypedDict, total=False):
    """The command line's flags, with _ for -."""

    target_env: str | None
    device: Device | Path | Sequence[Device | Path] | None
    specialize: Constants | None
    config: Path | None
    max_errors: int | None

    strict: bool
    allow: RuleNames
    warn: RuleNames
    deny: RuleNames

    relax_block_layout: bool
    uniform_buffer_standard_layout: bool
    scalar_block_layout: bool
    workgroup_scalar_block_layout: bool
    skip_block_layout: bool
    allow_localsizeid: bool
    allow_offset_texture_operand: bool
    allow_vulkan_32_bit_bitwise: bool
    relax_logical_pointer: bool
    relax_struct_store: bool
    before_hlsl_legalization: bool
    buffer_descriptor_layout: str
    image_descriptor_layout: str
    sampler_descriptor_layout: str
    tensor_descriptor_layout: str

    max_struct_members: int
    max_struct_depth: int
    max_local_variables: int
    max_global_variables: int
    max_switch_branches: int
    max_function_args: int
    max_control_flow_nesting_depth: int
    max_access_chain_indexes: int
    max_id_bound: int
