"""Times what spvet.validate adds to a validation, with the package that is installed.

The yardstick is spvet_validate in a loop of C++, inside the same extension module. Rounds of the
two take turns, and the median of their differences in CPU time counts. Python's own loop is part
of the cost.
"""

import argparse
import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path

import spvet
from spvet import _native

TARGET = "vulkan1.3"


def microseconds(run: Callable[[int], None], calls: int) -> float:
    start = time.process_time()
    run(calls)
    return (time.process_time() - start) * 1e6 / calls


def ways_to_call(code: bytes) -> dict[str, Callable[[int], None]]:
    def with_target(module: bytes | bytearray) -> Callable[[int], None]:
        def run(calls: int) -> None:
            for _ in range(calls):
                spvet.validate(module, target_env=TARGET)

        return run

    def with_more_options(calls: int) -> None:
        for _ in range(calls):
            spvet.validate(code, target_env=TARGET, max_id_bound=4194303, warn=["strict"])

    def in_a_batch(calls: int) -> None:
        spvet.validate_many([code] * calls, jobs=1, target_env=TARGET)

    return {
        "bytes": with_target(code),
        "bytearray": with_target(bytearray(code)),
        "Three options": with_more_options,
        "validate_many": in_a_batch,
    }


def measure(code: bytes, rounds: int, calls: int) -> list[float]:
    """The time in C, then what each way adds."""
    in_c, added = [], []
    for run in ways_to_call(code).values():
        differences = []
        for _ in range(rounds):
            in_c.append(microseconds(lambda n: _native.repeat_in_c(code, TARGET, n), calls))
            differences.append(microseconds(run, calls) - in_c[-1])
        added.append(statistics.median(differences))
    return [statistics.median(in_c), *added]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("modules", nargs="+", type=Path, help=f"without findings under {TARGET}")
    parser.add_argument("--rounds", type=int, default=101)
    parser.add_argument("--calls", type=int, default=500, help="in each round")
    arguments = parser.parse_args()

    columns = ["Module", "Bytes", "In C, µs", *(f"{way}, +µs" for way in ways_to_call(b""))]
    print("|", " | ".join(columns), "|")
    print("| --- |" + " ---: |" * (len(columns) - 1))
    for path in arguments.modules:
        code = path.read_bytes()
        # Each row must stand for a whole validation of a binary module.
        if not code.startswith(b"\x03\x02\x23\x07"):
            parser.error(f"{path} is no binary module")
        if spvet.validate(code, target_env=TARGET).diagnostics:
            parser.error(f"{path} has findings under {TARGET}")
        times = measure(code, arguments.rounds, arguments.calls)
        print(f"| {path.name} | {len(code):,} |", " | ".join(f"{one:.2f}" for one in times), "|")
    return 0


if __name__ == "__main__":
    sys.exit(main())
