"""Playing a turn: a round and an action give the next state of the round, or a refusal."""

from collections import Counter
from collections.abc import Iterable, Sequence

from rami.engine import deck, table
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
from rami.engine.state import MOST_RESHUFFLES, Cards, Ending, Phase, Round, call_bar, may_pass, top_discard_bar
from rami.engine.table import TableMeld
from rami.rules import JOKER, Card, Refusal, Rules


def step(round_: Round, seat: int, action: Action) -> Round:
    """Check one action and return the round after it. A refusal holds only facts that the seat already knows."""
    if round_.ended:
        raise Refusal("game_not_playing")
    if isinstance(action, CallRummy):
        return _call_rummy(round_, seat, action)
    if isinstance(action, SwapJoker) and not round_.rules.joker_swap:
        raise Refusal("invalid_swap", reason="off")
    if seat != round_.turn:
        raise Refusal("not_your_turn", turn=round_.turn)
    draws = isinstance(action, DrawStock | DrawDiscard | Pass)
    if draws != (round_.phase is Phase.DRAW):
        raise Refusal("wrong_phase", reason=round_.phase.value)
    match action:
        case DrawStock():
            return _draw_stock(round_)
        case DrawDiscard():
            return _finishable(_draw_discard(round_, action))
        case NewMeld() | LayOff():
            return _finishable(_play(round_, action))
        case Discard():
            return _discard(round_, action.card)
        case SwapJoker():
            return _swap_joker(round_, action.meld, action.card.plain)
        case Pass():
            return _pass(round_)


def steps(round_: Round, seat: int, actions: Sequence[Action]) -> list[Round]:
    """The round after each of a request's actions, which apply all together or not at all.

    Nothing may follow a stock draw or the end of the turn: a player could otherwise learn a hidden card from a refused
    request, which changes nothing. A refusal's fact `action` is the index of the action at fault.
    """
    rounds: list[Round] = []
    revealed = False
    for index, action in enumerate(actions):
        try:
            if revealed:
                raise Refusal("action_after_reveal")
            round_ = step(round_, seat, action)
        except Refusal as refusal:
            raise refusal.at(action=index) from None
        revealed = isinstance(action, DrawStock) or round_.turn != seat or bool(round_.ended)
        rounds.append(round_)
    return rounds


def can_finish(hand: Cards, locked: Card | None, melds: Iterable[TableMeld], rules: Rules) -> bool:
    """Whether the turn can still end: with a discard or, where the rules allow, by playing the last card."""
    if len(hand) > 1 or (hand and hand[0] != locked):
        return True
    return not rules.must_discard_to_go_out and (not hand or any(table.takes(meld, hand[0]) for meld in melds))


def _finishable(round_: Round) -> Round:
    hand = round_.hands[round_.turn]
    if not can_finish(hand, round_.locked, round_.melds, round_.rules):
        if hand:
            raise Refusal("turn_cannot_end", reason="locked", card=str(hand[0]))
        raise Refusal("turn_cannot_end", reason="must_discard")
    return round_ if hand else round_._replace(ended=Ending.WENT_OUT)


def _draw_stock(round_: Round) -> Round:
    if not round_.stock:
        raise Refusal("stock_empty")
    hand = deck.in_order((*round_.hands[round_.turn], round_.stock[0]))
    hands = _with(round_.hands, round_.turn, hand)
    return round_._replace(hands=hands, stock=round_.stock[1:], phase=Phase.PLAY, idle_turns=0)


def _draw_discard(round_: Round, draw: DrawDiscard) -> Round:
    pile, seat, rules = round_.discard_pile, round_.turn, round_.rules
    if not 1 <= draw.count <= len(pile):
        raise Refusal("no_such_discard", limit=len(pile))
    taken = pile[-draw.count :]
    deepest = taken[0]
    locks = rules.no_throw_back and draw.play is None and deepest not in round_.hands[seat]
    drawn = round_._replace(
        hands=_with(round_.hands, seat, deck.in_order(round_.hands[seat] + taken)),
        known=_with(round_.known, seat, deck.in_order(round_.known[seat] + taken)),
        discard_pile=pile[: -draw.count],
        phase=Phase.PLAY,
        locked=deepest if locks else None,
        idle_turns=round_.idle_turns + 1,
    )
    if draw.play is None:
        bar = "deep" if draw.count > 1 else top_discard_bar(rules, round_.idle_turns, len(round_.hands))
        if bar:
            raise Refusal("must_play_taken_card", reason=bar, card=str(deepest))
        return drawn
    played = _play(drawn, draw.play)
    if deepest not in (card.plain for card in draw.play.cards):
        raise Refusal("must_play_taken_card", reason="other", card=str(deepest))
    return played


def _call_rummy(round_: Round, seat: int, call: CallRummy) -> Round:
    """The caller takes over the turn, as if they had drawn those discards. Their hand has no say in the verdict."""
    pile = round_.discard_pile
    if seat not in range(len(round_.hands)):
        raise Refusal("not_your_turn", turn=round_.turn)
    if bar := call_bar(round_, seat):
        raise Refusal("invalid_call", reason=bar)
    if not 1 <= call.count <= len(pile):
        raise Refusal("invalid_call", reason="count", limit=len(pile))
    taken = pile[-call.count :]
    played = [card.plain for card in call.play.cards] if call.play else []
    no_play = Refusal("invalid_call", reason="no_play", card=str(taken[0]))
    if taken[0] not in played or Counter(played) - Counter(taken):
        raise no_play
    try:
        return _draw_discard(round_._replace(turn=seat), DrawDiscard(call.count, call.play))
    except Refusal as refusal:
        # These two ask only for a name or a mark, and list the choices.
        raise refusal if refusal.code in ("joker_unnamed", "ace_ambiguous") else no_play from None


def _swap_joker(round_: Round, place: int, card: Card) -> Round:
    seat, melds = round_.turn, list(round_.melds)
    if not 0 <= place < len(melds):
        raise Refusal("invalid_swap", reason="meld", meld=place, count=len(melds))
    if card not in round_.hands[seat]:
        raise Refusal("invalid_swap", reason="not_held", card=str(card))
    if not (joker := table.joker_for(melds[place], card)):
        raise Refusal(
            "invalid_swap", reason="open" if melds[place].kind is table.Shape.OPEN else "other", card=str(card)
        )
    melds[place] = table.swap(melds[place], joker, card)
    hands, known = (_with(each, seat, (*each[seat], JOKER)) for each in _give_up(round_, (card,)))
    # Two jokers cannot be told apart, so one that was taken from the pile may now be discarded.
    locked = None if round_.locked in (card, JOKER) else round_.locked
    return round_._replace(hands=hands, known=known, melds=tuple(melds), locked=locked, idle_turns=0)


def _play(round_: Round, play: Play) -> Round:
    seat, melds = round_.turn, round_.melds
    hands, known = _give_up(round_, play.cards)
    if isinstance(play, NewMeld):
        melds = (*melds, table.put_down(play.cards, seat, round_.rules))
    elif 0 <= play.meld < len(melds):
        longer = table.lay_off(melds[play.meld], play.cards, seat, round_.rules)
        melds = (*melds[: play.meld], longer, *melds[play.meld + 1 :])
    else:
        raise Refusal("no_such_meld", meld=play.meld, count=len(melds))
    locked = round_.locked if round_.locked in hands[seat] else None
    return round_._replace(hands=hands, known=known, melds=melds, locked=locked, idle_turns=0)


def _discard(round_: Round, card: Card) -> Round:
    card = card.plain
    hands, known = _give_up(round_, (card,))
    if card == round_.locked:
        raise Refusal("no_throw_back", card=str(card))
    seat, pile = round_.turn, (*round_.discard_pile, card)
    if not hands[seat]:
        return round_._replace(hands=hands, known=known, discard_pile=pile, locked=None, ended=Ending.WENT_OUT)
    turn = (seat + 1) % len(hands)
    round_ = round_._replace(
        hands=hands, known=known, discard_pile=pile, locked=None, turn=turn, phase=Phase.DRAW, discarder=seat
    )
    return round_ if round_.stock else _at_empty_stock(round_)


def _at_empty_stock(round_: Round) -> Round:
    choice, pile = round_.rules.empty_stock, round_.discard_pile
    if choice == "continue":
        return round_
    if choice == "reshuffle" and len(pile) > 1 and round_.reshuffles < MOST_RESHUFFLES:
        reshuffles = round_.reshuffles + 1
        stock = deck.shuffle(pile[:-1], round_.secret, reshuffles)
        return round_._replace(stock=stock, discard_pile=pile[-1:], reshuffles=reshuffles)
    return round_._replace(ended=Ending.STOCK_EMPTY)


def _pass(round_: Round) -> Round:
    if not may_pass(round_.rules, len(round_.stock)):
        raise Refusal("pass_not_allowed")
    return round_._replace(ended=Ending.STOCK_EMPTY)


def _give_up(round_: Round, cards: Iterable[Card]) -> tuple[tuple[Cards, ...], tuple[Cards, ...]]:
    """The round's `hands` and `known` once these cards have left the current player's hand."""
    seat = round_.turn
    hand, known = list(round_.hands[seat]), list(round_.known[seat])
    for written in cards:
        card = written.plain
        try:
            hand.remove(card)
        except ValueError:
            raise Refusal("card_not_held", card=str(card)) from None
        if card in known:
            known.remove(card)
    return _with(round_.hands, seat, tuple(hand)), _with(round_.known, seat, tuple(known))


def _with(each_seat: tuple[Cards, ...], seat: int, cards: Cards) -> tuple[Cards, ...]:
    changed = list(each_seat)
    changed[seat] = cards
    return tuple(changed)
