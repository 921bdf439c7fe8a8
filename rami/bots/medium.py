"""A sound club player: takes from the pile when it pays, saves its jokers, and discards with care."""

from collections.abc import Sequence
from random import Random

from rami.bots import house_rules, instinct, judgement, masks, melding
from rami.bots.sketch import Sketch
from rami.engine import Action, CallRummy, Discard, DrawDiscard, DrawStock, Pass, Phase, View, legal_actions
from rami.engine.legal import swaps


def plan(view: View, totals: Sequence[int], rng: Random) -> Sequence[Action]:
    if view.seat != view.turn:
        call = _choose_dig(*house_rules.calls_as_digs(view))
        return [CallRummy(call.count, call.play)] if call else []
    if view.phase is Phase.DRAW:
        return [_draw(view)]
    if exchanges := swaps(view, view.hand):
        return exchanges[:1]
    line = melding.usual_line(view)
    if line.view.ended:
        return line.plays
    sketch = Sketch(line.view)
    among = house_rules.safe_discards(line.view, sketch.hand & line.may_discard)
    return [*line.plays, Discard(masks.card_of(instinct.discard(sketch, among)))]


def _draw(view: View) -> Action:
    actions = legal_actions(view)
    if DrawDiscard() in actions and house_rules.top_discard_brings_a_joker(view):
        return DrawDiscard()
    if dig := _choose_dig(view, [each for each in actions if isinstance(each, DrawDiscard) and each.play]):
        return melding.best_dig(view, dig).plays[0]
    return DrawStock() if view.stock_size else Pass()


def _choose_dig(view: View, digs: list[DrawDiscard]) -> DrawDiscard | None:
    sketch = Sketch(view)
    if instinct.ends_within(sketch, instinct.NEARLY_OUT):
        # No time is left to meld the extra cards that a dig brings, so dig only for an immediate gain.
        worth = {each: judgement.dig(sketch, each.count) for each in digs}
        digs = sorted((each for each in digs if worth[each] > 0), key=worth.__getitem__)
    else:
        digs = [each for each in digs if not melding.spends_own_joker(view, each)]
    return digs[-1] if digs else None
