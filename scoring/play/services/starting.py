"""Starting a locked game without waiting for its free seats to be taken."""

from rami import engine
from rami.engine import writing
from rami.rules import Notation
from rami.rules.rulesets import FEWEST_PLAYERS
from scoring.models import Seat
from scoring.play import problems
from scoring.play.models import Game, Status
from scoring.play.services import lobby, publishing, rounds
from scoring.services.recount import settle


def start(game: Game, starter: Seat, bot: str | None = None) -> None:
    """Give the free seats to bots of this level or, with none, drop them. Then deal."""
    if game.status != Status.WAITING:
        raise problems.AlreadyStarted
    free = [seat for seat in game.seats if not (seat.bot or seat.user_id)]
    if bot:
        for seat in free:
            seat.bot = bot
    else:
        _drop(game, free)
    lobby.number_bots(game.seats)
    # In order, so that each takes a number that has just been vacated.
    for seat in game.seats:
        seat.save(update_fields=["number", "place", "bot", "bot_number"])
    game.humans -= len(free)
    settle(game.match)
    started = publishing.event(game, "start", starter.number, dropped=[] if bot else [seat.number for seat in free])
    publishing.publish(game, [started, rounds.deal_next(game)])
    publishing.wake_invited(game)


def _drop(game: Game, free: list[Seat]) -> None:
    """Delete these seats, and close the gaps: the engine numbers its seats from 0."""
    match = game.match
    kept = [seat for seat in game.seats if seat not in free]
    if len(kept) < FEWEST_PLAYERS:
        raise problems.NobodyToStartWith("bot")
    numbers = [seat.number for seat in kept]
    position = _only(numbers, writing.read_position(game.position)) if game.position else None
    game.position = lobby.checked_deal(match.rules, len(kept), position, Notation.EN)
    # A dropped dealer is replaced by the seat before, so that the same player goes first.
    match.first_dealer = (sum(number <= match.first_dealer for number in numbers) - 1) % len(kept)
    match.seats.exclude(number__in=numbers).delete()
    for number, seat in enumerate(kept):
        seat.number = seat.place = number
    game.seats = kept


def _only(seats: list[int], position: engine.Position) -> engine.Position:
    melds = [(seats.index(seat), cards) for seat, cards in position.melds if seat in seats]
    return position._replace(hands=[position.hands[seat] for seat in seats], melds=melds)
