"""Reads the JSON that spvet-bench writes, which is Google Benchmark's."""

import json
from dataclasses import dataclass
from pathlib import Path


class ReportError(Exception):
    """Something that the user can put right."""


@dataclass(frozen=True)
class Result:
    name: str
    figures: dict[str, float]
    label: str
    error: str | None

    @property
    def subject(self) -> str:
        """The size class, shape or process, without its family."""
        return self.name.split("/")[1]


@dataclass(frozen=True)
class Run:
    context: dict[str, object]
    results: dict[str, Result]

    def family(self, name: str) -> list[Result]:
        """Its results that have figures."""
        return [
            result
            for result in self.results.values()
            if result.name.startswith(f"{name}/") and result.error is None
        ]

    def shapes(self) -> dict[str, list[Result]]:
        series: dict[str, list[Result]] = {}
        for result in self.family("shape"):
            series.setdefault(result.subject, []).append(result)
        return series

    def failures(self) -> list[Result]:
        return [result for result in self.results.values() if result.error is not None]


def load(path: Path) -> Run:
    try:
        document = json.loads(path.read_bytes())
        results = [
            Result(
                name=entry["name"].partition("/iterations:")[0],
                figures={key: value for key, value in entry.items() if type(value) in (int, float)},
                label=entry.get("label", ""),
                error=entry.get("error_message"),
            )
            for entry in document["benchmarks"]
            if entry["run_type"] == "iteration"
        ]
        # Of a benchmark's repetitions, the last one stays: a failure, or else the fastest.
        ranked = sorted(results, key=lambda r: (r.error is not None, -r.figures.get("ms", 0)))
        best = {result.name: result for result in ranked}
        return Run(dict(document["context"]), {r.name: best[r.name] for r in results})
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise ReportError(f"{path} is not a run of spvet-bench: {error!r}") from error
