"""Taking figures in turn, and saying whether they meet their target."""

import re
import statistics
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

WARM_UP = 5


@dataclass(frozen=True)
class Measurement:
    work: str
    figures: str
    target: str = ""
    holds: bool = True

    def __str__(self) -> str:
        verdict = f"{self.target}: {'holds' if self.holds else 'MISSED'}" if self.target else ""
        return f"  {self.work:<40} {self.figures:<62} {verdict}".rstrip()


def medians(*works: Callable[[], float], times: int, warm_up: int = WARM_UP) -> list[float]:
    """Each work returns its own figure. They take turns, so that a noisy moment costs them all alike."""
    turns = [[work() for work in works] for _turn in range(warm_up + times)]
    return [statistics.median(figures) for figures in zip(*turns[warm_up:], strict=True)]


def megabytes(pid: int) -> float:
    """A process's resident memory."""
    [resident] = re.findall(r"VmRSS:\s+(\d+) kB", Path(f"/proc/{pid}/status").read_text())
    return int(resident) * 1024 / 1e6


def duration(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 1 else f"{1000 * seconds:.2f} ms"


def compared(work: str, seconds: float, beside: str, yardstick: float, *, at_most: float | None = None) -> Measurement:
    ratio = seconds / yardstick
    figures = f"{duration(seconds)} / {duration(yardstick)} ({beside}) = {ratio:.2f}×"
    return (
        Measurement(work, figures)
        if at_most is None
        else Measurement(work, figures, f"at most {at_most:g}×", ratio <= at_most)
    )
