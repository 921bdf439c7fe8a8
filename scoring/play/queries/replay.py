"""A finished round, played again from its deal with every hand shown."""

from collections.abc import Iterator

from rami import engine
from rami.engine import writing
from rami.engine.writing import Json
from rami.problems import NotFound
from scoring.play.models import Deal, Game
from scoring.play.queries import game_view
from scoring.queries import scoresheet


def read_round(game: Game, number: int) -> Json:
    deal = game.deals.exclude(ended="").filter(number=number).first()
    if deal is None:
        raise NotFound
    entries = scoresheet.read(game.match).rounds[number - 1].entries
    steps = list(_steps(game, deal))
    return {"number": number, "dealer": deal.dealer, "ended": deal.ended, "entries": entries, "steps": steps}


def _steps(game: Game, deal: Deal) -> Iterator[Json]:
    log = map(game_view.write_event, game.events.filter(round_number=deal.number).order_by("number"))
    round_ = deal.first_position()
    yield _step(round_, _up_to("deal", log))
    for move in game.moves.filter(round_number=deal.number).order_by("version"):
        for action in map(writing.read_action, move.actions):
            before, round_ = round_, engine.step(round_, move.seat, action)
            last = "round_end" if round_.ended else engine.public_events(before, action, round_)[-1]["type"]
            yield _step(round_, _up_to(last, log))


def _up_to(kind: str, log: Iterator[Json]) -> list[Json]:
    """Take the log's events up to the next of this kind, so a timeout or resignation goes with the next action."""
    events = []
    for event in log:
        events.append(event)
        if event["type"] == kind:
            break
    return events


def _step(round_: engine.Round, events: list[Json]) -> Json:
    view = round_.view()
    return {
        "turn": round_.turn,
        "events": events,
        "hands": [writing.texts(hand) for hand in round_.hands],
        "melded_points": [engine.points_on_table(view, seat) for seat in range(len(round_.hands))],
        "stock_size": view.stock_size,
        "discard_pile": writing.texts(view.discard_pile),
        "melds": game_view.write_melds(view.melds),
    }
