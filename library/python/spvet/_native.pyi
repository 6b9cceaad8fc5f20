from collections.abc import Iterable, Mapping
from os import PathLike
from typing import TypeAlias

from _typeshed import ReadableBuffer

# The path, the target, the report as JSON unless it is clean, and the needs or the reflection.
_Answer: TypeAlias = tuple[str, str | None, str | None, str | None]
_Options: TypeAlias = Mapping[str, object]

version: str

class Device:
    def __init__(
        self, source: str | PathLike[str] | ReadableBuffer, profile: str | None = None
    ) -> None: ...
    @property
    def names(self) -> list[str]: ...

def validate(module: object, name: object, options: _Options, /) -> _Answer: ...
def needs(module: object, name: object, options: _Options, /) -> _Answer: ...
def reflect(module: object, name: object, options: _Options, /) -> _Answer: ...
def validate_many(modules: Iterable[object], jobs: int, options: _Options, /) -> list[_Answer]: ...
def check_pipeline(
    modules: tuple[object, ...],
    names: tuple[str, ...],
    description: str | None,
    options: _Options,
    /,
) -> _Answer: ...
def option_keywords() -> list[str]: ...
def repeat_in_c(module: bytes, target: str, count: int, /) -> None: ...
