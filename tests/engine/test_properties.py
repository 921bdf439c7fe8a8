"""What holds of every round. `random_play` itself checks the cards, the legal list, the ending and the scores."""

import json
from random import Random

import pytest

from rami.bots import clock, easy
from rami.engine import (
    CallRummy,
    Discard,
    DrawDiscard,
    DrawStock,
    Round,
    SwapJoker,
    callers,
    deal,
    legal_actions,
    public_events,
    step,
)
from rami.engine.deck import in_order
from rami.engine.writing import read_action, read_round, write_action, write_round
from rami.rules import Rules
from tests.engine import random_play
from tests.engine.tables import OPTIONS, ROUNDS, any_action, attempt, dealt_round, position, refereed

NUMBERS = range(ROUNDS)


def stored(value):
    return json.loads(json.dumps(value))


@pytest.mark.parametrize("number", NUMBERS)
def test_replaying_stored_actions_gives_the_stored_state(number):
    start, moves = dealt_round(number)
    round_ = deal(start.rules, len(start.hands), start.dealer, start.secret)
    for index, (action, expected) in enumerate(moves):
        assert read_action(stored(write_action(action))) == action
        round_ = step(round_, random_play.actor(round_, action, expected), action)
        if index % 15 == 0 or round_.ended:
            round_ = read_round(stored(write_round(round_)), start.rules)
        assert round_ == expected


@pytest.mark.parametrize("options", OPTIONS, ids=lambda options: "-".join(map(str, options.values())))
def test_players_who_only_stall_reach_the_end(options):
    round_ = position("2S 9H|4D KC|6C JH", pile="8S QD", stock="3H 10C", **options)
    rng = Random(0)
    for _ in range(random_play.most_actions(cards=10, seats=3)):
        view = round_.view(round_.turn)
        round_ = step(round_, round_.turn, random_play.stalling(view, legal_actions(view), rng))
        if round_.ended:
            break
    assert round_.ended


def rearranged(round_, seat, rng):
    """Another round that this seat could not tell from the real one."""
    others = [other for other in range(len(round_.hands)) if other != seat]
    hidden = [*round_.stock, *(card for other in others for card in round_.hands[other])]
    for card in (card for other in others for card in round_.known[other]):
        hidden.remove(card)
    rng.shuffle(hidden)
    hands = list(round_.hands)
    for other in others:
        known = round_.known[other]
        hands[other] = in_order([*known, *(hidden.pop() for _ in range(len(hands[other]) - len(known)))])
    locked = round_.locked if seat == round_.turn else None
    return round_._replace(hands=tuple(hands), stock=tuple(hidden), secret="another", locked=locked)


def seen(round_, action):
    """All that the player learns from trying an action, but for the card that they draw."""
    result = attempt(round_, action)
    if not isinstance(result, Round):
        return result.code, result.facts
    own = None if action["type"] == "draw_stock" else result.view(action.get("seat", round_.turn))
    return public_events(round_, read_action(action), result), result.view(), own


@pytest.mark.parametrize("number", NUMBERS)
def test_nothing_depends_on_cards_that_a_seat_cannot_know(number):
    rng = Random(number)
    _, moves = dealt_round(number)
    for _, real in rng.sample(moves[:-1], 3):
        for seat in (None, *range(len(real.hands))):
            assert rearranged(real, seat, rng).view(seat) == real.view(seat)
            assert bool(legal_actions(real.view(seat))) == (seat in (real.turn, *callers(real.view())))
        other = rearranged(real, real.turn, rng)
        for choose in (legal_actions, easy.choose, clock.choose):
            assert choose(other.view(real.turn)) == choose(real.view(real.turn))
        table = refereed(real)
        table.phase = real.phase
        elsewhere = (*real.stock[:1], *real.hands[real.turn - 1][:2])
        actions = [DrawStock(), *map(Discard, elsewhere), *legal_actions(real.view(real.turn))[-3:]]
        for action in (*map(write_action, actions), *(any_action(table, rng) for _ in range(4))):
            other = rearranged(real, action.get("seat", real.turn), rng)._replace(locked=real.locked)
            assert seen(other, action) == seen(real, action)


@pytest.mark.parametrize("kind", [CallRummy, SwapJoker])
def test_the_seeded_rounds_hold_calls_and_swaps_and_they_show_no_hidden_card(kind):
    rng, count = Random(0), 0
    for start, moves in map(dealt_round, NUMBERS):
        for before, (action, after) in zip((start, *(state for _, state in moves)), moves, strict=False):
            if isinstance(action, kind):
                written = write_action(action) | {"seat": random_play.actor(before, action, after)}
                assert seen(rearranged(before, written["seat"], rng), written) == seen(before, written)
                count += 1
    assert count >= 10


def test_the_stalling_player_stalls():
    view = deal(Rules(), 2, 1, "s").view(0)
    assert random_play.stalling(view, legal_actions(view), Random(0)) == DrawDiscard()
