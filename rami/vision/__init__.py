"""A picture in, cards out. Plain Python; only this module and `results` work without the `photo` extra."""

from functools import cache
from importlib.util import find_spec


@cache
def available() -> bool:
    """Whether the `photo` extra is installed. Nothing is imported: its libraries take time and memory to load."""
    return all(find_spec(name) for name in ("numpy", "onnxruntime", "PIL"))
