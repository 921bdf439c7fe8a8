from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response

from rami.api.schema import route
from rami.problems import IdTaken, Problem, StaleVersion
from scoring import access, problems
from scoring.api import requests
from scoring.api.authentication import SharedView, caller
from scoring.api.matches import MATCH, MATCH_OR_RETRY, match_reply, sheet_reply
from scoring.api.tally import CARD_CODES, ENTRIES
from scoring.services import rounds

ROUND_REFUSALS: list[type[Problem] | str] = [
    *CARD_CODES,
    problems.MissingEntry,
    problems.NotSeated,
    problems.DuplicatePlayer,
    problems.TooFewPlayers,
    problems.TooManyPlayers,
    problems.NoSuchDealer,
    problems.DigitalMatch,
]


class RoundsView(SharedView):
    @route(
        "add_round",
        MATCH_OR_RETRY,
        body=requests.NewRound,
        refusals=[
            *ROUND_REFUSALS,
            problems.PlayerHasLeft,
            problems.TooManyRounds,
            problems.RoundExists,
            problems.RoundSkipped,
            problems.MatchFinished,
            IdTaken,
        ],
        example={"number": 1, "entries": ENTRIES},
    )
    def post(self, request: Request, id: UUID) -> Response:
        """Save the next round. Every seat that has not left needs an entry, even for a score of 0."""
        with access.writing(caller(request), id, deleted=None, rounds=True) as match:
            sheet, new = rounds.add(match, **requests.NewRound.read(request.data))
        return sheet_reply(request, sheet, new=new)


class RoundView(SharedView):
    @route(
        "correct_round",
        MATCH,
        body=requests.Correction,
        refusals=[*ROUND_REFUSALS, StaleVersion],
        example={"entries": ENTRIES},
    )
    def put(self, request: Request, id: UUID, number: int) -> Response:
        """Replace any round. This can change the winner or reopen the match, and never drops a round."""
        with access.writing(caller(request), id, rounds=True) as match:
            rounds.correct(match, number, **requests.Correction.read(request.data))
        return match_reply(request, match)

    @route("remove_round", MATCH, refusals=[StaleVersion, problems.DigitalMatch], parameters=[requests.Removal])
    def delete(self, request: Request, id: UUID, number: int) -> Response:
        """Remove any round. Later ones move up."""
        with access.writing(caller(request), id, rounds=True) as match:
            rounds.remove(match, number, **requests.Removal.read(request.query_params))
        return match_reply(request, match)
