"""Blunders to plant in a round. Each is defined by the cards alone, so that the coach does not choose its own exam.

A function takes a sound decision, and returns the blunder to play instead, or None if the position has no place for it.
"""

from collections.abc import Callable, Sequence

from rami.bots import easy, melding
from rami.coach import Decision
from rami.coach.reasons import after, gain, laid_down
from rami.engine import Action, Discard, DrawDiscard, DrawStock, NewMeld, Phase
from rami.rules import JOKER, hand_points

RICH = 30  # points


def meld_kept(decision: Decision) -> Sequence[Action] | None:
    """With too little stock for another turn, discard instead of putting down a meld."""
    view = decision.view
    is_last_turn = view.phase is Phase.PLAY and view.stock_size < len(view.hand_sizes)
    has_meld = any(isinstance(action, NewMeld) for action in decision.played)
    return [easy.throw_away(view)] if is_last_turn and has_meld else None


def joker_thrown(decision: Decision) -> Sequence[Action] | None:
    """Make the same plays, then discard a joker that was kept."""
    *plays, last = decision.played
    is_kept = isinstance(last, Discard) and JOKER in after(decision.view, decision.played).hand
    return [*plays, Discard(JOKER)] if is_kept else None


def dig_missed(decision: Decision) -> Sequence[Action] | None:
    """Draw from the stock, when a dig puts down 30 points at once and adds at most half that to the hand's points."""
    view, [dig, *_] = decision.view, decision.played
    if not isinstance(dig, DrawDiscard) or not dig.play or melding.spends_own_joker(view, dig):
        return None
    dug, undug = laid_down(after(view, [dig])), laid_down(view._replace(phase=Phase.PLAY))
    points = gain(view, dug) - gain(view, undug)
    burden = hand_points(dug.hand, view.rules) - hand_points(undug.hand, view.rules)
    return [DrawStock()] if points >= RICH and 2 * burden <= points else None


KINDS: dict[str, Callable[[Decision], Sequence[Action] | None]] = {
    "a meld kept at the last turn": meld_kept,
    "a joker thrown away": joker_thrown,
    "a rich dig missed": dig_missed,
}
# A blunder is named only by a remark with one of these reasons.
REASONS = {
    "a meld kept at the last turn": ("kept_cards", "missed_going_out"),
    "a joker thrown away": ("threw_joker", "missed_going_out"),
    "a rich dig missed": ("missed_dig", "missed_lay_off"),
}
