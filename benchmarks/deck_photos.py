"""Draw photos of other makers' decks, each with a joker, as a folder for `benchmarks.photos`.

python -m benchmarks.deck_photos FOLDER SHEET.png ...

A sheet is laid out as AisleRiot's: clubs, diamonds, hearts and spades from ace to king, then two jokers.
"""

import argparse
import json
from pathlib import Path
from random import Random

from PIL import Image

from rami.vision.corners import CARDS, RANKS
from rami.vision.labels import JOKER, SUITS
from rami.vision.training import layouts
from rami.vision.training.decks import HEIGHT, Face
from tests.vision.drawing import draw_photo, new_deck

LAYOUTS = (layouts.fan, layouts.row, layouts.apart) * 2
CARDS_IN_A_PHOTO = 7


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("sheets", type=Path, nargs="+")
    args = parser.parse_args()
    expected = {}
    for file in args.sheets:
        (args.folder / file.stem).mkdir(parents=True, exist_ok=True)
        rng, sheet, deck = Random(file.stem), Image.open(file).convert("RGBA"), new_deck(0)
        # The drawn deck only lends its measures, which decide how far apart the cards are spread.
        deck.width, deck.margin = round(HEIGHT * sheet.width / 13 / (sheet.height / 5)), 50
        for number, layout in enumerate(LAYOUTS):
            cards = rng.sample(CARDS[:-1], CARDS_IN_A_PHOTO - 1)
            cards.insert(rng.randrange(CARDS_IN_A_PHOTO), JOKER)
            faces = [_face(sheet, card, number % 2, deck.width) for card in cards]
            name = f"{file.stem}/{number}.jpg"
            (args.folder / name).write_bytes(draw_photo(rng, deck, faces, layout(rng, deck, len(cards)), 1000).jpeg)
            expected[name] = " ".join(cards)
    (args.folder / "expected.json").write_text(json.dumps(expected, indent=1))


def _face(sheet: Image.Image, card: str, joker: int, width: int) -> Face:
    column, row = (joker, 4) if card == JOKER else (RANKS.index(card[:-1]), SUITS.index(card[-1]))
    across, down = sheet.width / 13, sheet.height / 5
    box = (column * across, row * down, (column + 1) * across, (row + 1) * down)
    return Face(sheet.resize((width, HEIGHT), box=box).convert("RGBa"), card, "", [])


if __name__ == "__main__":
    main()
