"""What the functions give. The fields are those of the command line's JSON lines."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields, is_dataclass
from functools import cache
from typing import Any, Literal, TypeVar, cast, get_args, get_origin

T = TypeVar("T")


@dataclass(slots=True)
class Source:
    file: str
    line: int
    column: int
    text: str | None


@dataclass(slots=True)
class Note:
    message: str
    instruction: int | None
    text: str | None
    source: Source | None
    module: str | None = None


@dataclass(slots=True)
class Diagnostic:
    rule: str
    severity: Literal["error", "warning"]
    message: str
    vuid: str | None
    instruction: int | None
    function: str | None
    text: str | None
    source: Source | None
    help: str
    notes: list[Note]
    module: str | None = None
    devices: list[str] = field(default_factory=list)


@dataclass(slots=True)
class Result:
    """The verdict on a module or a pipeline. It is true if that is valid."""

    path: str
    valid: bool
    target_env: str | None
    diagnostics: list[Diagnostic]
    omitted_errors: int = 0
    pipeline: str | None = None

    def __bool__(self) -> bool:
        return self.valid


@dataclass(slots=True)
class Needs:
    """What a device must have to run a module. If none can, the diagnostics say why."""

    path: str
    valid: bool
    vulkan: str | None = None
    extensions: list[str] = field(default_factory=list)
    features: list[str] = field(default_factory=list)
    limits: dict[str, int | bool | list[str]] = field(default_factory=dict)
    diagnostics: list[Diagnostic] = field(default_factory=list)

    def __bool__(self) -> bool:
        return self.valid


@dataclass(slots=True)
class Port:
    name: str | None
    member: int | None
    member_name: str | None
    type: str
    location: int | None
    component: int | None
    builtin: str | None
    arrayed: bool
    patch: bool
    per_primitive: bool
    used: bool


@dataclass(slots=True)
class Descriptor:
    name: str | None
    block: str | None
    set: int
    binding: int
    type: str
    count: int | None
    size: int | None


@dataclass(slots=True)
class Member:
    name: str | None
    type: str
    offset: int


@dataclass(slots=True)
class PushConstants:
    name: str | None
    block: str | None
    offset: int
    size: int
    members: list[Member]


@dataclass(slots=True)
class SpecializationConstant:
    name: str | None
    id: int
    type: str
    default: bool | int | float | None


@dataclass(slots=True)
class EntryPoint:
    path: str
    entry: str
    stage: str
    inputs: list[Port]
    outputs: list[Port]
    descriptors: list[Descriptor]
    push_constants: PushConstants | None
    specialization_constants: list[SpecializationConstant]
    workgroup_size: list[int] | None


class InvalidModuleError(ValueError):
    """Raised by reflect. `result` has the diagnostics."""

    def __init__(self, result: Result) -> None:
        super().__init__(result)
        self.result = result

    def __str__(self) -> str:
        first = next(one for one in self.result.diagnostics if one.severity == "error")
        return f"{self.result.path!r} is invalid: {first.rule}: {first.message!r}"


def _reader_of(annotation: Any) -> Callable[[Any], Any]:
    """For a class of this file, a list of one, or one or None. Other values stay as they are."""
    inner = next(iter(get_args(annotation)), annotation)
    if not is_dataclass(inner):
        return lambda value: value
    kind = cast(type[object], inner)
    if get_origin(annotation) is list:
        return lambda items: [from_json(kind, item) for item in items]
    return lambda value: None if value is None else from_json(kind, value)


@cache
def _readers_of(kind: Any) -> dict[str, Callable[[Any], Any]]:
    return {one.name: _reader_of(one.type) for one in fields(kind)}


def from_json(kind: type[T], members: dict[str, Any]) -> T:
    readers = _readers_of(cast(Any, kind))
    return kind(**{key: readers[key](value) for key, value in members.items()})
