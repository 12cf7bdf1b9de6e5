"""Set-up, the build, the shelf and the benchmarks."""
