"""A run's figures, as Markdown."""

import statistics
from collections.abc import Iterator, Mapping, Sequence

from .runs import Result, Run

STAGES = ("decode", "module_scope", "functions", "module_checks", "merge")

# A heading, the figure, its unit and its format.
Column = tuple[str, str, float, str]

MODULES: Column = ("Modules", "modules", 1, ",.0f")
KILOBYTES: Column = ("KB", "bytes", 1 << 10, ",.0f")
SPEED: Column = ("MB/s", "MB_per_s", 1, ",.0f")
RATIO: Column = ("Ratio", "ratio", 1, ",.1f")
BUDGET: Column = ("Memory budget", "memory_budget_used", 1, ".0%")

FOLDER_COLUMNS: Sequence[Column] = (
    MODULES,
    SPEED,
    ("ns/instruction", "ns_per_instruction", 1, ".1f"),
    ("Median µs", "median_us", 1, ",.1f"),
    ("p99 µs", "p99_us", 1, ",.1f"),
    ("Peak KB", "peak_bytes", 1 << 10, ",.0f"),
    RATIO,
    ("SHA-256 MB/s", "sha256_MB_per_s", 1, ",.0f"),
    ("Times SHA-256", "hash_cost", 1, ".2f"),
)
STAGE_COLUMNS: Sequence[Column] = [(stage, f"{stage}_share", 1, ".1%") for stage in STAGES]
SHAPE_COLUMNS: Sequence[Column] = (
    KILOBYTES,
    SPEED,
    ("At 10×", "large_MB_per_s", 1, ",.0f"),
    ("Growth", "growth", 1, ".2f"),
    ("Twin MB/s", "twin_MB_per_s", 1, ",.0f"),
    BUDGET,
    RATIO,
)
PROCESS_COLUMNS: Sequence[Column] = (
    MODULES,
    KILOBYTES,
    ("spvet ms", "ms", 1, ",.2f"),
    ("spirv-val ms", "reference_ms", 1, ",.2f"),
    RATIO,
    ("spvet RSS MB", "peak_rss_bytes", 1 << 20, ".1f"),
    ("spirv-val RSS MB", "reference_peak_rss_bytes", 1 << 20, ".1f"),
)
TEXT_COLUMNS: Sequence[Column] = (
    KILOBYTES,
    ("spvet ms", "ms", 1, ",.2f"),
    ("Original ms", "reference_ms", 1, ",.2f"),
    RATIO,
)
PROGRAM_COLUMNS: Sequence[Column] = (
    MODULES,
    KILOBYTES,
    ("-j 1 ms", "ms", 1, ",.1f"),
    ("-j 2 ms", "two_threads_ms", 1, ",.1f"),
    ("Gain", "thread_gain", 1, ".2f"),
    ("Two processes gain", "process_gain", 1, ".2f"),
    ("Reading ms", "reading_ms", 1, ",.1f"),
    ("Times reading", "reading_cost", 1, ".2f"),
)
DEVICE_COLUMNS: Sequence[Column] = (
    MODULES,
    ("Plain ms", "plain_ms", 1, ",.1f"),
    ("With it, ms", "ms", 1, ",.1f"),
    ("Times the plain run", "device_cost", 1, ".2f"),
)
PIPELINE_COLUMNS: Sequence[Column] = (
    MODULES,
    ("spvet ms", "ms", 1, ",.0f"),
    ("µs/pipeline", "us_per_pipeline", 1, ".2f"),
    ("spvet RSS MB", "peak_rss_bytes", 1 << 20, ".1f"),
)


def table(title: str, columns: Sequence[Column], rows: Mapping[str, Mapping[str, float]]) -> str:
    """Leaves out the columns that no row has."""
    columns = [column for column in columns if any(column[1] in row for row in rows.values())]
    cells = [[title, *(column[0] for column in columns)]]
    for name, row in rows.items():
        figures = (
            format(row[key] / unit, spec) if key in row else "-" for _, key, unit, spec in columns
        )
        cells.append([name, *figures])
    first, *widths = (max(3, *map(len, column)) for column in zip(*cells, strict=True))
    cells.insert(1, ["-" * first, *(":".rjust(width, "-") for width in widths)])
    return "\n".join(
        f"| {' | '.join([name.ljust(first), *map(str.rjust, rest, widths)])} |"
        for name, *rest in cells
    )


def folder_section(classes: Sequence[Result]) -> Iterator[str]:
    if not classes:
        return
    rows = {result.subject: result.figures for result in classes}
    yield table("Size", FOLDER_COLUMNS, rows)
    if ratios := [row["ratio"] for row in rows.values() if "ratio" in row]:
        yield f"Geometric mean of the ratios: {statistics.geometric_mean(ratios):.1f}."
    yield table("Time per stage", STAGE_COLUMNS, rows)
    worst = max(classes, key=lambda result: result.figures["memory_budget_used"])
    yield (
        f"A module's allowance of memory is 1 MB plus 4 times its size. {worst.label} uses the "
        f"largest share, {worst.figures['memory_budget_used']:.0%}."
    )


def process_section(results: Sequence[Result]) -> Iterator[str]:
    if rows := {r.subject: r.figures for r in results if r.subject != "jobs"}:
        yield table("Process", PROCESS_COLUMNS, rows)
    for jobs in (result.figures for result in results if result.subject == "jobs"):
        yield (
            f"-j 2 takes {jobs['two_threads_ms']:.1f} ms and -j 1 {jobs['ms']:.1f} ms, a gain of "
            f"{jobs['thread_gain']:.2f}. That is {jobs['thread_gain'] / jobs['process_gain']:.0%} "
            f"of the {jobs['process_gain']:.2f} that two -j 1 processes gain."
        )


def shape_row(base: Mapping[str, float], large: Mapping[str, float]) -> dict[str, float]:
    return {
        **base,
        "large_MB_per_s": large["MB_per_s"],
        "growth": base["MB_per_s"] / large["MB_per_s"],
        "twin_MB_per_s": min(base["twin_MB_per_s"], large["twin_MB_per_s"]),
        "memory_budget_used": max(base["memory_budget_used"], large["memory_budget_used"]),
    }


def shape_section(shapes: Mapping[str, Sequence[Result]]) -> Iterator[str]:
    rows: dict[str, dict[str, float]] = {}
    for name, series in shapes.items():
        by_scale = {result.figures["scale"]: result.figures for result in series}
        if 1 in by_scale and 10 in by_scale:
            rows[name] = shape_row(by_scale[1], by_scale[10])
        else:
            rows |= {result.name.removeprefix("shape/"): result.figures for result in series}
    if not rows:
        return
    yield table("Shape", SHAPE_COLUMNS, rows)
    speeds = ("MB_per_s", "large_MB_per_s", "twin_MB_per_s")
    speed, slowest = min((r[key], name) for name, r in rows.items() for key in speeds if key in r)
    used, hungriest = max((row["memory_budget_used"], name) for name, row in rows.items())
    yield f"Slowest shape: {speed:.0f} MB/s, {slowest}."
    if growths := [(row["growth"], name) for name, row in rows.items() if "growth" in row]:
        yield "Largest growth in time per byte: {:.2f} times, {}.".format(*max(growths))
    yield (
        f"A shape's allowance of memory is 1 MB plus 16 times its size. {hungriest} uses the "
        f"largest share, {used:.0%}."
    )


def thread_section(results: Sequence[Result]) -> Iterator[str]:
    for row in (result.figures for result in results):
        yield (
            f"Many large functions, {row['bytes'] / (1 << 20):.1f} MB: {row['ms']:.1f} ms on one "
            f"thread and {row['two_threads_ms']:.1f} ms on two, a gain of "
            f"{row['thread_gain']:.2f}. The serial share is {row['serial_share']:.0%}."
        )


def paragraphs(run: Run) -> Iterator[str]:
    if "reference" in run.context:
        yield f"A ratio is the time of SPIRV-Tools {run.context['reference']} over spvet's."
    else:
        yield "SPIRV-Tools was not available, so there are no ratios."
    if "folder" in run.context:
        yield str(run.context["folder"])
    yield from folder_section(run.family("folder"))
    yield from process_section(run.family("process"))
    for title, columns in (
        ("Text", TEXT_COLUMNS),
        ("Program", PROGRAM_COLUMNS),
        ("Device", DEVICE_COLUMNS),
    ):
        if rows := {result.subject: result.figures for result in run.family(title.lower())}:
            yield table(title, columns, rows)
    if files := {f"{r.figures['pipelines']:,.0f}": r.figures for r in run.family("pipeline_file")}:
        yield table("Pipelines", PIPELINE_COLUMNS, files)
    yield from shape_section(run.shapes())
    yield from thread_section(run.family("threads"))
    for failure in run.failures():
        yield f"FAILED {failure.name}: {failure.error}"
