"""A strong player: shortlists moves by their estimated value, then simulates the rest of the round to choose."""

from collections.abc import Iterator, Sequence
from random import Random

from rami.bots import house_rules, instinct, judgement, masks, melding, search
from rami.bots.melding import Line
from rami.bots.search import Move
from rami.bots.sketch import Sketch
from rami.engine import Action, CallRummy, Discard, DrawDiscard, DrawStock, Pass, Phase, View, legal_actions
from rami.engine.legal import swaps

DIGS_TRIED = 3
DISCARDS_TRIED = 4
# In points. A DOUBT is an estimate's usual error. A move that trails the best by CLEAR or more is not simulated.
DRAW_DOUBT, DISCARD_DOUBT, LINE_DOUBT = 9, 4, 12
CLEAR_DRAW, CLEAR_DISCARD = 30, 7
UNUSUAL = -6  # the estimate given to plays that depart from the rules of thumb


def plan(view: View, totals: Sequence[int], rng: Random) -> Sequence[Action]:
    if view.seat != view.turn:
        waiting = view.turn
        view, digs = house_rules.calls_as_digs(view)
        return search.best(list(_calls(view, digs, waiting)), view, totals, rng)
    return search.best(shortlist(view), view, totals, rng)


def shortlist(view: View) -> list[Move]:
    """The moves worth simulating on this seat's turn."""
    if view.phase is Phase.DRAW:
        return list(_draws(view))
    if exchanges := swaps(view, view.hand):
        # A joker does all that the card could do, so there is nothing to weigh.
        return [Move(exchanges[:1], Sketch(view), 0, 0)]
    return list(_endings(view))


def _calls(view: View, digs: list[DrawDiscard], waiting: int) -> Iterator[Move]:
    """Keeping quiet, after which the seat `waiting` draws, and the most promising calls."""
    sketch, quiet = Sketch(view), Sketch(view)
    quiet.turn = (waiting - 1) % len(view.hand_sizes)
    yield Move([], quiet, 0, DRAW_DOUBT)
    hunches = {each: judgement.dig(sketch, each.count) for each in digs}
    for dig in sorted(digs, key=hunches.__getitem__, reverse=True)[:DIGS_TRIED]:
        called = Sketch(melding.after(view, dig))
        yield Move([CallRummy(dig.count, dig.play)], called, hunches[dig], DRAW_DOUBT, instinct.finish_turn)


def _draws(view: View) -> Iterator[Move]:
    sketch, actions = Sketch(view), legal_actions(view)
    if DrawDiscard() in actions and house_rules.top_discard_brings_a_joker(view):
        yield Move([DrawDiscard()], sketch, 0, 0)
        return
    digs = [each for each in actions if isinstance(each, DrawDiscard) and each.play]
    hunches = {each: judgement.dig(sketch, each.count) for each in digs}
    enough = max([0, *hunches.values()]) - CLEAR_DRAW
    if enough < 0 and view.stock_size:
        yield Move([DrawStock()], sketch, 0, DRAW_DOUBT, instinct.draw_and_finish_turn)
    elif enough < 0:
        yield Move([Pass()], sketch, 0, DRAW_DOUBT)
    for dig in sorted(digs, key=hunches.__getitem__, reverse=True)[:DIGS_TRIED]:
        if hunches[dig] > enough:
            line = melding.best_dig(view, dig)
            yield Move(line.plays, Sketch(line.view), hunches[dig], DRAW_DOUBT, instinct.finish_turn)


def _endings(view: View) -> Iterator[Move]:
    """Candidate ends of the turn: the usual plays with several discards, the other use of jokers, not going out."""
    steps = melding.lay_down(Line((), view), jokers=False)
    natural = steps[-1]
    steps += melding.lay_down(natural, jokers=True)[1:]
    spent = steps[-1]
    usual = melding.by_habit(natural, spent)
    yield from _with_discards(usual, DISCARDS_TRIED, 0, DISCARD_DOUBT)
    playing_on = [line for line in steps if not line.goes_out][-1:] if usual.goes_out else []
    for line in {len(line.plays): line for line in (natural, spent, *playing_on) if line is not usual}.values():
        yield from _with_discards(line, 1, UNUSUAL, LINE_DOUBT)


def _with_discards(line: Line, most: int, hunch: float, doubt: float) -> Iterator[Move]:
    sketch = Sketch(line.view)
    if line.view.ended:
        yield Move(line.plays, sketch, hunch, doubt)
        return
    allowed = house_rules.safe_discards(line.view, sketch.hand & line.may_discard)
    ranked = judgement.discards(sketch, allowed & ~sketch.playable(sketch.hand) & masks.NATURALS or allowed)
    for worth, card in ranked[:most]:
        if (behind := ranked[0][0] - worth) < CLEAR_DISCARD:
            thrown = sketch.copy()
            thrown.discard(card)
            yield Move([*line.plays, Discard(masks.card_of(card))], thrown, hunch - behind, doubt)
