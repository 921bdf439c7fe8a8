"""A slow, obvious referee, written from the rules alone. It imports nothing from the product.

Cards and actions are the API's strings and dicts. A meld is found by trying every meld that exists.
"""

from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import combinations

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
SUITS = "SHDC"
FACES = [rank + suit for suit in SUITS for rank in RANKS]


class Foul(Exception):
    """Its one argument is the refusal's code."""


@cache
def held(written):
    return written.split("=")[0]


def spell(height, suit):
    return RANKS[(height - 1) % 13] + suit + {1: "=low", 14: "=high"}.get(height, "")


RUNS = [
    tuple(spell(height, suit) for height in range(low, low + size))
    for suit in SUITS
    for size in range(3, 14)
    for low in range(1, 16 - size)
]
SETS = [tuple(rank + s for s in suits) for rank in RANKS for size in (3, 4) for suits in combinations(SUITS, size)]
SHAPES = [("run", run) for run in RUNS] + [("set", group) for group in SETS]
ALL_SLOTS = (*RUNS, *SETS)


@cache
def fits(written, slot):
    name = written.removeprefix("JK=")
    if "=" not in slot:  # an ace in a set is worth what a high ace is
        name = name.removesuffix("=high")
    return name in (slot, held(slot))


@cache
def shapes_of(size):
    return [(kind, slots) for kind, slots in SHAPES if len(slots) == size]


def fill(slots, cards):
    """The cards spelled in full if they fill exactly these slots, else None."""
    free, spelled = list(slots), []
    if len(free) != len(cards):
        return None
    for card in cards:
        if card != "JK":
            slot = next((slot for slot in free if fits(card, slot)), None)
            if slot is None:
                return None
            free.remove(slot)
            spelled.append("JK=" + slot if held(card) == "JK" else slot)
    return frozenset(spelled + ["JK=" + slot for slot in free])


@cache
def meld_readings(cards):
    """Every (kind, cards spelled in full) that these cards can be."""
    if all(held(card) == "JK" for card in cards):
        return frozenset()
    return frozenset((kind, spelled) for kind, slots in shapes_of(len(cards)) if (spelled := fill(slots, cards)))


@cache
def lay_off_readings(readings, cards):
    """Every (kind, whole meld, added cards) that laying these cards off can give."""
    found = set()
    for kind, old in readings:
        taken = {card.removeprefix("JK=") for card in old}
        for shape, slots in shapes_of(len(old) + len(cards)):
            if shape == kind and taken < set(slots):
                added = fill([slot for slot in slots if slot not in taken], cards)
                if added:
                    found.add((kind, old | added, added))
    return frozenset(found)


@cache
def slots_to_add(readings):
    """What each longer meld has that this one has not."""
    olds = [{card.removeprefix("JK=") for card in old} for _, old in readings]
    added = {
        tuple(slot for slot in slots if slot not in old) for old in olds for slots in ALL_SLOTS if old < set(slots)
    }
    return tuple(sorted(added))


@cache
def ways_to_fill(choices, hand):
    """Each choice of slots that the hand can fill, with jokers in each choice of places."""
    jokers, ways = hand.count("JK"), []
    missing = {slot for slots in choices for slot in slots if held(slot) not in hand}
    for slots in choices:
        needed = missing.intersection(slots)
        for spare in range(jokers - len(needed) + 1):
            for wild in combinations([slot for slot in slots if slot not in needed], spare):
                ways.append(["JK=" + slot if slot in needed or slot in wild else slot for slot in slots])
    return ways


def settle(cards, options, rules, may_stay_open=False):
    """Refuse cards with several readings, unless the rules let the choice wait."""
    kinds = {option[0] for option in options}
    if len(options) == 1 or (rules.unnamed_jokers and (kinds == {"set"} or may_stay_open)):
        return
    jokers = {frozenset(jokers_in(option[-1])) for option in options}
    ace_is_written = any(card.removeprefix("JK=").startswith("A") for card in cards)
    if len(jokers) > 1 or not ace_is_written:
        raise Foul("joker_unnamed")
    raise Foul("ace_ambiguous")  # even if both ends are worth the same: the mark says where the card lies


def jokers_in(spelled):
    """The faces that the jokers among these cards stand for."""
    return [card.split("=")[1] for card in spelled if held(card) == "JK"]


@dataclass(frozen=True)
class Meld:
    readings: frozenset  # more than one while a joker is unnamed
    cards: tuple  # (physical card, seat)
    laid_jokers: tuple = ()  # (face, seat) for each joker laid off; any other came with the meld's first card

    @property
    def kind(self):
        kinds = {kind for kind, _ in self.readings}
        return kinds.pop() if len(kinds) == 1 else "open"

    def swapped(self, card):
        """The meld with this card in the place of the joker that stands for it, or Foul."""
        readings = frozenset(
            (kind, spelled - {joker} | {joker.removeprefix("JK=")})
            for kind, spelled in self.readings
            for joker in spelled
            if held(joker) == "JK" and fits(card, joker.removeprefix("JK="))
        )
        if self.kind == "open" or held(card) == "JK" or not readings:
            raise Foul("invalid_swap")
        seat = dict(self.laid_jokers).get(held(card), self.cards[0][1])
        cards = list(self.cards)
        cards[cards.index(("JK", seat))] = (held(card), seat)
        return Meld(readings, tuple(cards), tuple(laid for laid in self.laid_jokers if laid[0] != held(card)))


@dataclass
class Table:
    rules: object
    hands: list
    stock: list  # first card drawn first
    pile: list  # top card last
    turn: int = 0
    melds: list = field(default_factory=list)
    phase: str = "draw"
    locked: str | None = None
    idle_turns: int = 0
    progress: bool = False
    reshuffles: int = 0
    ended: str | None = None
    discarder: int | None = None  # from a discard until the next draw or call

    @property
    def hand(self):
        return self.hands[self.turn]

    def after(self, action):
        """The table after an action, or Foul. A reshuffled stock is left in the pile's order."""
        table = replace(
            self,
            hands=[list(hand) for hand in self.hands],
            stock=list(self.stock),
            pile=list(self.pile),
            melds=list(self.melds),
        )
        kind, seat = action["type"], action.get("seat", self.turn)
        if kind == "swap_joker" and not self.rules.joker_swap:
            raise Foul("invalid_swap")
        if kind == "call_rummy":
            if not self.may_call(seat):
                raise Foul("invalid_call")
        elif seat != self.turn:
            raise Foul("not_your_turn")
        elif (kind in ("draw_stock", "draw_discard", "pass")) != (self.phase == "draw"):
            raise Foul("wrong_phase")
        table.turn, table.discarder = seat, None
        getattr(table, "do_" + kind)(action)
        if kind not in ("discard", "pass"):
            table.phase = "play"
            if not table.can_finish():
                raise Foul("turn_cannot_end")
            if not table.hand:
                table.ended = "went_out"
        return table

    def allows(self, action):
        try:
            self.after(action)
        except Foul:
            return False
        return True

    def may_call(self, seat):
        just_discarded = self.discarder is not None and self.phase == "draw" and not self.ended
        return self.rules.call_rummy and just_discarded and seat != self.discarder and seat in range(len(self.hands))

    def can_finish(self):
        if any(card != self.locked for card in self.hand):
            return True
        if self.rules.must_discard_to_go_out:
            return False
        return not self.hand or (
            len(self.hand) == 1 and any(lay_off_readings(meld.readings, tuple(self.hand)) for meld in self.melds)
        )

    def do_pass(self, action):
        if self.stock or self.rules.empty_stock != "continue":
            raise Foul("pass_not_allowed")
        self.ended = "stock_empty"

    def do_draw_stock(self, action):
        if not self.stock:
            raise Foul("stock_empty")
        self.hand.append(self.stock.pop(0))
        self.progress = True

    def do_draw_discard(self, action):
        count, play = action["count"], action.get("play")
        if not 1 <= count <= len(self.pile):
            raise Foul("no_such_discard")
        deepest = self.pile[-count]
        if not play:
            if count > 1 or self.rules.must_use_top_discard or self.idle_turns >= 3 * len(self.hands):
                raise Foul("must_play_taken_card")
            if self.rules.no_throw_back and deepest not in self.hand:
                self.locked = deepest
        self.hand.extend(self.pile[-count:])
        del self.pile[-count:]
        if play:
            if play["type"] not in ("meld", "lay_off"):  # a swap will not do
                raise Foul("must_play_taken_card")
            getattr(self, "do_" + play["type"])(play)
            if deepest not in map(held, play["cards"]):
                raise Foul("must_play_taken_card")

    def do_call_rummy(self, action):
        """A draw from the pile, with a play that uses no card of the hand."""
        count, play = action["count"], action.get("play")
        if not 1 <= count <= len(self.pile) or not play:
            raise Foul("invalid_call")
        taken, played = self.pile[-count:], Counter(map(held, play.get("cards", ())))
        if taken[0] not in played or not played <= Counter(taken):
            raise Foul("invalid_call")
        try:
            self.do_draw_discard(action)
        except Foul as foul:
            if foul.args[0] in ("joker_unnamed", "ace_ambiguous"):
                raise
            raise Foul("invalid_call") from foul

    def give_up(self, cards):
        for card in map(held, cards):
            if card not in self.hand:
                raise Foul("card_not_held")
            self.hand.remove(card)
        if self.locked not in self.hand:
            self.locked = None
        return tuple((held(card), self.turn) for card in cards)

    def do_meld(self, action):
        cards = tuple(sorted(action["cards"]))
        played = self.give_up(cards)
        readings = meld_readings(cards)
        if not readings:
            raise Foul("invalid_meld")
        settle(cards, readings, self.rules, may_stay_open=len(cards) == 3 and cards.count("JK") == 2)
        self.melds.append(Meld(readings, played))
        self.progress = True

    def do_lay_off(self, action):
        cards = tuple(sorted(action["cards"]))
        played = self.give_up(cards)
        if not 0 <= action["meld"] < len(self.melds):
            raise Foul("no_such_meld")
        meld = self.melds[action["meld"]]
        options = lay_off_readings(meld.readings, cards)
        if not options:
            raise Foul("invalid_lay_off")
        settle(cards, options, self.rules)
        # Bare jokers in a full set take the missing suits in order of play, so the newcomer gets the last one.
        faces = max((jokers_in(added) for _, _, added in options), key=lambda faces: sorted(map(FACES.index, faces)))
        jokers = meld.laid_jokers + tuple((face, self.turn) for face in sorted(faces))
        self.melds[action["meld"]] = Meld(frozenset(option[:2] for option in options), meld.cards + played, jokers)
        self.progress = True

    def do_swap_joker(self, action):
        number, card = action["meld"], action["card"]
        if not 0 <= number < len(self.melds) or held(card) not in self.hand:
            raise Foul("invalid_swap")
        self.melds[number] = self.melds[number].swapped(card)
        self.give_up([card])
        self.hand.append("JK")
        if self.locked == "JK":  # the two jokers cannot be told apart
            self.locked = None
        self.progress = True

    def do_discard(self, action):
        if action["card"] == self.locked:
            raise Foul("no_throw_back")
        self.give_up([action["card"]])
        self.pile.append(action["card"])
        if not self.hand:
            self.ended = "went_out"
            return
        if not self.stock and self.rules.empty_stock != "continue":
            if self.rules.empty_stock == "end" or len(self.pile) == 1 or self.reshuffles == 3:
                self.ended = "stock_empty"
                return
            self.stock, self.pile = self.pile[:-1], self.pile[-1:]
            self.reshuffles += 1
        self.idle_turns = 0 if self.progress else self.idle_turns + 1
        self.discarder, self.turn = self.turn, (self.turn + 1) % len(self.hands)
        self.phase, self.locked, self.progress = "draw", None, False

    def plays_in(self, hand):
        """Plays of any length, allowed or not."""
        hand = tuple(sorted(hand))
        plays = [{"type": "meld", "cards": cards} for cards in ways_to_fill(ALL_SLOTS, hand)]
        for number, meld in enumerate(self.melds):
            found = ways_to_fill(slots_to_add(meld.readings), hand)
            plays += [{"type": "lay_off", "meld": number, "cards": cards} for cards in found]
        return plays

    def must_list(self):
        """The actions that the legal list must hold, but for calls and draws with a play."""
        actions = [{"type": "draw_stock"}, {"type": "pass"}, {"type": "draw_discard", "count": 1}]
        if self.phase == "play":
            actions = [{"type": "discard", "card": card} for card in set(self.hand)]
            shortest = {"meld": 3, "lay_off": 1}
            actions += [play for play in self.plays_in(self.hand) if len(play["cards"]) == shortest[play["type"]]]
            for number in range(len(self.melds)):
                actions += [{"type": "swap_joker", "meld": number, "card": card} for card in set(self.hand)]
        return [action for action in actions if self.allows(action)]

    def playable_depths(self):
        return {
            count
            for count in range(1, len(self.pile) + 1)
            if self.phase == "draw"
            and any(
                self.pile[-count] in map(held, play["cards"])
                and self.allows({"type": "draw_discard", "count": count, "play": play})
                for play in self.plays_in(self.hand + self.pile[-count:])
            )
        }

    def callable_depths(self, seat):
        return {
            count
            for count in range(1, len(self.pile) + 1)
            if self.may_call(seat)
            and any(
                self.allows({"type": "call_rummy", "count": count, "play": play, "seat": seat})
                for play in self.plays_in(self.pile[-count:])
            )
        }

    def value(self, card, low=False):
        if card == "JK":
            return self.rules.joker_value
        if card[:-1] == "A":
            return self.rules.low_ace if low else self.rules.high_ace
        if card[:-1] in ("10", "J", "Q", "K"):
            return 10
        return 5 if self.rules.card_values == "fives" else int(card[:-1])

    def scores(self):
        scores = [-sum(map(self.value, hand)) for hand in self.hands]
        for meld in self.melds:
            for card, seat in meld.cards:
                scores[seat] += self.value(card, low=all(card + "=low" in cards for _, cards in meld.readings))
        if self.ended == "went_out":
            scores[self.turn] += self.rules.going_out_bonus
        return scores
