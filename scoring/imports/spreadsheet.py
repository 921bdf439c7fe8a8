"""A score sheet, one column a player and one row a round, read into matches."""

from dataclasses import replace
from functools import lru_cache

from django.utils.translation import gettext_lazy as _

from rami.rules import Entry, Rules, Scored
from rami.rules.rulesets import FEWEST_PLAYERS, MOST_PLAYERS
from rami.text import names
from scoring.imports import columns, csv_export, grouping, problems, score_rows
from scoring.imports.grid import Row
from scoring.imports.header import is_export
from scoring.imports.options import MOST_ROWS, Options, Report
from scoring.imports.parsed import ParsedMatch, ParsedRound, ParsedSeat
from scoring.imports.totals import Group
from scoring.models import LONGEST_NOTE, MOST_ROUNDS, MOST_SEATS
from scoring.services.players import as_id

_SAT_OUT = Scored(Entry(sat_out=True), 0)
_NO_DEALER = _("Row %(row)s: the dealer “%(value)s” is not one of that match's players, and was ignored.")
_LONG_NOTE = _("The notes of the match that starts on row %(row)s were cut to %(limit)s characters.")
_MAYBE_RESULTS = _(
    "Most rows hold a score of 500 or more, and were read as rounds. "
    "If each row is a whole match, set “scores” to final."
)


def read_rows(rows: list[Row], options: Options, report: Report) -> list[ParsedMatch]:
    if is_export(rows):
        options = replace(options, scores="rounds")  # it marks its own results
    return [match for table in csv_export.tables(rows) for match in _read_table(table, options, report)]


def _read_table(rows: list[Row], options: Options, report: Report) -> list[ParsedMatch]:
    layout = columns.find(rows, options, report)
    group = grouping.into_results if options.scores == "final" else grouping.into_matches
    groups = group(score_rows.read(layout, options, report), layout.players, options, report)
    if sum(len(group.rounds) for group in groups) > MOST_ROWS:
        raise problems.TooManyRows(limit=MOST_ROWS)
    matches = []
    for each in groups:
        is_result = options.scores == "final" or csv_export.unmark_result(each)
        matches.append(match := _match(each, layout.players, report))
        if is_result:
            match.make_result(match.totals().values())
    csv_export.read_back(matches)
    if not options.scores and _look_like_results(groups):
        report.warn("maybe_results", _MAYBE_RESULTS, option="scores")
    return matches


def _look_like_results(groups: list[Group]) -> bool:
    rows = [line for group in groups for line in group.rounds]
    return 2 * sum(max(line.scores.values()) >= Rules().target for line in rows) > len(rows)


def _match(group: Group, players: dict[int, str], report: Report) -> ParsedMatch:
    """Build a match from its rows. Only the players who have a score in it get a seat."""
    scored = {column for line in group.rounds for column in line.scores}
    seated = [column for column in players if column in scored]
    _check_size(group, len(seated))
    seats = [ParsedSeat(players[column], place) for place, column in enumerate(seated)]
    seat_of = {names.key(seat.name): seat.place for seat in seats}
    rounds: list[ParsedRound] = []
    for line in group.rounds:
        dealer = seat_of.get(names.key(line.dealer)) if line.dealer else None
        if line.dealer and dealer is None:
            report.warn("unknown_dealer", _NO_DEALER, row=line.row, value=line.dealer[:40])
        if dealer is None:
            dealer = (rounds[-1].dealer + 1) % len(seats) if rounds else 0
        # With more than eight seats, a player with no score gets no entry: sitting out would overfill the table.
        present = [(n, c) for n, c in enumerate(seated) if c in line.scores or len(seats) <= MOST_PLAYERS]
        rounds.append(ParsedRound(dealer, {number: _entry(line.scores.get(column)) for number, column in present}))
    return ParsedMatch(
        seats,
        rounds,
        played_at=group.day,
        note=_note(group, report),
        first_dealer=rounds[0].dealer,
        source_id=as_id(group.name),
    )


@lru_cache(maxsize=4096)
def _entry(score: int | None) -> Scored:
    return _SAT_OUT if score is None else Scored(Entry(typed=score), score)


def _check_size(group: Group, seats: int) -> None:
    first = group.rounds[0].row
    if seats < FEWEST_PLAYERS:
        raise problems.OnlyOnePlayer(row=first)
    if seats > MOST_SEATS:
        raise problems.TooManyPlayers(row=first, limit=MOST_SEATS)
    if len(group.rounds) > MOST_ROUNDS:
        raise problems.TooLong(row=first, limit=MOST_ROUNDS)
    for line in group.rounds:
        if len(line.scores) > MOST_PLAYERS:
            raise problems.TooManyPlayers(row=line.row, limit=MOST_PLAYERS)


def _note(group: Group, report: Report) -> str:
    note = "\n".join(dict.fromkeys(line.note for line in group.rounds if line.note))
    if len(note) > LONGEST_NOTE:
        report.warn("note_cut", _LONG_NOTE, row=group.rounds[0].row, limit=LONGEST_NOTE)
    return note[:LONGEST_NOTE]
