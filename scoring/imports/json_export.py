"""Reading a JSON export. Nothing in it is trusted: every round is scored again."""

from datetime import date
from typing import Any

from django.utils.translation import gettext_lazy as _
from rest_framework import serializers

from rami.api.cards import CardsField, GroupsField, score_field
from rami.api.exception_handler import error_body
from rami.api.parsers import read_json
from rami.api.rulesets import RulesField
from rami.api.serializers import ChoiceField, IdField, MomentField, NameField, Strict
from rami.problems import Problem
from rami.problems.refusal_messages import BrokenRule
from rami.rules import Notation, Refusal, Rules, standings
from rami.rules.rulesets import FEWEST_PLAYERS, MOST_PLAYERS
from rami.rules.tally import HIGHEST_SCORE
from rami.text import dates, names
from scoring.exports.exporter import FORMAT, KIND
from scoring.imports.parsed import ParsedMatch, ParsedRound, ParsedSeat
from scoring.imports.problems import FileProblem
from scoring.models import BOT_NAMES, HIGHEST_TOTAL, LONGEST_NOTE, MOST_IMPORTED_ROUNDS, MOST_SEATS, Mode, Stop
from scoring.services import entries, players


class NotAnExport(FileProblem):
    code = "invalid_archive"
    message = _("This JSON file is not an export of matches from Rami 500.")


class Garbled(NotAnExport):
    message = _("This JSON file is damaged or cut short. Export it again.")


class NewerExport(NotAnExport):
    message = _("This export comes from a newer Rami 500 (format %(format)s). Upgrade this server first.")


class Damaged(NotAnExport):
    message = _("Match %(match)s of this export is damaged. %(why)s")


class Inconsistent(Problem):
    code = "invalid_archive"
    message = _("Its seats, dealers and entries do not agree.")


class WrongScore(Inconsistent):
    message = _("In round %(round)s, %(player)s's score is not what the entry is worth.")


class SeatIn(Strict):
    name = NameField()
    place = serializers.IntegerField(min_value=0, max_value=MOST_SEATS)
    starting_score = score_field()
    left = serializers.BooleanField(required=False)
    is_player = serializers.BooleanField(required=False)
    bot = ChoiceField(list(BOT_NAMES), required=False, allow_blank=True)
    bot_number = serializers.IntegerField(min_value=0, max_value=MOST_SEATS, required=False)
    resigned = serializers.BooleanField(required=False)


class EntryIn(Strict):
    seat = serializers.IntegerField()
    score = serializers.IntegerField(min_value=-HIGHEST_SCORE, max_value=HIGHEST_SCORE)
    melded = GroupsField(required=False)
    hand = CardsField(required=False)
    went_out = serializers.BooleanField(required=False)
    sat_out = serializers.BooleanField(required=False)
    unplayed = serializers.BooleanField(required=False)


class RoundIn(Strict):
    dealer = serializers.IntegerField()
    next_dealer = serializers.IntegerField(required=False)
    entries = serializers.ListField(child=EntryIn(), min_length=1, max_length=MOST_PLAYERS)


class MatchIn(Strict):
    id = IdField()
    mode = ChoiceField(Mode.values)
    practice = serializers.BooleanField(required=False)
    played_at = MomentField()
    day_only = serializers.BooleanField(required=False)
    note = serializers.CharField(max_length=LONGEST_NOTE, allow_blank=True, required=False)
    rules = RulesField()
    stopped = ChoiceField(Stop.values, allow_blank=True)
    first_dealer = serializers.IntegerField()
    seats = serializers.ListField(child=SeatIn(), min_length=FEWEST_PLAYERS, max_length=MOST_SEATS)
    teams = serializers.ListField(
        child=serializers.ListField(child=serializers.IntegerField(), max_length=MOST_PLAYERS),
        max_length=MOST_PLAYERS,
        required=False,
    )
    rounds = serializers.ListField(child=RoundIn(), max_length=MOST_IMPORTED_ROUNDS)
    totals = serializers.ListField(
        child=serializers.IntegerField(min_value=-HIGHEST_TOTAL, max_value=HIGHEST_TOTAL),
        max_length=MOST_PLAYERS,
        required=False,
    )


def read(raw: bytes) -> list[ParsedMatch]:
    try:
        document = read_json(raw)
    except Problem:
        raise Garbled from None
    if document.get("kind") != KIND or not isinstance(document.get("matches"), list):
        raise NotAnExport
    if (written := document.get("format")) not in range(1, FORMAT + 1):
        raise NewerExport(format=written) if isinstance(written, int) and written > FORMAT else NotAnExport()
    # One serializer for the whole file: building its fields costs more than using them.
    reader = MatchIn()
    matches = []
    for number, data in enumerate(document["matches"], 1):
        try:
            matches.append(_match(dict(reader.run_validation(data))))
        except (Problem, serializers.ValidationError) as error:
            raise Damaged(match=number, why=error_body(error)["errors"][0]["detail"]) from None
    return matches


def _match(data: dict[str, Any]) -> ParsedMatch:
    seats = [ParsedSeat(**seat) for seat in data.pop("seats")]
    rules = Rules().changed(data.pop("rules"))
    rounds = [_round(number, each, seats, rules) for number, each in enumerate(data.pop("rounds"), 1)]
    played_at, totals = _when(data.pop("played_at"), data.pop("day_only", None)), data.pop("totals", None)
    teams = data.pop("teams", None)
    match = ParsedMatch(seats, rounds, played_at, rules=rules, source_id=data.pop("id"), **data)
    if teams is not None:
        _make_teams(match, teams)
    if totals is not None or match.stopped == Stop.RESULT:
        if totals is None or len(totals) != len(seats) or not _fits_a_result(match):
            raise Inconsistent
        match.make_result(totals)
    own = [seat.name for seat in seats if seat.is_player]
    if (
        len(set(map(names.key, own))) < len(own)
        or any(map(players.as_id, own))
        or match.first_dealer not in range(len(seats))
        or sum(not seat.left for seat in seats) < FEWEST_PLAYERS
        or not (_fits_a_table if match.mode == Mode.TABLE else _fits_a_game)(match)
    ):
        raise Inconsistent
    return match


def _make_teams(match: ParsedMatch, teams: list[list[int]]) -> None:
    """Partners play at a real table, and nobody joins or leaves."""
    stayed = not any(seat.left for seat in match.seats)
    if match.mode != Mode.TABLE or not stayed or any(len(each.entries) < len(match.seats) for each in match.rounds):
        raise Inconsistent
    try:
        match.make_teams(teams)
    except Refusal as refusal:
        raise BrokenRule(refusal) from None


def _when(played_at: date, day_only: bool | None) -> date:
    moment = dates.as_moment(played_at)
    return moment.date() if dates.looks_like_a_day(moment) and day_only is not False else moment


def _fits_a_result(match: ParsedMatch) -> bool:
    plain_seats = not any(seat.left or seat.starting_score for seat in match.seats)
    return plain_seats and not match.rounds and (match.mode, match.stopped) == (Mode.TABLE, Stop.RESULT)


def _fits_a_table(match: ParsedMatch) -> bool:
    people = all(seat.is_player and not seat.bot and not seat.resigned for seat in match.seats)
    played = not any(round_.unplayed for round_ in match.rounds)
    return people and played and match.stopped not in (Stop.RESIGNED, Stop.ABANDONED)


def _fits_a_game(match: ParsedMatch) -> bool:
    """Whether a digital match is valid: it is over, and a player's seat has a bot only if the player resigned."""
    resigned = [number for number, seat in enumerate(match.seats) if seat.resigned]
    over = match.stopped or standings.winner_after(len(match.rounds), match.totals(), match.rules, resigned) is not None
    return bool(over) and not any(seat.is_player and seat.bot and not seat.resigned for seat in match.seats)


def _round(number: int, data: dict[str, Any], seats: list[ParsedSeat], rules: Rules) -> ParsedRound:
    given = data["entries"]
    present = [entry["seat"] for entry in given]
    named = {*present, data["dealer"], data.get("next_dealer", data["dealer"])}
    if len(set(present)) < len(present) or not named <= set(range(len(seats))):
        raise Inconsistent
    if any(entry.get("sat_out") and entry.keys() & {"melded", "hand", "went_out"} for entry in given):
        raise Inconsistent
    typed = [{**entry, "score": None} if entry.keys() & {"melded", "hand", "sat_out"} else entry for entry in given]
    scored = entries.score(typed, [seats[seat].name for seat in present], rules, Notation.EN)
    for entry, each in zip(given, scored, strict=True):
        if entry["score"] != each.score:
            raise WrongScore(round=number, player=seats[entry["seat"]].name)
    unplayed = tuple(entry["seat"] for entry in given if entry.get("unplayed"))
    return ParsedRound(data["dealer"], dict(zip(present, scored, strict=True)), data.get("next_dealer"), unplayed)
