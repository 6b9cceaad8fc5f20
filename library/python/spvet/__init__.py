"""Validates SPIR-V, and checks shaders and pipelines against Vulkan devices.

A module is a bytes-like object or a path. Options are the command line's flags, with _ for -.
"""

from __future__ import annotations

import json
import operator
import os
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from . import _native
from ._inputs import Module, Options, Path, Stage
from ._native import Device
from ._results import (
    Descriptor,
    Diagnostic,
    EntryPoint,
    InvalidModuleError,
    Member,
    Needs,
    Note,
    Port,
    PushConstants,
    Result,
    Source,
    SpecializationConstant,
)
from ._results import from_json as _from_json

if TYPE_CHECKING:
    from typing_extensions import Unpack

__version__ = _native.version
__all__ = [
    "Descriptor",
    "Device",
    "Diagnostic",
    "EntryPoint",
    "InvalidModuleError",
    "Member",
    "Module",
    "Needs",
    "Note",
    "Options",
    "Port",
    "PushConstants",
    "Result",
    "Source",
    "SpecializationConstant",
    "Stage",
    "check_pipeline",
    "needs",
    "reflect",
    "validate",
    "validate_many",
]

_MOST_JOBS = 1024


def validate(module: Module, *, name: Path | None = None, **options: Unpack[Options]) -> Result:
    """Checks a module. A buffer is treated as the content of a file with that name."""
    path, target, report, _ = _native.validate(module, name, options)
    return Result(path, True, target, []) if report is None else _result(path, report)


def validate_many(
    modules: Iterable[Module], *, jobs: int | None = None, **options: Unpack[Options]
) -> list[Result]:
    """Checks modules on `jobs` threads, by default one per processor. The order is kept."""
    _refuse_single(modules, "modules")
    if jobs is not None and not 1 <= operator.index(jobs) <= _MOST_JOBS:
        raise ValueError(f"jobs must be from 1 to {_MOST_JOBS}, not {jobs}")
    return [
        Result(path, True, target, []) if report is None else _result(path, report)
        for path, target, report, _ in _native.validate_many(modules, int(jobs or 0), options)
    ]


def needs(module: Module, *, name: Path | None = None, **options: Unpack[Options]) -> Needs:
    """Says what a Vulkan device must have to run a module."""
    path, _, report, line = _native.needs(module, name, options)
    assert line is not None
    found = _from_json(Needs, json.loads(line) | {"path": path})
    if report is not None:
        found.diagnostics = _result(path, report).diagnostics
    return found


def reflect(
    module: Module, *, name: Path | None = None, **options: Unpack[Options]
) -> list[EntryPoint]:
    """Describes each entry point of a module. Raises InvalidModuleError if it is invalid."""
    path, _, report, lines = _native.reflect(module, name, options)
    if report is not None and not (result := _result(path, report)):
        raise InvalidModuleError(result)
    # str.splitlines would also split at characters within a name.
    return [
        _from_json(EntryPoint, json.loads(line) | {"path": path})
        for line in (lines or "").split("\n")[:-1]
    ]


def check_pipeline(
    stages: Iterable[Module | Stage],
    *,
    name: str | None = None,
    layout: Mapping[str, Any] | None = None,
    attributes: Sequence[Mapping[str, Any]] | None = None,
    topology: str | int | None = None,
    link: bool = False,
    **options: Unpack[Options],
) -> Result:
    """Checks a pipeline, whose parts are the keys of a line in a .pipelines.jsonl file.

    With `link`, it takes only modules, and finds their stages as --link does.
    """
    _refuse_single(stages, "stages")
    described: list[dict[str, Any]] = [
        dict(stage) if isinstance(stage, Mapping) else {"module": stage} for stage in stages
    ]
    if not all("module" in stage for stage in described):
        raise ValueError("a stage needs 'module'")
    modules = tuple(stage.pop("module") for stage in described)
    state: dict[str, Any] = {"layout": layout, "attributes": attributes, "topology": topology}
    if link and (any(described) or any(part is not None for part in state.values())):
        raise ValueError("link takes only modules: no keys of a stage, and no state")
    description = None
    if not link:
        placeholders = [stage | {"module": "-"} for stage in described]
        whole = {"name": "pipeline" if name is None else name, "stages": placeholders}
        description = json.dumps(whole | state, default=_plain)
    names = tuple(f"<stage {index}>" for index in range(len(modules)))
    path, _, report, _ = _native.check_pipeline(modules, names, description, options)
    assert report is not None
    result = _result(path, report)
    if name is not None:
        result.pipeline = name
    return result


def _result(path: str, report: str) -> Result:
    members = json.loads(report)
    members.pop("line", None)
    # JSON cannot hold a path that is not UTF-8.
    return _from_json(Result, members | {"path": path})


def _refuse_single(value: object, what: str) -> None:
    if isinstance(value, str | bytes | bytearray | memoryview | os.PathLike | Mapping):
        raise TypeError(f"{what} must be an iterable of them, not one {type(value).__name__}")


def _plain(value: object) -> object:
    """For json: other mappings than dict, and other integers than int, such as NumPy's."""
    if isinstance(value, Mapping):
        return dict(value)
    if hasattr(value, "__index__"):
        return value.__index__()
    raise TypeError(f"a pipeline's description cannot hold a {type(value).__name__}")
