"""Making a sheet's matches ready to store: running totals undone, totals checked, and seats and dealers given out."""

from collections import Counter
from datetime import date
from functools import lru_cache

from django.utils.translation import gettext_lazy as _

from rami.rules import Entry, Scored
from rami.rules.rulesets import FEWEST_PLAYERS, MOST_PLAYERS
from rami.rules.tally import HIGHEST_SCORE
from rami.text import names
from scoring.imports import cell_values, problems
from scoring.imports.parsed import ParsedMatch, ParsedRound, ParsedSeat
from scoring.imports.reading import Role
from scoring.imports.records import SheetMatch, SheetRound, first, misses, sums
from scoring.imports.report import Report
from scoring.models import LONGEST_NOTE, MOST_IMPORTED_ROUNDS, MOST_SEATS

_SAT_OUT = Scored(Entry(sat_out=True), 0)
_NO_DEALER = _("Row %(row)s: the dealer “%(value)s” is not one of that match's players, and was ignored.")
_LONG_NOTE = _("The notes of the match that starts on row %(row)s were cut to %(limit)s characters.")


def undo_running_totals(sheet_match: SheetMatch) -> None:
    """A last row with no number that only repeats the one above is the totals."""
    *earlier, last = sheet_match.scored()
    if earlier and first(last).line.round is None and sums([last]) == sums(earlier[-1:]):
        sheet_match.rounds.remove(last)
    reached: dict[str, int] = {}
    for round_ in sheet_match.scored():
        for name, record in round_.items():
            round_[name], reached[name] = record._replace(score=record.score - reached.get(name, 0)), record.score


def check_totals(sheet_matches: list[SheetMatch]) -> None:
    """Totals may sum their match, the rounds since the last totals, their day or the sheet, so far or in all."""
    if not any(first(each).is_total for sheet_match in sheet_matches for each in sheet_match.rounds):
        return
    sheet, so_far = sums(each for sheet_match in sheet_matches for each in sheet_match.scored()), Counter[str]()
    days: dict[date | None, Counter[str]] = {}
    for sheet_match in sheet_matches:
        whole, own, block = sums(sheet_match.scored()), Counter[str](), Counter[str]()
        running = own, block, days.setdefault(sheet_match.day, Counter()), so_far
        for round_ in sheet_match.rounds:
            if not first(round_).is_total:
                for added in running:
                    added.update({name: record.score for name, record in round_.items()})
                continue
            closest = min((whole, *running, sheet), key=lambda added: len(misses(round_, added)))
            for wrong in misses(round_, closest):
                facts = {"name": wrong.player, "written": wrong.score, "sum": closest[wrong.player]}
                raise problems.TotalsMismatch(row=wrong.line.number, **facts)
            block.clear()


def build(sheet_match: SheetMatch, report: Report, *, is_result: bool) -> ParsedMatch:
    """Only the players who have a score in the match get a seat."""
    scored = sheet_match.scored()
    order = {name: 0 if each.line.player else each.position for row in scored for name, each in row.items()}
    seated = sorted(order, key=order.__getitem__)
    _check_size(sheet_match.row, scored, len(seated), is_result=is_result)
    seat_of = {names.key(name): place for place, name in enumerate(seated)}
    rounds: list[ParsedRound] = []
    for round_ in scored:
        written = next(iter(_texts(round_, Role.DEALER)), "")
        dealer = seat_of.get(names.key(written)) if written else None
        if written and dealer is None:
            report.warn("unknown_dealer", _NO_DEALER, row=first(round_).line.number, value=written[:40])
        if dealer is None:
            dealer = (rounds[-1].dealer + 1) % len(seated) if rounds else 0
        # With more than eight seats, a player with no score gets no entry: sitting out would overfill the table.
        present = [(n, name) for n, name in enumerate(seated) if name in round_ or len(seated) <= MOST_PLAYERS]
        entries = {number: _entry(round_[name].score) if name in round_ else _SAT_OUT for number, name in present}
        rounds.append(ParsedRound(dealer, entries))
    note = "\n".join(dict.fromkeys(text for round_ in scored for text in _texts(round_, Role.NOTES)))
    seats = [ParsedSeat(name, place) for place, name in enumerate(seated)]
    match = ParsedMatch(seats, rounds, sheet_match.day, note, first_dealer=rounds[0].dealer, row=sheet_match.row)
    if is_result:
        match.make_result(match.totals().values())
    return match


def cut_note(match: ParsedMatch, report: Report) -> None:
    if len(match.note) > LONGEST_NOTE:
        report.warn("note_cut", _LONG_NOTE, row=match.row, limit=LONGEST_NOTE)
        match.note = match.note[:LONGEST_NOTE]


def _texts(round_: SheetRound, role: str) -> list[str]:
    if not first(round_).line.places.of[role]:
        return []
    cells = (record.line.places.cell(record.line.row, role) for record in round_.values())
    return [cell_values.as_typed(cell) for cell in cells if cell not in ("", "-")]


@lru_cache(maxsize=4096)
def _entry(score: int) -> Scored:
    return Scored(Entry(typed=score), score)


def _check_size(row: int, rounds: list[SheetRound], seats: int, *, is_result: bool) -> None:
    if seats < FEWEST_PLAYERS:
        raise problems.OnlyOnePlayer(row=row)
    if seats > MOST_SEATS:
        raise problems.TooManyPlayers(row=row, limit=MOST_SEATS)
    if len(rounds) > MOST_IMPORTED_ROUNDS:
        raise problems.TooLong(row=row, limit=MOST_IMPORTED_ROUNDS)
    for round_ in rounds:
        if len(round_) > MOST_PLAYERS:
            raise problems.TooManyPlayers(row=first(round_).line.number, limit=MOST_PLAYERS)
        for record in () if is_result else round_.values():
            if abs(record.score) > HIGHEST_SCORE:
                raise problems.BadScore(**record.line.places.facts(record.line.row, record.position))
