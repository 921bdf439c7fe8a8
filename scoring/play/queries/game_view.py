"""A game as one caller may know it."""

from collections.abc import Sequence

from accounts.models import User
from rami import engine
from rami.engine import deck, writing
from rami.engine.table import TableMeld
from rami.engine.writing import Json
from rami.rules import Card
from scoring.access import Caller, rematch_shown
from scoring.models import Seat
from scoring.play import access
from scoring.play.models import Event, Game, Status
from scoring.play.queries import invitations


def read(game: Game, caller: Caller) -> Json:
    """The caller's view. Reads take no lock: if a write changed a version meanwhile, the game is read again."""
    while True:
        view = view_of(game, caller)
        if Game.objects.filter(pk=game.pk, version=game.version, match__version=game.match.version).exists():
            return view
        game = access.reload(game)


def own_seat(seats: list[Seat], caller: Caller) -> int | None:
    """The caller's seat, if any. Someone who has resigned only watches, since a bot now holds their hand."""
    user_id = caller.pk if isinstance(caller, User) else None
    return next((seat.number for seat in seats if user_id and seat.user_id == user_id and not seat.resigned), None)


def has_hints(game: Game, seats: list[Seat]) -> bool:
    return game.hints or sum(not seat.bot for seat in seats) == 1


def summary(game: Game, seats: list[Seat], you: int | None) -> Json:
    match = game.match
    playing = game.status == Status.PLAYING
    return {
        "id": game.pk,
        "match": match.pk,
        "status": game.status,
        "version": game.version,
        "rules": match.rules.options(),
        "practice": match.practice,
        "turn_seconds": game.turn_seconds,
        "hints": has_hints(game, seats),
        "join_code": game.join_code if game.status == Status.WAITING and you is not None else None,
        "round": game.round_number,
        "turn": writing.upgraded(game.state)["turn"] if playing else None,
        "deadline": game.deadline,
        "paused": game.paused,
        "winner": match.winner,
        "ended": match.ended or None,
        "rematch": match.live_rematch_id,
        "created_at": game.created_at,
        "you": None if you is None else {"seat": you},
        "seats": [
            {
                "seat": seat.number,
                "name": seat.name,
                "bot": seat.bot or None,
                "free": game.status == Status.WAITING and not (seat.bot or seat.user_id),
                "resigned": seat.resigned,
                "total": seat.total,
            }
            for seat in seats
        ],
    }


def view_of(game: Game, caller: Caller) -> Json:
    """The caller's view of the game as it is in memory, for instance just after a move."""
    seats, you = game.seats, own_seat(game.seats, caller)
    shown: Json = summary(game, seats, you) | {"last_event": game.last_event, "last_round": game.last_round}
    shown["rematch"] = rematch_shown(caller, game.match)
    round_ = game.read_round() if game.state else None
    view = round_.view(you) if round_ else engine.View.before_the_deal(game.match.rules, len(seats), game.match.dealer)
    playing = game.status == Status.PLAYING
    if shown["you"]:
        shown["you"] |= {"hand": writing.texts(view.hand), "locked": str(view.locked) if view.locked else None}
    for number, seat in enumerate(shown["seats"]):
        seat["hand_size"] = view.hand_sizes[number]
        seat["known"] = writing.texts(view.known[number])
        seat["melded_points"] = engine.points_on_table(view, number)
    return shown | {
        "missing": invitations.missing(game) if game.status == Status.WAITING and you is not None else [],
        "dealer": view.dealer,
        "phase": view.phase.value if playing else None,
        "shuffle_commitment": deck.commitment(round_.secret) if round_ else None,
        "stock_size": view.stock_size,
        "discard_pile": writing.texts(view.discard_pile),
        "melds": write_melds(view.melds),
        "legal_actions": [writing.write_action(action) for action in engine.legal_actions(view)] if playing else [],
    }


def read_plays(game: Game, caller: Caller, cards: Sequence[Card], count: int | None) -> Json:
    """What these cards can do. No lock is needed, since the state and its version come from the same row."""
    actions: list[engine.Action] = []
    if game.status == Status.PLAYING:
        you = own_seat(list(game.match.seats.all()), caller)
        actions = engine.plays_of(game.read_round().view(you), cards, count)
    return {"version": game.version, "actions": [writing.write_action(action) for action in actions]}


def write_event(event: Event) -> Json:
    return {"number": event.number, "version": event.version, "round": event.round_number, **event.facts}


def write_melds(melds: Sequence[TableMeld]) -> list[Json]:
    return [_meld(place, meld) for place, meld in enumerate(melds)]


def _meld(place: int, meld: TableMeld) -> Json:
    cards = [{"card": writing.shown(each.card), "seat": each.seat} for each in meld.cards]
    return {"id": place, "kind": meld.kind.value, "cards": cards}
