"""Finds what got worse between two runs."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from .runs import ReportError, Result, Run

# The first that both runs have stands for speed. A ratio cancels most of the machine's noise.
SPEED = ("ratio", "device_cost", "reading_cost", "MB_per_s", "ms")
OTHERS = ("thread_gain", "peak_bytes", "peak_rss_bytes")
LOWER_IS_BETTER = {"ms", "device_cost", "reading_cost", "peak_bytes", "peak_rss_bytes"}


@dataclass
class Comparison:
    compared: int = 0
    regressions: list[str] = field(default_factory=list)
    improvements: list[str] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)

    def lines(self) -> Iterator[str]:
        yield from (f"not compared: {line}" for line in self.skipped)
        yield from (f"better: {line}" for line in self.improvements)
        yield from (f"REGRESSION: {line}" for line in self.regressions)
        yield (
            f"Compared: {self.compared}. Regressions: {len(self.regressions)}. "
            f"Improvements: {len(self.improvements)}."
        )

    def add(self, old: Result, new: Result, tolerance: float) -> None:
        self.compared += 1
        shared = [key for key in old.figures if old.figures[key] > 0 < new.figures.get(key, 0)]
        for key in [key for key in SPEED if key in shared][:1] + [k for k in OTHERS if k in shared]:
            before, after = old.figures[key], new.figures[key]
            worse = after / before if key in LOWER_IS_BETTER else before / after
            line = f"{new.name}: {key} {before:,.2f} -> {after:,.2f} ({after / before - 1:+.0%})"
            if worse > 1 + tolerance:
                self.regressions.append(line)
            elif 1 / worse > 1 + tolerance:
                self.improvements.append(line)


def compare(old: Run, new: Run, tolerance: float) -> Comparison:
    comparison = Comparison(regressions=[f"{r.name} fails: {r.error}" for r in new.failures()])
    for name, result in (old.results | new.results).items():
        # A shape's other sizes are there for the plot.
        if result.figures.get("scale", 1) not in (1, 10):
            continue
        before, after = old.results.get(name), new.results.get(name)
        if before is None or after is None:
            comparison.skipped.append(f"{name} is only in the {'old' if before else 'new'} run")
        elif after.error is not None:
            continue
        elif before.error is not None:
            comparison.improvements.append(f"{name} no longer fails")
        elif before.figures.get("bytes") != after.figures.get("bytes"):
            comparison.skipped.append(f"{name} has other input")
        else:
            comparison.add(before, after, tolerance)
    if comparison.compared == 0 and not comparison.regressions:
        raise ReportError("the runs have no benchmark with the same input in common")
    return comparison
