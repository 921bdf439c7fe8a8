"""Play many rounds over every combination of the play options, and stop at the first stuck or broken state.

    python benchmarks/soak.py [--rounds 20000] [--seed N] [--jobs N]

A round depends only on the seed and its number, so `--seed N --first NUMBER --rounds 1` plays it again.
"""

import argparse
import sys
import time
import traceback
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import product
from multiprocessing import Pool
from random import Random
from typing import Any, NamedTuple

from rami.bots import easy
from rami.engine import (
    Action,
    Discard,
    DrawDiscard,
    DrawStock,
    Ending,
    Phase,
    Round,
    View,
    deal,
    legal_actions,
    scores,
    step,
)
from rami.engine.dealing import check_deal_fits
from rami.rules import JOKER, Card, Mark, Refusal, Rules, Suit, readings
from rami.rules.rulesets import ALLOWED, FEWEST_PLAYERS, MOST_PLAYERS

PLAY_OPTIONS = ("unnamed_jokers", "no_throw_back", "must_use_top_discard", "must_discard_to_go_out", "empty_stock")
DEAL_OPTIONS = ("decks", "jokers_per_deck", "hand_size")
POINT_OPTIONS = ("card_values", "low_ace", "joker_value", "going_out_bonus")

Player = Callable[[View, Sequence[Action], Random], Action]


class Broken(Exception):
    pass


class Outcome(NamedTuple):
    number: int
    actions: int = 0
    ending: str = ""
    fault: str = ""


def at_random(view: View, actions: Sequence[Action], rng: Random) -> Action:
    """The kind of action first, or a hand's many discards would crowd out its plays."""
    kind = rng.choice(list(dict.fromkeys(map(type, actions))))
    return rng.choice([action for action in actions if type(action) is kind])


def stalling(view: View, actions: Sequence[Action], rng: Random) -> Action:
    """Touches the stock, plays a card or passes only when nothing else is allowed."""
    if view.phase is Phase.DRAW:
        for draw in (DrawDiscard(), DrawStock()):
            if draw in actions:
                return draw
    return rng.choice([action for action in actions if isinstance(action, Discard | DrawDiscard)] or actions)


def beginner(view: View, actions: Sequence[Action], rng: Random) -> Action:
    return easy.choose(view)


PLAYERS: tuple[Player, ...] = (at_random, stalling, beginner)


@cache
def set_ups(seed: int) -> list[tuple[int, dict[str, Any]]]:
    """Every number of seats with every combination of options that can be dealt, mixed so that short runs vary."""
    names = (*PLAY_OPTIONS, *DEAL_OPTIONS)
    found = []
    for seats, *values in product(range(FEWEST_PLAYERS, MOST_PLAYERS + 1), *(ALLOWED[name] for name in names)):
        options: dict[str, Any] = dict(zip(names, values, strict=True))
        try:
            check_deal_fits(Rules(**options), seats)
        except Refusal:
            continue
        found.append((seats, options))
    Random(seed).shuffle(found)
    return found


def require(holds: object, fault: str) -> None:
    if not holds:
        raise Broken(fault)


def full_deck(rules: Rules, seats: int) -> dict[Card, int]:
    decks = rules.decks_for(seats)
    deck = {Card(rank, suit): decks for rank in range(1, 14) for suit in Suit}
    return deck | {JOKER: decks * rules.jokers_per_deck} if rules.jokers_per_deck else deck


@cache
def cardboard(card: Card) -> Card:
    return card.plain


def cards_in(round_: Round) -> dict[Card, int]:
    cards = [cardboard(each.card) for meld in round_.melds for each in meld.cards]
    for pile in (round_.stock, round_.discard_pile, *round_.hands):
        cards += pile
    return dict(Counter(cards))


def most_actions(cards: int, seats: int) -> int:
    """Each card is drawn from at most four stocks and played once, with at most 3 × seats idle turns between."""
    return 2 * (5 * cards + 1) * (3 * seats + 1) + cards


def play(round_: Round, players: Sequence[Player], rng: Random) -> Iterator[tuple[Action, Round]]:
    """Each action of a freshly dealt round, and the checked state after it."""
    deck = full_deck(round_.rules, len(players))
    for _ in range(most_actions(sum(deck.values()), len(players))):
        view = round_.view(round_.turn)
        actions = legal_actions(view)
        require(actions, "a live round has no legal action")
        action = players[round_.turn](view, actions, rng)
        require(action in actions, "a player chose an action that is not listed")
        round_ = step(round_, round_.turn, action)
        require(cards_in(round_) == deck, "cards were lost or made")
        yield action, round_
        if round_.ended:
            check_the_end(round_)
            return
    raise Broken("the round does not end")


def worth(card: Card, rules: Rules, *, low: bool = False) -> int:
    """Apart from the product's own count, so that the two can disagree."""
    if card.joker or card.rank is None:
        return rules.joker_value
    if card.rank == 1:
        return rules.low_ace if low else 15
    return 5 if card.rank < 10 and rules.card_values == "fives" else min(card.rank, 10)


def check_the_end(round_: Round) -> None:
    rules = round_.rules
    out = sum(not hand for hand in round_.hands)
    require(out == (round_.ended is Ending.WENT_OUT), "the ending does not match the hands")
    require(out or not round_.stock, "the round ended with a stock and nobody out")
    expected = [-sum(worth(card, rules) for card in hand) if hand else rules.going_out_bonus for hand in round_.hands]
    for meld in round_.melds:
        could_be = readings([each.card for each in meld.cards])
        require(could_be, "the table holds something that is no meld")
        low = all(reading.faces[0].mark is Mark.LOW for reading in could_be)
        for each in meld.cards:
            expected[each.seat] += worth(each.card, rules, low=low)
    require([each.score for each in scores(round_)] == expected, "the scores are wrong")


def soak_one(seed: int, number: int) -> Outcome:
    rng = Random(f"{seed}:{number}")
    seats, options = set_ups(seed)[number % len(set_ups(seed))]
    rules = Rules(**options).changed({name: rng.choice(ALLOWED[name]) for name in POINT_OPTIONS})
    # A mixed table seldom stalls for long, so some tables have players of a single kind.
    players = [rng.choice(PLAYERS)] * seats if rng.random() < 0.01 else rng.choices(PLAYERS, (3, 1, 4), k=seats)
    try:
        moves = list(play(deal(rules, seats, rng.randrange(seats), f"{seed}:{number}"), players, rng))
    except Exception:  # a crash or a refusal of a listed action needs its seed as much as a failed check does
        return Outcome(number, fault=f"{seats} seats, {rules}\n{traceback.format_exc()}")
    return Outcome(number, len(moves), str(moves[-1][1].ended))


def outcomes(seed: int, numbers: range, jobs: int) -> Iterator[Outcome]:
    if jobs == 1:
        yield from map(partial(soak_one, seed), numbers)
        return
    with Pool(jobs) as pool:
        yield from pool.imap(partial(soak_one, seed), numbers, chunksize=50)


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rounds", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=1, help="processes to play in")
    parser.add_argument("--first", type=int, default=0, help="the number of the first round")
    args = parser.parse_args(arguments)
    if min(args.rounds, args.jobs) < 1:
        parser.error("--rounds and --jobs must be at least 1")

    started, actions = time.perf_counter(), 0
    endings: Counter[str] = Counter()
    for done, outcome in enumerate(outcomes(args.seed, range(args.first, args.first + args.rounds), args.jobs), 1):
        if outcome.fault:
            print(f"{outcome.fault}To repeat: --seed {args.seed} --first {outcome.number} --rounds 1", file=sys.stderr)
            return 1
        actions += outcome.actions
        endings[outcome.ending] += 1
        if done % 500 == 0:
            print(f"{done:,} of {args.rounds:,} rounds, {time.perf_counter() - started:.0f} s", file=sys.stderr)
    every = len(set_ups(args.seed))
    print(
        f"Seed {args.seed}: {args.rounds:,} rounds over {min(args.rounds, every):,} of {every:,} set-ups, "
        f"{actions:,} actions, {endings['went_out']:,} went out, {endings['stock_empty']:,} ran out of stock, "
        f"none stuck or broken, in {time.perf_counter() - started:.0f} s"
    )
    return 0


if __name__ == "__main__":
    sys.exit(main())
