"""Positions drawn as text, seeded rounds, and the bridge between the engine and the referee."""

from functools import cache
from random import Random

from rami.engine import Position, deal, legal_actions, set_up, step
from rami.engine.writing import read_action, texts, write_action
from rami.rules import Refusal, Rules, read_card
from rami.rules.rulesets import ALLOWED
from tests.engine import random_play, referee
from tests.engine.options import PLAY_OPTIONS, POINT_OPTIONS, pairwise

OPTIONS = pairwise({name: ALLOWED[name] for name in PLAY_OPTIONS})
# How many seeded rounds a test looks at. They take the combinations in turn, so a new option adds no time.
ROUNDS = 48


def cards(text):
    return tuple(map(read_card, text.split()))


def position(hands, pile="QC", stock="2D 9C JC", melds="", **options):
    """Hands and melds are separated by `|`. The melds are seat 1's."""
    groups = [(1, cards(meld)) for meld in melds.split("|") if meld]
    return set_up(Rules(**options), Position([*map(cards, hands.split("|"))], cards(pile), cards(stock), groups), "s")


def move(text):
    """`stock`, `pass`, `take 2 meld 7H 8H 9H`, `on 0 10H` or `discard 3C`, as the API writes it.

    Also `swap 0 8H`, and `2 calls 1 on 0 10H`, where seat 2 calls.
    """
    match text.split():
        case ["swap", meld, card]:
            return {"type": "swap_joker", "meld": int(meld), "card": card}
        case [seat, "calls", *rest]:
            return move(" ".join(["take", *rest])) | {"type": "call_rummy", "seat": int(seat)}
        case ["stock"]:
            return {"type": "draw_stock"}
        case ["pass"]:
            return {"type": "pass"}
        case ["take", count, *play]:
            return {"type": "draw_discard", "count": int(count)} | ({"play": move(" ".join(play))} if play else {})
        case ["meld", *written]:
            return {"type": "meld", "cards": written}
        case ["on", meld, *written]:
            return {"type": "lay_off", "meld": int(meld), "cards": written}
        case ["discard", card]:
            return {"type": "discard", "card": card}
    raise ValueError(text)


def after(round_, *moves):
    for text in moves:
        round_ = apply(round_, move(text))
    return round_


def apply(round_, action):
    return step(round_, action.get("seat", round_.turn), read_action(action))


def attempt(round_, action):
    """The next round, or the refusal."""
    try:
        return apply(round_, action)
    except Refusal as refusal:
        return refusal


def listed(round_, seat=None):
    view = round_.view(round_.turn if seat is None else seat)
    return [write_action(action) | ({} if seat is None else {"seat": seat}) for action in legal_actions(view)]


def refereed(round_, melds=""):
    """The referee's own copy of a round that has not begun."""
    table = referee.Table(round_.rules, [*map(texts, round_.hands)], texts(round_.stock), texts(round_.discard_pile))
    table.turn = round_.turn
    for written in (tuple(meld.split()) for meld in melds.split("|") if meld):
        placed = tuple((referee.held(card), 1) for card in written)
        table.melds.append(referee.Meld(referee.meld_readings(written), placed))
    return table


def any_rules(number, rng):
    points = {name: rng.choice(ALLOWED[name]) for name in POINT_OPTIONS}
    return Rules(**OPTIONS[number % len(OPTIONS)], **points, jokers_per_deck=rng.choice((0, 2, 3, 3)))


@cache
def dealt_round(number):
    """A deal and its (action, state) pairs. The numbers cycle through the combinations of play options."""
    rng = Random(number)
    # Drawn, since two cycles of the same length would tie each combination to one number of seats.
    seats = rng.randint(2, 8)
    rules = any_rules(number, rng).changed({"decks": rng.choice((None, 2))})
    start = deal(rules, seats, rng.randrange(seats), f"secret {number}")
    return start, list(
        random_play.play(start, rng.choices((random_play.at_random, random_play.beginner), k=seats), rng)
    )


def crowded_round(number):
    """Small hands from a few neighbouring cards and many jokers, where the rare rules come up all the time."""
    rng = Random(number)
    rules = any_rules(number, rng).changed({"decks": 2, "jokers_per_deck": 3})
    deck = [*cards("JH QH KH AH 2H 3H 4H 5H AS AD AC 2S 2D KS JK JK JK") * 2]
    rng.shuffle(deck)
    hands = [[deck.pop() for _ in range(rng.randint(1, 5))] for _ in range(rng.randint(2, 3))]
    return set_up(rules, Position(hands, deck[: rng.randint(1, 4)], deck[-rng.randint(1, 5) :]), f"secret {number}")


def any_action(table, rng):
    """Often a real play of any length, often with names left out or one card wrong, sometimes junk."""
    count = rng.randint(0, len(table.pile) + 1) if rng.random() < 0.3 else min(rng.randint(1, 3), len(table.pile))
    draws = (table.phase == "draw") != (rng.random() < 0.05)
    hand = table.hand + (table.pile[-count:] if draws and count else [])
    if rng.random() < 0.15:
        return move(f"swap {rng.randint(-1, len(table.melds))} {rng.choice([*table.hand, rng.choice(referee.FACES)])}")
    calls = rng.random() < (0.4 if draws and table.rules.call_rummy else 0.03)
    if calls and rng.random() < 0.8:
        hand = table.pile[-count:]
    if rng.random() < 0.2:
        card = rng.choice([*table.hand, rng.choice(referee.FACES)])
        return move(rng.choice(("stock", "pass", f"take {count}", f"discard {card}")))
    if rng.random() < 0.6 and (plays := table.plays_in(hand)):
        play = rng.choice(plays)
    else:
        play = move(rng.choice(("meld", f"on {rng.randint(-1, len(table.melds))}")))
        play["cards"] = rng.sample(hand, rng.randint(0, min(4, len(hand))))
    written = [rng.choice((card, referee.held(card))) for card in play["cards"]]
    if written and rng.random() < 0.15:
        written[0] = rng.choice([*hand, rng.choice(referee.FACES), "JK=" + rng.choice(referee.FACES), "AH=low"])
    play = play | {"cards": rng.sample(written, len(written))}
    if calls:
        return {"type": "call_rummy", "count": count, "play": play, "seat": rng.randrange(len(table.hands))}
    return {"type": "draw_discard", "count": count, "play": play} if draws else play
