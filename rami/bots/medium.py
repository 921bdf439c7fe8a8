"""A sound club player: takes from the pile when it pays, saves its jokers, and discards with care."""

from collections.abc import Sequence
from random import Random

from rami.bots import instinct, judgement, masks, melding
from rami.bots.sketch import Sketch
from rami.engine import Action, Discard, DrawDiscard, DrawStock, Pass, Phase, View, legal_actions
from rami.rules import JOKER


def plan(view: View, totals: Sequence[int], rng: Random) -> Sequence[Action]:
    if view.phase is Phase.DRAW:
        return [_draw(view)]
    line = melding.usual_line(view)
    if line.view.ended:
        return line.plays
    sketch = Sketch(line.view)
    return [*line.plays, Discard(masks.card_of(instinct.discard(sketch, sketch.hand & line.may_discard)))]


def _draw(view: View) -> Action:
    actions = legal_actions(view)
    if view.discard_pile[-1:] == (JOKER,) and DrawDiscard() in actions:
        return DrawDiscard()
    sketch = Sketch(view)
    digs = [each for each in actions if isinstance(each, DrawDiscard) and each.play]
    if instinct.ends_within(sketch, instinct.NEARLY_OUT):
        # No time is left to meld the extra cards that a dig brings, so dig only for an immediate gain.
        worth = {each: judgement.dig(sketch, each.count) for each in digs}
        digs = sorted((each for each in digs if worth[each] > 0), key=worth.__getitem__)
    else:
        digs = [each for each in digs if _spares_jokers(view, each)]
    if digs:
        return melding.best_dig(view, digs[-1]).plays[0]
    return DrawStock() if view.stock_size else Pass()


def _spares_jokers(view: View, dig: DrawDiscard) -> bool:
    spent = sum(card.joker for card in dig.play.cards) if dig.play else 0
    return spent <= view.discard_pile[-dig.count :].count(JOKER)
