"""One module for each subject of `benchmarks.bench`. Its `measure(quick)` yields the lines to print."""
