"""Pipelines checked from summaries, against the time that Khronos' layer takes to create them."""

import importlib
import json
import math
import re
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .runs import ReportError

Json = dict[str, Any]

LAYER_RUNS = 3
RUNTIME_ARRAY_COUNT = 64
FORMATS = {"f": "R32G32B32A32_SFLOAT", "i": "R32G32B32A32_SINT", "u": "R32G32B32A32_UINT"}


@dataclass
class Oracle:
    """The folder of device_oracle.py, which drives the layer, and its packs of modules."""

    folder: Path
    packs: list[str]

    def read_jobs(self, path: Path) -> list[Json]:
        sys.path.insert(0, str(self.folder))
        return list(importlib.import_module("device_oracle").read_jobs([str(path)], self.packs))

    def microseconds(self, jobs: Path, device: Path) -> list[float]:
        """Each job's best of several runs; infinite if the layer crashes."""
        # It imports its neighbours, which the PYTHONSAFEPATH of scripts/bench would prevent.
        command = [sys.executable, "-BE", self.folder / "device_oracle.py", device, jobs, "--time"]
        runs = [map(json.loads, output_lines(command)) for _ in range(LAYER_RUNS)]
        return [
            min(math.inf if one["crashed"] else one["pipeline_seconds"] * 1e6 for one in tries)
            for tries in zip(*runs, strict=True)
        ]


def output_lines(command: list[Any]) -> list[str]:
    return subprocess.check_output(command, text=True).splitlines()


def read_jobs(path: Path) -> list[Json]:
    jobs = [json.loads(line) for line in path.read_bytes().splitlines() if line.strip()]
    for stage in (stage for job in jobs for stage in job["stages"]):
        stage["module"] = (path.parent / stage["module"]).read_bytes()
    return jobs


def attributes_for(entry: Json) -> Iterator[Json]:
    for port in entry["inputs"] if entry["stage"] == "VERTEX" else []:
        if port["builtin"] is None and (scalar := re.search(r"\b([fiu])\d", port["type"])):
            locations = math.prod(map(int, re.findall(r"(?:array<|mat)(\d+)", port["type"])))
            for step in range(locations):
                yield {"location": port["location"] + step, "format": FORMATS[scalar[1]]}


def fitting_state(entries: list[Json]) -> Json:
    bindings: dict[tuple[int, int], Json] = {}
    for entry in entries:
        for one in entry["descriptors"]:
            row = {key: one[key] for key in ("set", "binding", "type")}
            row |= {"count": one["count"] or RUNTIME_ARRAY_COUNT, "stages": []}
            bindings.setdefault((one["set"], one["binding"]), row)["stages"].append(entry["stage"])
    blocks = [entry["push_constants"] for entry in entries if entry["push_constants"]]
    end = max((block["offset"] + block["size"] for block in blocks), default=0)
    ranges = [{"offset": 0, "size": math.ceil(end / 4) * 4}] if blocks else []
    attributes = {row["location"]: row for entry in entries for row in attributes_for(entry)}
    return {
        "layout": {"bindings": list(bindings.values()), "push_constants": ranges},
        "attributes": list(attributes.values()),
    }


def stage_jobs(jobs: list[Json], folder: Path, spvet: Path) -> Path:
    """Writes the modules and the jobs, which get a layout and attributes if they have none."""
    paths: dict[bytes, Path] = {}
    for stage in (stage for job in jobs for stage in job["stages"]):
        path = paths.setdefault(stage["module"], folder / f"{len(paths)}.spv")
        path.write_bytes(stage["module"])
        stage["module"] = str(path)
    entries: dict[str, list[Json]] = {}
    reflected = subprocess.run([spvet, "reflect", folder], capture_output=True).stdout
    for entry in map(json.loads, reflected.splitlines()):
        entries.setdefault(entry["path"], []).append(entry)
    lines = []
    for job in jobs:
        used = [
            entry
            for stage in job["stages"]
            for entry in entries.get(stage["module"], [])
            if all(stage.get(key, entry[key]) == entry[key] for key in ("stage", "entry"))
        ]
        lines.append(json.dumps(fitting_state(used) | job) + "\n")
    staged = folder / "all.pipelines.jsonl"
    staged.write_text("".join(lines))
    return staged


def row(name: str, times: list[float]) -> str:
    slow = sorted(times)[math.ceil(len(times) * 0.99) - 1]
    return (
        f"| {name} | {statistics.mean(times):.2f} | {statistics.median(times):.2f} | {slow:.2f} |"
    )


def report(build: Path, path: Path, device: Path, oracle: Oracle | None) -> Iterator[str]:
    if oracle and not (oracle.folder / "device_oracle.py").exists():
        raise ReportError(f"{oracle.folder} has no device_oracle.py")
    try:
        jobs = oracle.read_jobs(path) if oracle else read_jobs(path)
    except (ValueError, KeyError, TypeError) as error:
        raise ReportError(f"{path} is not a file of pipelines: {error!r}") from error
    with tempfile.TemporaryDirectory() as folder:
        staged = stage_jobs(jobs, Path(folder), build / "spvet")
        lines = output_lines([build / "spvet-bench-summaries", staged, device])
        layer = oracle.microseconds(staged, device) if oracle else [0.0] * len(lines)
    kept = [n for n, line in enumerate(lines) if line != "-" and math.isfinite(layer[n])]
    if not kept:
        raise ReportError("no pipeline to time")
    ours = [float(lines[n].split()[0]) for n in kept]
    faulty = sum(lines[n].split()[1] != "0" for n in kept)
    yield f"Pipelines: {len(kept)} are timed, of which {faulty} have findings."
    yield f"{len(jobs) - len(kept)} are left out, for an invalid module or a crash of the layer.\n"
    yield "| Per pipeline | Mean, µs | Median, µs | 99th percentile, µs |"
    yield "| --- | ---: | ---: | ---: |"
    yield row("`spvet_check_pipeline`", ours)
    if not oracle:
        yield "\nWithout --oracle, Khronos' layer is not timed, and there is no ratio."
        return
    theirs = [layer[n] for n in kept]
    ratios = [slow / fast for slow, fast in zip(theirs, ours, strict=True)]
    yield row("Khronos' layer", theirs)
    yield (
        f"\nspvet is {sum(theirs) / sum(ours):.0f} times faster in all, "
        f"{statistics.median(ratios):.0f} times on the median pipeline and "
        f"{min(ratios):.0f} times on its worst."
    )
