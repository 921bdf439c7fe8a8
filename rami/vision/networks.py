"""Running the trained networks."""

from functools import cache
from pathlib import Path
from typing import Literal

import numpy as np
import onnxruntime
from numpy.typing import NDArray

MODELS = Path(__file__).with_name("models")

Name = Literal["finder", "reader"]


def run(name: Name, pixels: NDArray[np.uint8]) -> NDArray[np.float32]:
    return np.asarray(_session(name).run(None, {"pixels": pixels})[0])


def probability(logits: NDArray[np.float32]) -> NDArray[np.float32]:
    return np.asarray((1 + np.tanh(logits / 2)) / 2)


def shares(logits: NDArray[np.float32]) -> NDArray[np.float32]:
    """The softmax of each row."""
    odds = np.exp(logits - logits.max(-1, keepdims=True))
    return np.asarray(odds / odds.sum(-1, keepdims=True))


@cache
def _session(name: Name) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    # One core, which leaves the others to the server.
    options.intra_op_num_threads = 1
    # Memory patterns would reserve memory anew for each size of picture.
    options.enable_mem_pattern = False
    return onnxruntime.InferenceSession(MODELS / f"{name}.onnx", options, providers=["CPUExecutionProvider"])
