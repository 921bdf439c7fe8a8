"""Measure the reading of photos, on any folder with an `expected.json`.

python -m benchmarks.photos FOLDER [--decks 2] [--misses]

`expected.json` maps each file's path to its cards, such as {"kitchen/1.jpg": "10H 2C JK"}. Where a photo's labels
have no suits, only ranks are compared. Each subfolder gets a row.
"""

import argparse
import json
import resource
import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps

from rami.vision.corners import RANKS
from rami.vision.labels import JOKER
from rami.vision.pictures import open_picture
from rami.vision.recognition import LONG_SIDE, read_cards
from rami.vision.results import FoundCard

COLUMNS = ("photos", "all right", "cards", "found", "sure", "sure, wrong", "unsure", "extra", "unread")
# Each of these is also shown as a share of the other.
SHARES = {"all right": "photos", "found": "cards", "sure, wrong": "sure", "jokers noticed": "jokers"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--decks", type=int, default=1)
    parser.add_argument("--misses", action="store_true", help="name each photo that is not all right")
    parser.add_argument("--cost", action="store_true", help="measure time and memory instead, at 1,600 px (Linux)")
    args = parser.parse_args()
    expected: dict[str, str] = json.loads((args.folder / "expected.json").read_bytes())
    if args.cost:
        print(cost([args.folder / name for name in expected], args.decks))
        return
    rows: dict[str, Counter[str]] = defaultdict(Counter)
    for name, wanted in expected.items():
        cards = read_cards(open_picture((args.folder / name).read_bytes()).image, args.decks).cards
        counts = compare(cards, wanted.split())
        rows[str(Path(name).parent)] += counts
        if args.misses and not counts["all right"]:
            print(name, "has", wanted, "but read", *(f"{card.card or ''}{'' if card.sure else '?'}" for card in cards))
    total = sum(rows.values(), Counter[str]())
    columns = COLUMNS + (("jokers", "jokers read", "jokers noticed") if total["jokers"] else ())
    print(" " * 12, *(f"{column:>14}" for column in columns))
    for title, row in [*rows.items(), ("all", total)]:
        print(f"{title:12}", *(f"{_cell(row, column):>14}" for column in columns))


def compare(cards: Sequence[FoundCard], wanted: list[str]) -> Counter[str]:
    """A card counted twice is wrong the second time. A joker is noticed if it is read, or a card is left unread."""
    ranks_only = any(label in RANKS for label in wanted)
    named = [
        (card.card[:-1] if ranks_only and card.card != JOKER else card.card, card.sure) for card in cards if card.card
    ]
    truth, read, sure = (
        Counter(wanted),
        Counter(name for name, _ in named),
        Counter(name for name, sure in named if sure),
    )
    unread, missing = len(cards) - len(named), truth - read
    # An unread card stands for a joker only once every other missing card has one.
    spare = max(0, unread - (missing.total() - missing[JOKER]))
    return Counter(
        {
            "photos": 1,
            "all right": int(read == truth and not unread),
            "cards": len(wanted),
            "found": (read & truth).total(),
            "sure": sure.total(),
            "sure, wrong": (sure - truth).total(),
            "unsure": (read - sure).total(),
            "extra": (read - truth).total(),
            "unread": unread,
            "jokers": truth[JOKER],
            "jokers read": (read & truth)[JOKER],
            "jokers noticed": (read & truth)[JOKER] + min(missing[JOKER], spare),
        }
    )


def cost(files: list[Path], decks: int) -> str:
    seconds = []
    for file in files:
        sent = BytesIO()
        ImageOps.contain(open_picture(file.read_bytes()).image, (LONG_SIDE,) * 2, Image.Resampling.BICUBIC).save(
            sent, "JPEG", quality=85
        )
        start = time.perf_counter()
        read_cards(open_picture(sent.getvalue()).image, decks)
        seconds.append(time.perf_counter() - start)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 10**6
    return f"median {sorted(seconds)[len(seconds) // 2]:.2f} s, slowest {max(seconds):.2f} s, peak memory {peak:.0f} MB"


def _cell(row: Counter[str], column: str) -> str:
    whole = row[SHARES.get(column, "")]
    return f"{row[column]} ({row[column] / whole:.1%})" if whole else str(row[column])


if __name__ == "__main__":
    main()
