"""What sets a move apart from a better one, as a reason that is true of the position."""

from collections import Counter
from collections.abc import Sequence

from rami.bots import melding
from rami.coach import reasons
from rami.coach.reasons import Reason, because
from rami.engine import Action, Discard, DrawDiscard, Ending, LayOff, NewMeld, Phase, SwapJoker, View
from rami.rules import JOKER, Card, card_points


def explain(view: View, played: Sequence[Action], better: Sequence[Action]) -> Reason:
    found = _in_draw(view, played[0], better[0]) if view.phase is Phase.DRAW else _in_rest(view, played, better)
    return found or because("did_worse")


def _in_draw(view: View, played: Action, better: Action) -> Reason | None:
    depth = played.count if isinstance(played, DrawDiscard) else 0
    if isinstance(better, DrawDiscard) and better.count > depth:
        if better.play:
            facts = reasons.dig_facts(view, better)
            return because("missed_lay_off" if "on" in facts else "missed_dig", **facts)
        return because("missed_joker") if view.discard_pile[-1].joker else None
    if not isinstance(played, DrawDiscard):
        return None
    if not played.play:
        card = view.discard_pile[-1]
        is_useless = not card.joker and not reasons.partners(card, view.hand)
        return because("took_loose_card", card=str(card)) if is_useless else None
    keeps_it = not isinstance(better, DrawDiscard) or not melding.spends_own_joker(view, better)
    if melding.spends_own_joker(view, played) and keeps_it:
        return because("spent_joker")
    facts = reasons.dig_balance(view, played)
    is_deeper = not isinstance(better, DrawDiscard) or better.count < depth
    return because("dug_too_deep", **facts) if facts["extra"] and is_deeper else None


def _in_rest(view: View, played: Sequence[Action], better: Sequence[Action]) -> Reason | None:
    did, could = reasons.after(view, played), reasons.after(view, better)
    if did.ended is Ending.WENT_OUT:
        return None if could.ended is Ending.WENT_OUT else because("went_out_early", points=_on_table(view, did))
    thrown = _discard_in(played)
    if could.ended is Ending.WENT_OUT:
        return because("missed_going_out")
    if thrown == JOKER and _discard_in(better) != JOKER:
        return because("threw_joker")
    return _in_plays(view, played, better) or (thrown and _in_discard(view, played, thrown, _discard_in(better)))


def _on_table(view: View, later: View) -> int:
    return reasons.gain(view._replace(melds=()), later)


def _in_plays(view: View, played: Sequence[Action], better: Sequence[Action]) -> Reason | None:
    used = _cards_played(played)
    for index, action in enumerate(better):
        if isinstance(action, SwapJoker) and action not in played:
            return because("missed_swap", card=str(action.card))
        if isinstance(action, NewMeld | LayOff) and not used & _cards_played([action]):
            before = reasons.after(view, better[:index])
            facts = reasons.play_facts(before, action, melding.after(before, action))
            did, could = (reasons.gain(view, reasons.after(view, each)) for each in (played, better))
            return because("kept_cards", **facts, more=max(0, could - did - facts["points"]))
    return because("spent_joker") if used[JOKER] > _cards_played(better)[JOKER] else None


def _in_discard(view: View, played: Sequence[Action], thrown: Card, other: Card | None) -> Reason | None:
    before = reasons.after(view, played[:-1])
    if other is None or other == thrown or other not in before.hand:
        return None
    if (pair := reasons.meld_fed(before, thrown)) and not reasons.meld_fed(before, other):
        return because("fed_meld", card=str(thrown), cards=reasons.codes(pair))
    points = card_points(other, view.rules)
    is_ending = reasons.stock_is_nearly_out(view) or reasons.rival_is_nearly_out(view)
    if is_ending and points > card_points(thrown, view.rules):
        return because("kept_high_card", card=str(other), points=points)
    if (near := reasons.partners(thrown, before.hand)) and not reasons.partners(other, before.hand):
        return because("broke_pair", card=str(thrown), other=str(near[0]))
    if points < (given := card_points(thrown, view.rules)):
        return because("threw_high_card", card=str(thrown), points=given, other=str(other))
    return None


def _discard_in(actions: Sequence[Action]) -> Card | None:
    return actions[-1].card.plain if isinstance(actions[-1], Discard) else None


def _cards_played(actions: Sequence[Action]) -> Counter[Card]:
    return Counter(card.plain for each in actions if isinstance(each, NewMeld | LayOff) for card in each.cards)
