"""Draws the scenes, trains the finder and then the reader, and writes both as ONNX. A stopped run resumes."""

import argparse
import pickle
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path
from random import Random

import numpy as np
import torch
from torch import Tensor, nn
from tqdm import tqdm

from rami.vision.crops import Pose
from rami.vision.finder import corner_peaks
from rami.vision.labels import CROP_SIZE
from rami.vision.networks import MODELS
from rami.vision.training import finder_lessons, reader_lessons
from rami.vision.training.decks import Deck
from rami.vision.training.fonts import Fonts
from rami.vision.training.networks import Finder, Reader
from rami.vision.training.scenes import Scene, training_scene

SCENES_PER_DECK = 40
CHECKPOINT_EVERY = 250


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="a folder with fonts/ in it; scenes and checkpoints are kept there")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--decks", type=int, default=600)
    parser.add_argument("--finder-steps", type=int, default=11000)
    parser.add_argument("--reader-steps", type=int, default=9000)
    parser.add_argument("--out", type=Path, default=MODELS)
    args = parser.parse_args()
    torch.manual_seed(args.seed)
    rng, finder, reader = Random(args.seed), Finder(), Reader()
    scenes = draw_scenes(args.work, args.seed, args.decks)
    lessons = finder_lessons.batches(rng, scenes)
    train(finder, lessons, finder_lessons.loss, args.finder_steps, args.work / "finder.pt")
    export(finder, (1, 64, 64, 3), {1: "height", 2: "width"}, args.out / "finder.onnx")
    lessons = reader_lessons.batches(rng, [(scene, mistakes(finder, scene)) for scene in tqdm(scenes, "mistakes")])
    train(reader, lessons, reader_lessons.loss, args.reader_steps, args.work / "reader.pt")
    export(reader, (2, *reversed(CROP_SIZE), 3), {0: "count"}, args.out / "reader.onnx")


def draw_scenes(work: Path, seed: int, decks: int) -> list[Scene]:
    (work / "scenes").mkdir(exist_ok=True)
    with ProcessPoolExecutor() as pool:
        files = list(tqdm(pool.map(partial(_draw_deck, work, seed), range(decks)), "decks", decks))
    return [scene for file in files for scene in pickle.loads(file.read_bytes())]


_fonts = cache(Fonts.under)


def _draw_deck(work: Path, seed: int, number: int) -> Path:
    file = work / "scenes" / f"{seed}-{number}.pickle"
    if not file.exists():
        rng = Random(file.stem)
        deck = Deck.any(rng, _fonts(work / "fonts"))
        draft = file.with_suffix(".part")
        draft.write_bytes(pickle.dumps([training_scene(rng, deck) for _ in range(SCENES_PER_DECK)]))
        draft.replace(file)
    return file


def train(
    network: nn.Module, lessons: Iterator[tuple[Tensor, ...]], loss: Callable[..., Tensor], steps: int, checkpoint: Path
) -> None:
    network.to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.04, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 5e-3, steps, pct_start=0.08, anneal_strategy="linear")
    parts = (network, optimiser, schedule)
    if checkpoint.exists():
        for part, state in zip(parts, torch.load(checkpoint), strict=True):
            part.load_state_dict(state)
    done, losses = schedule.last_epoch, []
    progress = tqdm(range(done + 1, steps + 1), checkpoint.stem, steps, initial=done, mininterval=5)
    for step in progress:
        pictures, *wanted = next(lessons)
        error = loss(network(pictures), *wanted)
        optimiser.zero_grad()
        error.backward()
        nn.utils.clip_grad_norm_(network.parameters(), 5)
        optimiser.step()
        schedule.step()
        losses.append(error.item())
        if step % CHECKPOINT_EVERY == 0 or step == steps:
            progress.set_postfix(loss=np.mean(losses[-CHECKPOINT_EVERY:]))
            torch.save([part.state_dict() for part in parts], checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
    network.eval()


def mistakes(finder: Finder, scene: Scene) -> list[Pose]:
    """What the finder takes for corners, wrongly: the reader must learn to refuse exactly these."""
    with torch.inference_mode():
        maps = finder(torch.from_numpy(np.array(scene.picture())[None]))[0].numpy()
    return [pose for _, pose in corner_peaks(maps, 0.12) if reader_lessons.is_false(pose, scene)]


def export(network: nn.Module, shape: tuple[int, ...], free_axes: dict[int, str], file: Path) -> None:
    file.parent.mkdir(exist_ok=True)
    example = (torch.zeros(shape, dtype=torch.uint8),)
    torch.onnx.export(network, example, file, input_names=["pixels"], dynamic_axes={"pixels": free_axes}, dynamo=False)


if __name__ == "__main__":
    main()
