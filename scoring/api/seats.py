from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response

from rami.api.schema import route
from rami.problems import IdTaken
from scoring import access, problems
from scoring.api import requests
from scoring.api.authentication import SharedView, caller
from scoring.api.matches import MATCH, MATCH_OR_RETRY, match_reply
from scoring.services import seats

SEAT_REFUSALS = [
    problems.TooFewPlayers,
    problems.TooManyPlayers,
    problems.MatchFinished,
    problems.DigitalMatch,
    problems.FixedTeams,
]


class SeatsView(SharedView):
    @route(
        "add_seat",
        MATCH_OR_RETRY,
        body=requests.NewSeat,
        refusals=[*SEAT_REFUSALS, problems.UnknownPlayer, problems.AlreadySeated, IdTaken],
        example={"player": "David", "place": 1, "starting_score": 100},
    )
    def post(self, request: Request, id: UUID) -> Response:
        """Seat someone from the next round on."""
        with access.writing(caller(request), id, deleted=None) as match:
            new = seats.join(match, **requests.NewSeat.read(request.data))
        return match_reply(request, match, new=new)


class SeatView(SharedView):
    @route(
        "change_seat",
        MATCH,
        body=requests.SeatChange,
        refusals=[*SEAT_REFUSALS, problems.UnknownPlayer, problems.AlreadySeated],
        example={"left": True},
    )
    def patch(self, request: Request, id: UUID, seat: int) -> Response:
        """Leave or come back, move in the dealing order, correct the starting score, or change the player."""
        with access.writing(caller(request), id) as match:
            seats.change(match, seat, requests.SeatChange.read(request.data))
        return match_reply(request, match)

    @route("leave_seat", MATCH, refusals=SEAT_REFUSALS)
    def delete(self, request: Request, id: UUID, seat: int) -> Response:
        """Leave. The seat keeps its number and total, needs no more entries, and the deal skips it."""
        with access.writing(caller(request), id) as match:
            seats.change(match, seat, {"left": True})
        return match_reply(request, match)
