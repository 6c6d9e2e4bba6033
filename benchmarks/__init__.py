"""Timings beside peers and baselines. docs/performance.md has the commands and the figures."""
