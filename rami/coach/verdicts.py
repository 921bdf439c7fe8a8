"""Judging a seat's decisions in a finished round, each from the view that the seat had then, never by hindsight."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from rami import engine
from rami.coach import comparing, faults, hints
from rami.coach.comparing import Actions, Comparison, Gap
from rami.coach.reasons import Reason, because
from rami.coach.seeding import rng_for
from rami.engine import Action, CallRummy, Phase, Round, View

# Guessed deals for one decision, in steps. After each, the moves that cannot be clearly better are dropped.
TO_CHOOSE = (64, 64, 128)
TO_CONFIRM = (128, 128, 256)
# A remark needs a gap of this many points, and of this many standard errors.
SMALLEST_COST = 8
CLEAR = 3.0
# The work allowed for a round: see `_work`. A longer round gets fewer deals for each decision, so fewer gaps are clear.
MOST_WORK = 540
LEAST_EFFORT = 0.25


class Decision(NamedTuple):
    """A draw, or the rest of a turn. `step` is its first action's place in the round, from 1."""

    step: int
    view: View
    played: Sequence[Action]


class Verdict(NamedTuple):
    better: Sequence[Action] | None
    cost: int  # in points of lead at the end of the round
    reason: Reason


NO_REMARK = Verdict(None, 0, because("no_remark"))
NOT_JUDGED = Verdict(None, 0, because("not_judged"))


def decisions_in(round_: Round, number: int, seat: int, actions: Iterable[tuple[int, Action, bool]]) -> list[Decision]:
    """From a round as dealt and its actions, each as (seat, action, whether the player chose it).

    A call is no decision here, nor is a turn's end that the server played, wholly or in part.
    """
    return [decision for decision, is_own in _turn_parts(round_, number, seat, actions) if is_own]


def _turn_parts(
    round_: Round, number: int, seat: int, actions: Iterable[tuple[int, Action, bool]]
) -> Iterator[tuple[Decision, bool]]:
    start, played, is_own = (0, round_), list[Action](), True
    for step, (mover, action, chosen) in enumerate(actions, 1):
        before, round_ = round_, engine.step(round_, mover, action)
        if mover != seat or isinstance(action, CallRummy):
            continue
        if not played:
            start, is_own = (step, before), True
        played.append(action)
        is_own &= chosen
        if before.phase is Phase.DRAW or round_.phase is Phase.DRAW or round_.ended:
            yield Decision(start[0], start[1].view(seat, number), played), is_own
            played = []


def review(decisions: Sequence[Decision], totals: Sequence[int]) -> list[Verdict]:
    """A verdict for each decision, or for the last ones of a very long round. `totals` are the match's, before it."""
    affordable = [work for work in accumulate(map(_work, reversed(decisions))) if work * LEAST_EFFORT <= MOST_WORK]
    skipped, effort = len(decisions) - len(affordable), MOST_WORK / max([MOST_WORK, *affordable])
    return [NOT_JUDGED] * skipped + [judge(each, totals, effort) for each in decisions[skipped:]]


def _work(decision: Decision) -> int:
    """What a playout costs: the stock gives it more turns, and the pile and the hand make each of them slower."""
    view = decision.view
    return view.stock_size + len(view.discard_pile) + len(view.hand)


def judge(decision: Decision, totals: Sequence[int], effort: float = 1) -> Verdict:
    view, played = decision.view, decision.played
    # Playouts end with the stock. Under rules that play on, they would misjudge the turns just before that.
    if view.rules.empty_stock != "end" and view.stock_size < 2 * len(view.hand_sizes):
        return NOT_JUDGED
    others = comparing.alternatives(view, played)
    if not (chosen := _best(Comparison(view, totals, played, others, rng_for(view, "choose")), TO_CHOOSE, effort)):
        return NO_REMARK
    # On new deals: the best of several moves was partly lucky on the first ones.
    confirmed = _best(Comparison(view, totals, played, [chosen[0]], rng_for(view, "confirm")), TO_CONFIRM, effort)
    if not confirmed or not _is_clear(confirmed[1]):
        return NO_REMARK
    # The coach must not fault a move that it would have hinted at.
    if comparing.comes_to_the_same(view, played, hints.hint(view, totals).actions):
        return NO_REMARK
    better, gap = confirmed
    return Verdict(better, round(gap.points), faults.explain(view, played, better))


def _best(comparison: Comparison, steps: Sequence[int], effort: float) -> tuple[Actions, Gap] | None:
    gaps: dict[Actions, Gap] = {}
    for deals in steps if comparison.others else ():
        comparison.play(round(deals * effort))
        gaps = {actions: comparison.gap(actions) for actions in comparison.others}
        gaps = {actions: gap for actions, gap in gaps.items() if gap.points + 1.5 * gap.error >= SMALLEST_COST}
        if not gaps:
            break
        comparison.keep(list(gaps))
    return max(gaps.items(), key=lambda pair: pair[1].points, default=None)


def _is_clear(gap: Gap) -> bool:
    """Giving up points can be right near the end of a match, so the other move must help there too."""
    return gap.points >= max(SMALLEST_COST, CLEAR * gap.error) and gap.for_the_match > 0
