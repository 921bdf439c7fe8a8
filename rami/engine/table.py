"""Melds on the table: putting one down, and adding to it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from rami.rules import JOKER, Card, Kind, Mark, Meld, Refusal, Rules, write_cards
from rami.rules.cards import ACE
from rami.rules.melds import REMEMBERED, SHORTEST_MELD, extensions, fit, readings, require_meld


class Shape(StrEnum):
    RUN = "run"
    SET = "set"
    OPEN = "open"


class Placed(NamedTuple):
    """A card on the table, and the seat that it scores for."""

    card: Card
    seat: int
    laid_off: bool = False


class TableMeld(NamedTuple):
    """A meld on the table. `readings` are the melds that it could still be: one, unless a joker is unnamed."""

    cards: tuple[Placed, ...]
    readings: tuple[Meld, ...]

    @property
    def kind(self) -> Shape:
        if len(self.readings) > 1 and any(meld.kind is Kind.RUN for meld in self.readings):
            return Shape.OPEN
        return Shape(self.readings[0].kind)


# The ways to read a play: each maps the cards, with jokers named and aces marked, to the melds that result.
Outcomes = dict[tuple[Card, ...], list[Meld]]


def put_down(cards: Sequence[Card], seat: int, rules: Rules) -> TableMeld:
    """Make a new meld. Refused if a joker or an ace could be read in two ways, unless jokers may stay unnamed."""
    return _put_down(tuple(cards), seat, rules.unnamed_jokers)


@lru_cache(maxsize=REMEMBERED)
def _put_down(cards: tuple[Card, ...], seat: int, unnamed: bool) -> TableMeld:
    possible = require_meld(cards)
    outcomes = _outcomes(cards, ((meld, meld.faces) for meld in possible), unnamed)
    if unnamed and _may_stay_open(cards) and len(outcomes) > 1:
        # An open meld (a card and two unnamed jokers) could still become several melds. Until then, its ace is high.
        held = (card._replace(mark=Mark.HIGH) if card.is_ace else card for card in cards)
        return TableMeld(tuple(Placed(card, seat) for card in sorted(held, key=lambda c: c.joker)), tuple(possible))
    named, melds = _only(outcomes, cards)
    return _arranged([Placed(card, seat) for card in named], melds)


def lay_off(meld: TableMeld, cards: Sequence[Card], seat: int, rules: Rules) -> TableMeld:
    """The meld with these cards added. The first lay-off on an open meld decides which meld it is."""
    return _lay_off(meld, tuple(cards), seat, rules.unnamed_jokers)


@lru_cache(maxsize=REMEMBERED)
def _lay_off(meld: TableMeld, cards: tuple[Card, ...], seat: int, unnamed: bool) -> TableMeld:
    if not cards:
        raise Refusal("invalid_lay_off", reason="nothing")
    ways = [way for reading in meld.readings for way in extensions(reading, len(cards))]
    outcomes = _outcomes(cards, ways, unnamed)
    if not outcomes:
        fits = dict.fromkeys(str(face.plain) for each in meld.readings for _, (face,) in extensions(each, 1))
        raise Refusal("invalid_lay_off", reason="fits" if fits else "full", cards=_texts(cards), choices=list(fits))
    named, melds = _only(outcomes, cards)
    # Unmark the aces: in an open meld they were only provisionally high.
    old = [each._replace(card=each.card._replace(mark=None)) if each.card.is_ace else each for each in meld.cards]
    return _arranged([*old, *(Placed(card, seat, laid_off=True) for card in named)], melds)


def joker_for(meld: TableMeld, card: Card) -> Placed | None:
    """The meld's joker that this natural card may replace. An unnamed one in a set stands for either missing suit."""
    if card.joker or meld.kind is Shape.OPEN:
        return None
    alike = [each for each in meld.cards if each.card.rank == card.rank]
    # If the suit is there already, it is either a natural card or the very joker.
    found = [each for each in alike if each.card.suit == card.suit] or [each for each in alike if not each.card.suit]
    return found[0] if found and found[0].card.joker else None


def swap(meld: TableMeld, joker: Placed, card: Card) -> TableMeld:
    """The meld with this card in the joker's place. It scores for the seat that had played the joker."""
    placed = list(meld.cards)
    placed[placed.index(joker)] = joker._replace(card=card._replace(mark=joker.card.mark))
    cards = [each.card for each in placed]
    return _arranged(placed, [reading for reading in meld.readings if fit(cards, reading.faces)])


def namings(cards: Sequence[Card], meld: TableMeld | None, rules: Rules) -> list[tuple[Card, ...]]:
    """Each way to name these cards' jokers and mark their aces, as a lay-off on `meld` or (None) as a new meld."""
    if meld is None:
        ways = [(reading, reading.faces) for reading in readings(cards)]
    else:
        ways = [way for reading in meld.readings for way in extensions(reading, len(cards))]
    named = [tuple(sorted(each, key=_height)) for each in _outcomes(cards, ways, rules.unnamed_jokers)]
    unmarked = [tuple(card._replace(mark=None) for card in each) for each in named]
    # An ace is marked only where nothing else tells two readings apart.
    alike = Counter(map(frozenset, unmarked))
    found = [full if alike[frozenset(short)] > 1 else short for full, short in zip(named, unmarked, strict=True)]
    if meld is None and len(found) > 1 and rules.unnamed_jokers and _may_stay_open(cards):
        found.insert(0, tuple(sorted(cards, key=lambda card: card.joker)))
    return found


def _height(card: Card) -> tuple[bool, int, bool]:
    return card.mark is Mark.HIGH, card.rank or 0, card.joker


def _may_stay_open(cards: Sequence[Card]) -> bool:
    return len(cards) == SHORTEST_MELD and cards.count(JOKER) == 2


def _outcomes(cards: Sequence[Card], ways: Iterable[tuple[Meld, tuple[Card, ...]]], unnamed: bool) -> Outcomes:
    outcomes: Outcomes = {}
    for meld, faces in ways:
        if taken := fit(cards, faces):
            any_suit = unnamed and meld.kind is Kind.SET
            named = tuple(_as(card, face, any_suit=any_suit) for card, face in zip(cards, taken, strict=True))
            if meld not in outcomes.setdefault(named, []):
                outcomes[named].append(meld)
    return outcomes


def _as(card: Card, face: Card, *, any_suit: bool = False) -> Card:
    return Card(face.rank, card.suit if any_suit else face.suit, face.mark, card.joker)


def _only(outcomes: Outcomes, cards: Sequence[Card]) -> tuple[tuple[Card, ...], list[Meld]]:
    if len(outcomes) == 1:
        return next(iter(outcomes.items()))
    choices = [write_cards(named) for named in outcomes]
    if len({tuple(card._replace(mark=None) for card in named) for named in outcomes}) > 1:
        raise Refusal("joker_unnamed", cards=_texts(cards), choices=choices)
    ace = next(card for card, named in zip(cards, next(iter(outcomes)), strict=True) if named.rank == ACE)
    if ace == JOKER:
        raise Refusal("joker_unnamed", cards=_texts(cards), choices=choices)
    raise Refusal("ace_ambiguous", reason="both", card=str(ace), choices=[str(ace._replace(mark=m)) for m in Mark])


def _arranged(placed: list[Placed], melds: list[Meld]) -> TableMeld:
    """Build the table meld: its cards in order, with jokers named and aces marked as far as is now known."""
    faces = melds[0].faces
    taken = fit([each.card for each in placed], faces)
    assert taken is not None
    ordered = sorted(zip(placed, taken, strict=True), key=lambda pair: faces.index(pair[1]))
    any_suit = len(melds) > 1
    cards = (Placed(_as(card, face, any_suit=any_suit), seat, laid_off) for (card, seat, laid_off), face in ordered)
    return TableMeld(tuple(cards), tuple(melds))


def takes(meld: TableMeld, card: Card) -> bool:
    """Whether this one card could be laid off on the meld."""
    return any(card.could_be(face) for reading in meld.readings for _, (face,) in extensions(reading, 1))


def _texts(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in cards]
