"""Draws a run as SVG, with gnuplot."""

import math
import subprocess
from collections.abc import Iterable, Iterator
from pathlib import Path

from .runs import Run

OURS = "linecolor '#0072b2' linewidth 2 pointtype 7 pointsize 0.5"
THEIRS = "linecolor '#d55e00' linewidth 2 pointtype 5 pointsize 0.5"
RATIO_PREFIX = "ratio_from_"
PANELS_PER_ROW = 4


def preamble(width: int, height: int) -> str:
    return f"""
        set terminal svg size {width},{height} noenhanced font 'sans-serif,12' background 'white'
        set border 3 linecolor '#666666'
        set tics nomirror scale 0.5,0
        set grid ytics linetype 1 linecolor '#e4e4e4'"""


def data(points: Iterable[tuple[object, ...]]) -> str:
    return "".join(" ".join(map(str, point)) + "\n" for point in points) + "e"


def size_name(size: int) -> str:
    unit = min(2, (size.bit_length() - 1) // 10)
    return f"{size >> 10 * unit} {('B', 'KB', 'MB')[unit]}"


def ratio_script(run: Run) -> Iterator[str]:
    ratios = sorted(
        (int(key.removeprefix(RATIO_PREFIX)), ratio)
        for result in run.family("folder")
        for key, ratio in result.figures.items()
        if key.startswith(RATIO_PREFIX)
    )
    if not ratios:
        return
    bars = [
        (index, ratio, f'"{size_name(size)}"', f'"{ratio:.0f}"')
        for index, (size, ratio) in enumerate(ratios)
    ]
    yield preamble(880, 380)
    yield f"""
        set title "How many times faster spvet is than SPIRV-Tools"
        set xlabel 'Modules from this size to twice it'
        set xrange [-0.6:{len(bars) - 0.4}]
        set yrange [0:{1.1 * max(ratio for _, ratio in ratios)}]
        set boxwidth 0.7
        unset key
        plot '-' using 1:2:xtic(3) with boxes fill solid linecolor '#0072b2', \\
             '-' using 1:2:4 with labels offset 0,0.6"""
    yield data(bars)
    yield data(bars)


def shapes_script(run: Run) -> Iterator[str]:
    shapes = run.shapes()
    if not shapes:
        return
    rows = math.ceil(len(shapes) / PANELS_PER_ROW)
    yield preamble(270 * PANELS_PER_ROW, 200 * rows + 40)
    yield f"""
        set multiplot layout {rows},{PANELS_PER_ROW} title 'Time against size'
        set logscale xy
        set xrange [0.1:2e4]
        set yrange [1e-3:1e4]
        set xtics ('1 KB' 1, '32 KB' 32, '1 MB' 1024)
        set ytics ('1 µs' 1e-3, '1 ms' 1, '1 s' 1e3)
        set lmargin 6
        set key at screen 0.99,0.998 horizontal maxrows 1 samplen 1"""
    with_legend = max(shapes, key=lambda name: "reference_ms" in shapes[name][0].figures)
    sides = (("ms", "spvet", OURS), ("reference_ms", "SPIRV-Tools", THEIRS))
    for name, series in shapes.items():
        lines = {
            f"'-' with linespoints {style} title '{title}'": points
            for key, title, style in sides
            if (
                points := [
                    (result.figures["bytes"] / 1024, result.figures[key])
                    for result in series
                    if key in result.figures
                ]
            )
        }
        # Only a word goes into the script, since a run may come from anywhere.
        yield f"set title '{name if name.isidentifier() else '?'}' offset 0,-0.8"
        yield "set key on" if name == with_legend else "set key off"
        yield "plot " + ", ".join(lines)
        yield from map(data, lines.values())
    yield "unset multiplot"


def draw(run: Run, stem: Path) -> Iterator[Path]:
    """Writes the plots that the run has figures for, and removes the others as outdated."""
    for name, script in (("ratio", ratio_script), ("shapes", shapes_script)):
        path = stem.with_name(f"{stem.name}-{name}.svg")
        path.unlink(missing_ok=True)
        if text := "\n".join(script(run)):
            done = subprocess.run(
                "gnuplot", input=text.encode(), stdout=subprocess.PIPE, check=True
            )
            path.write_bytes(done.stdout)
            yield path
