"""Players that need no skill, and a round played out with its cards, ending and scores checked."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from random import Random

from rami.bots import easy
from rami.engine import (
    Action,
    CallRummy,
    Discard,
    DrawDiscard,
    DrawStock,
    Ending,
    Phase,
    Round,
    View,
    callers,
    legal_actions,
    scores,
    step,
)
from rami.rules import JOKER, Card, Mark, Rules, Suit, readings

Player = Callable[[View, Sequence[Action], Random], Action]


class Broken(Exception):
    pass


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


def mover(round_: Round, players: Sequence[Player], rng: Random) -> int:
    """The seat whose turn it is, unless a random player notices a call and is quicker."""
    quicker = [seat for seat in callers(round_.view()) if players[seat] is at_random and rng.random() < 0.5]
    return rng.choice(quicker) if quicker else round_.turn


def actor(before: Round, action: Action, after: Round) -> int:
    return after.turn if isinstance(action, CallRummy) else before.turn


def play(round_: Round, players: Sequence[Player], rng: Random) -> Iterator[tuple[Action, Round]]:
    """Each action of a freshly dealt round, and the checked state after it."""
    deck = full_deck(round_.rules, len(players))
    for _ in range(most_actions(sum(deck.values()), len(players))):
        seat = mover(round_, players, rng)
        view = round_.view(seat)
        actions = legal_actions(view)
        require(actions, "a live round has no legal action")
        action = players[seat](view, actions, rng)
        require(action in actions, "a player chose an action that is not listed")
        round_ = step(round_, seat, action)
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
        return rules.low_ace if low else rules.high_ace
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
