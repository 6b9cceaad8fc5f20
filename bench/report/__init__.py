"""Runs the benchmarks, and turns their JSON into tables, plots and comparisons."""
