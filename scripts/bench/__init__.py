"""Benchmarks, beside the peers. `npm run bench -- --help` lists the suites."""
