"""Made-up rounds that could have been played: every card comes out of one deck."""

from collections.abc import Sequence
from random import Random
from typing import Any

from rami.rules import Notation, Rules
from scoring.services import entries as given_entries

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
SUITS = "SHDC"
# Cards that the melds must leave in the deck: enough for four hands of four.
KEPT_FOR_HANDS = 16
ATTEMPTS = 20

Entries = list[dict[str, Any]]


def finished_round(players: Sequence[str], chance: Random) -> Entries:
    """Random entries for a round of up to five players, one of whom went out."""
    deck = [rank + suit for suit in SUITS for rank in RANKS]
    out = chance.choice(players)
    melded = {out: _take_melds(deck, chance.randint(2, 4), chance)}
    melded |= {name: _take_melds(deck, chance.choice([0, 1, 2, 2, 3]), chance) for name in players if name != out}
    chance.shuffle(deck)
    hands = {name: [deck.pop() for _card in range(chance.randint(1, 4))] for name in players if name != out}
    return [{"player": name, "melded": melded[name], "hand": hands.get(name, [])} for name in players]


def typed(entries: Entries, rules: Rules) -> Entries:
    """The same round with typed scores in place of the cards."""
    players = [entry["player"] for entry in entries]
    scored = given_entries.score(entries, players, rules, Notation.EN)
    return [{"player": player, "score": each.score} for player, each in zip(players, scored, strict=True)]


def _take_melds(deck: list[str], count: int, chance: Random) -> list[list[str]]:
    melds: list[list[str]] = []
    for _attempt in range(ATTEMPTS):
        meld = _any_meld(chance)
        if len(melds) < count and set(meld) <= set(deck) and len(deck) - len(meld) >= KEPT_FOR_HANDS:
            melds.append(meld)
            deck[:] = [card for card in deck if card not in meld]
    return melds


def _any_meld(chance: Random) -> list[str]:
    size = chance.choice([3, 3, 4])
    if chance.random() < 0.5:
        rank = chance.choice(RANKS)
        return [rank + suit for suit in chance.sample(SUITS, size)]
    start, suit = chance.randint(0, len(RANKS) - size), chance.choice(SUITS)
    return [rank + suit for rank in RANKS[start : start + size]]
