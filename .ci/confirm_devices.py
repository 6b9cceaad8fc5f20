"""Asks Khronos' validation layer about each corpus case that has a device or pipelines."""

from __future__ import annotations

import argparse
import importlib
import json
import re
import struct
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

sys.dont_write_bytecode = True

# Rules on pipelines that the oracle leaves out, and that the state it adds cannot break.
OWN_RULES = "-(00279|00617|00729|00730|00740|0209[56]|03425|06264|0689[679]|0888[89])$"


def expected_numbers(case: dict[str, Any]) -> set[int]:
    """The VUIDs of the case's errors, unless it says that the layer reports others."""
    if case["layer"]:
        return {int(word) for word in case["layer"] if word.isdigit()}
    return {int(line.split()[-1]) for line in case["expected"] if re.search(r"error: \S+ \d", line)}


def jobs_of(oracle: Any, case: dict[str, Any]) -> list[dict[str, Any]]:
    module = Path(case["stem"] + ".spv").read_bytes()
    if job := case.get("job"):
        linked = [{**one, "module": module} for one in job["stages"]]
        return [{**job, "name": case["name"], "stages": linked}]
    constants = {
        key: struct.unpack_from(letter, struct.pack("Q", case["constants"][str(key)]))[0]
        for key, letter in oracle.constant_formats(module).items()
        if str(key) in case["constants"]
    }
    stage = {"module": module, "constants": constants}
    stages = [{**stage, "stage": kind, "entry": name} for kind, name in oracle.entry_points(module)]
    return [{"name": case["name"], "stages": [one]} for one in stages or [stage]]


def agrees(oracle: Any, registry: Any, case: dict[str, Any]) -> bool:
    device = oracle.device_profile.load(registry, Path(case["stem"] + ".json"))
    verdicts = list(oracle.label(registry, device, jobs_of(oracle, case)))
    errors = [error for verdict in verdicts for error in verdict.errors]
    if "job" in case:
        errors += [error for error in verdicts[0].ignored if re.search(OWN_RULES, error[0])]
    found = {int(vuid[-5:]) if vuid[-5:].isdigit() else 0 for vuid, _ in errors}
    crashed = any(verdict.crashed for verdict in verdicts)
    if crashed == ("crashes" in case["layer"]) and (crashed or found == expected_numbers(case)):
        return True
    print(f"{case['name']}: expects {sorted(expected_numbers(case))}, but the layer", end=" ")
    print("crashes" if crashed else f"reports {sorted(found)}")
    for vuid, text in errors:
        print(f"  {vuid}: {text[:400]}")
    return False


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("oracle", type=Path, help="the folder of device_oracle.py")
    parser.add_argument("build", type=Path, help="a build folder")
    parser.add_argument("name", nargs="?", default="", help="a regex on the case's file and line")
    args = parser.parse_args()
    sys.path.insert(0, str(args.oracle))
    oracle = importlib.import_module("device_oracle")
    registry = oracle.registry()
    with tempfile.TemporaryDirectory() as folder:
        lines = subprocess.check_output([args.build / "tests/export_device_cases", folder])
        cases = [c for c in map(json.loads, lines.splitlines()) if re.search(args.name, c["name"])]
        agreeing = sum(agrees(oracle, registry, case) for case in cases)
    differing = sum(bool(case["layer"]) for case in cases)
    print(f"{agreeing} of {len(cases)} cases are confirmed; {differing} state a known difference")
    return 0 if cases and agreeing == len(cases) else 1


if __name__ == "__main__":
    sys.exit(main())
