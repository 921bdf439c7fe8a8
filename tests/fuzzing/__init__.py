"""Damaged input for the readers of cards and sheets: `python -m tests.fuzzing --help`."""
