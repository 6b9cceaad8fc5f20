"""Benchmarks spvet on a folder of modules and on generated shapes; see docs/benchmarks.md."""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path

from . import plots, summaries, summary
from .comparison import compare
from .runs import ReportError, load

ROOT = Path(__file__).resolve().parents[2]
LIBRARY = "lib/libSPIRV-Tools-shared.so"


def parse_arguments() -> tuple[argparse.Namespace, list[str]]:
    parser = argparse.ArgumentParser(
        prog="scripts/bench",
        usage="%(prog)s [FOLDER] [FLAGS]",
        description=__doc__,
        epilog="Other arguments go to spvet-bench: FOLDER, --target-env ENV, "
        "--scalar-block-layout, --device DEVICE, --benchmark_filter=REGEX and Google Benchmark's "
        "other flags.",
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("--benchmark_out", type=Path, metavar="JSON", help="default: bench.json in the build")
    add("--build", type=Path, metavar="DIR", help="use this finished build, and install nothing")
    add("--no-reference", action="store_true", help="run without SPIRV-Tools")
    add("--embedding", metavar="FOLDER", help="only time libspvet and the Vulkan layer")
    add(
        "--summaries",
        type=Path,
        nargs=2,
        metavar=("PIPELINES", "PROFILE"),
        help="only time pipelines checked from summaries",
    )
    add(
        "--oracle",
        type=Path,
        metavar="FOLDER",
        help="of device_oracle.py, to time Khronos' layer too",
    )
    add("--modules", action="append", default=[], metavar="PACK", help="passed to the oracle")
    add("--show", type=Path, metavar="JSON", help="only print and plot an earlier run")
    add("--compare", type=Path, nargs=2, metavar=("OLD", "NEW"), help="only compare two runs")
    add("--tolerance", type=float, default=25, metavar="PERCENT", help="of --compare; default: 25")
    arguments, others = parser.parse_known_args()
    if others and (
        arguments.show or arguments.compare or arguments.embedding or arguments.summaries
    ):
        parser.error(f"unrecognized arguments: {' '.join(others)}")
    if (arguments.oracle and not arguments.summaries) or (
        arguments.modules and not arguments.oracle
    ):
        parser.error("--modules needs --oracle, and that needs --summaries")
    if not arguments.tolerance >= 0:
        parser.error("--tolerance must be at least 0")
    return arguments, others


def reference_flags(may_install: bool) -> list[str]:
    prefix = ROOT / "build/spirv-tools"
    if given := os.environ.get("SPVET_REFERENCE"):
        prefix = Path(given)
    elif not (prefix / LIBRARY).exists() and may_install and shutil.which("micromamba"):
        create = ["micromamba", "create", "--quiet", "--yes", "--channel", "conda-forge"]
        subprocess.run([*create, "--prefix", str(prefix), "spirv-tools"], stdout=sys.stderr)
    if not given and not (prefix / LIBRARY).exists():
        return []
    program = prefix / "bin/spirv-val"
    return [f"--reference={prefix / LIBRARY}", *[f"--spirv-val={program}"] * program.exists()]


def show(path: Path) -> int:
    run = load(path)
    try:
        print("\n\n".join(summary.paragraphs(run)), end="\n\n", flush=True)
        for plot in plots.draw(run, path.with_suffix("")):
            print(f"Wrote {plot}", file=sys.stderr)
    except KeyError as error:
        raise ReportError(f"{path} lacks the figure {error}") from error
    return 1 if run.failures() else 0


def finished_build(given: Path | None, *packages: str) -> Path:
    if given is not None:
        return given.resolve()
    subprocess.run([ROOT / "scripts/install", *packages], check=True)
    subprocess.run([ROOT / "scripts/build"], check=True)
    return ROOT / "build"


def measure(arguments: argparse.Namespace, others: list[str]) -> int:
    build = finished_build(arguments.build, "gnuplot-nox", "time")
    command = [str(build / "spvet-bench"), "--progress", f"--spvet={build / 'spvet'}", *others]
    if not arguments.no_reference and not any(flag.startswith("--reference") for flag in others):
        command += reference_flags(may_install=arguments.build is None)
    if any(flag.startswith("--benchmark_list_tests") for flag in others):
        return subprocess.run(command).returncode
    output = arguments.benchmark_out or build / "bench.json"
    if subprocess.run([*command, f"--benchmark_out={output}"]).returncode != 0:
        raise ReportError("spvet-bench did not finish")
    print(f"Wrote {output}", file=sys.stderr)
    return show(output)


def main() -> int:
    arguments, others = parse_arguments()
    try:
        if arguments.compare:
            old, new = map(load, arguments.compare)
            comparison = compare(old, new, arguments.tolerance / 100)
            print("\n".join(comparison.lines()))
            return 1 if comparison.regressions else 0
        if arguments.embedding:
            build = finished_build(arguments.build, "mesa-vulkan-drivers")
            return subprocess.run([build / "spvet-bench-embedding", arguments.embedding]).returncode
        if arguments.summaries:
            oracle = arguments.oracle and summaries.Oracle(arguments.oracle, arguments.modules)
            pipelines, profile = arguments.summaries
            print(
                "\n".join(
                    summaries.report(finished_build(arguments.build), pipelines, profile, oracle)
                )
            )
            return 0
        return show(arguments.show) if arguments.show else measure(arguments, others)
    except (ReportError, OSError, subprocess.CalledProcessError) as error:
        print(f"bench: error: {error}", file=sys.stderr)
        return 2


sys.exit(main())
