"""What a seat may do now. It takes a view, so it cannot depend on a hidden card."""

from collections import Counter
from collections.abc import Iterable
from itertools import islice

from rami.engine import plays, table
from rami.engine.actions import (
    Action,
    CallRummy,
    Discard,
    DrawDiscard,
    DrawStock,
    LayOff,
    NewMeld,
    Pass,
    Play,
    SwapJoker,
)
from rami.engine.deck import NATURALS
from rami.engine.state import Cards, Phase, View, call_bar, may_pass, top_discard_bar
from rami.engine.turn import can_finish
from rami.rules import JOKER, Card
from rami.rules.melds import SHORTEST_MELD

_DISCARDS = {card: Discard(card) for card in (*NATURALS, JOKER)}


def legal_actions(view: View) -> list[Action]:
    """Every legal discard, three-card meld, one-card lay-off, swap and plain draw, and one play and one call for each
    depth of the pile. Off turn there are only calls.

    Longer melds and lay-offs are legal too, but are not listed: they can number tens of thousands.
    """
    if view.ended or view.seat is None:
        return []
    actions: list[Action] = []
    if view.seat == view.turn:
        actions = _draws(view) if view.phase is Phase.DRAW else _plays_and_discards(view)
    return actions if call_bar(view, view.seat) else [*actions, *calls_in(view)]


def calls_in(view: View) -> list[CallRummy]:
    """A call for each discard that can be played with no card from a hand, top first, whoever may call."""
    found = plays.plays_by_depth((), view.discard_pile, view.melds, view.rules.unnamed_jokers)
    return [CallRummy(count, play) for count, ways in found for play in islice(ways, 1)]


def callers(view: View) -> list[int]:
    """The seats that could call "Rummy!" now, from the one whose turn it is. Any view gives the same answer."""
    players = len(view.hand_sizes)
    seats = [seat % players for seat in range(view.turn, view.turn + players) if not call_bar(view, seat % players)]
    return seats if seats and not view.ended and calls_in(view) else []


def swaps(view: View, cards: Iterable[Card]) -> list[SwapJoker]:
    """Each way in which one of these cards could take a joker from the table."""
    if not view.rules.joker_swap:
        return []
    with_jokers = [(place, meld) for place, meld in enumerate(view.melds) if any(e.card.joker for e in meld.cards)]
    return [SwapJoker(place, card) for card in cards for place, meld in with_jokers if table.joker_for(meld, card)]


def plays_of(view: View, cards: Iterable[Card], count: int | None = None) -> list[Action]:
    """Every legal meld and lay-off of exactly these cards, once for each way to name their jokers and mark their aces.

    Names and marks on `cards` are ignored. With `count`, each play is wrapped in a draw of that many discards.
    """
    if view.ended or view.seat != view.turn or (count is None) != (view.phase is Phase.PLAY):
        return []
    chosen = tuple(card.plain for card in cards)
    hand, pile = view.hand, view.discard_pile
    if count is not None:
        if not 1 <= count <= len(pile) or pile[-count] not in chosen:
            return []
        hand += pile[-count:]
    if not chosen or Counter(chosen) - Counter(hand):
        return []
    found: list[Play] = [NewMeld(named) for named in table.namings(chosen, None, view.rules)]
    for place, meld in enumerate(view.melds):
        found += [LayOff(place, named) for named in table.namings(chosen, meld, view.rules)]
    allowed = (play for play in found if _leaves_a_way_out(view, hand, view.locked, play))
    return [play if count is None else DrawDiscard(count, play) for play in allowed]


def _draws(view: View) -> list[Action]:
    rules, pile = view.rules, view.discard_pile
    actions: list[Action] = [DrawStock()] if view.stock_size else []
    if may_pass(rules, view.stock_size):
        actions.append(Pass())
    if not top_discard_bar(rules, view.idle_turns, len(view.hand_sizes)):
        actions.append(DrawDiscard())
    for count, found in plays.plays_by_depth(view.hand, pile, view.melds, rules.unnamed_jokers):
        for play in found:
            if _leaves_a_way_out(view, view.hand + pile[-count:], None, play):
                actions.append(DrawDiscard(count, play))
                break
    return actions


def _plays_and_discards(view: View) -> list[Action]:
    hand = view.hand
    found: list[Play] = [*plays.new_melds(hand, view.rules.unnamed_jokers), *plays.lay_offs(hand, view.melds)]
    if len(hand) <= SHORTEST_MELD + 1:
        found = [play for play in found if _leaves_a_way_out(view, hand, view.locked, play)]
    cards = dict.fromkeys(hand)
    exchanges = swaps(view, cards)
    if view.locked:
        del cards[view.locked]
    return [*found, *exchanges, *map(_DISCARDS.__getitem__, cards)]


def _leaves_a_way_out(view: View, hand: Cards, locked: Card | None, play: Play) -> bool:
    if len(hand) - len(play.cards) > 1:
        return True
    left = list(hand)
    for card in play.cards:
        left.remove(card.plain)
    melds = list(view.melds)
    if isinstance(play, NewMeld):
        melds.append(table.put_down(play.cards, view.turn, view.rules))
    else:
        melds[play.meld] = table.lay_off(melds[play.meld], play.cards, view.turn, view.rules)
    return can_finish(tuple(left), locked, melds, view.rules)
